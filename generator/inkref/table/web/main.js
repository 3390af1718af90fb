// Shows the screen that the address names.

import { get } from "./api.js";
import { isTrouble, reconnected, showTrouble } from "./connection.js";
import { h } from "./dom.js";
import { gameScreen } from "./game.js";
import { GAMES } from "./games.js";
import { lobbyScreen } from "./lobby.js";
import { describe, dismissNotice, showNotice } from "./notices.js";
import { closeSheets } from "./sheet.js";
import { countEachTapOnce } from "./taps.js";

const SCREENS = new Map([
  ["game", gameScreen],
  ["studio", studioScreen],
  ...Object.values(GAMES).flatMap(({ screens }) => Object.entries(screens)),
]);

let visit = null;

/** Its files are served only by “inkref studio”. */
async function studioScreen(...given) {
  if (!(await get("table")).hasStudio) {
    const remedy = "It opens only on the computer that runs “inkref studio”.";
    throw Object.assign(new Error("the studio is not open here"), { remedy });
  }
  return (await import("/web/studio/screen.js")).studioScreen(...given);
}

async function showScreen() {
  if (visit) document.querySelector("#title").focus();
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, name, id] = location.hash.split("/");
  const root = h("div");
  closeSheets();
  document.querySelector("main").replaceChildren(root);
  dismissNotice();
  showTrouble(null);
  scrollTo(0, 0);

  const setTitle = (title, game = "") => {
    if (signal.aborted) return;
    document.body.dataset.game = game;
    document.querySelector("#title").textContent = title;
    document.title = `${title} · inkref`;
  };
  const fail = async (error) => {
    if (signal.aborted) return;
    closeSheets();
    showTrouble(null);
    if (!isTrouble(error)) {
      const back = h("a.button", { href: "#/" }, "All games");
      return root.replaceChildren(h("section.panel.narrow", describe(error), back));
    }
    await reconnected(signal);
    if (!signal.aborted) showScreen();
  };
  try {
    await (SCREENS.get(name) ?? lobbyScreen)(root, { id, signal, setTitle, fail });
  } catch (error) {
    await fail(error);
  }
}

addEventListener("hashchange", showScreen);
// Any refusal that a screen does not deal with itself is shown as a notice.
addEventListener("unhandledrejection", (event) => {
  showNotice(event.reason);
  if (event.reason.problem) event.preventDefault();
});
countEachTapOnce();
showScreen();
