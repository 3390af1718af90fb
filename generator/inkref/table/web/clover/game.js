// A game of So Clover!, on screen or beside the printed kit.

import { modelPanel } from "./bots.js";
import { dealtGame } from "./dealt-game.js";
import { kitGame } from "./kit-game.js";

export function cloverGame(controls) {
  const [dealt, withKit, model] = [dealtGame(controls), kitGame(controls), modelPanel()];
  let wasFinished = null;
  return (view, undone) => {
    if (wasFinished === false && view.finished) scrollTo(0, 0); // The total is at the top.
    wasFinished = view.finished;
    return view.dealtHere ? [model(view), dealt(view)] : withKit(view, undone);
  };
}

export function turn({ dealtHere, puzzle, seat, names, toWrite, boards }) {
  if (!dealtHere) return null;
  if (puzzle?.isOpen) {
    const isYours = seat !== null && seat !== puzzle.spectator && !boards[seat].away;
    const solver = boards[puzzle.decider];
    const whose = seat === puzzle.spectator ? "your" : `${names[puzzle.spectator]}’s`;
    return { text: solver.bot ? `${solver.name} is solving` : `Solving ${whose} clover`, isYours };
  }
  if (toWrite.includes(seat)) return { text: "Write your clues", isYours: true };
  const writers = toWrite.map((at) => names[at]).join(", ");
  return writers ? { text: `Writing: ${writers}` } : null;
}

export function cheer(view, last = view) {
  const perfect = ({ boards }) => boards.filter((board) => board.perfect).length;
  if (perfect(view) <= perfect(last)) return null;
  return view.total === view.maximum ? "A perfect game!" : "A perfect clover!";
}
