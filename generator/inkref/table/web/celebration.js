// Confetti and a few large words, for a perfect board or a win. Taps go through them.

import { h } from "./dom.js";

const SHOWN_MS = 3200;
const SCRAPS = 48;
const COLOURS = ["gold", "leaf", "ladybird", "teal", "plum", "sprout"];

export function celebrate(words) {
  const scrap = (_, at) =>
    h("i", {
      "--colour": `var(--${COLOURS[at % COLOURS.length]})`,
      "--across": at / SCRAPS,
      "--luck": Math.random(),
      "--drift": Math.random() - 0.5,
    });
  const scraps = Array.from({ length: SCRAPS }, scrap);
  const party = h("div.celebration.daylit", { "aria-hidden": "true" }, scraps, h("p", words));
  document.querySelector(".celebration")?.remove();
  document.body.append(party);
  setTimeout(() => party.remove(), SHOWN_MS);
}
