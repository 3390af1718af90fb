// Clause cards, and the official rule's card.

import { zendo } from "/facts.js";
import { h } from "../dom.js";
import { picture, pictureAddress } from "../picture.js";
import { gridHolding, piece } from "./pieces.js";

/** The colours of a card's band, as the kit prints it. */
export function band({ tint }) {
  return { "--band": `var(--${tint})`, "--lettering": `var(--on-${tint})` };
}

/** A whole card. With `game`, it is that game's own copy. */
export function cardPicture({ name }, game) {
  const address = pictureAddress("zendo/art/card", game ? { name, game } : { name });
  return picture("printed.clause", address, name);
}

/** Cards to look at, side by side. */
export function cardRow(names, game, label) {
  const cards = names.map((name) => h("li", cardPicture({ name }, game)));
  return h("ul.card-row", { "aria-label": label }, cards);
}

/** A place card shows its spaces, and its colours unless it is about them all. */
export function emblem({ colours, spaces }) {
  if (colours.length === 0) return null;
  const isPlace = spaces.length > 0;
  const shown = isPlace && colours.length === zendo.colours.length ? [] : colours;
  const grid = gridHolding(spaces);
  const map = { role: "img", "aria-label": spaces.join(", "), "--across": grid.columns.length };
  const cell = (name) => h(`span.${spaces.includes(name) ? "meant" : ""}`);
  return h(
    "span.emblem",
    shown.map((colour) => piece({ colour })),
    isPlace && h("span.place", map, grid.spaces.map(cell)),
  );
}

/** With `game`, it is that game's own copy. */
export function officialCard({ id, name, text, reading }, game) {
  const address = pictureAddress("zendo/art/rule", game ? { game, id } : { id });
  const words = `Official rule: ${name}. ${text} Its tree: ${reading}`;
  return h("section.official", picture("printed", address, words));
}

/** The referee puts parts of trees between backquotes. */
export function quoting(text) {
  return text.split("`").map((part, at) => (at % 2 ? h("q", part) : part));
}
