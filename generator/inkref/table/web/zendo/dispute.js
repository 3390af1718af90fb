// Settling a dispute in a game that is played on paper: is this play permitted, and who pays?

import { post } from "../api.js";
import { button, counted, h } from "../dom.js";
import { kept } from "../kept.js";
import { describe } from "../notices.js";
import { board, Hand, tray } from "./board.js";
import { enterBoard } from "./board-entry.js";
import { officialCard } from "./cards.js";
import { catchingUp, enterTokens, worded } from "./catch-up.js";
import { reasons } from "./coach.js";
import { houseText } from "./house.js";

const NO_BOARD = { pieces: [], antiPieces: [] };

/** The board, whose turn it is and the play, as this screen has them. The game is not changed. */
const positionIn = (view) => kept(view.id, "dispute", view.disputing ? "opening" : "later");

export function isInDispute(view) {
  return view.disputing || (!view.finished && positionIn(view).read() !== null);
}

export function disputeMenu(view, controls, closeMenu) {
  const quickCheck = h("a.button", { href: "#/quick-check" }, "Quick check");
  if (view.dealtHere || view.disputing || !view.inPlay || view.phase === "summarise") return quickCheck;
  const { pieces, antiPieces, turn, negative } = view;
  const dispute = () => {
    closeMenu();
    positionIn(view).write({ pieces, antiPieces, turn, negative });
    controls.refresh();
  };
  const catchUp = () => {
    closeMenu();
    enterBoard(catchingUp(controls));
  };
  return [button("Settle a dispute", dispute), button("Catch up with the board", catchUp), quickCheck];
}

/** Gives a function that draws the screen. `trees` draws the players' panels. */
export function disputeScreen(controls) {
  const { latest, refresh, act } = controls;
  const hand = new Hand((play) => change({ play }), refresh);
  /** The referee's `ruling` or `refusal`, and the very `question` that it is about. */
  let answer = {};

  function change(part) {
    const work = positionIn(latest());
    work.write({ turn: null, negative: false, ...work.read(), ...part });
    refresh();
  }

  function leave() {
    positionIn(latest()).forget();
    refresh();
  }

  function answerTo(view, position) {
    if (!position.play || position.turn === null) return {};
    const question = JSON.stringify([position, view.version]);
    if (answer.question === question) return answer;
    const asked = (answer = { question });
    post(`zendo/ruling/${view.id}`, worded(position))
      .then((ruling) => (asked.ruling = ruling))
      .catch((refusal) => (asked.refusal = refusal))
      .then(() => {
        refresh();
        document.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
      });
    return asked;
  }

  function boardTask(view, position) {
    const finish = (now) => change({ ...now, play: null });
    const work = kept(view.id, "dispute board");
    return { game: view.id, house: view.house, from: position ?? NO_BOARD, work, finish };
  }

  function gathering(view, position, trees) {
    const label = position ? "Change the board" : "Enter the board";
    const enter = () => enterBoard(boardTask(view, position));
    return h(
      "div.stack.laying-out",
      h(
        "section.guide",
        h("h2", "What is on the table?"),
        h("p", "Enter each tree, and the board. Everyone can do their own, on their own phone."),
      ),
      trees(),
      h(
        "section.panel.player",
        h("h3", "The board"),
        position && h("p.hint", counted(position.pieces.length, "piece")),
        button(label, enter, { kind: position ? "plain" : "primary" }),
      ),
      officialCard(view.official, view.id),
    );
  }

  function arguing(view, position, trees) {
    const { ruling, refusal } = answerTo(view, position);
    const { turn, negative } = position;
    const play = position.play && !refusal && { ...position.play, anti: negative };
    const player = (name, seat) =>
      button(name, () => change({ turn: seat }), { key: seat, "aria-pressed": String(seat === turn) });
    const retry = () => {
      answer = {};
      refresh();
    };
    const next = turn === null ? "Tap the player above." : "Tap the colour and the space in dispute.";
    const goOn = () => enterTokens(controls, { ...position, play: ruling && position.play }, { done: leave });
    return h(
      "div.arguing",
      h("section.guide", h("h2", "Whose play is it?"), h("div.row.tools", view.names.map(player))),
      board({ ...position, ...ruling, play, house: view.house }, hand, (space) => hand.toggle({ space })),
      h(
        "div.kinds.tools",
        tray(hand, { anti: negative }),
        button("Anti", () => change({ negative: !negative }), {
          "aria-label": "Anti-piece",
          "aria-pressed": String(negative),
        }),
      ),
      h(
        "div.verdict",
        ruling && reasons(ruling),
        ruling?.payments.length > 0 && h("p.hint", "A player with no token pays nothing."),
        refusal && h("div.feedback", describe(refusal), refusal.status === 0 && button("Try again", retry)),
        !ruling && !refusal && h("p.prompt", next),
      ),
      h(
        "div.row.tools.onward",
        button("Go on with the referee", goOn, { kind: "primary" }),
        button("Change the board", () => enterBoard(boardTask(view, position))),
        view.disputing
          ? button("Play on without it", () => act({ do: "put-away" }))
          : button("Back to the game", leave),
      ),
      h("div.stack.evidence", trees(ruling ?? {}), officialCard(view.official, view.id), h("p.hint", houseText(view.house))),
    );
  }

  return (view, trees) => {
    const position = positionIn(view).read();
    return (position && view.phase !== "summarise" ? arguing : gathering)(view, position, trees);
  };
}
