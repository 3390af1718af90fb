import { zendo } from "/facts.js";
import { correctionMenu } from "./corrections.js";
import { disputeMenu } from "./dispute.js";
import { disputeSetupScreen } from "./dispute-setup.js";
import { isDrafting } from "./draft.js";
import { zendoGame } from "./game.js";
import { cheer, turn } from "./guide.js";
import { howToPlay } from "./how-to-play.js";
import { COLOURS, piece } from "./pieces.js";
import { quickCheckScreen } from "./quick-check.js";
import { guidedSetupScreen, zendoSetupScreen } from "./setup.js";

export const zendoOffer = {
  title: zendo.title,
  art: () => COLOURS.map((colour) => piece({ colour })),
  blurb: "With friends or bots. Every play judged, and every token explained.",
  links: {
    "new-zendo": `Play ${zendo.title}`,
    "learn-zendo": "Learn the game",
    "quick-check": "Quick check",
    dispute: "Settle a dispute",
  },
  screens: {
    "new-zendo": zendoSetupScreen,
    "learn-zendo": guidedSetupScreen,
    "quick-check": quickCheckScreen,
    dispute: disputeSetupScreen,
  },
  open: zendoGame,
  howToPlay,
  turn: (view) => (view.disputing ? null : turn(view)),
  cheer,
  hasUndo: (view) => !isDrafting(view),
  menu: (...given) => [disputeMenu(...given), correctionMenu(...given)],
};
