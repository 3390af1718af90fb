import { clover as facts } from "/facts.js";
import { clover } from "./art.js";
import { clueScreen } from "./clue-check.js";
import { cheer, cloverGame, turn } from "./game.js";
import { howToPlay } from "./how-to-play.js";
import { legendsScreen } from "./legends.js";
import { joinButton, playersMenu } from "./players.js";
import { reportScreen } from "./report.js";
import { cloverSetupScreen } from "./setup.js";

export const cloverOffer = {
  title: facts.title,
  art: clover,
  blurb: "Any list of words, on screen or with the printed kit.",
  links: {
    "new-clover": `Play ${facts.title}`,
    clue: "Check a clue",
    legends: "Legends",
    report: "Keyword report",
  },
  screens: {
    "new-clover": cloverSetupScreen,
    clue: clueScreen,
    legends: legendsScreen,
    report: reportScreen,
  },
  open: cloverGame,
  howToPlay,
  turn,
  cheer,
  hasUndo: (view) => !view.dealtHere,
  waysIn: joinButton,
  menu: playersMenu,
};
