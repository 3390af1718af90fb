// What has happened, why each token moved, and afterwards what the table missed.

import { button, h } from "../dom.js";
import { playsFor } from "../seats.js";
import { quoting } from "./cards.js";

const MISSES = {
  "false-claim": "False claims",
  "beaten-claim": "Beaten claims",
  "better-play": "Better plays",
};
const TREES_SHOWN = { headline: "The trees are shown. Each card in one earned a token.", payments: [] };

/** Move 1 is the first of these. */
export function movesOf({ events }) {
  return events.filter(({ kind }) => kind !== "summarise");
}

export function latestEvent(view) {
  const last = view.events.at(-1);
  const corrected = { headline: `${view.correction}. Undo takes that back.`, payments: [] };
  const event = view.dealtHere && last.kind === "summarise" ? TREES_SHOWN : last;
  const label = { "aria-label": "The last move" };
  return h("section.panel.latest-event", label, told(view.correction ? corrected : event));
}

/** With `correct`, each move that this screen could have made has a button. */
export function log(view, correct) {
  const entry = (event, at) =>
    h(
      "li",
      h("b.number", at + 1),
      h("div", told(event)),
      correct &&
        (event.seat === null ? view.seat === null : playsFor(view, event.seat)) &&
        button("Correct", () => correct(at + 1), {
          key: `correct ${at}`,
          "aria-label": `Correct move ${at + 1}`,
        }),
    );
  const moves = movesOf(view).map(entry).reverse();
  const list = h("ol", { reversed: true, tabindex: 0, key: "log", "aria-label": "Every move" }, moves);
  return moves.length > 0 && h("section.panel.log", h("h3", `Every move (${moves.length})`), list);
}

export function isSameMiss(one, other) {
  return one.move === other?.move && one.kind === other.kind;
}

export function review(misses, shown, show) {
  const entry = (miss) =>
    h(
      "button.miss",
      {
        type: "button",
        key: `${miss.kind} ${miss.move}`,
        "aria-pressed": String(isSameMiss(miss, shown)),
        onclick: () => show(miss),
      },
      h("b", `Move ${miss.move}`),
      `${miss.text}.`,
    );
  const group = ([kind, title]) => {
    const found = misses.filter((miss) => miss.kind === kind);
    const heading = h("h3", `${title} (${found.length})`);
    return found.length > 0 && h("section", { "aria-label": title }, heading, found.map(entry));
  };
  const advice = misses.length
    ? "What the table missed. Tap one to see it on the board."
    : "Every claim was true, and no play could have done better.";
  return h(
    "section.panel.review",
    h("h2", "The review"),
    h("p.hint", advice),
    Object.entries(MISSES).map(group),
  );
}

export function told({ headline, payments }) {
  return [
    h("p.headline", quoting(headline)),
    payments.map((payment) => h("p.payment", `${payment}.`)),
  ];
}
