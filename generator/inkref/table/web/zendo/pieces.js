// Pieces, anti-pieces and tokens. Each colour has its own shape and letter.

import { counted, h, svg } from "../dom.js";

const SHAPES = {
  red: "M50 8a42 42 0 1 0 .01 0Z",
  yellow: "M50 9 94 86H6Z",
  green: "M13 13H87V87H13Z",
  blue: "M50 5 95 50 50 95 5 50Z",
};

export const COLOURS = Object.keys(SHAPES);

/** `look` is "proposed" or "tried" for a piece that is not on the board. */
export function piece({ colour, anti = false, look = "" }) {
  const letter = svg("text", { x: 50, y: colour === "yellow" ? 76 : 66 }, colour[0].toUpperCase());
  return svg(
    `svg.piece.${colour}.${anti ? "anti" : "solid"}.${look}`,
    { viewBox: "0 0 100 100", "aria-hidden": "true" },
    svg("path.shape", { d: SHAPES[colour] }),
    anti && svg("path.slash", { d: "M8 92 92 8" }),
    letter,
  );
}

export function playName({ colour, space, anti = false }) {
  return `${anti ? "anti " : ""}${colour} ${space}`;
}

export function coin(tokens) {
  return h("span.coin", { role: "img", "aria-label": counted(tokens, "token") }, tokens);
}
