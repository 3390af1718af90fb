// The cards as they will print, how the files were read, and what is wrong with them.

import { get, post } from "/web/api.js";
import { button, counted, h, redraw } from "/web/dom.js";
import { asSentence, describe } from "/web/notices.js";
import { cardList } from "./viewer.js";

const TYPING_PAUSE_MS = 350;
const QUIET_MS = 700;
const RETRY_MS = 1000;

/**
 * `editor()` gives the editor that is open, if one is. While `isBlank()`, there is nothing of the
 * user's to show, and `invitation` stands in its place. Cards named in `typed()` come first.
 * `found` is told of each proof before its problems are shown, and `remark()` stands above the cards.
 * `confirm` is given the choice that settles a guess which the user says is right.
 */
export function proofPanel(subject, { editor, isBlank = () => false, invitation, ...own }) {
  const { typed, found, remark, confirm } = own;
  const query = new URLSearchParams({ of: subject });
  const cards = h(
    "section.panel.proofs",
    { "aria-label": "The cards" },
    h("h2", "The cards"),
    h("p.hint", "Drawing them…"),
  );
  const [account, nearest] = [h("div.stack"), h("div.nearest")];
  const pictures = new Map();
  let [page, isFollowing, timer, isAsking, isStale, failures] = [0, true, 0, false, false, 0];
  let [asking, drawn, checked, shownAccount] = [null, null, "", ""];
  let [known, knownLines, wasTyped] = [[], 0, false];

  /** One request at a time, and a further one if anything changed meanwhile. */
  async function refresh() {
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    try {
      while (isStale) {
        isStale = false;
        clearTimeout(timer);
        asking = ask();
        await asking;
      }
    } finally {
      isAsking = false;
    }
  }

  /** Turns to the card that is being typed on. If only the caret `hasMoved`, it may be in view. */
  function showTyped(hasMoved = false) {
    isFollowing = true;
    if (hasMoved && drawn?.cards.some(isTyped) && !isAsking) return showCards(drawn);
    [page, wasTyped] = [0, !hasMoved];
    return refresh();
  }

  /** For news that the project changed. Mostly it was this page that did so, and has drawn it. */
  async function catchUp(stamp) {
    await asking;
    if (!drawn?.stamp.startsWith(stamp)) await refresh();
  }

  const sheetShown = () => editor()?.sheet?.() ?? "";
  const isTyped = ({ line, sheet }) => line === editor()?.lineTyped() && sheet === sheetShown();

  /** In place of whatever was to be done next. */
  function later(task, milliseconds) {
    clearTimeout(timer);
    timer = setTimeout(() => cards.isConnected && task(), milliseconds);
  }

  /** Each failure doubles the wait, in case it is the work that takes too long. */
  function tryAgain(task) {
    later(task, RETRY_MS * 2 ** Math.min(failures++, 4));
  }

  async function ask() {
    const wish = { page, typed: (typed?.() ?? editor()?.rowTyped() ?? "").slice(0, 1000) };
    if (isFollowing) Object.assign(wish, { line: editor()?.lineTyped(), sheet: sheetShown() });
    const isInView = !isBlank() && drawn?.cards.some(isTyped);
    const isOne = wasTyped && isInView;
    wasTyped = false;
    if (isOne && (await redrawOne(wish))) return;
    if (isInView && !isOne) wish.givesWay = true;
    const proof = isBlank() || (await post(`studio/cards/proof?${query}`, wish).catch((e) => e));
    if (isBlank() || proof === true) {
      [drawn, checked] = [null, ""];
      showAccount({ notes: [], problems: [] });
      redraw(nearest);
      return redraw(cards, h("h2", "The cards"), h("p.hint", invitation));
    }
    if (proof instanceof Error) {
      tryAgain(refresh);
      return redraw(cards, describe(proof), button("Try again", refresh));
    }
    if (proof.isOvertaken) return tryAgain(refresh);
    [page, drawn, failures] = [proof.page, proof, 0];
    showCards(proof);
    if (proof.stamp === checked) return;
    await found?.(proof);
    showAccount(withKnown(proof));
    later(() => check(proof.stamp), QUIET_MS);
  }

  /** The card that is typed on shows sooner alone. The others follow when the typing pauses. */
  async function redrawOne(wish) {
    const alone = { ...wish, isAlone: true };
    const proof = await post(`studio/cards/proof?${query}`, alone).catch(() => null);
    const [own] = proof?.cards ?? [];
    if (!own) return false;
    const all = drawn.cards.map((card) => (card.line === own.line ? { ...card, ...own } : card));
    drawn = { ...drawn, cards: all, stamp: proof.stamp };
    showCards(drawn);
    later(refresh, TYPING_PAUSE_MS);
    return true;
  }

  /** Of a deck only the cards in view are laid out. The others keep their problems until the check. */
  function withKnown(proof) {
    if (!proof.tables || proof.pages === 1 || editor().lineCount() !== knownLines) return proof;
    const drawnLines = proof.cards.map(({ line }) => line);
    const isFresh = (old) =>
      proof.problems.some((one) => one.kind === old.kind && one.line === old.line);
    const others = known.filter(
      (old) => old.cells.length > 0 && !drawnLines.includes(old.line) && !isFresh(old),
    );
    return { ...proof, problems: [...proof.problems, ...others] };
  }

  /** It may take long, so it has no time limit. */
  async function check(stamp) {
    checked = stamp;
    const all = await get(`studio/cards/check?${query}`, null).catch(() => null);
    if (all && !all.isOvertaken && stamp === drawn?.stamp) return showAccount(all);
    if (checked === stamp) checked = "";
    if (stamp === drawn?.stamp) tryAgain(refresh);
  }

  function showCards({ cards: all, back, pages, total }) {
    const turn = (label, to) => {
      const go = () => {
        [page, isFollowing] = [to, false];
        return refresh();
      };
      return button(label, go, { disabled: to < 0 || to >= pages });
    };
    const shown = all.map((card, at) => ({
      ...card,
      isNear: card.line ? isTyped(card) : at === 0 && card.isNear,
    }));
    const featured =
      shown.find(({ isNear, line }) => isNear && line) ?? shown.find(({ line }) => line);
    const reverse = back ? [{ name: "The back", svg: back, back: null }] : [];
    redraw(
      cards,
      h(
        "header",
        h("h2", counted(total, "card")),
        pages > 1 &&
          h(
            "div.row",
            turn("Earlier", page - 1),
            h("span.hint", `${page + 1} of ${pages}`),
            turn("Later", page + 1),
          ),
      ),
      h("p.hint", remark?.()),
      cardList([...shown, ...reverse], back, featured, pictures),
    );
    redraw(
      nearest,
      featured && cardList([{ ...featured, name: "This row’s card", isNear: false }], back),
    );
  }

  function showAccount({ notes, problems, moreProblems }) {
    [known, knownLines] = [problems, editor()?.lineCount()];
    editor()?.mark(problems);
    const rows = problems.map(({ line }) => editor()?.row?.(line) ?? editor()?.rowNumber?.(line));
    const now = JSON.stringify([notes, problems, rows]);
    if (now === shownAccount) return; // A row that is being mended keeps what is typed in it.
    shownAccount = now;
    redraw(
      account,
      notes.map((note) => h("p.reading-note", asSentence(note))),
      problemList(problems, editor(), confirm),
      moreProblems > 0 && h("p.hint", `And ${moreProblems} more.`),
    );
  }

  return { cards, nearest, account, catchUp, refresh, showTyped };
}

/** With an `editor`, a problem in its file leads to its cell, or shows its row to be mended. */
export function problemList(problems, editor = null, confirm = null) {
  const entry = (problem) => {
    const { file, line, severity, cells, guess } = problem;
    const isHere = file === editor?.name;
    const row = isHere && line ? editor.row?.(line) : undefined;
    const [cell] = isHere && editor.reveal ? cells : [];
    const number = cell ? editor.rowNumber(cell.line) : line;
    const place = [isHere ? cell?.sheet : file, number && `row ${number}`]
      .filter(Boolean)
      .join(", ");
    return h(
      `li.${severity}`,
      h(
        "span.hint",
        severity === "error" ? "Stops the print" : "Worth a look",
        place && `: ${place}`,
      ),
      describe({ message: problem.message, remedy: problem.remedy }),
      row !== undefined && mending(line, row, editor),
      cell && button(`Go to row ${number}`, () => editor.reveal(cell.line, cell.at, cell.sheet)),
      guess && confirm && button("Leave it so", () => confirm(guess)),
    );
  };
  const list = { "aria-label": "Problems", tabindex: 0, key: "problems" };
  return problems.length > 0 && h("ul.problems", list, problems.map(entry));
}

function mending(line, row, editor) {
  const input = h("input", {
    value: row,
    dir: "auto",
    "aria-label": `Row ${line}`,
    key: `row ${line}`,
  });
  // A cell in quotes may go on in the next row.
  const isWhole = !/\.[ct]sv$/i.test(editor.name) || row.split('"').length % 2 === 1;
  // The list may have been edited since this problem was found.
  const change = (...texts) => editor.row(line) === row && editor.replaceRows(line, 1, ...texts);
  const onsubmit = (event) => {
    event.preventDefault();
    change(input.value);
  };
  return h(
    "form.mending",
    { onsubmit },
    input,
    h("button.button", { "aria-label": `Change row ${line}` }, "Change"),
    isWhole &&
      button("Remove", () => change(), {
        "aria-label": `Remove row ${line}`,
        key: `remove ${line}`,
      }),
  );
}
