// A player's own clover, and the four clues that they write for it.

import { clover as facts } from "/facts.js";
import { ask } from "../ask.js";
import { button, h } from "../dom.js";
import { kept } from "../kept.js";
import { asSentence } from "../notices.js";
import { openSheet } from "../sheet.js";
import { ENGLISH_ONLY } from "./bots.js";
import { cloverBoard, inText, keywordCard } from "./cards.js";
import { liveRuling, SIDES } from "./clue-check.js";
import { privateBox } from "./keywords.js";
import { pairText } from "./scores.js";
import { pairAt } from "./words.js";

/** `done` is called once the clues are handed in. */
export function writingDesk(view, deck, { act, actInOrder, latest }, done) {
  const { seat, language } = view;
  const board = view.boards[seat];
  const clover = cloverBoard("Your clover", language);
  let reopening = null;
  const rows = SIDES.map(clueRow);
  const clues = () => rows.map(({ input }) => input.value.trim());

  /** From the first change until the clues are handed in again, no board can start. */
  function reopen() {
    if (!latest().boards[seat].written) return;
    reopening ??= actInOrder({ do: "reopen", seat }).finally(() => (reopening = null));
  }

  async function handOver(written) {
    await reopening;
    if (await act({ do: "write", seat, clues: written })) await done();
  }

  function clueRow(name, side) {
    const pair = pairAt(board.solution, side);
    // A draft goes by its pair, so that one for a card that was swapped does not come back.
    const draft = kept(view.id, "clue", seat, ...pair);
    const input = privateBox({
      value: draft.read(board.clues[side] ?? ""),
      lang: language || null,
      placeholder: "Your clue",
      required: true,
      pattern: ".*\\S.*",
      enterkeyhint: "next",
      "aria-label": `${name} clue, for ${pair.join(" and ")}`,
      onkeydown: (key) => key.key === "Enter" && !key.isComposing && toNextClue(key, side),
    });
    const verdict = liveRuling(() => [input.value.trim(), ...pair], language);
    input.addEventListener("input", () => {
      draft.write(input.value);
      reopen();
      verdict.oninput();
      clover.writeClues(clues());
    });
    verdict.judge();
    const element = h(
      "div.clue-row",
      h(
        "p.pair",
        h("span.hint", name),
        h("strong", pairText(pair.map((word) => inText(word, deck)))),
      ),
      h("span.clue", input),
      verdict.element,
    );
    return { element, input, draft, judge: verdict.judge };
  }

  function toNextClue(key, side) {
    key.preventDefault();
    (rows[side + 1]?.input ?? handIn).focus();
  }

  async function onsubmit(event) {
    event.preventDefault();
    const rulings = await Promise.all(rows.map(({ judge }) => judge()));
    const faults = rulings.filter((ruling) => ruling?.verdict === "forbidden");
    const reasons = faults.map(({ reason }) => asSentence(reason));
    const yes = "Hand in anyway";
    if (faults.length > 0 && !(await ask("A clue is forbidden", reasons, yes, "Change it"))) return;
    await handOver(clues());
  }

  function leaveUnchanged() {
    for (const { draft } of rows) draft.forget();
    return handOver(board.clues);
  }

  board.cards.forEach((words, space) => {
    const flag = h("button.lift", {
      type: "button",
      key: `card ${space}`,
      "aria-label": `${facts.spaces[space]} card: ${words.join(", ")}. Flag a keyword`,
      onclick: () => openFlags(words, deck, seat, act),
    });
    clover.spaces[space].append(keywordCard(words, deck, flag));
  });
  clover.writeClues(clues());
  const handIn = h("button.button.primary", { key: "hand in" }, "Hand in my clues");
  const form = h(
    "form.panel.beside",
    { onsubmit },
    view.bots.translates && view.boards.some(({ bot }) => bot) && h("p.hint", ENGLISH_ONLY),
    rows.map(({ element }) => element),
    handIn,
    board.clues.filter(Boolean).length === SIDES.length &&
      button("Leave them as they were", leaveUnchanged),
  );
  const guide = h(
    "section.guide",
    h("h2", `${board.name}, write your clues`),
    h(
      "p",
      keptFlags(view).length > 0
        ? "Your flag is noted. No card is left to swap, so this one stays."
        : "One word for each pair. Tap a card to swap it.",
    ),
  );
  return h("div.clover-stage.writing", guide, clover.element, form);
}

/** The flagged keywords that are still on this seat's clover, because the pile has run out. */
export function keptFlags({ flags, boards, seat }) {
  const words = boards[seat].cards.flat();
  return flags.map(({ keyword }) => keyword).filter((keyword) => words.includes(keyword));
}

function openFlags(words, deck, seat, act) {
  const row = (close) => (keyword) =>
    h(
      "li",
      h("strong", h("bdi", inText(keyword, deck))),
      h(
        "span.row",
        facts.flagReasons.map((reason) => {
          const flag = async () => {
            const details = [
              "The playtest report will note it. You get another card, if any is left.",
              "You cannot get this card back, or the two clues beside it.",
            ];
            if (!(await ask(`Flag “${keyword}” as ${reason}?`, details, "Flag and swap", "No")))
              return;
            if (await act({ do: "flag", seat, keyword, reason })) close();
          };
          return button(asSentence(reason).slice(0, -1), flag, {
            key: `${keyword} ${reason}`,
            "aria-label": `${keyword} is ${reason}`,
          });
        }),
      ),
    );
  openSheet("Swap this card?", (close) =>
    h(
      "div.stack",
      h("p", "Say which keyword you do not know, or find dull."),
      h("ul.flags", words.map(row(close))),
    ),
  );
}
