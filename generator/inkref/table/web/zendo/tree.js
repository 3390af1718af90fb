// A tree as its cards lie on the table: the root at the top, and each plug at a socket above it.

import { h } from "../dom.js";
import { band, emblem } from "./cards.js";

// Lengths are in em. `x` is a box's middle, and `y` its top.
const SIZES = {
  glue: [3.1, 2.35],
  number: [2.8, 2.35],
  group: [3.7, 3.3],
  gap: [3.9, 2.7],
  other: [5.6, 2.8],
};
const [LETTER, WIDEST, BETWEEN] = [0.53, 9, 0.25];
const [SOCKET_INSET, STRIP] = [0.8, 0.45];

/**
 * With `choose`, every card and blank is a button, and the one at `chosen` is outlined.
 * `marked` lists the places of cards to pick out.
 */
export function tree(root, faces, { chosen, choose, marked = [] } = {}) {
  const boxes = lay(root, faces);
  const left = Math.min(...boxes.map(({ x, wide }) => x - wide / 2));
  const across = Math.max(...boxes.map(({ x, wide }) => x + wide / 2)) - left;
  const down = Math.max(...boxes.map(({ y, tall }) => y + tall));

  function draw({ node, face, x, y, wide, tall }) {
    const place = { "--x": x - wide / 2 - left, "--y": y, "--wide": wide, "--tall": tall };
    if (!node) return h("span.branch", place);
    const looks = `${face?.kind ?? "gap"}.${marked.includes(node.at) ? "marked" : ""}`;
    const style = { ...place, ...(face && band(face)) };
    const contents = face ? front(face) : h("small", node.wants);
    if (!choose) return h(`span.card.daylit.${looks}`, style, contents);
    const label = face ? `${face.name}, in the tree` : `Blank for a ${node.wants}`;
    const state = { "aria-pressed": String(node.at === chosen), "aria-label": label };
    const press = { type: "button", key: node.at, onclick: () => choose(node.at) };
    return h(`button.card.daylit.${looks}`, { ...style, ...state, ...press }, contents);
  }

  return h("div.tree", h("div.spread", { "--across": across, "--down": down }, boxes.map(draw)));
}

function front(face) {
  const socket = (blank) => h(`span.socket.${blank}`);
  return [
    h(`span.band.${nameWidth(face) > WIDEST ? "long" : ""}`, face.name),
    face.blanks.length > 0 ? h("span.sockets", face.blanks.map(socket)) : emblem(face),
  ];
}

function nameWidth({ name }) {
  const letters = name.length + (name.match(/[\u2e80-\uffff]/g)?.length ?? 0);
  return letters * LETTER + 1.1;
}

/** The card and all below it, as close as they go. A strip joins a plug that misses its socket. */
function lay(node, faces) {
  const face = faces.find(({ name }) => name === node.card);
  const [least, tall] = SIZES[face?.kind ?? "gap"] ?? SIZES.other;
  const wide = face ? Math.max(least, Math.min(nameWidth(face), WIDEST)) : least;
  const card = { node, face, x: 0, y: 0, wide, tall };
  const parts = (node.parts ?? []).map((part) => lay(part, faces));
  if (parts.length < 2) return [card, ...moved(parts.flat(), 0, tall)];

  const out = apart(...parts) / 2;
  const socket = wide / 2 - SOCKET_INSET;
  const touches = parts.every(([top]) => out - top.wide / 2 < socket - 0.3);
  const strip = (side) => ({
    x: (side * (out + socket)) / 2,
    y: tall,
    wide: Math.abs(out - socket) + 1,
    tall: STRIP,
  });
  const below = touches ? tall : tall + STRIP;
  const strips = touches ? [] : [strip(-1), strip(1)];
  return [card, ...strips, ...moved(parts[0], -out, below), ...moved(parts[1], out, below)];
}

function apart(lefts, rights) {
  const isLevel = (a, b) => a.y < b.y + b.tall - 0.01 && b.y < a.y + a.tall - 0.01;
  const needs = (a) =>
    rights.filter((b) => isLevel(a, b)).map((b) => a.x - b.x + (a.wide + b.wide) / 2);
  return Math.max(...lefts.flatMap(needs)) + BETWEEN;
}

function moved(boxes, right, down) {
  return boxes.map((box) => ({ ...box, x: box.x + right, y: box.y + down }));
}
