import { get } from "../api.js";
import { field, h } from "../dom.js";
import { newGameForm } from "../new-game.js";

export async function cloverSetupScreen(root, { setTitle }) {
  setTitle("New game of So Clover!", "clover");
  const { usualDecoys, mostDecoys } = await get("clover");
  const decoys = h("input", {
    type: "number",
    min: 0,
    max: mostDecoys,
    value: usualDecoys,
    required: true,
  });
  const settings = h(
    "section.panel",
    h("h2", "How hard?"),
    field("Decoy cards for each board", decoys),
    h("p.hint", "More decoys make a board harder to solve."),
  );
  root.append(await newGameForm("clover", settings, () => ({ decoys: Number(decoys.value) })));
}
