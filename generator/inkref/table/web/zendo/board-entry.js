// Entering a whole board as it stands on the table.

import { button, counted, h, redraw } from "../dom.js";
import { openSheet } from "../sheet.js";
import { board, Hand, tray } from "./board.js";
import { playName } from "./pieces.js";

/** A colour that is chosen first stays in hand, for as many spaces as have it. */
class Brush extends Hand {
  take(choice) {
    const held = choice.space && this.colour;
    const outcome = super.take(choice);
    if (held) super.take({ colour: held });
    return outcome;
  }
}

/**
 * `from` has `pieces` and `antiPieces`, and so has what `finish` is given. `work` keeps the board
 * until then. With `piecesOnly`, there are no anti-pieces.
 */
export function enterBoard({ house, from, work, piecesOnly, finish }) {
  const start = JSON.stringify([from.pieces, from.antiPieces]);
  const left = work.read()?.start === start ? work.read() : from;
  let { pieces, antiPieces } = left;
  let anti = false;
  const earlier = [];
  const hand = new Brush(toggle, draw);
  const body = h("div.entering");
  const sheet = openSheet("The board", () => h("div.builder", body, footer()), "large");

  function footer() {
    const done = () => {
      work.forget();
      sheet.close();
      return finish({ pieces, antiPieces });
    };
    return h("footer", button("That is the board", done, { kind: "primary" }));
  }

  function set(next, isStep = true) {
    if (isStep) earlier.push({ pieces, antiPieces });
    ({ pieces, antiPieces } = next);
    work.write({ start, pieces, antiPieces });
    draw();
  }

  function without(space) {
    const isElsewhere = (each) => each.space !== space;
    return { pieces: pieces.filter(isElsewhere), antiPieces: antiPieces.filter(isElsewhere) };
  }

  /** The same piece again takes it off. */
  function toggle(play) {
    const isSame = (each) => playName(each) === playName(play);
    const rest = without(play.space);
    if (!anti) return set(pieces.some(isSame) ? rest : { ...rest, pieces: [...rest.pieces, play] });
    const others = antiPieces.filter((each) => !isSame(each));
    set({ ...rest, antiPieces: antiPieces.some(isSame) ? others : [...others, play] });
  }

  function empty() {
    const { space } = hand;
    hand.drop();
    set(without(space));
  }

  function advice() {
    if (hand.space) return `What is on ${hand.space}? Tap its colour, or Empty.`;
    if (hand.colour) return `Tap each space that has ${anti ? "anti " : ""}${hand.colour}. A second tap takes it off.`;
    return "Tap a colour, then each space that has it. Or tap a space to change it.";
  }

  function draw() {
    const flip = () => {
      anti = !anti;
      draw();
    };
    const antis = antiPieces.length > 0 && ` and ${counted(antiPieces.length, "anti-piece")}`;
    redraw(
      body,
      board({ pieces, antiPieces, house }, hand, (space) => hand.toggle({ space })),
      h(
        "div.stack",
        tray(hand, { anti }),
        h(
          "div.row.tools",
          button("Empty", empty, { disabled: !hand.space }),
          !piecesOnly && button("Anti-pieces", flip, { "aria-pressed": String(anti) }),
          button("Step back", () => set(earlier.pop(), false), { disabled: earlier.length === 0 }),
        ),
        h("p.hint", h("b", counted(pieces.length, "piece"), antis, ". "), advice()),
      ),
    );
  }

  draw();
}
