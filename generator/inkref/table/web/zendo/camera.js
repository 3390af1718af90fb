// Taking a photo, and having the referee read it.

import { zendo } from "/facts.js";
import { put, Refusal } from "../api.js";
import { button, field, h, redraw } from "../dom.js";
import { describe } from "../notices.js";
import { openSheet } from "../sheet.js";

/** Each player's photo may be ahead of this one. */
const PATIENCE_MS = 90_000;

/** `onPhoto` is given the file. `name` says, to a screen reader, what it is a photo of. */
export function cameraButton(name, onPhoto, kind = "plain") {
  const open = zendo.hasCamera ? () => takePhoto(onPhoto) : explainLack;
  const names = { "aria-label": `Photograph ${name}`, key: `camera ${name}` };
  return button("Photograph", open, {
    kind: `camera.${zendo.hasCamera ? kind : "plain"}`,
    ...names,
  });
}

/** The two ways to enter something. `enter` is given the photo, if there is one. */
export function waysToEnter(name, enter, best = "primary") {
  const kind = zendo.hasCamera ? "plain" : best;
  const names = { "aria-label": `Enter ${name}`, key: `enter ${name}`, lead: true };
  const byHand = button("Enter", () => enter(), { kind, ...names });
  return h("div.row.ways", cameraButton(name, enter, best), byHand);
}

/** `of` is "tree", "board" or "rule". */
export async function readPhoto(file, of, game) {
  if (file.size > zendo.largestPhoto) {
    const message = `this photo is larger than the limit of ${zendo.largestPhoto / 1e6} MB`;
    throw new Refusal(
      { message, remedy: "Set the camera to 12 megapixels, which is plenty." },
      413,
    );
  }
  return put("zendo/photo", game ? { of, game } : { of }, file, PATIENCE_MS);
}

/** Sets the list `choice` to the official rule whose card is photographed. */
export function ruleCamera(choice) {
  const note = h("div.feedback", { role: "status" });
  async function read(file) {
    redraw(note, h("p", { "aria-busy": "true" }, "Reading the photo…"));
    const answer = await readPhoto(file, "rule").catch((refusal) => refusal);
    if (answer.problem) return redraw(note, describe(answer));
    const isListed = choose(choice, answer.rule.id);
    redraw(
      note,
      !isListed && h("p", `That is ${answer.rule.name}, which is no longer in the deck.`),
    );
  }
  return h(
    "div.rule-camera",
    field("Official rule", choice),
    cameraButton("the rule’s card", read),
    note,
  );
}

/** As if by hand. Returns false if the list has no such value. */
export function choose(list, value) {
  if (![...list.options].some((option) => option.value === value)) return false;
  list.value = value;
  for (const kind of ["input", "change"]) list.dispatchEvent(new Event(kind));
  return true;
}

export function readingNote() {
  return h("p.prompt.developing", { role: "status", "aria-busy": "true" }, "Reading the photo…");
}

/** The input stays out of the game's screen, which a rival's move redraws while the camera is up. */
function takePhoto(onPhoto) {
  const onchange = () => {
    const [file] = input.files;
    input.remove();
    return file && onPhoto(file);
  };
  const camera = { type: "file", accept: "image/*", capture: "environment", hidden: true };
  const input = h("input.shutter", { ...camera, onchange });
  document.querySelector(".shutter")?.remove();
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(input);
  input.click();
}

/** The referee's own refusal says how to get the reader. */
async function explainLack() {
  const refusal = await readPhoto(new Blob(), "rule").catch((refused) => refused);
  const where = "Do that on the computer that runs the table, and start the table again.";
  const isLacking = refusal.problem.kind === "extra-missing";
  openSheet("Photos", () => h("div.stack", describe(refusal), isLacking && h("p", where)));
}
