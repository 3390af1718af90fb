// The bots play the keyword list: their scores as bars, and what to drop or to mix in.

import { get, post } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { describe } from "../notices.js";
import { longLists } from "./long-list.js";

const PATH = "clover/report/bots";
const POLL_MS = 400;
const PERFECT = 6;
const FIRST_GROUPS = 4;
const FIRST_CHIPS = 12;

/**
 * `chip(list)` draws a keyword that a tap drops, `dropAll` drops several, and `mixedList()` is the
 * address of the list with built-in keywords. `ready` is awaited before the bots start, and
 * `answered` is called when there is news of them.
 */
export function botVerdict({ signal, chip, dropAll, mixedList, ready, answered }) {
  const element = h("section.panel.bot-verdict");
  const bar = h("progress", { max: 1, "aria-label": "The bots’ progress" });
  const step = h("p.hint", { role: "status" });
  const longList = longLists(draw);
  let [state, timer, asked] = [{}, 0, 0];

  /** Only the latest answer counts. */
  async function ask(question = get(PATH)) {
    const own = ++asked;
    clearTimeout(timer);
    const answer = await question.catch((trouble) => ({ trouble }));
    if (own !== asked) return;
    state = answer;
    answered();
    if (state.progress && !signal.aborted) timer = setTimeout(() => ask(), POLL_MS);
  }

  const start = () => ask(Promise.resolve(ready?.()).then(() => post(PATH)));

  function draw() {
    const { progress, obstacle, trouble, verdict, isOutOfDate } = state;
    if (progress) {
      bar.value = progress.share;
      if (step.textContent !== `${progress.step}…`) step.textContent = `${progress.step}…`;
      return redraw(element, h("h2", "The bots are playing"), bar, step);
    }
    const run = (label) => !obstacle && button(label, start, { key: "run the bots" });
    element.dataset.rating = verdict?.rating ?? "";
    if (verdict) {
      const news = h("div.news", h("div", "The list has changed since."), run("Play it again"));
      return redraw(element, h("h2", verdict.headline), isOutOfDate && news, findings(verdict));
    }
    redraw(
      element,
      h("h2", "How hard is this list?"),
      obstacle || trouble
        ? describe(obstacle ?? trouble)
        : h("p.hint", "Bots can play it beside the built-in list, in under half a minute."),
      run("Let the bots play it"),
    );
  }

  function findings({ scores, groups, unreached, hints, ...advice }) {
    const chips = (name, words) =>
      longList(name, "ul.chips", words, { first: FIRST_CHIPS, item: chip(name) });
    const group = (words) => h("li", chips(`group ${words[0]}`, words));
    const part = (title, hint, list) => [h("h3", title), h("p.hint", `${hint} Tap to drop.`), list];
    const mixed = h("a.button", { href: mixedList(), download: true }, "Download the mixed list");
    const dropThem = button("Drop them", () => dropAll(advice.toDrop));
    const counsel = (words, control) => words && h("div.counsel", h("p", words), control);
    return [
      h("p.hint", `Points a board, of ${PERFECT}, with 95% intervals.`),
      h("div.score-bars", scores.map(scoreBar)),
      counsel(advice.onMixing, advice.mixingHelps && mixed),
      counsel(advice.onDropping, advice.toDrop.length > 0 && dropThem),
      groups.length > 0 &&
        part(
          "Mixed up",
          hints.groups,
          longList("groups", "ul.groups", groups, { first: FIRST_GROUPS, item: group }),
        ),
      unreached.length > 0 &&
        part("No clue reaches them", hints.unreached, chips("unreached", unreached)),
      h("p.hint", hints.caution),
    ];
  }

  ask();
  const named = ({ toDrop, groups, unreached }) => [...toDrop, ...groups.flat(), ...unreached];
  const keywords = () => (state.verdict ? named(state.verdict) : []);
  return { element, draw, keywords, refresh: () => ask() };
}

function scoreBar({ label, figure, value, low, high }) {
  const share = (points) => `${(100 * points) / PERFECT}%`;
  const places = { "--value": share(value), "--low": share(low), "--high": share(high) };
  return h("div", h("b", label), h("span", figure), h("div.score-bar", places, h("div")));
}
