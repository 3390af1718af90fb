// What has happened, why each token moved, and afterwards what the table missed.

import { h } from "../dom.js";
import { quoting } from "./cards.js";

export function latestEvent(events) {
  return h("section.panel.latest-event", { "aria-label": "The last move" }, told(events.at(-1)));
}

export function log(events) {
  const moves = events.map((event) => h("li", told(event))).reverse();
  const list = h("ol", { reversed: true, tabindex: 0, "aria-label": "Every move" }, moves);
  return h("section.panel.log", h("h3", "Every move"), list);
}

export function review(misses, shown, show) {
  const entry = (miss, at) =>
    h(
      "button.miss",
      { key: `miss ${at}`, "aria-pressed": String(miss === shown), onclick: () => show(miss) },
      h("b", `Move ${miss.move}`),
      `${miss.text}.`,
    );
  const advice = misses.length
    ? "What the table missed. Tap one to see it on the board."
    : "Every claim that stood was true, and no play could have done better.";
  return h(
    "section.panel.review",
    h("h2", "The review"),
    h("p.hint", advice),
    h("div.misses", misses.map(entry)),
  );
}

function told({ headline, payments }) {
  return [
    h("p.headline", quoting(headline)),
    payments.map((payment) => h("p.payment", quoting(payment))),
  ];
}
