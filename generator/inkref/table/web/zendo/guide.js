// Says what happens next, and offers the buttons for it.

import { button, h, select } from "../dom.js";
import { playsFor } from "../seats.js";
import { playName } from "./pieces.js";

/**
 * `play` is the move that a colour and a space would make on this screen, if they make one.
 * `chosen` is what the screen holds so far: a `space`, a `proposer`, or a guide's `advice`.
 */
export function nextStep(view, controls, chosen) {
  const step = STEPS[view.phase](view, controls, chosen);
  if (step.play && chosen.space) {
    step.advice = `Now a colour for ${chosen.space}, or tap it to let go.`;
  }
  if (step.play && chosen.advice && view.phase !== "forced") {
    const { play } = chosen.advice;
    const label = `${step.play.do === "propose" ? "Propose" : "Play"} ${playName(play)}`;
    step.buttons.unshift(playButton(label, step.play, play, controls.act, "advised"));
  }
  return step;
}

const STEPS = {
  summarise: () => ({
    heading: "Draft, then lay out your trees",
    advice: "Hold the draft with the real cards. Then enter each tree as it lies on the table.",
  }),

  play(view, { act }) {
    const heading = view.seat === view.turn ? "Your turn" : headed(view, "’s turn");
    if (!playsFor(view, view.turn)) {
      return { heading, advice: `Waiting for ${view.negative ? "an anti-piece" : "a piece"}.` };
    }
    const claim = (ofEitherKind) => () => act({ do: "claim", seat: view.turn, ofEitherKind });
    const passes = { kind: view.coach?.passes ? "primary" : "plain" };
    const how = view.negative
      ? "Now an anti-piece: tap a colour, then a space."
      : "Tap a colour, then a space.";
    return {
      heading,
      advice: view.guided && !view.negative ? "Tap a colour and a space, to see why." : how,
      play: { do: "attempt", seat: view.turn },
      buttons: [
        button(`I have no ${kind(view)} play`, claim(false), { key: "answer", ...(view.negative && passes) }),
        !view.negative && button("I have no play", claim(true), passes),
      ],
    };
  },

  propose(view, { act, actInOrder }, { proposer, chooseProposer }) {
    const heading = headed(view, ` claims no ${kind(view)} play`);
    const here = view.toAnswer.filter((seat) => playsFor(view, seat));
    if (here.length === 0) {
      const names = view.toAnswer.map((rival) => view.names[rival]);
      return { heading, advice: ["Waiting for ", h("span.name", names.join(", ")), " to answer."] };
    }
    const seat = proposer ?? here[0];
    const rival = view.names[seat];
    const whoChoice = select(
      here.map((each) => [each, view.names[each]]),
      seat,
      {
        key: "proposer",
        "aria-label": "Who answers",
        onchange: ({ target }) => chooseProposer(Number(target.value)),
      },
    );
    // On screen, each answer is its own move, so that the bots still get their say.
    const noMore = () =>
      view.dealtHere
        ? Promise.all(here.map((each) => actInOrder({ do: "agree", seat: each })))
        : act({ do: "settle" });
    const agree = () => act({ do: "agree", seat });
    const rest = () =>
      Promise.all(here.map((each) => actInOrder({ do: "agree", seat: each, fromNowOn: true })));
    const until = "until the board changes";
    return {
      heading,
      advice: [h("span.name", rival), ", see one? A wrong tap costs 1."],
      play: { do: "propose", seat },
      buttons: [
        here.length > 1 && whoChoice,
        button(`${rival} proposes nothing`, agree, { key: "answer" }),
        here.length > 1 && button("No more proposals", noMore),
        button(here.length > 1 ? "Stop asking" : `Stop asking ${until}`, rest, {
          key: "rest",
          "aria-label": `Stop asking ${until}`,
        }),
      ],
    };
  },

  forced(view, { act }) {
    const heading = headed(view, "’s claim is beaten");
    const player = h("span.name", view.names[view.turn]);
    const which = view.forced.length > 1 ? "a play" : "the play";
    const advice = [view.seat === view.turn ? "You" : player, ` must make ${which} marked ✓.`];
    if (!playsFor(view, view.turn)) return { heading, advice };
    const attempt = { do: "attempt", seat: view.turn };
    const choice = (play) =>
      playButton(`Play ${playName({ ...play, anti: view.negative })}`, attempt, play, act);
    return { heading, advice, play: attempt, buttons: view.forced.map(choice) };
  },

  over: (view) => ({
    heading: `${view.result}!`,
    advice: view.house.length === "short" ? "The short game is over." : "Everyone has passed, so the game is over.",
    buttons: [h("a.button", { href: "#/new-zendo", key: "again" }, "Play a new game")],
  }),
};

/** For the room, and for the phone of whoever must act. */
export function turn(view) {
  const { phase, seat, names, toPick, toAnswer, players } = view;
  const unbuilt = players.flatMap(({ built }, at) => (built ? [] : [at]));
  const [due, deed, own] = {
    draft: [toPick, "Picking", "Pick a card"],
    summarise: [unbuilt, "Building", "Build your tree"],
    propose: [toAnswer, "To answer", "Answer the claim"],
  }[phase] ?? [[view.turn], null, "Your turn"];
  if (due.includes(seat)) return { text: own, isYours: true };
  const who = due.map((at) => names[at]).join(", ");
  return { text: deed ? `${deed}: ${who}` : `${who}’s turn` };
}

/** A bot's win is told, and not cheered. */
export function cheer({ players, seat, strengths, result }) {
  const winners = players.filter(({ won }) => won);
  if (winners.length === 1 && players[seat]?.won) return "You win!";
  return players.some(({ won }, at) => won && !strengths[at]) ? `${result}!` : null;
}

function playButton(label, move, { colour, space }, act, key = label) {
  const play = playName({ colour, space });
  return button(label, () => act({ ...move, play }), { kind: "primary", key });
}

function kind({ negative }) {
  return negative ? "negative" : "positive";
}

/** A heading keeps to one line, in which a long name gives way to the words after it. */
function headed({ names, turn }, words) {
  return h("span.one-line", h("span.name", names[turn]), h("span", words));
}
