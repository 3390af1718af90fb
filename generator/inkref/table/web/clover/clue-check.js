// A pair of keywords and its clue, ruled on as they are typed.

import { clover as facts } from "/facts.js";
import { get } from "../api.js";
import { field, h, redraw, select } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { asSentence, describe } from "../notices.js";
import { clover } from "./art.js";
import { askList, keywordBox, privateBox } from "./keywords.js";

export const SIDES = facts.sides;

const TYPING_PAUSE_MS = 300;

export async function clueScreen(root, { setTitle }) {
  setTitle("Check a clue", "clover");
  const deck = await get("clover");
  const language = select(deck.languages, deck.language, { onchange: draw });
  const [panel, draft] = [h("div"), kept("clue check")];
  keepInputs(kept("language", deck.language), [language]);

  function draw() {
    // The table loads a language's dictionaries when it is first named, so that is done early.
    get(`clover?language=${language.value}`).catch(() => {});
    const check = clueCheck({ language: language.value });
    keepInputs(draft, check.inputs);
    check.judge();
    redraw(panel, check.element);
  }

  draw();
  const advice = "Type the two keywords and your clue. They stay on this device alone.";
  root.append(h("div.narrow.stack", h("p", advice), panel, field("Language", language)));
}

/** The ruling on what `read` gives: a clue, then its keywords. It never outlives a change. */
export function liveRuling(read, language) {
  const element = h("div", { role: "status" });
  let pause;

  /** Resolves to the answer, or to nothing if there is none to give. */
  async function judge() {
    clearTimeout(pause);
    const words = read();
    const [clue, ...keywords] = words;
    const [first, second] = keywords.filter(Boolean);
    if (!clue) return redraw(element);
    if (!first) return redraw(element, h("p.hint", "Type the two keywords too."));
    const answer = await askList("clue", { clue, first, second, language }).catch((e) => e);
    if (String(words) !== String(read())) return;
    redraw(element, answer instanceof Error ? describe(answer) : ruling(answer));
    if (answer.status === 0) pause = setTimeout(() => element.isConnected && judge(), 1000);
    return answer;
  }

  function oninput() {
    redraw(element);
    clearTimeout(pause);
    pause = setTimeout(judge, TYPING_PAUSE_MS);
  }

  return { element, judge, oninput };
}

/** `side` is the pair's place on a board, from 0 at the top. */
export function clueCheck({ side = null, pair = [], clue = "", language, hidden = false }) {
  const name = side === null ? "The" : SIDES[side];
  const keywords = ["first", "second"].map((nth, at) =>
    keywordBox(`${name} pair: ${nth} keyword`, {
      value: pair[at],
      language,
      placeholder: hidden ? "As kept" : "Keyword",
    }),
  );
  const placeholder = hidden ? "As kept" : "Clue";
  const clueBox = privateBox({ value: clue, placeholder, "aria-label": `${name} clue` });
  const inputs = [clueBox, ...keywords.map(({ input }) => input)];
  const read = () => inputs.map(({ value }) => value.trim());
  const verdict = liveRuling(read, language);
  const element = h(
    "section.panel.clue-check",
    { oninput: verdict.oninput },
    h("h2", clover({ lit: side }), `${name} pair`),
    h(
      "div.pairs",
      keywords.map(({ element }) => element),
    ),
    h("span.clue", clueBox),
    verdict.element,
  );
  return { element, inputs, read, judge: verdict.judge };
}

function ruling({ verdict, heading, reason, hint }) {
  const told = () => [h("strong", asSentence(heading)), h("p", asSentence(reason))];
  return [verdict && h(`div.ruling.${verdict}`, told()), hint && h("p.hint", hint)];
}
