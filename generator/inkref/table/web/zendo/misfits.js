// A correction after which later moves could not have happened asks before it takes them off.

import { button, h } from "../dom.js";
import { asSentence } from "../notices.js";
import { openSheet } from "../sheet.js";

/** Resolves to true once the correction is made. */
export async function correct({ act, latest }, move) {
  const { version, finished } = latest();
  try {
    return await act({ version, ...move, misfits: "ask" });
  } catch (refusal) {
    if (refusal.problem?.kind !== "moves-misfit") throw refusal;
    const misfits = await choose(refusal.problem, finished);
    return Boolean(misfits) && act({ version, ...move, misfits });
  }
}

function choose({ message, remedy }, isOver) {
  return new Promise((resolve) => {
    let chosen = null;
    const contents = (close) => {
      const way = (misfits, label, kind, hint) => {
        const take = () => {
          chosen = misfits;
          close();
        };
        return [button(label, take, { kind }), h("p.hint", hint)];
      };
      return h(
        "div.stack",
        h("p", h("strong", asSentence(message)), " ", remedy),
        !isOver &&
          way(
            "catch-up",
            "Keep the board and the tokens",
            "primary",
            "The game goes on from where it is now. Those moves leave the log.",
          ),
        way("drop", "Take those moves back", "plain", "The game goes back to just before them."),
        button("Change nothing", close),
      );
    };
    openSheet("What about the later moves?", contents).addEventListener("close", () =>
      resolve(chosen),
    );
  });
}
