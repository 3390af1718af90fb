// Pieces, anti-pieces and tokens, as the kit prints them.

import { zendo } from "/facts.js";
import { counted, h } from "../dom.js";
import { picture, pictureAddress } from "../picture.js";

export const COLOURS = zendo.colours;

/** The board of these house rules. Its spaces are as they are drawn: row by row, from the north-west. */
export function gridOf({ board } = zendo.usualHouse) {
  const columns = zendo.columns.slice(0, Number(board));
  const rows = columns.map((_, at) => String(columns.length - at));
  return { columns, rows, spaces: rows.flatMap((row) => columns.map((column) => column + row)) };
}

/** The game's own board, or the largest if these spaces need it. */
export function gridHolding(spaces) {
  const fits = spaces.every((space) => gridOf().spaces.includes(space));
  return fits ? gridOf() : gridOf({ board: zendo.columns.length });
}

/** `look` is "proposed" or "tried" for a piece that is not on the board. */
export function piece({ colour, anti = false, look = "" }) {
  const address = pictureAddress("zendo/art/piece", anti ? { colour, anti } : { colour });
  const letter = colour[0].toUpperCase();
  const element = picture(`piece.${colour}.${anti ? "anti" : "solid"}.${look}`, address, letter);
  element.setAttribute("aria-hidden", "true");
  element.dataset.corner = COLOURS.indexOf(colour);
  return element;
}

export function playName({ colour, space, anti = false }) {
  return `${anti ? "anti " : ""}${colour} ${space}`;
}

export function coin(tokens) {
  const face = picture("token", pictureAddress("zendo/art/token"));
  return h("span.coin", { role: "img", "aria-label": counted(tokens, "token") }, face, h("b", tokens));
}
