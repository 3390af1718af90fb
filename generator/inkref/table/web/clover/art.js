import { h } from "../dom.js";
import { picture, pictureAddress } from "../picture.js";

/** Leaves go clockwise from the top. With `lit`, that one stands out from the rest. */
export function clover({ lit = null, label = null } = {}) {
  return h(
    `span.clover.daylit.${lit === null ? "" : lit < 0 ? "pale" : "one-lit"}`,
    { "--lit": lit, "aria-hidden": "true" },
    picture("leaves", pictureAddress("clover/art/emblem")),
    label !== null && h("b", label),
  );
}
