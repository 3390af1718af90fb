// One text file of the project, saved as it is typed, with its problems marked on their rows.

import { get, inOrder, put } from "/web/api.js";
import { button, h, redraw } from "/web/dom.js";
import { kept } from "/web/kept.js";
import { describe } from "/web/notices.js";

const TYPING_PAUSE_MS = 30;
const RETRY_MS = 1000;

/** `changed` is called when the file has changed, and `moved` when the caret is on another row. */
export async function textEditor({ folder, name, label, placeholder, changed, moved }) {
  const draft = kept("studio", folder, name);
  const ask = () => get(`studio/text?${new URLSearchParams({ name })}`);
  const box = h("textarea", {
    "aria-label": label,
    placeholder,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    oninput: typed,
    onscroll: () => gutter.scrollTo(0, box.scrollTop),
    onclick: noteCaret,
    onkeyup: noteCaret,
  });
  const gutter = h("div.gutter", { "aria-hidden": "true" });
  const trouble = h("div", { role: "alert" });
  const undoing = h("div", { role: "status" });
  const element = h("div.stack", trouble, h("div.editor", gutter, box), undoing);
  const queue = inOrder(h("div"));
  let saved = await ask();
  let [marks, pause, caretRow] = [new Map(), 0, -1];

  const rows = () => box.value.split("\n");
  const isDirty = () => box.value !== saved.text;
  const rowOfCaret = () => box.value.slice(0, box.selectionStart).split("\n").length - 1;

  function typed() {
    redraw(undoing);
    draft.write({ text: box.value, base: saved.digest });
    caretRow = rowOfCaret();
    if (gutter.childElementCount !== rows().length) marks = new Map();
    drawGutter();
    clearTimeout(pause);
    pause = setTimeout(save, TYPING_PAUSE_MS);
  }

  function noteCaret() {
    if (caretRow === rowOfCaret()) return;
    caretRow = rowOfCaret();
    moved?.();
  }

  /** Resolves once what has been typed is in the file, or the reason is shown why not. */
  function save() {
    clearTimeout(pause);
    return queue(async () => {
      const text = box.value;
      if (text === saved.text) return draft.forget();
      try {
        saved = { text, ...(await put("studio/text", { name, base: saved.digest }, text)) };
      } catch (refusal) {
        if (refusal.status === 0 && element.isConnected) pause = setTimeout(save, RETRY_MS);
        return redraw(trouble, refusal.status === 409 ? conflict(refusal) : describe(refusal));
      }
      if (isDirty()) draft.write({ text: box.value, base: saved.digest });
      else draft.forget();
      redraw(trouble);
      changed();
    });
  }

  function conflict(refusal) {
    const settle = async (keepMine) => {
      const theirs = await ask();
      await put("studio/history", { name }, keepMine ? theirs.text : box.value);
      saved = theirs;
      if (keepMine) return save();
      draft.forget();
      show(saved.text);
    };
    return h(
      "div.news",
      h("div", describe(refusal), h("p.hint", "The other one is copied to the history folder.")),
      button("Keep what I typed", () => settle(true), { kind: "primary" }),
      button("Forget what I typed", () => settle(false)),
    );
  }

  function show(text) {
    box.value = text;
    redraw(undoing);
    redraw(trouble);
    drawGutter();
    changed();
  }

  function drawGutter() {
    const count = rows().length;
    while (gutter.childElementCount > count) gutter.lastChild.remove();
    for (let row = gutter.childElementCount; row < count; row++) gutter.append(h("div", row + 1));
    for (const marked of gutter.querySelectorAll("[class]")) marked.removeAttribute("class");
    for (const [line, severity] of marks)
      gutter.children[line - 1]?.setAttribute("class", severity);
    gutter.scrollTo(0, box.scrollTop);
  }

  /** The caret goes to that row, so that its card comes into view. */
  function replaceRows(line, count, ...texts) {
    const all = rows();
    const before = box.value;
    all.splice(line - 1, count, ...texts);
    const { scrollTop } = box;
    box.value = all.join("\n");
    box.selectionStart = box.selectionEnd = all.slice(0, line).join("\n").length;
    box.scrollTop = scrollTop;
    typed();
    if (count > 0 && texts.length === 0) offerUndo(line, before);
    return save();
  }

  function offerUndo(line, before) {
    const putBack = () => replaceRows(1, rows().length, before);
    redraw(
      undoing,
      h("div.news", h("div", `Row ${line} is removed.`), button("Put it back", putBack)),
    );
  }

  // What was typed and never saved comes back. If the file has changed since, saving says so.
  const unsaved = draft.read();
  box.value = unsaved?.text ?? saved.text;
  if (isDirty()) saved = { text: null, digest: unsaved.base };
  drawGutter();
  save();

  return {
    name,
    element,
    save,
    replaceRows,
    isEmpty: () => box.value.trim() === "",
    row: (line) => rows()[line - 1],
    rowTyped: () => rows()[caretRow] ?? "",
    append: (...texts) => {
      const filled = box.value.trimEnd();
      return replaceRows(filled ? filled.split("\n").length + 1 : 1, rows().length, ...texts, "");
    },
    mark(problems) {
      const own = problems.filter(({ file, line }) => file === name && line);
      marks = new Map(own.reverse().map(({ line, severity }) => [line, severity]));
      drawGutter();
    },
    /** Follows a change that was made outside the page, unless something here is unsaved. */
    reload: () =>
      queue(async () => {
        const now = await ask();
        if (now.digest === saved.digest || isDirty()) return;
        saved = now;
        show(now.text);
      }),
  };
}
