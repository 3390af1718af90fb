// Starting a game, with friends and bots or with a guide.

import { zendo } from "/facts.js";
import { get, post } from "../api.js";
import { field, h, redraw, select } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { newGameForm, seatChoices, whereChoice } from "../new-game.js";
import { officialCard } from "./cards.js";
import { houseFields } from "./house.js";
import { COLOURS, piece } from "./pieces.js";

const BOTS = zendo.strengths.map(([kind, as]) => [kind, `${as} bot`]);
const PACES = [
  ["slow", "Slowly"],
  ["steady", "At a steady pace"],
  ["fast", "At once"],
];
const SETTLERS = [
  ["", "The rivals; beside bots, the referee"],
  ["rivals", "The rivals, who look for a play"],
  ["referee", "The referee, at once"],
];
const STARTERS = [
  ["draw", "Draw at random"],
  ["listed", "Player 1"],
];

export async function zendoSetupScreen(root, { setTitle }) {
  setTitle("New game of VogonZendo", "zendo");
  const content = await get("zendo");
  const house = houseFields(content);
  const preview = h("div");
  const official = ruleChoice(content.rules, "Draw one at random", () => show());
  const [first, pace] = [select(STARTERS, "draw"), select(PACES, "steady")];
  const settler = select(SETTLERS, "");
  const paceField = field("Bots move", pace);
  const where = whereChoice(
    "zendo",
    "The table deals and keeps the cards. Any seat can be a bot.",
    "You hold the draft with real cards, and the table referees.",
    () => show(),
  );
  const seats = seatChoices(BOTS, where, show);

  function show() {
    seats.show();
    paceField.hidden = !seats.hasBots();
    const rule = content.rules.find(({ id }) => id === official.value);
    redraw(preview, rule && officialCard(rule));
  }

  function read() {
    const taken = seats.taken();
    return {
      names: taken.map(({ name }) => name),
      bots: taken.map(({ bot }) => bot),
      onScreen: where.read(),
      pace: pace.value,
      refereeSettles: settler.value ? settler.value === "referee" : null,
      official: official.value || null,
      drawFirst: first.value === "draw",
      house: house.read(),
    };
  }

  const settings = h(
    "section.panel",
    h("h2", "The rules"),
    field("Official rule", official),
    preview,
    field("Who starts", first),
    field("Who answers “I have no play”", settler),
    paceField,
    house.element,
  );
  const form = await newGameForm("zendo", settings, read, where.element, seats.seatField);
  keepInputs(kept("new zendo"), [official, first, pace, ...seats.inputs(), settler]);
  show();
  root.append(form);
}

export async function guidedSetupScreen(root, { setTitle }) {
  setTitle("Learn VogonZendo", "zendo");
  const { longestName } = await get("table");
  const name = h("input", { maxlength: longestName, autocomplete: "off", required: true });
  const pace = select(PACES, "slow");
  keepInputs(kept("learn zendo"), [name, pace]);
  const start = h("button.button.primary", "Start the guided game");

  async function onsubmit(event) {
    event.preventDefault();
    start.disabled = true;
    const wish = { game: "zendo", guided: true, names: [name.value.trim()], pace: pace.value };
    const { id } = await post("games", wish).finally(() => (start.disabled = false));
    location.replace(`#/game/${id}`);
  }

  const stage = (heading, text) => h("li", h("strong", heading), " ", text);
  const outline = h(
    "section.panel.outline",
    h("div.emblems", COLOURS.map((colour) => piece({ colour }))),
    h("h2", "A first game, with a guide"),
    h(
      "ol",
      stage("Draft", "seven cards: colours, relations and numbers."),
      stage("Build", "them into a rule of your own. Each card earns a token."),
      stage("Play", "pieces that break your rivals’ rules, and take their tokens."),
      stage("Finish", "with anti-pieces, which catch the rules that allow too much."),
    ),
    h("p.hint", "You play two gentle bots, and see the reasons before each play."),
  );
  const you = h("section.panel", field("Your name", name), field("Bots move", pace));
  root.append(h("form.narrow.stack", { onsubmit }, outline, you, start));
}

export function ruleChoice(rules, noneLabel, onchange) {
  return select([["", noneLabel], ...rules.map(({ id, name }) => [id, name])], "", { onchange });
}
