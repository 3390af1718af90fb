import { svg } from "../dom.js";

const HEART = "M0-2C-7-12-23-22-23-36c0-15 18-18 23-5 5-13 23-10 23 5C23-22 7-12 0-2Z";
const SPOTS = [[-4, -1], [4, -1], [-3.5, 5], [3.5, 5]]; // prettier-ignore

/** Leaves go clockwise from the top. With `lit`, that one stands out from the rest. */
export function clover({ lit = null, label = null, lucky = false } = {}) {
  const leaf = (at) =>
    svg(
      `g.${lit === null || lit === at ? "leaf" : "pale-leaf"}`,
      { transform: `rotate(${90 * at})` },
      svg("path", { d: HEART }),
      svg("path.sheen", { d: HEART, transform: "translate(0 -7) scale(.62)" }),
    );
  return svg(
    "svg.clover",
    { viewBox: "-52 -52 104 104", "aria-hidden": "true" },
    [0, 1, 2, 3].map(leaf),
    label !== null && [svg("circle.disc", { r: 20 }), svg("text", { y: 10 }, label)],
    lucky && ladybird(),
  );
}

function ladybird() {
  return svg(
    "g.ladybird",
    { transform: "translate(30 -6) rotate(-60)" },
    svg("circle", { cy: -8, r: 4.5 }),
    svg("circle.wings", { cy: 1, r: 9 }),
    SPOTS.map(([cx, cy]) => svg("circle", { cx, cy, r: 1.8 })),
  );
}
