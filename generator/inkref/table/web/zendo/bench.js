// The builder's table top: the tree so far, the cards that fit, and ways to change it.

import { button, counted, h, redraw } from "../dom.js";
import { cardPicture } from "./cards.js";
import { coin } from "./pieces.js";
import { tree } from "./tree.js";

const EMPTY = [""];
const LONGEST_QUOTE = 16;
const PARTS = ["the first part", "the second part"];

/** Gives a function that draws the referee's answer into `root`. */
export function bench(root, faces, game, { change, startAgain, stepBack, noTree }) {
  let state, mayStepBack;
  let isSwapping = false;

  const choose = (at) => change(({ row }) => ({ row, at: Math.min(at, row.length - 1) }));

  function offer(face, copies) {
    const rowsIn = (answer) => (isSwapping ? answer.swaps : answer.offers);
    const fitsIn = (answer) => Object.hasOwn(rowsIn(answer), face.name);
    const where = (now) => (isSwapping ? now.at : null);
    const onclick = () =>
      change((now) => fitsIn(now) && { row: rowsIn(now)[face.name], at: where(now) });
    if (!fitsIn(state) && (isSwapping || copies === 0)) return null;
    const names = { key: `offer ${face.name}`, lead: true, title: face.text || null };
    return h(
      "button.offer",
      { type: "button", disabled: !fitsIn(state), onclick, ...names },
      cardPicture(face, game),
      copies > 1 && h("span.badge", { "aria-hidden": "true" }, `× ${copies}`),
    );
  }

  function advice() {
    const chosen = state.row[state.at];
    if (isSwapping) return `Tap a card to take the place of ${chosen}.`;
    if (state.hand?.usable === 0) return "These cards make no tree, so yours is empty.";
    if (chosen === "") return "Tap a card for the gold blank.";
    const onward = chosen ? "Build on the outlined card" : "Go on as you would say it";
    const more = state.hand ? state.hand.usable - state.tokens : 0;
    if (more > 0) return `${counted(more, "more card")} must go in. ${onward}.`;
    return chosen
      ? "Done? Or tap a card in the tree to change it."
      : "Done? Or go on, or tap a card to change it.";
  }

  function cardTools() {
    const chosen = state.row[state.at];
    if (!chosen) return null;
    const { lifts, swaps } = state;
    const lift = ({ keeps, row }, at) =>
      button(
        lifts.length === 1
          ? "Lift out"
          : `Keep only ${keeps.length > LONGEST_QUOTE ? PARTS[at] : keeps}`,
        () => change((now) => String(now.lifts[at]?.row) === String(row) && { row, at: now.at }),
        { key: `lift ${at}` },
      );
    const toggleSwapping = () => {
      isSwapping = !isSwapping;
      draw();
    };
    const hasParts = faces.find(({ name }) => name === chosen).blanks.length > 0;
    return h(
      "div.row.tools",
      { role: "group", "aria-label": `The outlined card, ${chosen}` },
      button("Swap", toggleSwapping, {
        "aria-pressed": String(isSwapping),
        disabled: Object.keys(swaps).length === 0,
      }),
      lifts.map(lift),
      button(hasParts ? "Remove branch" : "Remove", () => change((now) => ({ row: now.without })), {
        key: "remove",
      }),
    );
  }

  function otherReadings() {
    const take = (text) => button(text, () => startAgain({ text }));
    const question = h("p.hint", "Those words can be laid in another way. Did you mean:");
    return state.others.length > 0 && h("div.stack.otherwise", question, state.others.map(take));
  }

  function treeTools() {
    const isEmpty = String(state.row) === String(EMPTY);
    const canBuild = state.hand?.usable > 0;
    return h(
      "div.row.tools",
      button("Step back", stepBack, { disabled: !mayStepBack }),
      !isEmpty && button("Clear", () => startAgain({ row: EMPTY })),
      canBuild && button("Suggest a tree", () => startAgain({ suggest: true })),
      isEmpty && !canBuild && noTree && button("I have no tree", noTree),
    );
  }

  function draw() {
    const left = state.hand?.left ?? [];
    const offers = faces.map((face) => offer(face, left.filter((is) => is === face.name).length));
    redraw(
      root,
      h(
        "div.felt",
        tree(state.tree, faces, { chosen: state.at, choose }),
        h("p.reading", { "aria-live": "polite" }, coin(state.tokens), h("span", state.reading)),
      ),
      h(
        "div.stack",
        state.meaning && h("p.meaning", state.meaning),
        otherReadings(),
        h("p.hint", advice()),
        h("div.offers", { role: "group", "aria-label": "Cards that fit" }, offers),
        cardTools(),
        treeTools(),
      ),
    );
  }

  return (answer, hasEarlierSteps, toSwap) => {
    [state, mayStepBack] = [answer, hasEarlierSteps];
    isSwapping = toSwap && Object.keys(state.swaps).length > 0;
    draw();
    root.querySelector('.tree [aria-pressed="true"]')?.scrollIntoView({ block: "nearest" });
  };
}
