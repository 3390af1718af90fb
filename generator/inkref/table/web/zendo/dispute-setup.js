// Calling the referee to a game that is under way on paper.

import { get } from "../api.js";
import { h, redraw } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { newGameForm, seatChoices } from "../new-game.js";
import { ruleCamera } from "./camera.js";
import { officialCard } from "./cards.js";
import { houseFields } from "./house.js";
import { ruleChoice } from "./setup.js";

export async function disputeSetupScreen(root, { setTitle }) {
  setTitle("Settle a dispute", "zendo");
  const content = await get("zendo");
  const [house, card] = [houseFields(content), h("div")];
  const official = ruleChoice(content.rules, "Choose", show);
  official.required = true;
  keepInputs(kept("dispute rules"), [official, ...house.controls]);

  function show() {
    const rule = content.rules.find(({ id }) => id === official.value);
    redraw(card, rule && officialCard(rule));
  }

  const seats = seatChoices([], { read: () => false });
  const read = () => ({
    names: seats.taken().map(({ name }) => name),
    underWay: true,
    official: official.value,
    drawFirst: false,
    house: house.read(),
  });
  const settings = h("section.panel", ruleCamera(official), card, house.element);
  const promise = h(
    "p",
    "Show the referee your game, and it says whether a play is permitted, and who pays.",
  );
  const form = await newGameForm("zendo", settings, read, promise, seats.seatField);
  seats.show();
  form.querySelector(".primary").textContent = "Next: the trees and the board";
  show();
  root.append(form);
}
