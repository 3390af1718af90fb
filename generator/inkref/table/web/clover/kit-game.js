// Beside the printed kit: the table is told how many cards were right.

import { clover as facts } from "/facts.js";
import { ask } from "../ask.js";
import { button, field, h, select } from "../dom.js";
import { playsFor } from "../seats.js";
import { openSheet } from "../sheet.js";
import { legendsPanels } from "./legends.js";
import { boardPanel, teamScore } from "./scores.js";
import { isHidden, openAttempts, openClues } from "./words.js";

const ALL_RIGHT = facts.cardsRight.at(-1);

export function kitGame({ act }) {
  return (view, undone) => {
    const seats = [...view.boards.keys()];
    const ownFirst = [...seats.splice(view.seat ?? 0), ...seats];
    return h(
      "div.stack.clover-game",
      undone,
      teamScore(view),
      view.finished && legendsPanels(view),
      h(
        "div.boards",
        ownFirst.map((at) => boardPanel(view.boards[at], { controls: controls(view, at, act) })),
      ),
    );
  };
}

function controls(view, at, act) {
  const board = view.boards[at];
  const isOwn = playsFor(view, at);
  const opener = (label, open) =>
    button(label, () => open(view, at, act), { key: `${open.name} ${at}` });
  const correct = isOwn && board.right.length > 0 && opener("Correct the score", openCorrection);
  if (board.away && !board.scored) return null;
  if (!board.scored) {
    if (!isOwn) return h("p.hint", `${board.name} scores this board.`);
    const clues = board.right.length === 0 && opener("Check clues in private", openClues);
    return [clues, scorer(view, at, act), correct];
  }
  const hasWords = board.solution.length > 0;
  return h(
    "div.row",
    hasWords && !board.perfect && opener("Add what the team laid out", openAttempts),
    isOwn && opener(hasWords ? "Change the words" : "Add the keywords", openClues),
    correct,
  );
}

function scorer(view, at, act) {
  const board = view.boards[at];

  async function score(right) {
    const warnings = doubts(board, [...board.right, right]);
    const question = `Score ${board.name}’s board?`;
    if (warnings.length > 0 && !(await ask(question, warnings, `Yes, ${right} right`))) return;
    await act({ do: "score", board: at, right, version: view.version });
  }

  const question = `${facts.attempts[board.right.length]}: how many cards are right?`;
  const choice = (right) =>
    button(String(right), () => score(right), {
      kind: "count",
      lead: right === 0,
      key: `${right} ${at}`,
    });
  return h("fieldset", h("legend", question), h("div.counts", facts.cardsRight.map(choice)));
}

/** Undo cannot make anyone forget the words, so a count that shows them is asked about first. */
function doubts(board, [first, second]) {
  const { name, written, scored } = board;
  const isLast = first === ALL_RIGHT || second !== undefined;
  const when = isLast ? "at once" : "after the second attempt";
  const shows = first !== undefined && written && !scored && (isLast || isHidden(board));
  return [
    shows && `Go on only if the team has tried this board, and ${name} has checked it.`,
    shows && h("strong", `Everyone will see ${name}’s words ${when}.`),
    second < first && `The first attempt had ${first} right, and right cards normally stay.`,
  ].filter(Boolean);
}

function openCorrection(view, at, act) {
  const board = view.boards[at];
  const options = [["", "Not made"], ...facts.cardsRight.map((n) => [`${n}`, `${n} right`])];
  const counts = facts.attempts.map((_, attempt) =>
    select(options, `${board.right[attempt] ?? ""}`),
  );

  async function correct(close) {
    const given = counts.map(({ value }) => value);
    const made = given[0] === `${ALL_RIGHT}` ? 1 : [...given, ""].indexOf("");
    const right = given.slice(0, made).map(Number);
    const warnings = doubts(board, right);
    if (board.attempts.some((_, attempt) => board.right[attempt] !== right[attempt])) {
      warnings.push("What the team laid out no longer fits, and will be forgotten.");
    }
    if (warnings.length > 0 && !(await ask("Correct the score?", warnings, "Yes, correct it")))
      return;
    if (await act({ do: "rescore", board: at, right })) close();
  }

  openSheet(`The score of ${board.name}’s board`, (close) =>
    h(
      "div.stack",
      counts.map((control, attempt) => field(facts.attempts[attempt], control)),
      button("Correct it", () => correct(close), { kind: "primary" }),
    ),
  );
}
