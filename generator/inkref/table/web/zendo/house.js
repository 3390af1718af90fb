// The house rules, in players' words.

import { field, h, select } from "../dom.js";

const WORDING = {
  judge: "A play is illegal when",
  "new-breaches": "it makes a new breach",
  "whole-board": "any piece then breaks the tree",
  "new-piece": "the new piece breaks the tree",
  adjacent: "Adjacent means",
  orthogonal: "sharing a side",
  "diagonal-too": "sharing a side or a corner",
  direction: "North of and West of mean",
  line: "in a line, at any distance",
  next: "on the next space only",
  anywhere: "anywhere further that way",
};

const worded = (name) => WORDING[name] ?? name;

export function houseFields({ house, houseOptions }, onchange) {
  const controls = Object.entries(houseOptions).map(([rule, choices]) => [
    rule,
    select(
      choices.map((choice) => [choice, worded(choice)]),
      house[rule],
      { onchange },
    ),
  ]);
  const fields = controls.map(([rule, control]) => field(worded(rule), control));
  return {
    element: h("details", h("summary", "House rules"), h("div.stack", fields)),
    read: () => Object.fromEntries(controls.map(([rule, control]) => [rule, control.value])),
  };
}

export function houseText(house) {
  return Object.entries(house)
    .map(([rule, choice]) => `${worded(rule)} ${worded(choice)}.`)
    .join(" ");
}
