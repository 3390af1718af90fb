import { svg } from "../dom.js";

const LEAF = "M0-3C-7-13-22-23-22-36c0-15 17-18 22-5 5-13 22-10 22 5C22-23 7-13 0-3Z";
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
