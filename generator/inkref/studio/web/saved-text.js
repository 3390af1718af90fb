// One text file of the project, saved as it is typed. What is unsaved survives a reload or a crash.

import { get, inOrder, put } from "/web/api.js";
import { button, h, redraw } from "/web/dom.js";
import { kept } from "/web/kept.js";
import { describe } from "/web/notices.js";

const RETRY_MS = 1000;
const UNSAVED = {
  message: "what you typed is not saved yet, so nothing was done",
  remedy: "See the message above your text.",
};

function checksum(text) {
  let sum = 0;
  for (const letter of text.normalize().trim()) sum = (sum * 31 + letter.codePointAt(0)) | 0;
  return sum;
}

/** `changed` is called when the file has changed, and `show` when its text came from elsewhere. */
export async function savedText({ folder, name, changed, show }) {
  const draft = kept("studio", folder, name);
  const ask = () => get(`studio/text?${new URLSearchParams({ name })}`);
  const trouble = h("div", { role: "alert" });
  const queue = inOrder(h("div"));
  let [saved, pause] = [await ask(), 0];

  // What was typed and never saved comes back. If the file has changed since, saving says so.
  const unsaved = draft.read();
  let text = unsaved?.text ?? saved.text;
  /** Of the texts that were sent and got no answer. The file may hold any of them. */
  let unanswered = unsaved?.unanswered ?? [];
  const isDirty = () => text !== saved.text;
  if (isDirty()) saved = { ...saved, text: null, digest: unsaved.base };

  const keep = () =>
    isDirty() ? draft.write({ text, base: saved.digest, unanswered }) : draft.forget();

  function type(typed) {
    text = typed;
    keep();
    save(); // Saves wait in line, and each takes all that has been typed by then.
  }

  /** Resolves to whether what has been typed is in the file. If not, the reason is shown. */
  function save() {
    clearTimeout(pause);
    return queue(async () => {
      try {
        if (unanswered.length > 0) {
          const now = await ask();
          if (unanswered.includes(checksum(now.text))) saved = now;
        }
        if (isDirty()) await send(text);
      } catch (refusal) {
        if (refusal.status === 0) pause = setTimeout(() => trouble.isConnected && save(), RETRY_MS);
        redraw(trouble, refusal.status === 409 ? conflict(refusal) : describe(refusal));
        return false;
      }
      unanswered = [];
      keep();
      redraw(trouble);
      return true;
    });
  }

  async function send(sent) {
    unanswered = [...new Set([...unanswered, checksum(sent)])];
    keep();
    const { digest } = await put("studio/text", { name, base: saved.digest }, sent);
    saved = { ...saved, text: sent, digest };
    changed();
  }

  function conflict(refusal) {
    const settle = async (keepMine) => {
      const theirs = await ask();
      await put("studio/history", { name }, keepMine ? theirs.text : text);
      if (!keepMine) return adopt(theirs);
      saved = theirs;
      await save();
    };
    return h(
      "div.news",
      h("div", describe(refusal), h("p.hint", "The other one is copied to the history folder.")),
      button("Keep what I typed", () => settle(true), { kind: "primary" }),
      button("Forget what I typed", () => settle(false)),
    );
  }

  function adopt(file) {
    [saved, text, unanswered] = [file, file.text, []];
    keep();
    redraw(trouble);
    show(file);
    changed();
  }

  save();
  return {
    first: { ...saved, text },
    trouble,
    type,
    save,
    /** For whatever must not go ahead with an older text. */
    async requireSaved() {
      if (await save()) return;
      trouble.scrollIntoView({ block: "center" });
      throw Object.assign(new Error(UNSAVED.message), { problem: UNSAVED });
    },
    /** Follows a change that was made outside the page, unless something here is unsaved. */
    reload: () =>
      queue(async () => {
        const now = await ask();
        if (now.digest !== saved.digest && !isDirty()) adopt(now);
      }),
  };
}
