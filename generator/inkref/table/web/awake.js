// Keeps the screen lit while a game is on. Browsers allow it on HTTPS, and on the table's own computer.

let isWanted = false;
let asked = null;

export function keepAwake(wanted) {
  if (wanted !== isWanted) renew(wanted);
  isWanted = wanted;
}

// The browser drops the lock whenever the page is hidden.
document.addEventListener("visibilitychange", () => renew(isWanted && !document.hidden));

function renew(wanted) {
  asked?.then((lock) => lock?.release());
  asked = wanted ? navigator.wakeLock?.request("screen").catch(() => null) : null;
}
