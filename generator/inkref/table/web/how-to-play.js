import { button, h } from "./dom.js";
import { openSheet } from "./sheet.js";

/** A game's `howToPlay` gives its steps, each a heading, a sentence or two, and a small picture. */
export function howToPlayButton({ title, howToPlay }, game) {
  const step = ([heading, words, art]) =>
    h(
      "li",
      h("span.art", { "aria-hidden": "true" }, art),
      h("p", h("strong", heading), " ", words),
    );
  const open = () => {
    openSheet("How to play", () => h("ol.how-to-play", howToPlay().map(step))).dataset.game = game;
  };
  const names = { key: `how ${game}`, "aria-label": `How to play ${title}` };
  return howToPlay && button("How to play", open, names);
}
