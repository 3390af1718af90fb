// Keyword boxes that complete from the deck.

import { clover as facts } from "/facts.js";
import { post } from "../api.js";
import { button, h, redraw } from "../dom.js";

/** Asks about the keywords of the game on screen, which may have a list of its own. */
export function askList(path, question) {
  const [, screen, id] = location.hash.split("/");
  return post(`clover/${path}`, { ...question, game: screen === "game" ? decodeURI(id) : null });
}

/** Browsers must not remember these words, or offer them to the next player. */
export function privateBox(attributes) {
  const manners = { autocomplete: "off", spellcheck: "false", dir: "auto" };
  return h("input", { ...manners, maxlength: facts.longestWord, ...attributes });
}

export function keywordBox(label, { value = "", language = "", placeholder = "Keyword" }) {
  const offers = h("span.completions");
  const input = privateBox({ value, placeholder, "aria-label": label, oninput });

  async function oninput() {
    const typed = input.value.trim();
    const answer = await askList("complete", { typed, language }).catch(() => null);
    if (answer && typed === input.value.trim()) redraw(offers, answer.keywords.map(offer));
  }

  function offer(word) {
    const take = () => {
      input.value = word;
      input.dispatchEvent(new Event("input", { bubbles: true }));
      input.focus();
    };
    return button(word, take, { kind: "completion", onmousedown: (e) => e.preventDefault() });
  }

  return { input, element: h("span.keyword", input, offers) };
}

/** Each word as the deck spells it, if it is there. */
export async function asListed(words, language) {
  return (await askList("spell", { words, language })).words;
}
