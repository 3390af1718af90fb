// Starting a game: with friends and bots, or alone with one bot.

import { clover as facts } from "/facts.js";
import { get, post } from "../api.js";
import { field, h } from "../dom.js";
import { howToPlayButton } from "../how-to-play.js";
import { keepInputs, kept } from "../kept.js";
import { newGameForm, seatChoices, whereChoice } from "../new-game.js";
import { clover } from "./art.js";
import { spareBotNames } from "./bots.js";
import { howToPlay } from "./how-to-play.js";
import { listChoice } from "./list-choice.js";
import { timerField } from "./timer.js";

export async function cloverSetupScreen(root, { setTitle }) {
  setTitle(`New game of ${facts.title}`, "clover");
  const deck = await get("clover");
  const where = whereChoice(
    "clover",
    "The table deals. Play on a phone each, or pass one round. Any seat can be a bot.",
    "You hold the cards. The table checks clues and keeps the score.",
    () => show(),
  );
  const seats = seatChoices([["bot", "A bot"]], where, show);
  const list = listChoice(deck, seats.hasBots);
  const timer = timerField();
  const decoys = h("input", {
    type: "number",
    min: 0,
    max: deck.mostDecoys,
    value: deck.usualDecoys,
    required: true,
  });

  function show() {
    seats.show();
    list.draw();
  }

  function read() {
    const typed = seats.taken().map(({ name }) => name);
    const spare = spareBotNames(typed);
    return {
      names: typed.map((name) => name || spare.shift()),
      bots: [...typed.keys()].filter((seat) => !typed[seat]),
      decoys: Number(decoys.value),
      minutes: Number(timer.choice.value),
      dealtHere: where.read(),
      ...list.read(),
    };
  }

  const settings = h(
    "section.panel",
    h("h2", "The cards"),
    list.element,
    field("Decoy cards for each board", decoys),
    h("p.hint", "More decoys make a board harder to solve."),
    timer.element,
  );
  const form = await newGameForm("clover", settings, read, where.element, seats.seatField);
  keepInputs(kept("decoys"), [decoys]);
  keepInputs(kept("new clover"), [timer.choice, ...seats.inputs()]);
  show();
  root.append(form);
}

export async function aloneSetupScreen(root, { setTitle }) {
  setTitle("Play with a bot", "clover");
  const [deck, { longestName }] = await Promise.all([get("clover"), get("table")]);
  const list = listChoice(deck, () => true);
  const name = h("input", { maxlength: longestName, autocomplete: "off", placeholder: "Player" });
  keepInputs(kept("alone"), [name]);
  const start = h("button.button.primary", "Start the game");

  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    const own = name.value.trim() || name.placeholder;
    const seats = { names: [spareBotNames([own])[0], own], bots: [0], dealtHere: true };
    const wish = { game: "clover", decoys: deck.usualDecoys, ...seats, ...list.read() };
    const { id } = await post("games", wish).finally(() => (start.disabled = false));
    location.replace(`#/game/${id}`);
  }

  root.append(
    h(
      "form.narrow.stack.alone",
      { onsubmit },
      h(
        "section.guide.team",
        clover(),
        h("h2", "You and a bot"),
        h("p", "Write your clues, solve its clover, then watch it solve yours."),
      ),
      h("div.row", start, howToPlayButton({ title: facts.title, howToPlay }, "clover")),
      h("section.panel", list.element, field("Your name", name)),
    ),
  );
}
