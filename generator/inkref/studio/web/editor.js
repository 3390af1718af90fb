// A text file to type in, with its problems marked on their rows.

import { button, h, redraw } from "/web/dom.js";
import { savedText } from "./saved-text.js";

/** `changed` is called when the file has changed, and `moved` when the caret is on another row. */
export async function textEditor({ folder, name, label, placeholder, changed, moved }) {
  const file = await savedText({ folder, name, changed, show });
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
  const undoing = h("div", { role: "status" });
  const element = h("div.stack", file.trouble, h("div.editor", gutter, box), undoing);
  let [marks, caretRow] = [new Map(), -1];

  const rows = () => box.value.split("\n");
  const rowOfCaret = () => box.value.slice(0, box.selectionStart).split("\n").length - 1;

  function typed() {
    file.type(box.value);
    caretRow = rowOfCaret();
    if (gutter.childElementCount !== rows().length) marks = new Map();
    drawGutter();
  }

  function noteCaret() {
    if (caretRow === rowOfCaret()) return;
    caretRow = rowOfCaret();
    moved?.();
  }

  function show({ text }) {
    box.value = text;
    redraw(undoing);
    drawGutter();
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
    const removed = all.splice(line - 1, count, ...texts);
    const { scrollTop } = box;
    box.value = all.join("\n");
    box.selectionStart = box.selectionEnd = all.slice(0, line).join("\n").length;
    box.scrollTop = scrollTop;
    typed();
    const putBack = button("Put it back", () => replaceRows(line, 0, ...removed));
    const news = h("div.news", h("div", `Row ${line} is removed.`), putBack);
    redraw(undoing, texts.length === 0 && news);
    return file.save();
  }

  show(file.first);
  return {
    ...file,
    name,
    element,
    replaceRows,
    isEmpty: () => box.value.trim() === "",
    row: (line) => rows()[line - 1],
    rowTyped: () => rows()[caretRow] ?? "",
    lineTyped: () => caretRow + 1,
    lineCount: () => rows().length,
    append: (...texts) => {
      const filled = box.value.trimEnd();
      return replaceRows(filled ? filled.split("\n").length + 1 : 1, rows().length, ...texts, "");
    },
    mark(problems) {
      const own = problems.filter(({ file, line }) => file === name && line);
      marks = new Map(own.reverse().map(({ line, severity }) => [line, severity]));
      drawGutter();
    },
  };
}
