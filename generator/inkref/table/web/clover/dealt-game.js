// On screen: the table holds the cards. This picks what each screen shows at each stage.

import { clover as facts } from "/facts.js";
import { button, counted, h } from "../dom.js";
import { borrowButton, isLent } from "../seats.js";
import { clover } from "./art.js";
import { botRemarks } from "./bots.js";
import { cloverBoard, cluesAndPairs, inText, keywordCard, loadDeck } from "./cards.js";
import { legendsPanels } from "./legends.js";
import { boardPanel, pairText, teamScore } from "./scores.js";
import { solvingTable } from "./solving.js";
import { pairAt } from "./words.js";
import { keptFlags, writingDesk } from "./writing.js";

export function dealtGame(controls) {
  const { sit, refresh } = controls;
  let deck;
  let lasting = {};
  let isRewriting = false;

  /** Typing and dragging must outlive a redraw, so what `key` names is made only once. */
  function lastingFor(key, make) {
    if (lasting.key !== String(key)) {
      lasting = { key: String(key), made: make() };
      scrollTo(0, 0);
    }
    return lasting.made;
  }

  async function fetchDeck(view) {
    deck = null;
    deck = await loadDeck(view);
    refresh();
  }

  function setRewriting(value) {
    isRewriting = value;
    refresh();
  }

  function stage(view) {
    const { puzzle, seat, boards } = view;
    if (puzzle?.isOpen) {
      isRewriting = false;
      // Or a shared screen would show its borrower's cards to all when this board is over.
      if (isLent(view)) sit(null);
      const make = () => solvingTable(view, deck, controls);
      const table = lastingFor(["solving", puzzle.spectator], make);
      table.update(view);
      return table.element;
    }
    const own = boards[seat];
    const mayWrite = own && !own.scored && !own.away;
    if (mayWrite && (!own.written || isRewriting || view.borrowed)) {
      const done = () => {
        setRewriting(false);
        return isLent(view) && sit(null);
      };
      const key = ["writing", seat, own.cards, keptFlags(view)];
      return lastingFor(key, () => writingDesk(view, deck, controls, done));
    }
    lastingFor(["between", puzzle?.spectator], () => null);
    const rewrite = mayWrite && button("Change my clues", () => setRewriting(true));
    const next = nextStep(view, controls, rewrite);
    if (!puzzle) return h("div.narrow.stack", waitingGuide(view), next);
    const [legend, rivals] = view.finished ? legendsPanels(view) : [];
    return h(
      "div.stack",
      solution(view, deck, [legend, next]),
      rivals,
      h(
        "div.boards",
        boards
          .filter(({ scored }) => scored)
          .map((board) => boardPanel(board, { show: (word) => inText(word, deck) })),
      ),
    );
  }

  return (view) => {
    if (deck === undefined) fetchDeck(view);
    if (!deck) return h("p.hint", "Shuffling…");
    const element = stage(view);
    element.style.setProperty("--card-share", facts.cardShare);
    return element;
  };
}

function waitingGuide({ toWrite, status }) {
  const heading = toWrite.length > 0 ? "Everyone writes in secret" : "All the clues are in";
  return h("section.guide.team", clover(), h("h2", heading), h("p", `${status}.`));
}

function nextStep(view, { act, sit }, rewrite) {
  const people = view.boards.filter(({ bot }) => !bot);
  if (view.finished) {
    const href =
      people.length === 1 && view.boards.length === 2 ? "#/clover-alone" : "#/new-clover";
    return h(
      "div.row",
      h("a.button.primary", { href, key: "again", lead: true }, "Play again"),
      !view.withBots &&
        !view.hasOwnList &&
        h("a.button", { href: "#/report" }, "How the keywords did"),
    );
  }
  const writer = ({ name, written, scored, away }, seat) => {
    const label = written ? `Change ${name}’s clues` : `Show ${name}’s cards`;
    const state = away ? "Has left" : written ? "Ready" : "Still writing";
    return (
      !scored &&
      h(
        `li.${written ? "ready" : ""}`,
        h("strong", name),
        h("span.hint", state),
        !away && borrowButton(view, seat, sit, label, written ? "plain" : "primary"),
      )
    );
  };
  const isReady = view.toWrite.length === 0;
  const up = view.boards[view.nextSpectator];
  const whose = view.nextSpectator === view.seat ? "your" : `${up.name}’s`;
  const isForBots = people.every((person) => person.away || person === up);
  const label = isForBots ? `Watch the bot solve ${whose} clover` : `Solve ${up.name}’s clover`;
  const start = () => act({ do: "next", version: view.version });
  return [
    isReady && button(label, start, { kind: "primary", key: "next", lead: true }),
    !(view.puzzle && isReady) && h("ul.panel.writers", view.boards.map(writer)),
    rewrite,
  ];
}

/** The board just scored, as its spectator had it. */
function solution(view, deck, next) {
  const { spectator, kept, pairs: laid } = view.puzzle;
  const board = view.boards[spectator];
  const solved = cloverBoard(`${board.name}’s clover, solved`, view.language);
  solved.writeClues(board.clues);
  solved.element.append(h("span.points", { "aria-hidden": "true" }, `${board.score}`));
  board.cards.forEach((words, space) => {
    const [look, sign, label] = kept[space] ? ["right", "✓", "Right"] : ["wrong", "×", "Missed"];
    const mark = h(`span.mark.${look}`, { role: "img", "aria-label": label }, sign);
    solved.spaces[space].append(keywordCard(words, deck, mark));
  });
  const pairs = laid.map((_, side) => pairAt(board.solution, side));
  const miss = (side) =>
    String(laid[side]) !== String(pairs[side]) &&
    h("span.line.hint", "not ", pairText(laid[side].map((word) => inText(word, deck))));
  const guide = h(
    "section.guide",
    h("h2", board.outcome),
    h("p", `That was ${board.name}’s clover. The team has ${view.total} of ${view.maximum}.`),
  );
  const decoys = board.decoys.map((words) => keywordCard(words, deck));
  return h(
    "div.clover-stage",
    view.finished ? teamScore(view) : guide,
    solved.element,
    h(
      "div.stack.beside",
      next,
      view.finished && h("p", `${board.name}’s clover scored ${board.outcome}`),
      cluesAndPairs(board.clues, pairs, deck, miss),
      botRemarks(view),
      decoys.length > 0 && [
        h("p.hint", `${counted(decoys.length, "decoy")}:`),
        h("div.loose", decoys),
      ],
    ),
  );
}
