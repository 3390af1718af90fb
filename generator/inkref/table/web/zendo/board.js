// The board and the tray of colours, by finger or by keyboard.

import { h } from "../dom.js";
import { COLOURS, gridOf, piece, playName } from "./pieces.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A play is a colour and a space, in either order. This holds the first until the second comes. */
export class Hand {
  colour = null;
  space = null;
  /** The one space that the Tab key stops on. */
  cursor = "c3";

  constructor(onPlay, onChange) {
    this.onPlay = onPlay;
    this.onChange = onChange;
  }

  take(choice) {
    const { colour, space } = Object.assign(this, choice);
    if (!(colour && space)) return this.onChange();
    this.drop();
    this.onChange();
    return this.onPlay({ colour, space });
  }

  /** A second tap on the same colour or space lets go of it. */
  toggle(choice) {
    const [[part, value]] = Object.entries(choice);
    return this.take({ [part]: this[part] === value ? null : value });
  }

  drop() {
    this.colour = this.space = null;
  }
}

/**
 * `play` is ringed, and drawn faintly if it is not on the board. `marked` pieces are lit.
 * `proposals` are dashed and ticked, `hints` are small shapes on empty spaces, and the space of
 * an `advised` play is lit. `unsure` spaces have a question mark.
 * `house` gives its size. With no `onSpace`, the board is only to look at.
 */
export function board(position, hand, onSpace) {
  const { pieces, antiPieces = [], play, marked = [], proposals = [], hints = [] } = position;
  const { columns, rows, spaces } = gridOf(position.house);
  if (!spaces.includes(hand.cursor)) hand.cursor = "c3";

  function space(name) {
    const here = (plays) => plays.filter((each) => each.space === name);
    const [placed] = here(pieces);
    const antis = here(antiPieces).map((each) => ({ ...each, anti: true }));
    const isLatest = play?.space === name;
    const proposed = here(proposals).map((each) => ({ ...each, look: "proposed" }));
    const isDrawn = (each) => playName(each) === playName(play);
    const isTried = isLatest && !placed && ![...antis, ...proposed].some(isDrawn);
    const unplayed = isTried ? [...proposed, { ...play, look: "tried" }] : proposed;
    const offends = here(marked).length > 0;
    const unsure = position.unsure?.includes(name);
    const looks = { unsure, latest: isLatest, offending: offends, advised: position.advised?.space === name };
    const small = [...antis, ...(isTried ? [] : here(hints))];
    const contents = [
      placed?.colour ?? "empty",
      ...small.map(({ colour, anti }) => (anti ? `anti ${colour}` : `${colour} may go here`)),
      ...proposed.map(({ colour, anti }) => `${anti ? "anti " : ""}${colour} proposed`),
      offends && (play?.anti ? "concerned" : "offending"),
      unsure && "unsure",
    ];
    return h(
      `button.space.${Object.keys(looks).filter((look) => looks[look]).join(".")}`,
      {
        type: "button",
        key: name,
        tabindex: name === hand.cursor ? 0 : -1,
        "aria-label": `${name}: ${contents.filter(Boolean).join(", ")}`,
        "aria-pressed": String(name === hand.space),
        "aria-disabled": !onSpace && "true",
        onfocus: () => (hand.cursor = name),
        onclick: () => onSpace?.(name),
      },
      placed ? piece(placed) : marks(small, unplayed),
      proposed.length > 0 && h("span.flag.tick", "✓"),
      unsure && h("span.flag", "?"),
      offends && !play?.anti && h("span.flag", "!"),
    );
  }

  function onkeydown(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const colour = COLOURS.find((each) => each[0] === event.key.toLowerCase());
    if (colour && onSpace) hand.take({ colour });
    if (event.key === "Escape" && (hand.colour || hand.space)) {
      event.preventDefault();
      hand.take({ colour: null, space: null });
    }
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    const [across, down] = ARROWS[event.key];
    const column = columns[columns.indexOf(hand.cursor[0]) + across];
    const row = rows[rows.indexOf(hand.cursor[1]) + down];
    const next = event.currentTarget.querySelector(`[data-key="${column}${row}"]`);
    if (!next) return;
    [event.target.tabIndex, next.tabIndex] = [-1, 0];
    next.focus();
  }

  const edge = (side, labels) =>
    h(
      `div.edge.${side}`,
      { "aria-hidden": "true" },
      labels.map((label) => h("span", label)),
    );
  return h(
    "div.board.daylit",
    { role: "group", "aria-label": "Board", onkeydown },
    edge("north", ["North"]),
    edge("west", ["West"]),
    h("div.spaces", { "--across": columns.length }, spaces.map(space)),
    edge("rows", rows),
    edge("columns", columns),
  );
}

/** A board too small to play on, with the `play` ringed. */
export function miniature({ pieces, play }, house) {
  const { columns, spaces } = gridOf(house);
  const space = (name) => {
    const there = [play, ...pieces].find((each) => each.space === name);
    return h(`span.${name === play.space ? "ringed" : ""}`, there && piece(there));
  };
  return h("span.miniature", { "--across": columns.length }, spaces.map(space));
}

/** What an empty space shows. Nothing is drawn over anything else. */
function marks(small, unplayed) {
  if (unplayed.length === 0) return h("span.corners", small.map(piece));
  const all = [...unplayed, ...small].map(piece);
  return all.length === 1 ? all : h("span.crowd", all);
}

export function tray(hand, { anti = false, disabled = false } = {}) {
  const choice = (colour) =>
    h(
      "button.colour",
      {
        type: "button",
        key: colour,
        lead: colour === COLOURS[0] && !disabled,
        disabled,
        "aria-pressed": String(colour === hand.colour),
        onclick: () => hand.toggle({ colour }),
      },
      piece({ colour, anti }),
      h("span.label", anti ? `anti ${colour}` : colour),
    );
  return h("div.tray", { role: "group", "aria-label": "Colours" }, COLOURS.map(choice));
}
