import { clover } from "./art.js";

export const howToPlay = () => [
  [
    "You are one team.",
    "Each of you has a secret clover with four cards. Two keywords lie under each leaf.",
    clover(),
  ],
  [
    "Write one word on each leaf.",
    "“Honey” links Bee and Toast. Use no keyword, no word of its family, and no made-up word.",
    clover({ lit: 0 }),
  ],
  [
    "Solve each other’s clovers.",
    "The cards are shuffled with a decoy. Place and turn them so that each clue fits its pair. The owner keeps quiet.",
    clover({ label: "?" }),
  ],
  [
    "All four right scores 6.",
    "If not, the wrong cards come off. Try once more, for 1 point a card.",
    clover({ label: 6 }),
  ],
];
