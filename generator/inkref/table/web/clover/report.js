// How the keyword list has fared, and the list without the keywords that are dropped here.

import { get, inOrder } from "../api.js";
import { follow, isTrouble } from "../connection.js";
import { button, counted, field, h, redraw } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { openSheet } from "../sheet.js";
import { botVerdict } from "./bot-verdict.js";
import { inText } from "./cards.js";
import { longLists } from "./long-list.js";

const PATH = "clover/report";
const FIRST_ROWS = 6;
const FIRST_CHIPS = 24;
const SUSPECTS = [
  ["flagged", "Flagged", "Players marked these as unknown or dull.", "Nobody has flagged one."],
  ["misplaced", "Most often misplaced", "Wrong at the first attempt.", "None was misplaced."],
  ["decoys", "Decoys taken for real", "The team laid these under a clue.", "No decoy was laid."],
];

export async function reportScreen(root, { signal, setTitle, fail }) {
  setTitle("Keyword report", "clover");
  // In the studio the report stands beside the user’s own list, where a keyword is dropped for good.
  const lists = (await get("table")).hasStudio ? (await get("studio")).lists : [];
  if (lists.some(({ isThere }) => isThere)) return location.replace("#/studio/keywords");
  root.append(await reportElement({ signal, fail }));
}

/**
 * It keeps up with the table's games until `signal` aborts. `fail` is told if it cannot. With
 * `drop`, a tap takes a keyword out of the list itself, and a "refresh" event has it look again.
 * `ready` is awaited before the bots play, and `named` is told the keywords that it finds fault with.
 */
export async function reportElement({ signal, fail, drop = null, ready = null, named = null }) {
  let report = await get(PATH);
  const element = h("div.report");
  const longList = longLists(draw);
  const search = h("input", { type: "search", autocomplete: "off", autocapitalize: "off" });
  const matches = h("div.stack");
  const finder = h(
    "section.panel",
    h("h2", "Any keyword"),
    field("Find a keyword", search),
    matches,
  );
  const tally = h("p", { role: "status" });
  const bar = h("div.report-bar.daylit", tally, button("Download the list", openDownload));
  let drawSheet = null;

  const drops = () => kept("dropped", report.list);
  /** A keyword that has left the list since it was dropped is passed over. */
  const dropped = () =>
    (drop ? [] : drops().read([])).filter((word) => report.keywords.includes(word));

  function toggle(word) {
    if (drop) return drop(word);
    const words = dropped();
    drops().write(
      words.includes(word) ? words.filter((other) => other !== word) : [...words, word],
    );
    draw();
  }

  async function dropAll(words) {
    if (drop) for (const word of words) await drop(word);
    else drops().write([...new Set([...dropped(), ...words])]);
    draw();
  }

  /** What the rows and the chips need to know. */
  const marking = () => ({ gone: new Set(dropped()), toggle, deck: report });
  const bots = botVerdict({
    signal,
    ready,
    answered: draw,
    dropAll,
    chip: (name) => chip(name, marking()),
    mixedList: () => `${listAddress("yaml", dropped())}&mix`,
  });

  function draw() {
    const marks = marking();
    const { gone } = marks;
    const chipList = (name, words) =>
      longList(name, "ul.chips", words, { first: FIRST_CHIPS, item: chip(name, marks) });
    const chipPanel = (title, hint, words) =>
      words.length > 0 && panel(title, words, hint, chipList(title, words));
    const suspects = ([name, title, hint, none]) => {
      const rows = { first: FIRST_ROWS, item: row(name, marks) };
      const found = report[name];
      return found.length > 0
        ? panel(title, found, hint, longList(name, "ul.suspects", found, rows))
        : panel(title, found, none);
    };
    const found = matching(report.keywords, search.value);
    redraw(
      matches,
      found && (found.length ? chipList("found", found) : h("p.hint", "No keyword has that.")),
    );
    const left = `${(report.keywords.length - gone.size).toLocaleString("en")} left`;
    tally.textContent = gone.size ? `${gone.size} dropped, ${left}` : "None dropped";
    // The studio has its own way to start a game, and the cards to show.
    const isWhole = report.games > 0 || !drop;
    bots.draw();
    const faulted = SUSPECTS.flatMap(([name]) => report[name].map(({ keyword }) => keyword));
    named?.([...faulted, ...bots.keywords()]);
    redraw(
      element,
      isWhole && summary(report),
      report.games > 0 && h("div.findings", SUSPECTS.map(suspects)),
      bots.element,
      isWhole && chipPanel("Rare words", "Some may not know these. Tap to drop.", report.rare),
      report.seen > 0 &&
        chipPanel("Never seen", "Dealt first from now on. Tap to drop.", report.neverSeen),
      !drop && [finder, bar],
    );
    drawSheet?.();
  }

  function openDownload() {
    const body = h("div.stack");
    const sheet = openSheet("Download the list", () => body);
    // Those restored here stay in view, so that a wrong tap can be taken back.
    const listed = dropped();
    drawSheet = () => sheet.open && redraw(body, download(listed, marking()));
    drawSheet();
  }

  async function refresh() {
    const next = await get(PATH);
    if (JSON.stringify(next) === JSON.stringify(report)) return;
    report = next;
    bots.refresh();
    draw();
  }

  keepInputs(kept("report search"), [search]);
  search.addEventListener("input", draw);
  addEventListener("storage", draw, { signal });
  draw();
  const queue = inOrder(h("div"));
  const lookAgain = () => queue(refresh).catch((error) => isTrouble(error) || fail(error));
  element.addEventListener("refresh", lookAgain);
  follow("games", "", lookAgain, signal).catch(fail);
  return element;
}

function summary({ name, keywords, games, seen, outlook, scores, leftOut }) {
  const progress = `${seen.toLocaleString("en")} of ${keywords.length.toLocaleString("en")} keywords seen`;
  return h(
    "section.panel.summary",
    h("h2", games ? progress : "No games with this list yet"),
    games > 0 && h("div.coverage", { "--share": `${(100 * seen) / keywords.length}%` }, h("div")),
    h("p", outlook),
    h(
      "p.hint",
      [
        games > 0 ? `${counted(games, "game")} with ${name}.` : `The list is ${name}.`,
        ...scores,
        ...leftOut,
      ].join(" "),
    ),
    games === 0 && h("a.button.primary", { href: "#/new-clover" }, "Play a game"),
  );
}

function panel(title, items, hint, list) {
  const count = items.length > 0 && h("span.how-many", items.length.toLocaleString("en"));
  return h("section.panel", h("header", h("h2", title), count), h("p.hint", hint), list);
}

function row(list, { gone, toggle, deck }) {
  return ({ keyword, tally }) => {
    const deed = gone.has(keyword) ? "Restore" : "Drop";
    const naming = { key: `${list} ${keyword}`, "aria-label": `${deed} ${keyword}` };
    return h(
      `li.${gone.has(keyword) ? "dropped" : ""}`,
      h("div", h("bdi.listed", inText(keyword, deck)), h("p.hint", tally)),
      button(deed, () => toggle(keyword), naming),
    );
  };
}

function chip(list, { gone, toggle, deck }) {
  return (word) => {
    const label = `${gone.has(word) ? "Restore" : "Drop"} ${word}`;
    const naming = { kind: "chip", key: `${list} ${word}`, "aria-label": label };
    return h(
      `li.${gone.has(word) ? "dropped" : ""}`,
      button(h("bdi.listed", inText(word, deck)), () => toggle(word), naming),
    );
  };
}

function listAddress(ending, dropped) {
  const query = new URLSearchParams([...dropped].map((word) => ["drop", word]));
  return `/api/${PATH}/list.${ending}?${query}`;
}

function download(listed, marks) {
  const left = marks.deck.keywords.length - marks.gone.size;
  const link = (ending, label, kind = "") =>
    h(`a.button.${kind}`, { href: listAddress(ending, marks.gone), download: true }, label);
  return [
    h(
      "p",
      left
        ? `A new file with ${counted(left, "keyword")}. Your own list stays as it is.`
        : "Every keyword is dropped. Restore some first.",
    ),
    left > 0 &&
      h("div.row", link("xlsx", "As a spreadsheet", "primary"), link("yaml", "As a text file")),
    listed.length > 0 && [
      h("p.hint", "Dropped. Tap one to restore it."),
      h("ul.chips", listed.map(chip("sheet", marks))),
    ],
  ];
}

/** Null until something is typed. Letter case and accents do not matter. */
function matching(words, typed) {
  const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const wanted = plain(typed.trim());
  return wanted ? words.filter((word) => plain(word).includes(wanted)) : null;
}
