// The players: their tokens, their trees, and at the end their places.

import { button, h } from "../dom.js";
import { playsFor } from "../seats.js";
import { waysToEnter } from "./camera.js";
import { coin } from "./pieces.js";
import { tree } from "./tree.js";

export function botMark({ strengths }, seat) {
  return strengths[seat] && h("span.chip", `${strengths[seat]} bot`);
}

/** The tokens at a glance, for a phone, where the players' rows are out of sight. */
export function purses({ players }) {
  const purse = ({ name, tokens }) => h("span", coin(tokens), h("span", name));
  return h("p.purses", { "aria-hidden": "true" }, players.map(purse));
}

export function standings({ players }) {
  const place = ({ name, tokens, won }) =>
    h(`li.${won ? "winner" : ""}`, coin(tokens), h("span", name));
  const ranked = [...players].sort((one, other) => other.tokens - one.tokens);
  return h("ol.standings", { "aria-label": "Final scores" }, ranked.map(place));
}

/** The official rule's own tree, while some of its cards are `marked`. */
export function rulePanel({ official, officialTree, faces }, marked) {
  if (marked.length === 0) return null;
  const words = { role: "img", "aria-label": official.reading };
  const laid = h("div.laid", words, tree(officialTree, faces, { marked }));
  return h("section.panel.player", h("h3", "Official rule"), laid);
}

export function playerPanel(view, seat, enterTree, marked) {
  const player = view.players[seat];
  const isOwn = playsFor(view, seat);
  const isInTurn =
    seat === view.turn && view.phase !== "summarise" && !view.finished && !view.disputing;
  const heading = h(
    "h3",
    { "aria-current": isInTurn && "true" },
    player.built && !view.disputing && coin(player.tokens),
    h("span", player.name, botMark(view, seat)),
  );
  if (!player.built) {
    const enter = waysToEnter(`${player.name}’s tree`, enterTree);
    return h("section.panel.player", heading, isOwn ? enter : h("p.hint", "Still thinking…"));
  }
  const meaning = player.sentence ?? view.coach?.meanings[seat];
  const words = { role: "img", "aria-label": player.reading };
  return h(
    "section.panel.player",
    heading,
    player.tree
      ? h("div.laid", words, tree(player.tree, view.faces, { marked }))
      : h("p.hint", "No tree"),
    meaning && h("p.hint", meaning),
    isOwn && view.treesMayChange && button(`Change ${player.name}’s tree`, () => enterTree()),
  );
}
