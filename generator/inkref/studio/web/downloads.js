// Has files made, starts their download, and says what came of it.

import { counted, h, redraw } from "/web/dom.js";
import { asSentence } from "/web/notices.js";
import { problemList } from "./proof.js";

/** With a `grid`, a problem in its file is told by its row there. */
export function downloads(grid = null) {
  const element = h("div.stack", { role: "status" });
  let stamp = "";

  /** `ask` resolves to the studio's answer, or to nothing if it did not get that far. */
  async function make(ask) {
    if (element.getAttribute("aria-busy") === "true") return;
    element.setAttribute("aria-busy", true);
    redraw(element, h("p.hint", "Working…"));
    let made = null;
    try {
      made = await ask();
    } finally {
      stamp = made?.stamp;
      redraw(element, made && result(made, grid));
      element.setAttribute("aria-busy", false);
    }
    if (made && made.files.length === 1) element.querySelector("a").click();
    if (made) element.scrollIntoView({ block: "nearest" });
  }

  /** The links go, unless the project is as it was when their files were made. */
  function clear(now = null) {
    if (now !== stamp && element.getAttribute("aria-busy") !== "true") redraw(element);
  }

  return { element, make, clear };
}

function result(made, grid) {
  const { files, problems, notes, stamp, isAgain, new: fresh = null, takeOut = [] } = made;
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return [h("strong", "No file was made."), problemList(errors, grid)];
  const link = ({ name, about }) => {
    const href = `/api/studio/output/${name.split("/").map(encodeURIComponent).join("/")}`;
    const download = name.split("/").at(-1);
    return h("p", h("a", { href, download }, download), ` (${about})`);
  };
  return [
    (isAgain || fresh === 0) && h("p", "No card is new since the last PDF."),
    fresh > 0 &&
      h("p", `${isAgain ? "The last changes again: " : ""}${counted(fresh, "card")} to print.`),
    files.map(link),
    takeOut.length > 0 && [
      h("p", "Take these old cards out:"),
      h(
        "ul.old-cards",
        takeOut.map((name) => h("li", name)),
      ),
    ],
    // A project's own notes, and its files' problems, are beside its cards already.
    !stamp && notes.map((note) => h("p.hint", asSentence(note))),
    problemList(
      problems.filter(({ file }) => !file?.includes("/")),
      grid,
    ),
  ];
}
