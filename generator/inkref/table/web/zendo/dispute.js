// Settling a dispute in a game that is played on paper: is this play permitted, and who pays?

import { post } from "../api.js";
import { button, counted, h } from "../dom.js";
import { kept } from "../kept.js";
import { describe } from "../notices.js";
import { board, Hand, tray } from "./board.js";
import { enterBoard } from "./board-entry.js";
import { cameraButton, waysToEnter } from "./camera.js";
import { officialCard } from "./cards.js";
import { catchingUp, enterTokens, worded } from "./catch-up.js";
import { reasons } from "./coach.js";
import { houseText } from "./house.js";

const NO_BOARD = { pieces: [], antiPieces: [] };

/** The board, whose turn it is and the play, as this screen has them. The game is not changed. */
const positionIn = (view) => kept(view.id, "dispute", view.disputing ? "opening" : "later");

const kindOf = ({ negative }) => (negative ? "antiPieces" : "pieces");
const isSame = (one, other) => one.colour === other?.colour && one.space === other.space;

/** The piece in dispute may be on the board already, as it was when the photo was taken. */
function isDown(position) {
  return position[kindOf(position)].some((each) => isSame(each, position.play));
}

function beforeThePlay(position) {
  const kind = kindOf(position);
  return { ...position, [kind]: position[kind].filter((each) => !isSame(each, position.play)) };
}

export function isInDispute(view) {
  return view.disputing || (!view.finished && positionIn(view).read() !== null);
}

export function disputeMenu(view, controls, closeMenu) {
  const quickCheck = h("a.button", { href: "#/quick-check" }, "Quick check");
  if (view.dealtHere || view.disputing || !view.inPlay || view.phase === "summarise")
    return quickCheck;
  const { pieces, antiPieces, turn, negative } = view;
  const dispute = () => {
    closeMenu();
    positionIn(view).write({ pieces, antiPieces, turn, negative });
    controls.refresh();
  };
  const catchUp = (photo) => {
    closeMenu();
    enterBoard({ ...catchingUp(controls), photo });
  };
  const ways = h(
    "div.catching-up",
    h("b", "Catch up with the board"),
    waysToEnter("the board", catchUp, "plain"),
  );
  return [button("Settle a dispute", dispute), ways, quickCheck];
}

/** Gives a function that draws the screen. `trees` draws the players' panels. */
export function disputeScreen(controls) {
  const { latest, refresh, act } = controls;
  const hand = new Hand((play) => change({ play }), refresh);
  /** The referee's `ruling` or `refusal`, and the very `question` that it is about. */
  let answer = {};
  let shown = null;

  function change(part) {
    const work = positionIn(latest());
    work.write({ turn: null, negative: false, ...work.read(), ...part });
    refresh();
  }

  function leave() {
    positionIn(latest()).forget();
    shown = null;
    refresh();
    scrollTo(0, 0);
  }

  function answerTo(view, position) {
    if (!position.play || position.turn === null) return {};
    const question = JSON.stringify([position, view.version]);
    if (answer.question === question) return answer;
    const asked = { question };
    answer = asked;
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
    const { id: game, house, official, disputing } = view;
    const from = position ?? NO_BOARD;
    return { game, house, rule: official.id, from, work, finish, adopt: disputing && adopt };
  }

  function adopt({ side, rule }) {
    const { names, official, house } = latest();
    const setup = { names, official: rule ?? official, house: { ...house, board: String(side) } };
    return act({ do: "correct-setup", ...setup });
  }

  function gathering(view, position, trees) {
    const enter = (photo) => enterBoard({ ...boardTask(latest(), position), photo });
    return h(
      "div.stack.laying-out",
      h(
        "section.guide",
        h("h2", "What is on the table?"),
        h("p", "Photograph or enter each tree, and the board. Everyone can do their own at once."),
      ),
      trees(),
      h(
        "section.panel.player",
        h("h3", "Board"),
        position && h("p.hint", counted(position.pieces.length, "piece")),
        position ? button("Change the board", () => enter()) : waysToEnter("the board", enter),
      ),
      officialCard(view.official, view.id),
    );
  }

  function arguing(view, entered, trees) {
    const position = beforeThePlay(entered);
    const onSpace = (space) => {
      const lying = !hand.colour && entered.pieces.find((piece) => piece.space === space);
      if (!lying) return hand.toggle({ space });
      hand.drop();
      change({ play: lying, negative: false });
    };
    const { ruling, refusal } = answerTo(view, position);
    const { turn, negative } = position;
    const play = position.play && !refusal && { ...position.play, anti: negative };
    const player = (name, seat) =>
      button(name, () => change({ turn: seat }), {
        key: seat,
        "aria-pressed": String(seat === turn),
      });
    const retry = () => {
      answer = {};
      refresh();
    };
    const next =
      turn === null
        ? "Tap the player above."
        : "Tap a colour and a space, or the piece in dispute.";
    // A play that the referee saw being made has been paid for.
    const onward = isDown({ ...view, play, negative })
      ? { ...entered, turn: view.turn, negative: view.negative, play: null }
      : { ...position, play: ruling && position.play };
    const goOn = () => enterTokens(controls, onward, { done: leave });
    return h(
      "div.arguing",
      h("section.guide", h("h2", "Whose play is it?"), h("div.row.tools", view.names.map(player))),
      board({ ...position, ...ruling, play, house: view.house }, hand, onSpace),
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
        ruling && isDown(entered) && h("p.hint", "It is judged as if it were the last one placed."),
        ruling?.payments.length > 0 && h("p.hint", "A player with no token pays nothing."),
        refusal &&
          h("div.feedback", describe(refusal), refusal.status === 0 && button("Try again", retry)),
        !ruling && !refusal && h("p.prompt", next),
      ),
      h(
        "div.row.tools.onward",
        button("Go on with the referee", goOn, { kind: "primary" }),
        cameraButton("the board", (photo) =>
          enterBoard({ ...boardTask(latest(), entered), photo }),
        ),
        button("Change the board", () => enterBoard(boardTask(view, entered))),
        view.disputing
          ? button("Dismiss the referee", () => act({ do: "put-away" }))
          : button("Back to the game", leave),
      ),
      h(
        "div.stack.evidence",
        trees(ruling ?? {}),
        officialCard(view.official, view.id),
        h("p.hint", houseText(view.house)),
      ),
    );
  }

  return (view, trees) => {
    const position = positionIn(view).read();
    const stage = position && view.phase !== "summarise" ? arguing : gathering;
    if (stage !== shown) scrollTo(0, 0);
    shown = stage;
    return stage(view, position, trees);
  };
}
