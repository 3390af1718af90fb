import { kept } from "/web/kept.js";

/** Goes to a new game on screen. The page loads afresh, since the colours or the art may be new. */
export function playWith(game) {
  kept("where", game).write(true);
  history.pushState(null, "", `#/new-${game}`);
  location.reload();
}
