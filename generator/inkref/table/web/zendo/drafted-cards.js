// Beside the printed kit: the cards that a player drafted, so that the tree is checked by them.

import { h, redraw } from "../dom.js";
import { cardPicture } from "./cards.js";

/** Its `read` gives null while no card is entered. */
export function draftedCards({ entered, most }, faces, game, onchange) {
  const names = [...entered];
  const body = h("div.stack");

  function card(name, label, key, edit, disabled = false) {
    const onclick = () => {
      edit();
      draw();
      onchange();
    };
    const attributes = { type: "button", "aria-label": label, key, disabled, onclick };
    return h("button.offer.repeats", attributes, cardPicture({ name }, game));
  }

  function draw() {
    const isFull = names.length >= most;
    const add = ({ name }) => card(name, `Drafted ${name}`, name, () => names.push(name), isFull);
    const held = (name, at) => card(name, `Put back ${name}`, at, () => names.splice(at, 1));
    redraw(
      body,
      h("p.hint", "Tap each card that was drafted. The tree must then be of just those."),
      h("div.offers.small", faces.filter(({ kind }) => kind !== "glue").map(add)),
      names.length > 0 && [
        h("p.hint", "Drafted so far. Tap one to put it back."),
        h("div.offers.small", names.map(held)),
      ],
    );
  }

  draw();
  const summary = h("summary", "Check it against the drafted cards");
  return {
    element: h("details", { open: names.length > 0 }, summary, body),
    read: () => (names.length > 0 ? [...names] : null),
  };
}
