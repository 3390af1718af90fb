// The studio: a tab for each kind of card, over one project folder.

import { get } from "/web/api.js";
import { follow } from "/web/connection.js";
import { button, h } from "/web/dom.js";
import { decksTab } from "./decks.js";
import { keywordsTab } from "./keywords.js";
import { openStandardKits } from "./standard.js";
import { zendoTab } from "./zendo.js";

/** Longer than from one asking to the next, so that news waits until the typing pauses. */
const NEWS_WAITS_MS = 500;
const TABS = [keywordsTab, zendoTab, decksTab];

await new Promise((done) => {
  const sheet = h("link", { rel: "stylesheet", href: "/web/studio/studio.css" });
  sheet.onload = sheet.onerror = done;
  document.head.append(sheet);
});

export async function studioScreen(root, { id, signal, setTitle, fail }) {
  const tab = TABS.find(({ name }) => name === id) ?? TABS[0];
  setTitle("Make cards", tab.game);
  const project = await get("studio");
  const link = (one) =>
    h(
      "a.button",
      { href: `#/studio/${one.name}`, "aria-current": one === tab && "page" },
      one.title,
    );
  const page = await tab.open(project, { signal, fail });
  root.append(
    h(
      "div.stack.studio",
      h(
        "div.studio-top",
        h(
          "div.row",
          button("Print a first game", () => openStandardKits(signal, { firstGame: true }), {
            kind: "first-game",
          }),
          button("Print a standard kit", () => openStandardKits(signal)),
        ),
        h("nav.tabs", { "aria-label": "Kinds of card" }, TABS.map(link)),
      ),
      page.element,
      h("p.hint", "Your work is saved as you go, in ", h("span.address", project.folder)),
    ),
  );
  if (id === "kits") await openStandardKits(signal);
  // Most news is of this page's own typing, whose card should not have to wait behind it.
  let waiting = 0;
  const soon = (next) => {
    clearTimeout(waiting);
    waiting = setTimeout(() => signal.aborted || page.projectChanged(next), NEWS_WAITS_MS);
  };
  follow("studio", project.stamp, soon, signal).catch(fail);
}
