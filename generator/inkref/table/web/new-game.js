// The form that starts either game.

import { get, post } from "./api.js";
import { field, h } from "./dom.js";

/** `settings` are the game's own controls, and `read` gives their values. */
export async function newGameForm(game, settings, read) {
  const { fewestPlayers, mostPlayers, longestName } = await get("table");
  const names = Array.from({ length: mostPlayers }, (_, seat) =>
    h("input", { maxlength: longestName, autocomplete: "off", required: seat < fewestPlayers }),
  );
  const start = h("button.button.primary", "Start the game");

  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    const given = names.map((input) => input.value.trim()).filter(Boolean);
    const starting = post("games", { game, names: given, ...read() });
    const { id } = await starting.finally(() => (start.disabled = false));
    location.replace(`#/game/${id}`);
  }

  return h(
    "form.narrow.stack",
    { onsubmit },
    h(
      "section.panel",
      h("h2", "Who is playing?"),
      h("p.hint", "Go clockwise round the table, and leave spare seats empty."),
      h(
        "div.pairs",
        names.map((input, seat) => field(`Player ${seat + 1}`, input)),
      ),
    ),
    settings,
    start,
  );
}
