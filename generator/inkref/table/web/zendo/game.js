// A game of VogonZendo.

import { post } from "../api.js";
import { button, h } from "../dom.js";
import { openSheet } from "../sheet.js";
import { board, Hand, tray } from "./board.js";
import { officialCard } from "./cards.js";
import { guidedMark, lesson, reasons } from "./coach.js";
import { correctMove } from "./corrections.js";
import { disputeScreen, isInDispute } from "./dispute.js";
import { draftScreen, isDrafting } from "./draft.js";
import { nextStep } from "./guide.js";
import { houseText } from "./house.js";
import { playName } from "./pieces.js";
import { playerPanel, purses, rulePanel, standings } from "./players.js";
import { isSameMiss, latestEvent, log, review } from "./story.js";
import { enterTree } from "./tree-entry.js";

export function zendoGame(controls) {
  const { act, refresh } = controls;
  const drawDraft = draftScreen(controls);
  const drawDispute = disputeScreen(controls);
  const hand = new Hand(onPlay, refresh);
  let view, step, shownVersion, shownTurn;
  /** What this screen has chosen to look at, until the game moves on. */
  let [reviewed, previewed, proposer] = [null, null, null];

  async function onPlay(play) {
    if (!view.guided) return act({ ...step.play, play: playName(play) });
    const { version } = view;
    const answer = await post(`zendo/preview/${view.id}`, { play: playName(play) });
    if (view.version !== version) return;
    previewed = answer;
    refresh();
    document.querySelector(".reasons").scrollIntoView({ block: "nearest" });
  }

  function showMiss(miss) {
    reviewed = isSameMiss(miss, reviewed) ? null : miss;
    refresh();
    document.querySelector(".board").scrollIntoView({ block: "nearest" });
  }

  function chooseProposer(seat) {
    proposer = seat;
    refresh();
  }

  function position(advice) {
    if (reviewed) return reviewed;
    const { play, marked } = previewed ?? view.events.at(-1);
    const proposals = view.forced.map((proposal) => ({ ...proposal, anti: view.negative }));
    const hints = view.phase === "forced" ? [] : (view.coach?.hints ?? []);
    return { ...view, play, marked, proposals, hints, advised: advice?.play };
  }

  function trees({ cards = [] } = reviewed ?? previewed ?? view.events.at(-1) ?? {}) {
    const marked = (owner) => cards.filter(([whose]) => whose === owner).map(([, at]) => at);
    const panel = (_, seat) =>
      playerPanel(view, seat, (photo) => enterTree(controls, seat, photo), marked(seat));
    return h("div.trees", rulePanel(view, marked(null)), view.players.map(panel));
  }

  /** The rule's card and the log lie below the trees, which is often out of sight. */
  function withinReach() {
    const { official, id, house } = view;
    const card = () => h("div.stack", officialCard(official, id), h("p.hint", houseText(house)));
    const showLog = () => openSheet("Log", () => log(view) || h("p", "Nobody has moved yet."));
    return h(
      "div.within-reach",
      h(
        "button",
        { type: "button", key: "rule", onclick: () => openSheet("The official rule", card) },
        h("span", h("b", "Rule: "), official.text || official.reading),
      ),
      button("Log", showLog, { key: "show log" }),
    );
  }

  // Whatever changes in height goes after the board and the colours, so that they stay still.
  function playing(guide, advice, undone) {
    const onSpace = step.play && ((space) => hand.toggle({ space }));
    const correct = !view.dealtHere && ((number) => correctMove(controls, number));
    return h(
      `div.playing.${view.guided ? "guided" : ""}.${view.finished ? "over" : ""}`,
      h(
        "div.play-area",
        guide,
        board({ ...position(advice), house: view.house }, hand, onSpace),
        h(
          "div.controls",
          view.round && h("p.hint.round", view.round),
          reviewed && h("p.hint", `The board before move ${reviewed.move}.`),
          !view.finished && tray(hand, { anti: view.negative, disabled: !step.play }),
          step.buttons && h("div.answers", step.buttons),
        ),
      ),
      h(
        "div.play-notes",
        h(
          "div.latest-news",
          { tabindex: 0, key: "news" },
          undone,
          view.negative && lesson(view),
          view.finished ? standings(view) : latestEvent(view),
          advice && reasons(advice),
        ),
        h(
          "div.stack.reference",
          !view.negative && lesson(view),
          trees(),
          view.finished && review(view.review, reviewed, showMiss),
          officialCard(view.official, view.id),
          log(view, correct),
          h("p.hint", houseText(view.house)),
        ),
      ),
    );
  }

  return (next, undone) => {
    view = next;
    if (isDrafting(view)) return drawDraft(view);
    if (isInDispute(view)) return drawDispute(view, trees);
    if (shownVersion !== view.version) [reviewed, previewed] = [null, null];
    if (!view.toAnswer.includes(proposer)) proposer = null;
    shownVersion = view.version;
    const turn = String([view.seat, view.turn, view.phase, view.negative]);
    if (turn !== shownTurn) hand.drop();
    shownTurn = turn;
    const advice = previewed ?? view.coach?.advice;
    step = nextStep(view, controls, { proposer, chooseProposer, advice, space: hand.space });
    const words = h("div.step", h("h2", step.heading, guidedMark(view)), h("p", step.advice));
    if (view.phase === "summarise") {
      const guide = h("section.guide", words);
      return h("div.stack.laying-out", undone, guide, trees(), officialCard(view.official, view.id));
    }
    const glance = !view.finished && [purses(view), withinReach()];
    return playing(h("section.guide", words, glance), advice, undone);
  };
}
