// Telling the referee where a game stands: the board, then the tokens and the turn.

import { zendo } from "/facts.js";
import { button, counted, field, h, redraw, select } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { playsFor } from "../seats.js";
import { openSheet } from "../sheet.js";
import { enterBoard } from "./board-entry.js";
import { correct } from "./misfits.js";
import { playName } from "./pieces.js";

/** A position in the form that the referee takes. */
export function worded({ pieces, antiPieces, turn, negative, play }) {
  const boardNow = { pieces: pieces.map(playName), antiPieces: antiPieces.map(playName) };
  return { ...boardNow, turn, negative, play: play ? playName(play) : null };
}

/** What `enterBoard` needs, to take a followed game on to a later board. */
export function catchingUp(controls) {
  const view = controls.latest();
  function finish(now) {
    const known = [...view.pieces, ...view.antiPieces.map(asAnti)].map(playName);
    const added = [...now.pieces, ...now.antiPieces.map(asAnti)].filter(
      (each) => !known.includes(playName(each)),
    );
    const lost = view.pieces.filter((old) => !now.pieces.map(playName).includes(playName(old)));
    const news = [
      added.length > 0 ? `New: ${added.map(playName).join(", ")}.` : "No piece is new.",
      lost.length > 0 && ` No longer there: ${lost.map(playName).join(", ")}.`,
    ];
    const turn = (view.turn + added.length) % view.names.length;
    const [only] = added;
    const isNextPlay =
      added.length === 1 &&
      lost.length === 0 &&
      view.phase === "play" &&
      Boolean(only.anti) === view.negative &&
      playsFor(view, view.turn);
    const asPlay = isNextPlay && {
      label: `Count it as ${view.names[view.turn]}’s play`,
      move: {
        do: "attempt",
        seat: view.turn,
        play: playName({ ...only, anti: false }),
        version: view.version,
      },
    };
    enterTokens(controls, { ...now, turn }, { news, asPlay });
  }
  return {
    game: view.id,
    house: view.house,
    rule: view.official.id,
    from: view,
    work: kept(view.id, "catch up"),
    finish,
  };
}

/** Puts right an earlier catch-up, which is move `number`. */
export function correctCatchUp(controls, number, { seat, position }) {
  const { id, house } = controls.latest();
  const send = (instead) => correct(controls, { do: "correct-move", move: number, seat, instead });
  const finish = (now) => enterTokens(controls, { ...position, ...now, turn: seat }, { send });
  enterBoard({ game: id, house, from: position, work: kept(id, "catch up"), finish });
}

const asAnti = (play) => ({ ...play, anti: true });

/** With a `play` in the position, the referee can make it once it has the tokens. */
export function enterTokens({ latest, act }, position, { news, asPlay, send = act, done } = {}) {
  const view = latest();
  const total = h("p.hint", { role: "status" });
  const counts = view.players.map(({ name, tokens }, seat) =>
    h("input", {
      type: "number",
      inputmode: "numeric",
      min: 0,
      max: zendo.mostTokens,
      required: true,
      value: position.tokens?.[seat] ?? tokens,
      "aria-label": `${name}’s tokens`,
    }),
  );
  const turn = select([...view.names.entries()], position.turn ?? 0);
  const rounds = Array.from({ length: view.lastRound ?? 0 }, (_, at) => [at + 1, at + 1]);
  const round = select([["", "Choose"], ...rounds], position.round, { required: true });
  const work = kept(view.id, "tokens", view.version);
  keepInputs(work, counts);

  function purse(input, seat) {
    const name = view.names[seat];
    const step = (sign, by, words) => {
      const onclick = () => {
        input.value = Math.min(Math.max(Number(input.value) + by, 0), zendo.mostTokens);
        input.dispatchEvent(new Event("input", { bubbles: true }));
      };
      return button(sign, onclick, { kind: "repeats", "aria-label": `${words} for ${name}` });
    };
    return h(
      "div.counter",
      h("b", name),
      step("−", -1, "One fewer"),
      input,
      step("+", 1, "One more"),
    );
  }

  function addUp() {
    const held = counts.reduce((sum, { value }) => sum + Number(value), 0);
    const earned = view.players.reduce((sum, { clauses }) => sum + clauses, 0);
    const doubt = `That is more than the ${earned} that the trees earned. Is a tree missing a card?`;
    redraw(total, `${counted(held, "token")} in all. `, held > earned && h("b", doubt));
  }

  async function goOn(play) {
    if (!form.reportValidity()) return;
    const now = worded({ ...position, turn: Number(turn.value), play });
    const tokens = counts.map(({ value }) => Number(value));
    if (await send({ do: "catch-up", ...now, tokens, round: Number(round.value) || null }))
      finish();
  }

  function finish() {
    work.forget();
    sheet.close();
    done?.();
  }

  function onsubmit(event) {
    event.preventDefault();
    return goOn(position.play);
  }

  const play = position.play && playName({ ...position.play, anti: position.negative });
  const form = h(
    "form.stack.tokens",
    { onsubmit, oninput: addUp },
    news && h("p", news),
    asPlay &&
      button(asPlay.label, async () => (await act(asPlay.move)) && finish(), { kind: "primary" }),
    h(
      "p.hint",
      play
        ? `Count the tokens as they were before ${play}. The referee makes the payments for it.`
        : `${asPlay ? "Or count" : "Count"} the tokens as they lie now.`,
    ),
    h("div.counters", counts.map(purse)),
    total,
    rounds.length > 0 && field("Which round is it?", round),
    !play && field("Whose turn is it?", turn),
    h(`button.button.${asPlay ? "" : "primary"}`, play ? `Go on, with ${play}` : "Go on from here"),
    play && button("Go on without that play", () => goOn(null)),
  );
  addUp();
  const sheet = openSheet("The tokens", () => form);
}
