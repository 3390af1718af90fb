// The table answers faster than a finger bounces, so the second half of a double tap would land
// on the next screen and count as a new move. A small, brief shield takes that tap instead.

import { h } from "./dom.js";

const SHIELD_MS = 350;

let lastTap = null;

addEventListener("click", (click) => (lastTap = click.detail ? click : null), { capture: true });
addEventListener("keydown", (key) => {
  lastTap = null;
  if (key.repeat && key.key === "Enter") key.preventDefault();
});

export function shieldLastTap() {
  if (!lastTap) return;
  const shield = h("div.tap-shield", { onmousedown: (press) => press.preventDefault() });
  shield.style.left = `${lastTap.clientX}px`;
  shield.style.top = `${lastTap.clientY}px`;
  document.body.append(shield);
  setTimeout(() => shield.remove(), SHIELD_MS);
}
