// The clover in the middle of the table, which the whole team handles at once.

import { clover as facts } from "/facts.js";
import { ask } from "../ask.js";
import { button, counted, h, redraw } from "../dom.js";
import { botRemarks } from "./bots.js";
import { cloverBoard, cluesAndPairs } from "./cards.js";
import { gliding, looseCard } from "./loose-cards.js";

const MOST_BESIDE_THE_BUTTON = 5;
const MOST_IN_TWO_ROWS = 6;

/** Its elements last for the whole board, so that a drag outlives other players' moves. */
export function solvingTable(first, deck, { act, actInOrder }) {
  let view = first;
  let carried = null;
  const { name, clues } = view.boards[view.puzzle.spectator];
  const clover = cloverBoard(`${name}’s clover`, view.language);
  const cards = view.puzzle.cards.map((card, at) =>
    looseCard(at, card, deck, {
      tap: () => carry(carried === at ? null : at),
      turn: (turn) => actInOrder({ do: "turn", card: at, turn }),
      drop: (x, y) => drop(at, x, y),
      settle: draw,
    }),
  );
  const targets = clover.spaces.map((space, at) => {
    const label = `Put it on the ${facts.spaces[at].toLowerCase()} space`;
    const onclick = () => putDown(at);
    return space.appendChild(h("button.target", { type: "button", "aria-label": label, onclick }));
  });
  const [words, actions, pairs] = [h("div.advice"), h("div.stack.actions"), h("div.stack")];
  // Each card has a place of its own, so that none slides under a finger when another is taken.
  const places = cards.map(() => h("div.resting-place"));
  const isCrowded = cards.length > MOST_BESIDE_THE_BUTTON;
  const guide = h("section.guide", words, isCrowded && actions);
  const tray = h("div.loose", places, !isCrowded && actions);
  tray.classList.toggle("many", cards.length > MOST_IN_TWO_ROWS);
  const onkeydown = ({ key }) => key === "Escape" && carry(null);
  const beside = h("div.stack.beside", tray, pairs);
  const element = h("div.clover-stage.solving", { onkeydown }, guide, clover.element, beside);
  clover.writeClues(clues);

  const spaceOf = (card) => {
    const space = view.puzzle.spaces.indexOf(card);
    return space < 0 ? null : space;
  };
  const isForBots = () => view.boards[view.puzzle.decider].bot;
  const mayHandle = () =>
    view.seat !== view.puzzle.spectator && !view.boards[view.seat]?.away && !isForBots();
  const standsIn = () => ![null, view.puzzle.decider].includes(view.seat);

  function carry(card) {
    const last = carried;
    carried = card;
    draw();
    const { spaces, kept } = view.puzzle;
    const next = spaces.includes(null) ? spaces.indexOf(null) : kept.indexOf(false);
    (card === null ? cards[last]?.lift : targets[next])?.focus({ preventScroll: true });
    if (card !== null) bringIntoSight(clover.element);
  }

  async function putDown(space) {
    const card = carried;
    carry(null);
    if (space === spaceOf(card)) return;
    await actInOrder({ do: "place", card, space });
    (space === null ? cards[card].lift : cards[card].turner).focus({ preventScroll: true });
  }

  async function drop(card, x, y) {
    carried = null;
    const under = document.elementsFromPoint(x, y);
    const at = clover.spaces.findIndex((space) => under.includes(space));
    const space = at < 0 ? null : at;
    if (space !== spaceOf(card)) await actInOrder({ do: "place", card, space });
  }

  async function handIn() {
    const { version, puzzle } = view;
    const isLast = view.boards[puzzle.spectator].right.length > 0;
    const decider = view.names[puzzle.decider];
    const details = [
      standsIn() && h("strong", `${decider} has the last word. Go on only if ${decider} agrees.`),
      cluesAndPairs(clues, puzzle.pairs, deck),
      puzzle.knownWrong.includes(true) &&
        h("strong", "A card marked ! was wrong like that before."),
      isLast ? "This is the last attempt." : "Wrong cards come off, and you have one more attempt.",
    ];
    if (await ask("Is the team agreed?", details, "Yes, check it"))
      await act({ do: "guess", version, standingIn: standsIn() });
  }

  async function askBot() {
    const { puzzle, names, bots } = view;
    const bot = names[bots.helper];
    const movesOurs = puzzle.spaces.some((card, space) => card !== null && !puzzle.kept[space]);
    const details = "It will move the cards that the team has laid. You still have the last word.";
    if (movesOurs && !(await ask(`Let ${bot} lay the cards?`, details, "Yes", "No"))) return;
    await actInOrder({ do: "ask" });
  }

  function heading() {
    const { puzzle, boards, bots, seat } = view;
    const [right] = boards[puzzle.spectator].right;
    if (bots.isSpeaking && bots.busy !== null) return bots.remarks.at(-1).reason;
    if (right !== undefined)
      return `${isCrowded ? right : counted(right, "card")} right. Last attempt!`;
    if (seat === puzzle.spectator) return "Your clover";
    return `${seat !== null && mayHandle() ? "Your turn: " : ""}${name}’s clover`;
  }

  function advice() {
    const { spectator, decider, spaces } = view.puzzle;
    const { busy, isSpeaking } = view.bots;
    if (busy !== null)
      return `${view.names[busy]} ${isSpeaking ? "lays out the cards." : "is thinking…"}`;
    if (view.seat === spectator) return "Watch, and keep a straight face.";
    if (!mayHandle()) return "You have left this game, and can only watch.";
    if (carried !== null) return "Now tap a space.";
    // Beside a button there is room for few words.
    if (isCrowded) return spaces.includes(null) ? "Drag or tap, then turn." : "Turn them to fit.";
    if (spaces.includes(null)) return "Drag or tap cards into place, and turn them.";
    const isAlone = view.boards.filter(({ bot }, at) => !bot && at !== spectator).length === 1;
    return `Turn them until they fit.${isAlone ? "" : ` ${view.names[decider]} has the last word.`}`;
  }

  function buttons() {
    const { decider, spaces } = view.puzzle;
    if (carried !== null && spaceOf(carried) !== null) {
      return button("Take it off", () => putDown(null));
    }
    const { helper, busy } = view.bots;
    if (!mayHandle() || (busy !== null && spaces.includes(null))) return null;
    if (spaces.includes(null))
      return helper !== null && button(`Ask ${view.names[helper]}`, askBot);
    if (standsIn()) return button(`Check it for ${view.names[decider]}`, handIn);
    return button("Check the clover", handIn, { kind: "primary" });
  }

  function draw() {
    const { puzzle } = view;
    if (carried !== null && puzzle.kept[spaceOf(carried)]) carried = null;
    redraw(words, h("h2", { dir: "auto" }, heading()), h("p", advice()));
    redraw(pairs, cluesAndPairs(clues, puzzle.pairs, deck), botRemarks(view));
    targets.forEach((target, space) => {
      target.hidden = carried === null || puzzle.kept[space];
    });
    const elements = cards.map((card) => card.element);
    gliding(elements, () => {
      redraw(actions, buttons());
      cards.forEach(layOut);
    });
  }

  function layOut(card, at) {
    const { puzzle } = view;
    const space = spaceOf(at);
    const isKept = Boolean(puzzle.kept[space]);
    const isKnownWrong = Boolean(puzzle.knownWrong[space]);
    const isFree = mayHandle() && !isKept;
    card.show(puzzle.cards[at], { space, isCarried: at === carried, isKept, isKnownWrong, isFree });
    const home = clover.spaces[space] ?? places[at];
    const isInHand = card.element.classList.contains("dragged");
    if (card.element.parentNode !== home && !isInHand) home.append(card.element);
  }

  return {
    element,
    update(next) {
      const attempts = ({ boards, puzzle }) => boards[puzzle.spectator].right.length;
      const wasChecked = attempts(next) > attempts(view);
      view = next;
      draw();
      if (wasChecked) bringIntoSight(guide);
    },
  };
}

/** What is in sight already stays still, however near the edge. */
function bringIntoSight(element) {
  const { top, bottom } = element.getBoundingClientRect();
  if (top < 0 || bottom > innerHeight) element.scrollIntoView({ block: "nearest" });
}
