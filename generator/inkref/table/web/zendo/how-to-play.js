import { COLOURS, coin, piece } from "./pieces.js";

export const howToPlay = () => [
  [
    "Draft cards, and build a tree.",
    "It is your own summary of the official rule. Each card in it earns a token.",
    coin(7),
  ],
  [
    "Play a piece.",
    "The rule and your tree must both allow it, or you pay. Take a token from each rival whose tree forbids it.",
    piece({ colour: COLOURS[0] }),
  ],
  [
    "No piece? Play an anti-piece.",
    "The rule and your tree must both forbid that colour there. Take a token from each rival whose tree allows it.",
    piece({ colour: COLOURS.at(-1), anti: true }),
  ],
  [
    "No play? Say so.",
    "If one is found for you, pay a token and make it. When everyone passes, most tokens wins.",
    coin(1),
  ],
];
