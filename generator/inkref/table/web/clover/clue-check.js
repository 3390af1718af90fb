// A pair of keywords and its clue, ruled on as they are typed.

import { post } from "../api.js";
import { h, redraw } from "../dom.js";
import { asSentence } from "../notices.js";
import { clover } from "./art.js";
import { keywordBox, privateBox } from "./keywords.js";

export const SIDES = ["Top", "Right", "Bottom", "Left"];

const TYPING_PAUSE_MS = 300;

export function clueScreen(root, { setTitle }) {
  setTitle("Check a clue", "clover");
  const advice = "Type the two keywords and your clue. Nothing is saved, and nobody else sees it.";
  root.append(h("div.narrow.stack", h("p", advice), clueCheck().element));
}

/** `side` is the pair's place on a board, from 0 at the top. */
export function clueCheck({ side = null, pair = [], clue = "", language = "" } = {}) {
  const name = side === null ? "The" : SIDES[side];
  const keywords = ["first", "second"].map((nth, at) =>
    keywordBox(`${name} pair: ${nth} keyword`, pair[at]),
  );
  const clueBox = privateBox({ value: clue, placeholder: "Clue", "aria-label": `${name} clue` });
  const verdict = h("div", { role: "status" });
  const read = () =>
    [...keywords.map(({ input }) => input), clueBox].map(({ value }) => value.trim());
  let pause;

  async function check() {
    const words = read();
    const [given, clue] = [words.slice(0, 2).filter(Boolean), words[2]];
    if (!clue) return;
    if (given.length === 0) return redraw(verdict, h("p.hint", "Type the two keywords too."));
    const [first, second = first] = given;
    const answer = await post("clover/clue", { clue, first, second, language });
    if (String(words) !== String(read())) return;
    redraw(verdict, given.length === 2 ? ruling(answer) : rulingSoFar(answer, first));
  }

  function oninput() {
    redraw(verdict);
    clearTimeout(pause);
    pause = setTimeout(check, TYPING_PAUSE_MS);
  }

  check();
  const element = h(
    "section.panel.clue-check",
    { oninput },
    h("h3", clover({ lit: side }), `${name} pair`),
    h(
      "div.pairs",
      keywords.map(({ element }) => element),
    ),
    h("span.clue", clueBox),
    verdict,
  );
  return { element, read };
}

/** One keyword is enough to forbid a clue, but not to allow it. */
function rulingSoFar(answer, keyword) {
  if (answer.verdict === "forbidden") return ruling(answer);
  const request = "Type the other keyword too.";
  if (answer.verdict === "doubtful") return [ruling(answer), h("p.hint", request)];
  return h("p.hint", `No link found to “${keyword}”. ${request}`);
}

function ruling({ verdict, reason }) {
  const heading = verdict === "doubtful" ? "doubtful: the table decides" : verdict;
  return h(`div.ruling.${verdict}`, h("strong", asSentence(heading)), h("p", asSentence(reason)));
}
