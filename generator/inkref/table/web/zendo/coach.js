// What a guided game adds to the screen.

import { h } from "../dom.js";

export function guidedMark({ guided }) {
  return guided && h("span.chip", "Guided");
}

export function lesson({ coach }) {
  return coach && h("p.lesson", coach.lesson);
}

/** What would come of a play that has not been made. */
export function reasons({ permitted, headline, payments }) {
  return h(
    `div.ruling.reasons.${permitted ? "allowed" : "forbidden"}`,
    { role: "status" },
    h("strong", headline),
    payments.map((payment) => h("p.payment", `${payment}.`)),
  );
}
