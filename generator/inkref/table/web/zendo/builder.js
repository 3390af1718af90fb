// Entering a tree, by tapping cards or by typing. The referee says which cards fit.

import { inOrder, post } from "../api.js";
import { button, counted, field, h, redraw } from "../dom.js";
import { asSentence, describe } from "../notices.js";
import { openSheet } from "../sheet.js";
import { band, emblem, tree } from "./cards.js";
import { coin } from "./pieces.js";

const EMPTY = [""];

/** `finish` takes the tree's reading, and resolves to true if the sheet may close. */
export function openBuilder({ title, path, faces, reading = "", finishLabel, finish }) {
  openSheet(title, (close) => builder(path, faces, reading, finishLabel, finish, close), "large");
}

function builder(path, faces, reading, finishLabel, finish, close) {
  const [bench, feedback, footer] = [h("div.bench"), h("div", { role: "status" }), h("footer")];
  const typed = h("input", { autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
  const queue = inOrder();
  const earlierRows = [];
  let state = null;
  let unread = false;

  /** `question` is called once the taps before it are answered, and may return nothing to ask. */
  const ask = (question) =>
    queue(async () => {
      const asked = question();
      if (!asked) return;
      const answer = await post(path, asked).catch((refusal) => refusal);
      if (answer.problem) return redraw(feedback, describe(answer));
      if (answer.readings) return redraw(feedback, readingChoices(answer, read));
      if (state && !asked.back && String(answer.row) !== String(state.row)) {
        earlierRows.push(state.row);
      }
      const pickedReading = feedback.contains(document.activeElement);
      [state, unread] = [answer, false];
      redraw(feedback);
      draw();
      if (pickedReading) footer.querySelector("button").focus();
    });
  const read = (text) => ask(() => ({ text }));

  function draw() {
    const isEmpty = String(state.row) === String(EMPTY);
    const choose = (at) => ask(() => ({ row: state.row, at }));
    const place = ({ name }) => ask(() => state.offers[name] && { row: state.offers[name] });
    const back = () => ask(() => earlierRows.length > 0 && { row: earlierRows.pop(), back: true });
    const fitting = faces.filter(({ name }) => Object.hasOwn(state.offers, name));
    const onBlank = state.row[state.at] === "";
    redraw(
      bench,
      h(
        "div.felt",
        tree(state.tree, faces, { chosen: state.at, choose }),
        h("p.reading", { "aria-live": "polite" }, coin(state.tokens), h("span", state.reading)),
      ),
      h(
        "div.stack",
        h("p.hint", onBlank ? "Tap a card for the outlined blank." : "Tap a card to build on the outlined one."),
        h("div.offers", { role: "group", "aria-label": "Cards that fit" }, fitting.map((face, at) => offer(face, place, at === 0))),
        h(
          "div.row",
          button("Step back", back, { disabled: earlierRows.length === 0 }),
          button("Remove", () => ask(() => ({ row: state.without })), { disabled: onBlank }),
          button("Clear", () => ask(() => ({ row: EMPTY })), { disabled: isEmpty }),
        ),
      ),
    );
    const label = state.whole ? `${finishLabel}: ${counted(state.tokens, "token")}` : finishLabel;
    redraw(
      footer,
      isEmpty
        ? button("My cards make no tree", () => handIn(true), { key: "finish" })
        : button(label, () => handIn(false), { kind: "primary", key: "finish", disabled: !state.whole }),
    );
  }

  function handIn(asEmpty) {
    // The referee always shows the reading it took, so typed text is read before it can count.
    if (unread) return read(typed.value);
    return queue(async () => {
      if ((asEmpty || state.whole) && (await finish(asEmpty ? "" : state.reading))) close();
    });
  }

  function onsubmit(event) {
    event.preventDefault();
    read(typed.value);
  }

  typed.addEventListener("input", () => (unread = typed.value.trim() !== ""));
  typed.placeholder = "not red next to blue";
  read(reading);
  const typing = h("form.typing", { onsubmit }, field("Or type it", typed), h("button.button", "Read"));
  return h("div.builder", bench, typing, feedback, footer);
}

function offer(face, place, lead) {
  const title = face.text || null;
  const slots = face.blanks.length > 0 && h("span.emblem", face.blanks.map(() => h("span.slot")));
  return h(
    `button.card.${band(face)}`,
    { type: "button", key: `offer ${face.name}`, lead, title, onclick: () => place(face) },
    h("span.band", face.name),
    slots || emblem(face) || h("span.emblem", { "aria-hidden": "true" }, face.name),
  );
}

function readingChoices({ question, readings }, read) {
  const choices = readings.map((reading) => button(reading, () => read(reading)));
  return h("div.problem.stack", h("strong", asSentence(question)), choices);
}
