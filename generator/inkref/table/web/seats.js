// Taking, lending and freeing seats.

import { ask } from "./ask.js";
import { button, h } from "./dom.js";

const HELD = {
  here: "On this device",
  taken: "On another device",
  bot: "A bot",
  free: "Not taken",
  freed: "Freed: the host lets you in",
  barred: "Free, but not to a rival",
};
const ON_OFFER = ["free", "freed", "here"];

/** Whether this screen may make a player's open moves. */
export function playsFor(view, seat) {
  if (view.seat !== null) return view.seat === seat;
  const holder = view.holders[seat];
  return holder !== "bot" && (holder !== "taken" || view.isHost);
}

/** On a shared screen, a button that shows one player their secrets. */
export function borrowButton(view, seat, sit, label, kind = "primary") {
  if (view.seat !== null || !ON_OFFER.includes(view.holders[seat])) return null;
  const borrow = async () => (await askForEyes(view.names[seat])) && sit(seat, { borrowed: true });
  return button(label, borrow, { kind, key: `borrow ${seat}`, lead: kind === "primary" });
}

/** Whether the secrets on this screen could next be seen by someone else who uses it. */
export function isLent({ borrowed, dealtHere, seat, holders }) {
  const isShared = holders.filter((holder) => holder === "here").length > 1;
  return borrowed || (dealtHere && seat !== null && isShared);
}

export function askForEyes(name) {
  const advice = `Hand the device to ${name}. Everyone else looks away.`;
  return ask(`For ${name}’s eyes only`, advice, `I am ${name}`);
}

/** Devices that want a freed seat: on the host, to answer; on such a device, its own request. */
export function seatRequests({ asking, names, isHost }, letIn) {
  return asking.map(({ seat, code, formerly, holds }) => {
    const [name, number] = [names[seat], h("strong", code)];
    const others = [...new Set([...holds, formerly ?? seat])].filter((other) => other !== seat);
    const warning = ` That device has played for ${others.map((at) => names[at]).join(" and ")}.`;
    const words = isHost
      ? ["A device asks for ", name, "’s seat. Does ", name, "’s screen show ", number, "?"]
      : ["Waiting for the host to let you in as ", name, ". Show them this number: ", number];
    return h(
      "div.news",
      { role: "status" },
      h("div", words, isHost && others.length > 0 && h("strong", warning)),
      isHost && button("No", () => letIn(code, false), { key: `no ${code}` }),
      isHost && button(`Let ${name} in`, () => letIn(code, true), { kind: "primary", key: code }),
    );
  });
}

/** `extras` are the game's own ways in, such as joining as a new player. */
export function seatPicker(view, { sit, free }, extras) {
  async function take(seat) {
    const showsSecrets = view.dealtHere && !view.finished && view.seat !== seat;
    const name = view.names[seat];
    const advice = `This device will show ${name}’s cards, and will hold the seat.`;
    if (!showsSecrets || (await ask(`Are you ${name}?`, advice, `I am ${name}`, "No"))) {
      await sit(seat);
    }
  }

  async function release(seat) {
    const name = view.names[seat];
    const isOwn = view.holders[seat] === "here";
    const next = isOwn
      ? `Whoever takes it next plays for ${name}`
      : "You confirm who takes it next";
    const advice = `${next}. Every screen will be told.`;
    const yes = isOwn ? "Give it up" : "Free it";
    if (await ask(`Free ${name}’s seat?`, advice, yes, "No")) await free(seat);
  }

  function row(name, seat) {
    const holder = view.holders[seat];
    const mayFree = holder === "here" || (holder === "taken" && view.isHost);
    const label = holder === "here" ? "Give up" : "Free";
    return h(
      "li",
      button(name, () => take(seat), {
        kind: "primary",
        key: `seat ${seat}`,
        disabled: !ON_OFFER.includes(holder),
        "aria-describedby": `holder-${seat}`,
      }),
      h("span.hint", { id: `holder-${seat}` }, HELD[holder]),
      mayFree &&
        button(label, () => release(seat), {
          key: `free ${seat}`,
          "aria-label": `${label} ${name}’s seat`,
        }),
    );
  }

  return h(
    "div.stack",
    h("h2", "Who is using this screen?"),
    h("ul.seats", view.names.map(row)),
    button("Everyone: we pass it round", () => sit(null)),
    h("p.hint", "Choose Everyone too for a screen in the middle of the table."),
    extras,
  );
}
