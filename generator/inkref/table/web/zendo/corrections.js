// Beside the printed kit: putting right one thing that was entered wrongly. The rest follows.

import { get } from "../api.js";
import { button, field, h, redraw, select } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { playsFor } from "../seats.js";
import { openSheet } from "../sheet.js";
import { board, Hand, tray } from "./board.js";
import { correctCatchUp } from "./catch-up.js";
import { houseFields } from "./house.js";
import { correct } from "./misfits.js";
import { playName } from "./pieces.js";
import { movesOf, told } from "./story.js";
import { enterTree } from "./tree-entry.js";

const FOLLOWS = "The later moves stay, and the tokens are counted again.";

export function correctionMenu(view, controls, closeMenu) {
  if (view.dealtHere || view.putAway) return null;
  const entry = (label, open) =>
    button(label, () => {
      closeMenu();
      return open();
    });
  const tree = (name, seat) =>
    playsFor(view, seat) && entry(`Correct ${name}’s tree`, () => enterTree(controls, seat));
  return [
    !view.treesMayChange && view.names.map(tree),
    entry("Correct the names or rules", () => correctSetup(view, controls)),
  ];
}

export async function correctMove({ latest, act }, number) {
  const view = latest();
  const event = movesOf(view)[number - 1];
  if (event.position) return correctCatchUp({ latest, act }, number, event);
  const then = await get(`zendo/before/${view.id}/${number}`);
  const isAnswer = !["attempt", "claim"].includes(event.kind);
  const rivals = view.names
    .map((name, seat) => [seat, name])
    .filter(([seat]) => seat !== then.turn && playsFor(view, seat));
  const who = select(rivals, event.seat);
  const body = h("div.stack");
  const hand = new Hand((play) => send(playing(play)), draw);
  const sheet = openSheet(`Correct move ${number}`, () => h("div.correcting", body));

  function playing({ colour, space }) {
    const play = playName({ colour, space });
    if (isAnswer) return { do: "propose", seat: Number(who.value), play };
    return { do: "attempt", seat: event.seat, play };
  }

  /** Others may play on meanwhile. If they renumber the moves, the table refuses this as stale. */
  async function send(instead) {
    const isSameMove = JSON.stringify(movesOf(latest())[number - 1]) === JSON.stringify(event);
    const { version } = isSameMove ? latest() : view;
    if (
      !(await correct(
        { latest, act },
        { do: "correct-move", version, move: number, seat: event.seat, instead },
      ))
    )
      return;
    sheet.addEventListener("close", () => document.querySelector(".latest-news")?.focus());
    sheet.close();
  }

  function draw() {
    const nothing = () => send({ do: "agree", seat: event.seat });
    redraw(
      body,
      h("div.panel.latest-event", told({ ...event, payments: [] })),
      h(
        "p.hint",
        `Tap the colour and the space that were really ${isAnswer ? "proposed" : "played"}. ${FOLLOWS}`,
      ),
      isAnswer && rivals.length > 1 && field("Who proposed it", who),
      board({ ...then, play: event.play, house: view.house }, hand, (space) =>
        hand.toggle({ space }),
      ),
      tray(hand, { anti: then.negative }),
      event.kind === "attempt" && button("Strike this move out", () => send(null)),
      event.kind === "propose" && button("Nothing was proposed", nothing),
    );
  }

  draw();
}

async function correctSetup(view, controls) {
  const [content, { longestName }] = await Promise.all([get("zendo"), get("table")]);
  const rules = [view.official, ...content.rules.filter(({ id }) => id !== view.official.id)];
  const options = rules.map(({ id, name }) => [id, name]);
  const official = select(options, view.official.id);
  const house = houseFields({ ...content, house: view.house });
  const names = view.names.map((value) =>
    h("input", { value, maxlength: longestName, autocomplete: "off", required: true }),
  );
  const work = kept(view.id, "set-up");
  keepInputs(work, [official, ...house.controls, ...names]);

  async function onsubmit(event) {
    event.preventDefault();
    const correction = {
      names: names.map(({ value }) => value.trim()),
      official: rules.find(({ id }) => id === official.value),
      house: house.read(),
    };
    if (!(await correct(controls, { do: "correct-setup", ...correction }))) return;
    work.forget();
    sheet.close();
  }

  const sheet = openSheet("Names and rules", () =>
    h(
      "form.stack",
      { onsubmit },
      names.map((input, seat) => field(`Player ${seat + 1}`, input)),
      field("Official rule", official),
      house.element,
      h("p.hint", FOLLOWS),
      h("button.button.primary", "Correct them"),
    ),
  );
}
