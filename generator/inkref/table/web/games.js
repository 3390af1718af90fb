// The games on offer. Each describes itself: its title, its box on the first page, its screens.
// For a view, `turn` gives what `showTurn` takes, and `tools` what goes in the top bar. `cheer` gives
// the words for a moment to celebrate, and is also handed the view before.

import { cloverOffer } from "./clover/offer.js";
import { zendoOffer } from "./zendo/offer.js";

export const GAMES = { zendo: zendoOffer, clover: cloverOffer };
