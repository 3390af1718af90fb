// A photo of a tree, with what the referee made of it drawn over it.

import { button, h } from "../dom.js";
import { asSentence } from "../notices.js";
import { band } from "./cards.js";
import { coin } from "./pieces.js";

const VERDICTS = {
  valid: ["allowed", "Is that every card, the top one too?"],
  unsure: ["doubtful", "The referee is not sure. Compare it with the table."],
  invalid: ["forbidden", "These cards do not make a tree."],
};

/** `seen` is from the photo, and `built` is the builder's answer for it. `correct` takes a place. */
export function photoOfTree(seen, built, faces, { correct, another }) {
  const placed = ([left, top, wide, tall]) => ({
    "--x": left,
    "--y": top,
    "--wide": wide,
    "--tall": tall,
  });
  const card = ({ name, at, box }) => {
    const face = faces.find((each) => each.name === name) ?? { tint: "muted" };
    const press = {
      type: "button",
      "aria-label": `${name}, in the photo`,
      onclick: () => correct(at),
    };
    return h("button.seen", { ...placed(box), ...band(face), ...press }, h("span", name));
  };
  const mark = ({ box }, at) => h("span.fault", placed(box), h("b", at + 1));
  const problem = ({ message, remedy }) => h("li", asSentence(message), " ", remedy);
  const [look, heading] = VERDICTS[seen.status];
  const picture = h("img", { src: seen.picture, alt: "Your photo" });
  return [
    h(
      "div.snapshot.daylit",
      { "--shape": seen.shape },
      picture,
      seen.cards.map(card),
      seen.problems.map(mark),
    ),
    h(
      "div.stack",
      seen.sentence && h("p.in-english", seen.sentence),
      h("p.reading", coin(built.tokens), h("span", built.reading)),
      h(
        `div.ruling.${look}`,
        { role: "status" },
        h("strong", heading),
        seen.problems.length > 0
          ? h("ol", seen.problems.map(problem))
          : h("p", "Tap a card to correct it."),
      ),
      h(
        "div.row.tools",
        built.whole && button("Correct it by hand", () => correct(null)),
        another && button("Another tree in this photo", another),
      ),
    ),
  ];
}
