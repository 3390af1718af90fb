// Playing with bots: waiting for their model, and what they say.

import { clover as facts } from "/facts.js";
import { get, post } from "../api.js";
import { button, h, redraw } from "../dom.js";
import { describe } from "../notices.js";

const POLL_MS = 500;

export const ENGLISH_ONLY =
  "Bots read these keywords through their translations. They give and understand English clues.";

export function spareBotNames(taken) {
  return facts.botNames.filter((bot) => !taken.some((n) => n.toLowerCase() === bot.toLowerCase()));
}

/** Returns a function for the views of one game. It shows nothing once the model is ready. */
export function modelPanel() {
  const element = h("section.panel.narrow.model", { hidden: true });
  const bar = h("progress", { "aria-label": "The bot is getting ready" });
  const words = h("p");
  let isFollowing = false;

  async function follow(asking) {
    isFollowing = true;
    const model = await asking.catch(() => null);
    if (model) show(model);
    isFollowing = element.isConnected && !model?.isReady;
    if (isFollowing) setTimeout(() => follow(model ? get("clover/model") : start()), POLL_MS);
  }

  const start = () => post("clover/model");
  const others = h("p.hint", "Or play on without it, under More › Players.");
  let shownTrouble = null;

  function show({ isReady, step, share, trouble }) {
    element.hidden = isReady;
    element.classList.toggle("trouble", Boolean(trouble));
    if (trouble && trouble.message === shownTrouble) return;
    shownTrouble = trouble?.message;
    if (trouble) {
      const again = button("Try again", start, { kind: "primary" });
      return redraw(element, h("div", { role: "alert" }, describe(trouble)), others, again);
    }
    words.textContent = `The bot is getting ready. ${step}…`;
    if (share > 0) bar.value = share;
    else bar.removeAttribute("value");
    redraw(element, words, bar);
  }

  return ({ bots, boards }) => {
    if (bots.busy === null) return null;
    others.hidden = boards.filter(({ bot, away }) => !bot && !away).length < 2;
    if (!isFollowing) follow(start());
    return element;
  };
}

/** Why the bot laid the cards as it did, at each attempt on the latest board. */
export function botRemarks({ bots: { remarks }, names }) {
  const part = (title, attempt) => {
    const said = remarks.filter((remark) => remark.attempt === attempt);
    const lines = said.map(({ reason }) => h("li", { dir: "auto" }, reason));
    return said.length > 0 && h("div", h("p.hint", title), h("ul", lines));
  };
  if (remarks.length === 0) return null;
  const heading = h("h3", `How ${names[remarks[0].seat]} read the clues`);
  return h("section.panel.remarks", heading, facts.attempts.map(part));
}
