// The clover and its cards: the kit's own art, with every keyword set level to read on a phone.

import { clover as facts } from "/facts.js";
import { get } from "../api.js";
import { h } from "../dom.js";
import { picture, pictureAddress } from "../picture.js";
import { fitted, loadFonts } from "./fitting.js";
import { pairList } from "./scores.js";

const EDGES = facts.sides.map((side) => side.toLowerCase());
const LONGEST_CLUE_BESIDE = 13;
const WRITTEN_DOWNWARDS = /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}]+$/u;

/** A deck has the game's `language`, and the `pictures` of its keywords. */
export async function loadDeck({ language, hasOwnList }) {
  const path = `clover/pictures?${new URLSearchParams({ language })}`;
  const asking = hasOwnList ? {} : get(path).catch(() => ({}));
  // Fetched now, so that the cards are not laid on a bare table.
  const art = ["board", "card"].map((part) => face(part).decode());
  const [pictures] = await Promise.all([asking, loadFonts(), Promise.allSettled(art)]);
  return { language, pictures };
}

export function keywordCard(words, deck, ...controls) {
  return h("div.keyword-card.daylit", face("card"), cardWords(words, deck), controls);
}

export function cardWords(words, { language, pictures }) {
  const word = (text, edge) => {
    if (!Object.hasOwn(pictures, text)) return fitted(`word.${EDGES[edge]}`, text, "keyword");
    const address = addressOf(text, language);
    const caption = pictures[text].showsText && fitted("caption", text, "keyword");
    return h(`span.pictured.${EDGES[edge]}`, picture("", address, caption ? "" : text), caption);
  };
  return h("span.words", { lang: language || null }, words.map(word));
}

/** A keyword for a line of text. A picture alone is named after its file, which says little. */
export function inText(word, { language, pictures }) {
  if (!Object.hasOwn(pictures, word)) return word;
  const thumbnail = (alt) => picture("thumbnail", addressOf(word, language), alt);
  return pictures[word].showsText ? [thumbnail(""), " ", word] : thumbnail(word);
}

/** Returns the board, its four spaces clockwise from the top left, and a way to write its clues. */
export function cloverBoard(label, language) {
  const spaces = facts.spaces.map((_, at) => h("div.card-space", { "data-space": at }));
  const leaves = EDGES.map((edge) => h(`span.leaf.${edge}`, { lang: language || null }));
  const art = face("board");
  return {
    element: h(
      "div.clover-table.daylit",
      { role: "group", "aria-label": label },
      art,
      leaves,
      spaces,
    ),
    spaces,
    writeClues(clues) {
      leaves.forEach((leaf, side) => {
        const look = WRITTEN_DOWNWARDS.test(clues[side]) ? "written.downwards" : "written";
        leaf.replaceChildren(clues[side] ? fitted(look, clues[side], "title") : "");
      });
    },
  };
}

/** Each clue beside its pair. `noteFor` may add to a side. */
export function cluesAndPairs(clues, pairs, deck, noteFor) {
  const shown = pairs.map((pair) => pair.map((word) => inText(word, deck)));
  const list = pairList(clues, shown, noteFor);
  const isWordy = clues.some(({ length }) => length > LONGEST_CLUE_BESIDE);
  list.classList.add("clues", ...(isWordy ? ["wordy"] : []));
  return list;
}

function face(part) {
  return picture("face", pictureAddress(`clover/art/${part}`));
}

function addressOf(word, language) {
  return pictureAddress("clover/art/picture", { word, language });
}
