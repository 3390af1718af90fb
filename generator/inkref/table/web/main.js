// Shows the screen that the address names.

import { clueScreen } from "./clover/clue-check.js";
import { legendsScreen } from "./clover/legends.js";
import { cloverSetupScreen } from "./clover/setup.js";
import { h } from "./dom.js";
import { gameScreen } from "./game.js";
import { lobbyScreen } from "./lobby.js";
import { describe, dismissNotice, showNotice } from "./notices.js";
import { countEachTapOnce } from "./taps.js";
import { quickCheckScreen } from "./zendo/quick-check.js";
import { zendoSetupScreen } from "./zendo/setup.js";

const SCREENS = new Map([
  ["new-zendo", zendoSetupScreen],
  ["quick-check", quickCheckScreen],
  ["new-clover", cloverSetupScreen],
  ["clue", clueScreen],
  ["legends", legendsScreen],
  ["game", gameScreen],
]);

let visit = null;

async function showScreen() {
  if (visit) document.querySelector("#title").focus();
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [, name, id] = location.hash.split("/");
  const root = h("div");
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.querySelector("main").replaceChildren(root);
  dismissNotice();
  scrollTo(0, 0);

  const setTitle = (title, game = "") => {
    if (signal.aborted) return;
    document.body.dataset.game = game;
    document.querySelector("#title").textContent = title;
    document.title = `${title} · inkref`;
  };
  try {
    await (SCREENS.get(name) ?? lobbyScreen)(root, { id, signal, setTitle });
  } catch (error) {
    const back = h("a.button", { href: "#/" }, "All games");
    root.replaceChildren(h("section.panel.narrow", describe(error), back));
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
