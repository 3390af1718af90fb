// The cards as they will print, how the files were read, and what is wrong with them.

import { get, post } from "/web/api.js";
import { button, counted, h, redraw } from "/web/dom.js";
import { asSentence, describe } from "/web/notices.js";

const QUIET_MS = 700;
const RETRY_MS = 1000;

/**
 * `editor()` gives the text editor that is open, if one is. While `isBlank()`, there is nothing of
 * the user's to show, and `invitation` stands in its place. Cards named in `typed()` come first.
 * `found` is told of the problems before they are shown, and `remark()` stands above the cards.
 */
export function proofPanel(subject, { editor, isBlank = () => false, invitation, ...own }) {
  const { typed, found, remark } = own;
  const query = new URLSearchParams({ of: subject });
  const cards = h(
    "section.panel.proofs",
    { "aria-label": "The cards" },
    h("h2", "The cards"),
    h("p.hint", "Drawing them…"),
  );
  const account = h("div.stack");
  let [page, checking, isAsking, isStale, shownAccount] = [0, 0, false, false, ""];

  let [asking, drawnFrom, failures] = [null, "", 0];

  /** Each failure doubles the wait, in case it is the work that takes too long. */
  function tryAgain(task) {
    checking = setTimeout(
      () => cards.isConnected && task(),
      RETRY_MS * 2 ** Math.min(failures++, 4),
    );
  }

  /** One request at a time, and a further one if anything changed meanwhile. */
  async function refresh(toPage = page) {
    page = toPage;
    clearTimeout(checking);
    isStale = true;
    if (isAsking) return;
    isAsking = true;
    try {
      while (isStale) {
        isStale = false;
        clearTimeout(checking);
        asking = ask();
        await asking;
      }
    } finally {
      isAsking = false;
    }
  }

  /** For news that the project changed. Mostly it was this page that did so, and has drawn it. */
  async function catchUp(stamp) {
    await asking;
    if (!drawnFrom.startsWith(stamp)) await refresh();
  }

  async function ask() {
    const wish = { page, typed: (typed?.() ?? editor()?.rowTyped() ?? "").slice(0, 1000) };
    const proof = isBlank() || (await post(`studio/cards/proof?${query}`, wish).catch((e) => e));
    if (isBlank() || proof === true) {
      showAccount({ notes: [], problems: [] });
      return redraw(cards, h("h2", "The cards"), h("p.hint", invitation));
    }
    if (proof instanceof Error) {
      tryAgain(refresh);
      return redraw(
        cards,
        describe(proof),
        button("Try again", () => refresh()),
      );
    }
    failures = 0;
    page = Math.min(page, proof.pages - 1);
    showCards(proof);
    drawnFrom = proof.stamp;
    if (proof.stamp === account.dataset.checked) return;
    await found?.(proof.problems);
    showAccount(proof);
    checking = setTimeout(() => check(proof.stamp), QUIET_MS);
  }

  async function check(inputs) {
    const mine = checking;
    const all = await get(`studio/cards/check?${query}`).catch(() => null);
    if (mine !== checking || isAsking) return;
    if (!all) return tryAgain(() => check(inputs));
    showAccount(all);
    account.dataset.checked = inputs;
  }

  function showCards({ cards: shown, back, pages, total }) {
    const turn = (label, to) =>
      button(label, () => refresh(to), { disabled: to < 0 || to >= pages });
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
      h("ul", shown.map(proofOf), back && proofOf({ name: "The back", svg: back, isBack: true })),
    );
  }

  function showAccount({ notes, problems, moreProblems }) {
    delete account.dataset.checked;
    editor()?.mark(problems);
    const rows = problems.map(({ line }) => editor()?.row(line));
    const now = JSON.stringify([notes, problems, rows]);
    if (now === shownAccount) return; // A row that is being mended keeps what is typed in it.
    shownAccount = now;
    redraw(
      account,
      notes.map((note) => h("p.reading-note", asSentence(note))),
      problemList(problems, editor()),
      moreProblems > 0 && h("p.hint", `And ${moreProblems} more.`),
    );
  }

  return { cards, account, catchUp, refresh };
}

export function svgPicture(svg, alt) {
  return h("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt });
}

function proofOf({ name, svg, copies, isNear, isBack }) {
  const caption = isBack ? name : copies > 1 && `× ${copies}`;
  return h(
    `li.${isNear ? "near" : ""}`,
    svgPicture(svg, isBack ? "" : name),
    caption && h("span.hint", caption),
  );
}

/** With an `editor`, a problem in its file shows its row, to be mended in place. */
export function problemList(problems, editor = null) {
  const entry = (problem) => {
    const { file, line, severity } = problem;
    const row = editor && file === editor.name && line ? editor.row(line) : undefined;
    const place = [row === undefined && file, line && `row ${line}`].filter(Boolean).join(", ");
    return h(
      `li.${severity}`,
      h(
        "span.hint",
        severity === "error" ? "Stops the print" : "Worth a look",
        place && `: ${place}`,
      ),
      describe({ message: problem.message, remedy: problem.remedy }),
      row !== undefined && mending(line, row, editor),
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
