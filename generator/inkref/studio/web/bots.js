// The bots play the deck. Their report follows, with advice to take.

import { get, post } from "/web/api.js";
import { button, field, h, redraw, select } from "/web/dom.js";
import { keepInputs, kept } from "/web/kept.js";
import { describe } from "/web/notices.js";

const BUSY_POLL_MS = 400;
const IDLE_POLL_MS = 2000;
const LENGTHS = [
  ["200", "200: a quick look"],
  ["1000", "1,000: the usual"],
  ["4000", "4,000: a close look"],
];

/** `cards()` gives the cards as they are now. `ready` saves what is being changed. */
export async function botsPanel({ folder, cards, setCopies, ready, signal }) {
  const games = select(LENGTHS, "1000");
  const players = select(
    cards().players.map((count) => [count, count]),
    4,
  );
  keepInputs(kept("studio", folder, "bots"), [games, players]);
  const [controls, findings] = [h("div.stack"), h("div.stack.bot-report")];
  const [bar, stage] = [
    h("progress", { "aria-label": "The bots’ progress" }),
    h("p", { role: "status" }),
  ];
  const stop = button("Stop", () => ask(post("studio/zendo/bots/cancel")));
  const running = h("div.bots-running", stage, bar, stop);
  const run = button("Run the bots", start, { kind: "primary" });
  const idle = h("div.options", field("Games", games), field("Players", players), run);
  let [state, shown, timer, asked] = [{}, "", 0, 0];

  async function start() {
    await ready();
    const wish = { games: Number(games.value), players: Number(players.value) };
    await ask(post("studio/zendo/bots", wish));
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
    redraw(findings, report && reportOf(report, cards(), setCopies));
  }

  await ask();
  const purpose = "They play these cards, and say what to change. You can go on working meanwhile.";
  const element = h("section.panel", h("h2", "The bots"), h("p.hint", purpose), controls, findings);
  return { element, redraw: draw };
}

function reportOf(report, cards, setCopies) {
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
      piece.standing === "open"
        ? button("Take it", () => take([piece], "That advice is taken."), attributes)
        : h("span.hint", note),
    );
  };
  const isOutOfDate = report.cards !== cards.digest;
  return [
    isOutOfDate &&
      h("p.news", "The cards have changed since this report. Run the bots again for new figures."),
    h("p.hint", `${report.setting}.`),
    h("h3", "Advice"),
    h("p.hint", report.aboutAdvice),
    pieces.length > 0 && h("ol.bot-advice", pieces.map(entry)),
    open.length > 1 && button("Take all the advice", () => take(open, "All the advice is taken.")),
    h("h3", "What they found"),
    h(
      "ul.bot-findings",
      report.findings.map((finding) => h("li", finding)),
    ),
    h("div", report.tables.map(tableOf)),
    h("p.hint", report.caution),
  ];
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

function tableOf({ title, note, headings, rows }) {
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
  return h(
    "details",
    h("summary", title),
    h("p.hint", note),
    h("div.bot-figures", scroller, table),
  );
}
