// A game of So Clover!

import { button, counted, h } from "../dom.js";
import { clover } from "./art.js";
import { SIDES } from "./clue-check.js";
import { legendsPanel } from "./legends.js";
import { ATTEMPTS, openAttempts, openClues, pairAt } from "./words.js";

const CARDS_RIGHT = [0, 1, 2, 3, 4];

export function cloverGame({ act }) {
  return (view) =>
    h(
      "div.stack.clover-game",
      h(
        "section.guide.team",
        clover({ lucky: true }),
        h("h2", `Team ${view.finished ? "score" : "so far"}: ${view.total} of ${view.maximum}`),
        h(
          "p",
          view.finished ? "Every board is scored" : view.status,
          `, with ${counted(view.decoys, "decoy")}.`,
        ),
      ),
      view.finished && legendsPanel(view),
      h(
        "div.boards",
        view.boards.map((_, at) => boardPanel(view, at, act)),
      ),
    );
}

function boardPanel(view, at, act) {
  const board = view.boards[at];
  const mayWrite = view.seat === null || view.seat === at;
  const key = (name) => ({ key: `${name} ${at}` });
  const clues = (label) => mayWrite && button(label, () => openClues(view, at, act), key("clues"));
  const attempts = () => openAttempts(view, at, act);
  const afterScoring =
    board.solution.length === 0
      ? clues("Add the keywords")
      : !board.perfect && button("Add what the team laid out", attempts, key("attempts"));
  return h(
    "section.panel.clover-board",
    { "aria-label": `${board.name}’s board` },
    h(
      "header",
      clover(board.scored ? { label: board.score } : { lit: -1 }),
      h("h3", board.name),
      h("p.hint", outcome(board)),
    ),
    board.scored
      ? [revealed(board), afterScoring]
      : [
          board.right.length === 0 && clues("Check clues in private"),
          scorer(board, (right) => act({ do: "score", board: at, right }), key),
        ],
  );
}

function outcome({ scored, perfect, score, right, written }) {
  if (perfect) return `${counted(score, "point")}: right first time!`;
  if (scored) return `${counted(score, "point")}: ${right[0]} right, then ${right[1]}`;
  if (right.length > 0) return `${right[0]} right. Take the wrong cards off.`;
  return written ? "Words kept, and hidden" : "Not scored yet";
}

function scorer(board, score, key) {
  const question = `${ATTEMPTS[board.right.length]}: how many cards are right?`;
  const choice = (right) =>
    button(String(right), () => score(right), { kind: "count", lead: right === 0, ...key(right) });
  return h("fieldset", h("legend", question), h("div.counts", CARDS_RIGHT.map(choice)));
}

function revealed({ solution, clues }) {
  const line = (side, at) => [
    h("dt", clues[at] || side),
    h("dd", pairAt(solution, at).join(" + ")),
  ];
  return solution.length + clues.length > 0 && h("dl.revealed", SIDES.map(line));
}
