// Says what happens next, and offers the buttons for it.

import { button, h } from "../dom.js";
import { playName } from "./pieces.js";

/** `play` is the move that a colour and a space would make on this screen, if they make one. */
export function nextStep(view, act) {
  const playsFor = (seat) => view.seat === null || view.seat === seat;
  const player = view.names[view.turn];
  const kind = view.negative ? "negative" : "positive";
  const attempt = { do: "attempt", seat: view.turn };
  // A heading keeps to one line, in which a long name gives way to the words after it.
  const headed = (words) => h("span.one-line", h("span.name", player), h("span", words));

  switch (view.phase) {
    case "summarise":
      return {
        heading: "Draft, then lay out your trees",
        advice: "Hold the draft with the real cards. Then enter each tree as it lies on the table.",
      };
    case "play": {
      const heading = headed("’s turn");
      if (!playsFor(view.turn)) {
        return { heading, advice: `Waiting for a ${kind} play, or a claim to have none.` };
      }
      const claim = () => act({ do: "claim", seat: view.turn });
      return {
        heading,
        advice: view.negative
          ? "Now an anti-piece: tap a colour, then a space."
          : "Tap a colour, then a space.",
        play: attempt,
        buttons: [button(`I have no ${kind} play`, claim, { key: "answer" })],
      };
    }
    case "propose": {
      const heading = headed(` claims no ${kind} play`);
      const seat = view.toAnswer.find(playsFor);
      if (seat === undefined) {
        const names = view.toAnswer.map((rival) => view.names[rival]);
        return { heading, advice: `Waiting for ${names.join(", ")} to answer.` };
      }
      const rival = view.names[seat];
      const speaksForAll = view.seat === null && view.toAnswer.length > 1;
      return {
        heading,
        advice: [h("span.name", rival), ", do you see one? Tap it. A wrong one costs a token."],
        play: { do: "propose", seat },
        buttons: [
          button(`${rival} proposes nothing`, () => act({ do: "agree", seat }), { key: "answer" }),
          speaksForAll && button("No more proposals", () => act({ do: "settle" })),
        ],
      };
    }
    case "forced": {
      const heading = headed("’s claim is beaten");
      const advice = [h("span.name", player), " must make one of the proposed plays, marked ✓."];
      if (!playsFor(view.turn)) return { heading, advice };
      const choice = (play) =>
        button(
          `Play ${playName({ ...play, anti: view.negative })}`,
          () => act({ ...attempt, play: playName(play) }),
          { kind: "primary" },
        );
      return { heading, advice, play: attempt, buttons: view.forced.map(choice) };
    }
    default:
      return { heading: `${view.status}!`, advice: "Everyone has passed, so the game is over." };
  }
}
