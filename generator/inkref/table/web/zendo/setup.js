import { get } from "../api.js";
import { field, h, redraw, select } from "../dom.js";
import { newGameForm } from "../new-game.js";
import { officialCard } from "./cards.js";
import { houseFields } from "./house.js";

export async function zendoSetupScreen(root, { setTitle }) {
  setTitle("New game of VogonZendo", "zendo");
  const content = await get("zendo");
  const house = houseFields(content);
  const preview = h("div");
  const official = ruleChoice(content.rules, "Draw one at random", (rule) =>
    redraw(preview, rule && officialCard(rule)),
  );
  const first = select(
    [
      ["draw", "Draw at random"],
      ["listed", "Player 1"],
    ],
    "draw",
  );
  const settings = h(
    "section.panel",
    h("h2", "The rules"),
    field("Official rule", official),
    preview,
    field("Who starts", first),
    house.element,
  );
  const read = () => ({
    official: official.value || null,
    drawFirst: first.value === "draw",
    house: house.read(),
  });
  root.append(await newGameForm("zendo", settings, read));
}

export function ruleChoice(rules, noneLabel, onChoice) {
  const options = [["", noneLabel], ...rules.map(({ id, name }) => [id, name])];
  const onchange = ({ target }) => onChoice(rules.find(({ id }) => id === target.value));
  return select(options, "", { onchange });
}
