// Entering a whole board as it stands on the table, by hand or from a photo.

import { button, counted, h, redraw } from "../dom.js";
import { describe } from "../notices.js";
import { openSheet } from "../sheet.js";
import { board, Hand, tray } from "./board.js";
import { cameraButton, readingNote, readPhoto } from "./camera.js";
import { gridOf, playName } from "./pieces.js";

/** A colour that is chosen first stays in hand, for as many spaces as have it. */
class Brush extends Hand {
  take(choice) {
    this.held = choice.space && this.colour;
    const outcome = super.take(choice);
    if (this.held) super.take({ colour: this.held });
    return outcome;
  }
}

/**
 * `from` has `pieces` and `antiPieces`, and so has what `finish` is given. `work` keeps the board
 * until then. With `piecesOnly`, there are no anti-pieces. `photo` is a file to read at once.
 * If a photo shows another `side` than the `house` has, or another `rule` than the one with this
 * id, `adopt` is offered it, and resolves to true once the game has changed to it.
 */
export function enterBoard({ game, house, rule, from, work, piecesOnly, photo, adopt, finish }) {
  const start = JSON.stringify([from.pieces, from.antiPieces]);
  /** The pieces, the anti-pieces, and the spaces that a photo left `unsure`. */
  let now = work.read()?.start === start ? work.read() : { ...from, unsure: [] };
  let [anti, picture] = [false, null];
  const earlier = [];
  const hand = new Brush(put, draw);
  const [body, feedback] = [h("div.entering"), h("div.feedback", { role: "status" })];
  const ways = [
    cameraButton("the board", read),
    button("That is the board", done, { kind: "primary" }),
  ];
  const sheet = openSheet("The board", () => h("div.builder", body, h("footer", ways)), "large");

  function done() {
    const fits = ({ space }) => gridOf(house).spaces.includes(space);
    work.forget();
    sheet.close();
    return finish({ pieces: now.pieces.filter(fits), antiPieces: now.antiPieces.filter(fits) });
  }

  function set({ pieces, antiPieces, unsure }, isStep = true) {
    if (isStep) earlier.push(now);
    now = { start, pieces, antiPieces, unsure };
    work.write(now);
    draw();
  }

  async function read(file) {
    redraw(feedback);
    redraw(body, readingNote());
    for (const way of ways) way.disabled = true;
    const seen = await readPhoto(file, "board", game).catch((refusal) => refusal);
    for (const way of ways) way.disabled = false;
    hand.drop();
    if (seen.problem) return tell(describe(seen));
    if (seen.side === Number(house.board)) return show(seen);
    const [its, ours] = [seen.side, house.board].map((side) => `${side} × ${side}`);
    offer(
      `This photo shows a ${its} board, and the referee has ${ours}.`,
      its,
      { side: seen.side },
      () => {
        house = { ...house, board: seen.side };
        show(seen);
      },
    );
  }

  /** A photo shows only pieces, so the anti-pieces stay wherever their space is still empty. */
  function show({ pieces, unsure, side, ...seen }) {
    const isEmpty = ({ space }) => !pieces.some((piece) => piece.space === space);
    [picture, anti] = [seen.picture, false];
    set({ pieces, antiPieces: now.antiPieces.filter(isEmpty), unsure });
    if (!seen.rule || rule === undefined || seen.rule.id === rule) return;
    const news = `This photo shows the rule ${seen.rule.name}, which the referee is not using.`;
    offer(news, seen.rule.name, { side, rule: seen.rule }, () => (rule = seen.rule.id));
  }

  function offer(news, name, setting, then) {
    async function take() {
      if (!(await adopt(setting))) return;
      redraw(feedback);
      then();
    }
    const remedy = "To change that, use More › Correct the names or rules.";
    tell(h("strong", news), adopt ? button(`Change to ${name}`, take) : h("p", remedy));
  }

  function tell(...message) {
    redraw(feedback, h("div.stack", message));
    draw();
    feedback.scrollIntoView({ block: "nearest" });
  }

  function without(space) {
    const isElsewhere = (each) => each.space !== space;
    const unsure = now.unsure.filter((each) => each !== space);
    return {
      pieces: now.pieces.filter(isElsewhere),
      antiPieces: now.antiPieces.filter(isElsewhere),
      unsure,
    };
  }

  /** The same anti-piece again takes it off, and so does a piece from a colour that stays in hand. */
  function put(play) {
    const isSame = (each) => playName(each) === playName(play);
    const rest = without(play.space);
    if (anti) {
      const others = now.antiPieces.filter((each) => !isSame(each));
      return set({ ...rest, antiPieces: now.antiPieces.some(isSame) ? others : [...others, play] });
    }
    const isOff = hand.held && now.pieces.some(isSame) && !now.unsure.includes(play.space);
    set(isOff ? rest : { ...rest, pieces: [...rest.pieces, play] });
  }

  function empty() {
    const { space } = hand;
    hand.drop();
    set(without(space));
  }

  function advice() {
    if (hand.space) return `What is on ${hand.space}? Tap its colour, or Empty.`;
    if (hand.colour)
      return `Tap each space that has ${anti ? "anti " : ""}${hand.colour}. A second tap takes it off.`;
    if (!picture) return "Tap a colour, then each space that has it. Or tap a space to change it.";
    return `Tap a space to correct it.${piecesOnly ? "" : " Anti-pieces are not read from a photo."}`;
  }

  function draw() {
    const { pieces, antiPieces, unsure } = now;
    const flip = () => {
      anti = !anti;
      draw();
    };
    const antis = antiPieces.length > 0 && ` and ${counted(antiPieces.length, "anti-piece")}`;
    const doubt = unsure.length > 0 && h("mark", `Not sure of ${unsure.join(", ")}.`);
    const spaces = board({ ...now, house }, hand, (space) => hand.toggle({ space }));
    body.classList.toggle("on-photo", Boolean(picture));
    if (picture) spaces.style.setProperty("--photo", `url("${picture}")`);
    redraw(
      body,
      spaces,
      h(
        "div.stack",
        feedback,
        tray(hand, { anti }),
        h(
          "div.row.tools",
          button("Empty", empty, { disabled: !hand.space }),
          !piecesOnly && button("Anti-pieces", flip, { "aria-pressed": String(anti) }),
          button("Step back", () => set(earlier.pop(), false), { disabled: earlier.length === 0 }),
        ),
        h(
          "p.hint",
          { role: "status" },
          h("b", counted(pieces.length, "piece"), antis, ". "),
          doubt,
          " ",
          advice(),
        ),
      ),
    );
  }

  if (photo) read(photo);
  else draw();
}
