// Keyword boxes that complete from the deck.

import { get } from "../api.js";
import { h } from "../dom.js";

const MOST_SUGGESTIONS = 8;

let deck = null;
let boxesMade = 0;

/** Browsers must not remember these words, or offer them to the next player. */
export function privateBox(attributes) {
  return h("input", { autocomplete: "off", spellcheck: "false", maxlength: 200, ...attributes });
}

export function keywordBox(label, value = "") {
  const suggestions = h("datalist", { id: `keywords-${++boxesMade}` });
  const input = privateBox({ list: suggestions.id, value, "aria-label": label, oninput });
  input.placeholder = "Keyword";

  async function oninput() {
    deck ??= (await get("clover")).keywords;
    const typed = input.value.trim().toLowerCase();
    const fits = (word) => word.toLowerCase().startsWith(typed) && word !== input.value;
    const words = typed ? deck.filter(fits).slice(0, MOST_SUGGESTIONS) : [];
    suggestions.replaceChildren(...words.map((word) => h("option", { value: word })));
  }

  return { input, element: h("span.keyword", input, suggestions) };
}
