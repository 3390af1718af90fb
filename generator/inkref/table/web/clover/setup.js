// Starting a game: with friends and bots, or alone with one bot.

import { clover as facts } from "/facts.js";
import { get, post } from "../api.js";
import { field, h, select } from "../dom.js";
import { howToPlayButton } from "../how-to-play.js";
import { keepInputs, kept } from "../kept.js";
import { newGameForm, whereChoice } from "../new-game.js";
import { clover } from "./art.js";
import { spareBotNames } from "./bots.js";
import { howToPlay } from "./how-to-play.js";
import { listChoice } from "./list-choice.js";
import { timerField } from "./timer.js";

const PLAYED_BY = [
  ["", "A person"],
  ["bot", "A bot"],
];

export async function cloverSetupScreen(root, { setTitle }) {
  setTitle(`New game of ${facts.title}`, "clover");
  const deck = await get("clover");
  const where = whereChoice(
    "clover",
    "The table deals. Play on a phone each, or pass one round. Any seat can be a bot.",
    "You hold the cards. The table checks clues and keeps the score.",
    () => show(),
  );
  const seats = [];
  const list = listChoice(deck, () => seats.some(({ isBot }) => isBot()));
  const timer = timerField();
  const decoys = h("input", {
    type: "number",
    min: 0,
    max: deck.mostDecoys,
    value: deck.usualDecoys,
    required: true,
  });

  function seatField(nameField, name, seat) {
    const player = select(PLAYED_BY, "", {
      "aria-label": `Who plays seat ${seat + 1}`,
      onchange: show,
    });
    const botName = h("p.bot-name", "A bot plays here");
    seats.push({ name, player, botName, isBot: () => where.read() && player.value === "bot" });
    return h("div.seat-choice", nameField, botName, player);
  }

  function show() {
    for (const { name, player, botName, isBot } of seats) {
      player.hidden = !where.read();
      name.hidden = name.disabled = isBot();
      botName.hidden = !isBot();
    }
    list.draw();
  }

  function read() {
    const taken = seats.filter(({ name, isBot }) => isBot() || name.value.trim());
    const typed = taken.map(({ name, isBot }) => (isBot() ? "" : name.value.trim()));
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
  const form = await newGameForm("clover", settings, read, where.element, seatField);
  keepInputs(kept("decoys"), [decoys]);
  keepInputs(kept("new clover"), [timer.choice, ...seats.map(({ player }) => player)]);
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
