// Joining and leaving between boards, and correcting the names.

import { ask } from "../ask.js";
import { button, field, h } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { openSheet } from "../sheet.js";
import { spareBotNames } from "./bots.js";

/** For the seat picker. The newcomer gets their seat at once; on a device in use, only on loan. */
export function joinButton(view, { act, sit, latest }) {
  const borrowed = view.seated || view.holders.includes("here");
  const seatThem = (name) =>
    sit(
      latest().names.findIndex((one) => isSame(one, name)),
      { borrowed },
    );
  return !view.finished && button("I am a new player", () => openJoining(view, act, seatThem));
}

export function playersMenu(view, { act }, close) {
  const label = view.dealtHere ? "Correct a name" : "Correct a name or the decoys";
  const amend = button(label, () => openAmending(view, act, close));
  if (view.finished) return amend;
  const leave = async (seat) => {
    const name = view.names[seat];
    const goesOn = view.boards.some(({ scored, away }, at) => at !== seat && !scored && !away);
    const details = goesOn
      ? `A board that is not scored yet does not count. ${name} can come back.`
      : `Only ${name}’s board is left. It will not count, and the game will end here.`;
    if (!(await ask(`Play on without ${name}?`, details, `${name} leaves`, "No"))) return;
    if (await act({ do: "leave", board: seat })) close();
  };
  const canSpareOne = view.boards.filter(({ away }) => !away).length > 2;
  const change = ({ name, away, bot }, seat) =>
    away
      ? button(`${name} comes back`, () => act({ do: "join", name, bot }).then(close))
      : canSpareOne && button(`Play on without ${name}`, () => leave(seat));
  const add = button("Add a player", () => openJoining(view, act, close));
  const [name] = spareBotNames(view.names);
  const addBot = button("Add a bot", () => act({ do: "join", name, bot: true }).then(close));
  const noBot = h("p.hint", "Bots need English words, so none can join this game.");
  const bot = view.dealtHere && name && (view.bots.canPlay ? addBot : noBot);
  const choices = view.puzzle?.isOpen
    ? [h("p.hint", "Players can join or leave when this board is scored."), amend]
    : [add, bot, amend, view.boards.map(change)];
  return h("details", h("summary", "Players"), h("div.stack", choices));
}

function openAmending(view, act, amended) {
  const names = view.names.map((value) =>
    h("input", { value, required: true, autocomplete: "off" }),
  );
  const decoys = h("input", { type: "number", min: 0, value: view.decoys, required: true });
  const draft = kept(view.id, "amending", ...view.names);
  keepInputs(draft, [decoys, ...names]);
  openSheet("Correct the game", (close) => {
    async function onsubmit(event) {
      event.preventDefault();
      const given = { names: names.map(({ value }) => value), decoys: Number(decoys.value) };
      if (!(await act({ do: "amend", ...given }))) return;
      draft.forget();
      close();
      amended();
    }
    return h(
      "form.stack",
      { onsubmit },
      names.map((input, seat) => field(`Player ${seat + 1}`, input)),
      !view.dealtHere && field("Decoy cards for each board", decoys),
      h("button.button.primary", "Correct it"),
    );
  });
}

function openJoining(view, act, joined) {
  const [input, draft] = [
    h("input", { required: true, autocomplete: "off" }),
    kept(view.id, "joiner"),
  ];
  keepInputs(draft, [input]);
  openSheet("A new player", (close) => {
    async function onsubmit(event) {
      event.preventDefault();
      const name = input.value.trim();
      if (!(await act({ do: "join", name }))) return;
      draft.forget();
      close();
      await joined(name);
    }
    const advice = h("p.hint", "Players join between boards.");
    return h(
      "form.stack",
      { onsubmit },
      field("Name", input),
      advice,
      h("button.button.primary", "Join"),
    );
  });
}

function isSame(name, other) {
  const plain = (text) => text.normalize().replace(/\s+/g, " ").toLowerCase();
  return plain(name) === plain(other);
}
