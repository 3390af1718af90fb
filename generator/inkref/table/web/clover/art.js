import { svg } from "../dom.js";

const LEAF = "M0-3C-9-11-25-19-25-33c0-15 19-19 25-7 6-12 25-8 25 7C25-19 9-11 0-3Z";
const VEIN = "M0-10V-31";

/** Leaves go clockwise from the top. With `lit`, that one stands out from the rest. */
export function clover({ lit = null, label = null } = {}) {
  const leaf = (at) =>
    svg(
      `g.${lit === null || lit === at ? "leaf" : "pale-leaf"}`,
      { transform: `rotate(${90 * at})` },
      svg("path", { d: LEAF }),
      svg("path.vein", { d: VEIN }),
    );
  return svg(
    "svg.clover",
    { viewBox: "-52 -52 104 104", "aria-hidden": "true" },
    [0, 1, 2, 3].map(leaf),
    label !== null && [svg("circle", { r: 20 }), svg("text", { y: 10 }, label)],
  );
}
