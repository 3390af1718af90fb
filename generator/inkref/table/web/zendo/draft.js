// On screen: the secret draft, and then building the trees out of sight.

import { ask } from "../ask.js";
import { button, h, redraw } from "../dom.js";
import { borrowButton } from "../seats.js";
import { cardPicture, cardRow, officialCard } from "./cards.js";
import { guidedMark, lesson } from "./coach.js";
import { coin } from "./pieces.js";
import { botMark } from "./players.js";
import { tree } from "./tree.js";
import { enterTree } from "./tree-entry.js";

export function isDrafting({ dealtHere, phase }) {
  return dealtHere && ["draft", "summarise"].includes(phase);
}

/** The others pick at the same time, so a part is redrawn only if it changed: no tap is lost. */
export function draftScreen({ act, sit, latest }) {
  const [guide, main] = [part("section.guide"), part("div.stack")];
  const [own, table, rule] = [part("div"), part("section.panel"), part("div")];
  const side = h("div.stack", table.element, rule.element);
  const work = h("div.stack", guide.element, main.element, own.element);
  const root = h("div.drafting", work, side);
  let view, chosen, chosenIn;

  const isDue = (seat) =>
    view.phase === "draft" ? view.toPick.includes(seat) : !view.players[seat]?.built;

  /** A device that is passed round hides the cards as soon as their owner is done. */
  async function actAndHide(move) {
    const { borrowed } = view;
    const counted = await act(move);
    if (counted && borrowed && !(isDrafting(latest()) && isDue(view.seat))) await sit(null);
    return counted;
  }

  async function pick(keep) {
    const [card, { seat }] = [view.hand[chosen], view];
    const details = "It earns no token, and you get no other card for it.";
    if (!keep && !(await ask(`Discard ${card}?`, details, "Discard it", "No"))) return;
    await actAndHide({ do: "pick", seat, card, keep });
  }

  function hand() {
    const choice = (name, at) =>
      h(
        "button.offer",
        {
          type: "button",
          key: `card ${at}`,
          lead: at === 0,
          "aria-pressed": String(at === chosen),
          onclick: () => choose(at),
        },
        cardPicture({ name }, view.id),
        at === view.hand.indexOf(view.coach?.card) && h("span.badge", "Good pick"),
      );
    const face = view.faces.find(({ name }) => name === view.hand[chosen]);
    const note = face && [
      h("strong", `${face.name}:`),
      " ",
      face.text,
      " ",
      view.coach?.notes[face.name],
    ];
    return [
      h("div.hand", { role: "group", "aria-label": "Your hand" }, view.hand.map(choice)),
      h(
        "div.picking",
        h("p", { role: "status" }, note ?? h("span.hint", "Tap a card to read it.")),
        h(
          "div.row",
          button("Discard", () => pick(false), { disabled: !face }),
          button(face ? `Take ${face.name}` : "Take", () => pick(true), {
            kind: "primary",
            key: "take",
            disabled: !face,
          }),
        ),
      ),
    ];
  }

  function choose(at) {
    chosen = at;
    draw(view);
    root.querySelector(".picking").scrollIntoView({ block: "nearest" });
  }

  function building() {
    const player = view.players[view.seat];
    const open = () => enterTree({ latest, act: actAndHide }, view.seat);
    const label = player.built ? "Change your tree" : "Build your tree";
    return h(
      "section.panel",
      player.tree && tree(player.tree, view.faces),
      player.built && h("p.reading", coin(player.tokens), h("span", player.reading || "No tree")),
      button(label, open, { kind: player.built ? "plain" : "primary", key: "build", lead: true }),
    );
  }

  function task() {
    if (view.seat === null) return null;
    if (view.phase === "summarise") return building();
    return isDue(view.seat) && hand();
  }

  function drafted() {
    const names = view.players[view.seat]?.drafted ?? [];
    const cards = cardRow(names, view.id, "Your cards");
    return names.length > 0 && h("section.panel.own-cards", h("h3", "Your cards"), cards);
  }

  function seatRow({ name }, seat) {
    const [doing, done, errand] =
      view.phase === "draft" ? ["Picking…", "Picked", "pick"] : ["Building…", "Built", "tree"];
    const mayLook = isDue(seat) || view.phase === "summarise";
    const borrow = mayLook && borrowButton(view, seat, sit, `${name}’s ${errand}`);
    const state = isDue(seat) ? h("span.hint", doing) : h("span.done", `✓ ${done}`);
    return h("li", h("strong", name), botMark(view, seat), state, borrow);
  }

  function draw(next) {
    view = next;
    const { seat, picksLeft, phase } = view;
    if (chosenIn !== `${seat} ${picksLeft}`) [chosen, chosenIn] = [null, `${seat} ${picksLeft}`];
    const due = view.names.map((_, each) => isDue(each));
    const [heading, advice] = instructions(view, due);
    const player = view.players[seat];
    root.classList.toggle("shared", seat === null);
    const title = view.borrowed ? `${player.name}: ${heading.toLowerCase()}` : heading;
    guide.show([title, advice], () => [h("h2", title, guidedMark(view)), h("p", advice)]);
    main.show([chosenIn, phase, due[seat], chosen, player], task);
    own.show([seat, phase, player?.drafted], () => h("div.stack", lesson(view), drafted()));
    table.show([seat, phase, due, view.holders], () => [
      h("h3", "At the table"),
      h("ul.drafters", view.players.map(seatRow)),
    ]);
    rule.show([], () => officialCard(view.official, view.id));
    return root;
  }

  return draw;
}

function instructions(view, due) {
  const waiting = `Waiting for ${view.names.filter((_, seat) => due[seat]).join(", ")}.`;
  const shared = "Each player uses their own phone, or taps their name to borrow this screen.";
  if (view.phase === "summarise") {
    const own = "Use every card that you can. The trees are shown together once all are built.";
    return ["Build the trees", view.seat === null ? shared : due[view.seat] ? own : waiting];
  }
  const heading = `Pick ${view.house.hand - view.picksLeft + 1} of ${view.house.hand}`;
  if (view.seat === null) return [heading, shared];
  const next = view.names[(view.seat + 1) % view.names.length];
  const rest = view.picksLeft > 1 ? `The rest go to ${next}.` : "It is the last.";
  return [heading, due[view.seat] ? `Take a card, or discard it. ${rest}` : waiting];
}

function part(selector) {
  const element = h(selector);
  let shown = null;
  function show(dependsOn, contents) {
    if (shown === JSON.stringify(dependsOn)) return;
    shown = JSON.stringify(dependsOn);
    redraw(element, contents());
  }
  return { element, show };
}
