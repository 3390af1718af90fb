// Says what was just taken out or changed, and offers to put the files back as they were.

import { put, Refusal } from "/web/api.js";
import { button, h, redraw } from "/web/dom.js";

const CHANGED_SINCE = { message: "the cards have changed again since, so nothing was undone" };

/** `run` is given the task that undoes it. A file that has changed again since is left alone. */
export function undoNews(run) {
  const element = h("div.undoing", { role: "status" });

  /** With no `words`, it only clears the last offer, which no longer holds. */
  function tell(words, undoing) {
    async function undo() {
      try {
        for (const { name, base, text } of undoing) await put("studio/text", { name, base }, text);
      } catch (refusal) {
        throw refusal.status === 409 ? new Refusal(CHANGED_SINCE, 409) : refusal;
      }
    }
    const choices = [
      button("Undo", () => {
        redraw(element);
        return run(undo);
      }),
      button("OK", () => redraw(element)),
    ];
    redraw(element, words && h("div.news", h("div", words), choices));
  }

  return { element, tell };
}
