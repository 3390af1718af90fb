// The two kits as they come, for someone who only wants to play.

import { clover, zendo } from "/facts.js";
import { get, inOrder, post } from "/web/api.js";
import { button, field, h, select } from "/web/dom.js";
import { openSheet } from "/web/sheet.js";
import { downloads } from "./downloads.js";

const SETTINGS = "studio/cards/settings?of=clover";
const ASKED = ["paper", "ink", "language"];
const ABOUT = "Each is one PDF: the rules, the boards and every card, with nothing of yours in it.";
const ABOUT_FIRST = "Just the sheets for tonight: short rules, the boards and enough cards.";
const TABLES = ["3", "4", "5", "6"].map((players) => [players, players]);

export async function openStandardKits(signal, { firstGame = false } = {}) {
  const { settings, form, translated } = await get(SETTINGS);
  const queue = inOrder(h("div"));
  const files = downloads();
  const players = select(TABLES, "4", { onchange: () => files.clear() });

  function choice(name) {
    const { label, choices } = form.find((input) => input.name === name);
    const isOffered = ([code]) => [...translated, settings.language].includes(code) && code;
    const offered = name === "language" ? [["", "English"], ...choices.filter(isOffered)] : choices;
    const onchange = ({ target: { value } }) => {
      files.clear();
      return queue(() => post(SETTINGS, { name, value }));
    };
    return field(label, select(offered, settings[name], { onchange }));
  }

  const kit = ([game, { title }]) => {
    const order = () => (firstGame ? { game, firstGameFor: Number(players.value) } : { game });
    const make = () =>
      files.make(() => queue(() => post("studio/cards/standard", order(), signal)));
    return h(
      "div.stack",
      { "data-game": game },
      button(`Download ${title}`, make, { kind: "primary" }),
    );
  };
  openSheet(firstGame ? "Print a first game" : "Print a standard kit", () =>
    h(
      "div.stack",
      h("p.hint", firstGame ? ABOUT_FIRST : ABOUT),
      firstGame && field("Players", players),
      ASKED.map(choice),
      h("div.row", Object.entries({ clover, zendo }).map(kit)),
      files.element,
    ),
  );
}
