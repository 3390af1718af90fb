// The form that starts either game.

import { get, post } from "./api.js";
import { field, h, select } from "./dom.js";
import { keepInputs, kept } from "./kept.js";

/** A choice of two ways to play. Its `read` gives true for on screen. */
export function whereChoice(game, onScreen, withKit, onchange = () => {}) {
  const draft = kept("where", game);
  let dealtHere = draft.read(true);
  const option = (value, label, hint) => {
    const choose = () => {
      draft.write((dealtHere = value));
      onchange(value);
    };
    const radio = { type: "radio", name: "where", checked: value === dealtHere, onchange: choose };
    return h("label.choice", h("input", radio), h("strong", label), h("span.hint", hint));
  };
  const element = h(
    "fieldset.panel.choices",
    h("legend.unseen", "Where are the cards?"),
    option(true, "On screen", onScreen),
    option(false, "With the printed kit", withKit),
  );
  return { element, read: () => dealtHere };
}

/** Lets each seat on screen be one of the `bots`, which are pairs of a kind and its label. */
export function seatChoices(bots, where, onchange) {
  const seats = [];
  const botAt = ({ player }) => (where.read() ? player.value : "");
  return {
    seatField(nameField, name, seat) {
      const about = { "aria-label": `Who plays seat ${seat + 1}`, onchange };
      const player = select([["", "A person"], ...bots], "", about);
      const botName = h("p.bot-name", "A bot plays here");
      seats.push({ name, player, botName });
      return h("div.seat-choice", nameField, botName, player);
    },
    show() {
      for (const seat of seats) {
        seat.player.hidden = !where.read();
        seat.name.hidden = seat.name.disabled = Boolean(botAt(seat));
        seat.botName.hidden = !botAt(seat);
      }
    },
    inputs: () => seats.map(({ player }) => player),
    hasBots: () => seats.some(botAt),
    /** The seats that are not empty. Each has a `name` or a kind of `bot`, and "" for the other. */
    taken: () =>
      seats
        .map((seat) => ({ name: botAt(seat) ? "" : seat.name.value.trim(), bot: botAt(seat) }))
        .filter(({ name, bot }) => name || bot),
  };
}

/**
 * `settings` are the game's own controls, and `read` gives their values. `first` goes on top, and
 * `seatField` adds to the field for each name.
 */
export async function newGameForm(game, settings, read, first, seatField) {
  const { fewestPlayers, mostPlayers, longestName } = await get("table");
  const names = Array.from({ length: mostPlayers }, (_, seat) =>
    h("input", { maxlength: longestName, autocomplete: "off", required: seat < fewestPlayers }),
  );
  keepInputs(kept("names"), names);
  const start = h("button.button.primary", "Start the game");

  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    const starting = post("games", { game, ...read() });
    const { id } = await starting.finally(() => (start.disabled = false));
    location.replace(`#/game/${id}`);
  }

  return h(
    "form.narrow.stack",
    { onsubmit },
    first,
    h(
      "section.panel",
      h("h2", "Who is playing?"),
      h("p.hint", "Go clockwise round the table, and leave spare seats empty."),
      h(
        "div.pairs",
        names.map((input, seat) => seatField(field(`Player ${seat + 1}`, input), input, seat)),
      ),
    ),
    settings,
    start,
  );
}
