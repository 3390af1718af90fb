// Choosing files, or dropping them on the page.

import { button, h } from "/web/dom.js";

export const isPicture = (file) => file.type.startsWith("image/");

export function fileButton(label, take, attributes = {}) {
  async function onchange() {
    const files = [...input.files];
    input.value = "";
    if (files.length > 0) await take(files);
  }
  const input = h("input", { type: "file", hidden: true, onchange, ...attributes });
  return [button(label, () => input.click()), input];
}

/** Anywhere on the page, since a near miss would have the browser open the file instead. */
export function takeDroppedFiles(take, signal) {
  const hasFiles = (event) => event.dataTransfer.types.includes("Files");
  const listen = (kind, listener) => addEventListener(kind, listener, { signal });
  const glow = (isOn) => document.body.classList.toggle("dropping", isOn);
  listen("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    glow(true);
  });
  listen("dragleave", () => glow(false));
  listen("drop", async (event) => {
    glow(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    await take([...event.dataTransfer.files]);
  });
}
