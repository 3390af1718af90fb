// Opens the builder for one player's tree, and makes the move that hands it in.

import { ask } from "../ask.js";
import { kept } from "../kept.js";
import { openBuilder } from "./builder.js";
import { correct } from "./misfits.js";

/** `photo` is a file to read the tree from. */
export function enterTree({ latest, act }, seat, photo) {
  const view = latest();
  const player = view.players[seat];
  const enteredCards = view.dealtHere ? null : player.drafted;

  async function finish(summary, cards) {
    const { dealtHere, players, treesMayChange } = latest();
    const { built: change, reading } = players[seat];
    if (change && summary === reading && String(cards) === String(enteredCards)) return true;
    const isLast = players.every(({ built }, other) => built || other === seat);
    const details = [summary, "Yours is the last. After this, no tree can change."];
    if (dealtHere && isLast && !(await ask("Show all the trees?", details, "Show them"))) {
      return false;
    }
    const entry = { seat, summary, cards, change };
    if (treesMayChange || dealtHere) return act({ do: "summarise", ...entry });
    return correct({ latest, act }, { do: "correct-tree", ...entry });
  }

  openBuilder({
    title: `${player.name}’s tree`,
    game: view.id,
    faces: view.faces,
    rule: view.official,
    reading: player.tree ? player.reading : "",
    drafted: view.dealtHere ? null : (enteredCards ?? []),
    hand: Number(view.house.hand),
    camera: !view.dealtHere,
    photo,
    work: kept(view.id, "tree", seat),
    finishLabel: "Lay it out",
    finish,
  });
}
