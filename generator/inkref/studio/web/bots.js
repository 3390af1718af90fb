// The bots play the deck. Their report follows, with advice to take.

import { get, post } from "/web/api.js";
import { button, counted, field, h, redraw, select } from "/web/dom.js";
import { keepInputs, kept } from "/web/kept.js";
import { describe } from "/web/notices.js";
import { cardsOfReport } from "./viewer.js";

const BUSY_POLL_MS = 400;
const IDLE_POLL_MS = 2000;
const LENGTHS = [
  ["200", "200: a quick look"],
  ["1000", "1,000: the usual"],
  ["4000", "4,000: a close look"],
];
/** The house rules that shape a game: the label of each, and the words for a choice. */
const SHAPES = {
  length: ["Length", (choice) => `The ${choice} game`],
  board: ["Board", (choice) => `${choice} by ${choice}`],
  hand: ["Hand", (choice) => counted(Number(choice), "card")],
};

/** `cards()` gives the cards as they are now. `ready` saves what is being changed. */
export async function botsPanel({ folder, cards, setCopies, ready, signal }) {
  const games = select(LENGTHS, "1000");
  const players = select(
    cards().players.map((count) => [count, count]),
    4,
  );
  const shapes = Object.entries(SHAPES).map(([rule, [label, worded]]) => {
    const choices = cards().shapes[rule].map((choice) => [`${rule}=${choice}`, worded(choice)]);
    return { label, choices, control: select(choices, `${rule}=${cards().house[rule]}`) };
  });
  const house = shapes.map(({ control }) => control);
  const against = select([], "");
  keepInputs(kept("studio", folder, "bots"), [games, players, ...house]);
  for (const control of house) control.addEventListener("input", () => offerComparisons());
  offerComparisons();
  const [controls, findings] = [h("div.stack"), h("div.stack.bot-report")];
  const [bar, stage] = [
    h("progress", { "aria-label": "The bots’ progress" }),
    h("p", { role: "status" }),
  ];
  const stop = button("Stop", () => ask(post("studio/zendo/bots/cancel")));
  const running = h("div.bots-running", stage, bar, stop);
  const run = button("Run the bots", start, { kind: "primary" });
  const idle = h(
    "div.options",
    field("Games", games),
    field("Players", players),
    shapes.map(({ label, control }) => field(label, control)),
    field("Compare with", against),
    run,
  );
  const reported = cardsOfReport("zendo");
  let [state, shown, timer, asked] = [{}, "", 0, 0];

  function offerComparisons() {
    const chosen = against.value;
    const isInUse = (setting) => house.some(({ value }) => value === setting);
    const others = shapes.flatMap(({ choices }) => choices).filter(([one]) => !isInUse(one));
    const options = [["", "Nothing"], ...others].map(([value, as]) => h("option", { value }, as));
    against.replaceChildren(...options);
    against.value = isInUse(chosen) ? "" : chosen;
  }

  async function start() {
    await ready();
    const wish = {
      games: Number(games.value),
      players: Number(players.value),
      house: house.map(({ value }) => value),
      against: against.value ? [against.value] : [],
    };
    await ask(post("studio/zendo/bots", wish));
  }

  function playWith(setting) {
    const { control } = shapes.find(({ choices }) => choices.some(([one]) => one === setting));
    control.value = setting;
    control.dispatchEvent(new Event("input"));
    return start();
  }

  /** It goes on asking, since another tab may start them. Only the latest answer counts. */
  async function ask(question = get("studio/zendo/bots").catch(() => state)) {
    const own = ++asked;
    clearTimeout(timer);
    try {
      const answer = await question;
      if (own === asked) state = answer;
      draw();
    } finally {
      const pause = state.progress ? BUSY_POLL_MS : IDLE_POLL_MS;
      if (own === asked && !signal.aborted) timer = setTimeout(() => ask(), pause);
    }
  }

  function draw() {
    const { progress, failure, report } = state;
    if (progress) {
      Object.assign(bar, { max: progress.total, value: progress.done });
      const words = progress.isStopping ? "Stopping…" : `${progress.stage}…`;
      if (stage.textContent !== words) stage.textContent = words;
    }
    const now = JSON.stringify([Boolean(progress), failure, report, cards().digest]);
    if (now === shown) return;
    shown = now;
    redraw(controls, progress ? running : idle, failure && describe(failure));
    redraw(findings, report && [reported.element, reportOf(report, cards(), setCopies, playWith)]);
    reported.follow(cards().digest);
    reported.show(report ? namesIn(report, cards()) : []);
  }

  await ask();
  const purpose = "They play these cards, and say what to change. You can go on working meanwhile.";
  const element = h("section.panel", h("h2", "The bots"), h("p.hint", purpose), controls, findings);
  return { element, redraw: draw };
}

function reportOf(report, cards, setCopies, playWith) {
  const pieces = report.advice.map((piece, at) => ({
    ...piece,
    standing: standingOf(report.advice, at, cards),
  }));
  const open = pieces.filter(({ standing }) => standing === "open");
  const take = (some, words) =>
    setCopies(
      some.flatMap(({ changes }) => changes),
      words,
    );
  const entry = (piece, at) => {
    const attributes = { key: `take ${at}`, "aria-label": `Take it: ${piece.change}` };
    const note = piece.standing === "taken" ? "Taken" : "You have changed this since";
    return h(
      "li",
      h("div", h("b", piece.change), h("p", piece.reason), h("p.hint", piece.evidence)),
      piece.house && button("Run the bots with it", () => playWith(piece.house)),
      piece.standing === "open"
        ? button("Take it", () => take([piece], "That advice is taken."), attributes)
        : piece.standing && h("span.hint", note),
    );
  };
  const isOutOfDate = report.cards !== cards.digest;
  return [
    isOutOfDate &&
      h("p.news", "The cards have changed since this report. Run the bots again for new figures."),
    h("p.hint", `${report.setting}.`),
    report.verdict && [h("h3.bot-verdict", report.verdict.headline), points(report.verdict.points)],
    report.sideBySide?.map(figures),
    h("h3", "Advice"),
    pieces.length > 0 && h("ol.bot-advice", pieces.map(entry)),
    open.length > 1 && button("Take all the advice", () => take(open, "All the advice is taken.")),
    h("p.hint", report.aboutAdvice),
    h(
      "div",
      h("details", h("summary", "All that they found"), points(report.findings)),
      report.tables.map((table) =>
        h("details", h("summary", table.title), h("p.hint", table.note), figures(table)),
      ),
    ),
    h("p.hint", report.caution),
  ];
}

/** Of the designer's own cards and rules, and then of those that the advice would change. */
function namesIn({ advice }, cards) {
  const changes = advice.flatMap((piece) => piece.changes);
  const advised = changes.map((one) => cards[one.shelf].find(({ label }) => label === one.label));
  const own = [...cards.clauses, ...cards.rules].filter(({ isOwn }) => isOwn);
  return [...own, ...advised].filter(Boolean).map(({ entry, label }) => entry.name || label);
}

function points(texts) {
  return h(
    "ul.bot-findings",
    texts.map((text) => h("li", text)),
  );
}

/** Pieces build on each other, so a later one may have set the same card again. */
function standingOf(advice, at, cards) {
  const standings = advice[at].changes.map(({ shelf, label, was }) => {
    const item = cards[shelf].find((one) => one.label === label);
    const now = item?.copies ?? (item && Number(!item.retired));
    const isSetBy = (piece) =>
      piece.changes.some((one) => one.shelf === shelf && one.label === label && one.copies === now);
    if (advice.slice(at).some(isSetBy)) return "taken";
    return now === was || advice.slice(0, at).some(isSetBy) ? "open" : "overtaken";
  });
  return ["overtaken", "open", "taken"].find((standing) => standings.includes(standing));
}

function figures({ title, headings, rows }) {
  const row = ([name, ...cells]) =>
    h(
      "tr",
      h("th", { scope: "row" }, name),
      cells.map((cell) => h("td", cell)),
    );
  const head = h(
    "tr",
    headings.map((heading) => h("th", { scope: "col" }, heading)),
  );
  const table = h("table", h("thead", head), h("tbody", rows.map(row)));
  const scroller = { tabindex: 0, role: "group", "aria-label": title };
  return h("div.bot-figures", scroller, table);
}
