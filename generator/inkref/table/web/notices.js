// Tells people what went wrong, and tells screen readers what happened.

import { button, h } from "./dom.js";

export function showNotice(error) {
  dismissNotice();
  const notice = h("div.notice", { role: "alert" }, describe(error), button("OK", dismissNotice));
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
}

export function dismissNotice() {
  document.querySelector(".notice")?.remove();
}

/** The message, the spot in any typed text, and the remedy. */
export function describe(error) {
  const { message, remedy, text, column, length } = error.problem ?? error;
  const [start, end] = [column - 1, column - 1 + length];
  const typed = [...(text ?? "")];
  const part = (from, to) => typed.slice(from, to).join("");
  return h(
    "div.problem",
    h("strong", asSentence(message)),
    text && column && h("p.typed", part(0, start), h("mark", part(start, end)), part(end)),
    remedy && h("p", remedy),
  );
}

export function asSentence(text) {
  return text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

export function announce(text) {
  document.querySelector("#announcer").textContent = text;
}
