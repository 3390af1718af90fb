// The house rules, in players' words.

import { zendo } from "/facts.js";
import { field, h, select } from "../dom.js";

const SHORT_GAME =
  "A short game is a few rounds as usual, then as many of anti-pieces only. " +
  "Four bots take 18 plays instead of 35, and a careless tree loses more often.";

const worded = (name) => zendo.houseWording[name] ?? name;

export function houseFields({ house, houseOptions }, onchange) {
  const controls = Object.entries(houseOptions).map(([rule, choices]) => [
    rule,
    select(
      choices.map((choice) => [choice, worded(choice)]),
      house[rule],
      { onchange },
    ),
  ]);
  const fields = Object.fromEntries(
    controls.map(([rule, control]) => [rule, field(worded(rule), control)]),
  );
  const { length, board, hand, ...judging } = fields;
  const others = h("div.stack", board, hand, Object.values(judging));
  const details = h("details", h("summary", "House rules"), others);
  return {
    element: length ? h("div.stack", length, h("p.hint", SHORT_GAME), details) : details,
    board: Object.fromEntries(controls).board,
    controls: controls.map(([, control]) => control),
    read: () => Object.fromEntries(controls.map(([rule, control]) => [rule, control.value])),
  };
}

export function houseText(house) {
  return Object.entries(house)
    .map(([rule, choice]) => `${worded(rule)} ${worded(choice)}.`)
    .join(" ");
}
