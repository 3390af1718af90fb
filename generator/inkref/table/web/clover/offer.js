import { clover as facts } from "/facts.js";
import { button } from "../dom.js";
import { clover } from "./art.js";
import { clueScreen } from "./clue-check.js";
import { cheer, cloverGame, turn } from "./game.js";
import { howToPlay } from "./how-to-play.js";
import { legendsScreen } from "./legends.js";
import { joinButton, playersMenu } from "./players.js";
import { reportScreen } from "./report.js";
import { aloneSetupScreen, cloverSetupScreen } from "./setup.js";
import { openTimer, timerButton } from "./timer.js";

export const cloverOffer = {
  title: facts.title,
  art: clover,
  blurb: "Any list of words. With friends or a bot, on screen or with the printed kit.",
  links: {
    "new-clover": `Play ${facts.title}`,
    "clover-alone": "Play with a bot",
    clue: "Check a clue",
    legends: "Legends",
    report: "Keyword report",
  },
  screens: {
    "new-clover": cloverSetupScreen,
    "clover-alone": aloneSetupScreen,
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
  tools: timerButton,
  menu: (view, controls, close) => [
    playersMenu(view, controls, close),
    view.inPlay && button("Set a timer", () => openTimer(view, controls.act, close)),
  ],
};
