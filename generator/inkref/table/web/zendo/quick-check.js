// Build a tree, set up a board, and see what is legal and why.

import { get, inOrder, post } from "../api.js";
import { follow } from "../connection.js";
import { button, counted, h, redraw } from "../dom.js";
import { keepInputs, kept } from "../kept.js";
import { asSentence, describe } from "../notices.js";
import { board, Hand, miniature, tray } from "./board.js";
import { enterBoard } from "./board-entry.js";
import { openBuilder } from "./builder.js";
import { cameraButton, choose, ruleCamera } from "./camera.js";
import { officialCard, quoting } from "./cards.js";
import { houseFields } from "./house.js";
import { coin, gridOf, playName } from "./pieces.js";
import { ruleChoice } from "./setup.js";
import { tree } from "./tree.js";

const BLANK = { reading: "", plays: [], anyway: false };

export async function quickCheckScreen(root, { setTitle, signal, fail }) {
  setTitle("Quick check", "zendo");
  const [content, listing] = await Promise.all([get("zendo"), get("games")]);
  const [notice, { element, check }] = [h("div"), workbench(content)];
  let shown = null;

  function show({ games }) {
    const inPlay = games.filter(({ game, inPlay }) => inPlay && game === "zendo");
    const ids = String(inPlay.map(({ id }) => id));
    if (ids === shown) return;
    shown = ids;
    redraw(notice, inPlay.length > 0 && duringPlay(inPlay));
    check();
  }

  root.append(notice, element);
  show(listing);
  follow("games", listing.stamp, show, signal).catch(fail);
}

function duringPlay(games) {
  async function putAway() {
    for (const { id } of games) {
      const { version } = await get(`games/${id}`);
      await post(`games/${id}`, { do: "put-away", version });
    }
  }
  const [{ id }] = games;
  return h(
    "div.news.in-play",
    h("div", "A game is in play, so this judges only the plays that you try, and tells its players."),
    h("a.button", { href: `#/game/${id}` }, "Back to the game"),
    button(`Put ${games.length > 1 ? "the games" : "it"} away`, putAway),
  );
}

function workbench(content) {
  const [playArea, treePanel, ruleCard] = [h("div.stack.trying"), h("section.panel"), h("div")];
  const queue = inOrder(playArea);
  const { hand: _, length: __, ...houseOptions } = content.houseOptions;
  const fits = ({ space }) => gridOf(house.read()).spaces.includes(space);
  const house = houseFields({ ...content, houseOptions }, () =>
    check(() => (inputs.plays.every(fits) ? null : placing(inputs.plays.filter(fits)))),
  );
  const official = ruleChoice(content.rules, "None", () => check());
  keepInputs(kept("quick check house"), [official, ...house.controls]);
  const work = kept("quick check");
  const hand = new Hand((play) => tryOut(() => [...onBoard(), play]), draw);
  /** The last of the `plays` is judged. If it is illegal it stays only when placed `anyway`. */
  let inputs = work.read(BLANK);
  /** The referee's answer is about these very inputs, or else there is none. */
  let [answer, refusal] = [null, null];
  const earlier = [];

  const onBoard = () => answer?.pieces ?? inputs.plays;
  const placing = (plays, anyway = false) => ({ plays, anyway, asItStands: false });

  /** `change` gives what differs from the inputs that the taps before it led to. */
  const check = (change = () => null, { isStep = true } = {}) =>
    queue(async () => {
      const changed = change();
      if (changed && isStep) earlier.push(inputs);
      inputs = { ...inputs, ...changed };
      work.write(inputs);
      const { reading: summary, plays, anyway, asItStands } = inputs;
      const rules = { summary, official: official.value || null, house: house.read() };
      const outcome = await post("zendo/check", { ...rules, pieces: plays.map(playName), anyway, asItStands })
        .then((ruled) => [ruled, null])
        .catch((refused) => [null, refused]);
      [answer, refusal] = outcome;
      draw();
      return true;
    });

  async function tryOut(plays) {
    await check(() => placing(plays()));
    playArea.querySelector(".ruling, .feedback").scrollIntoView({ block: "nearest" });
  }

  function onSpace(space) {
    if (!onBoard().some((piece) => piece.space === space)) return hand.toggle({ space });
    return check(() => {
      const others = inputs.plays.filter((piece) => piece.space !== space);
      const anyway = inputs.anyway || inputs.plays.at(-1)?.space === space;
      return { plays: others, anyway };
    });
  }

  function editTree(photo) {
    openBuilder({
      title: "A tree to check",
      faces: content.faces,
      house: house.read(),
      reading: inputs.reading,
      work: kept("quick check tree"),
      camera: true,
      photo,
      finishLabel: "Check it",
      finish: (reading) => check(() => ({ reading })),
    });
  }

  function readBoard(photo) {
    enterBoard({
      house: house.read(),
      rule: official.value,
      from: { pieces: onBoard(), antiPieces: [] },
      work: kept("quick check board"),
      piecesOnly: true,
      photo,
      adopt: ({ side, rule }) => (rule ? choose(official, rule.id) : choose(house.board, String(side))),
      finish: ({ pieces }) => check(() => ({ plays: pieces, anyway: true, asItStands: true })),
    });
  }

  function example(shown) {
    const tryIt = () => tryOut(() => [...shown.pieces, shown.play]);
    const verdict = shown.legal ? "legal" : "illegal";
    const attributes = { type: "button", key: verdict, onclick: tryIt };
    const words = h("span", h("b", shown.legal ? "Legal: " : "Illegal: "), playName(shown.play));
    return h(`button.example.${verdict}`, attributes, miniature(shown, house.read()), words);
  }

  function drawBoard() {
    const { legal, verdict } = answer ?? {};
    const isOnlyTried = verdict && onBoard().length < inputs.plays.length;
    redraw(
      playArea,
      board({ pieces: onBoard(), hints: legal ?? [], house: house.read(), ...verdict }, hand, onSpace),
      tray(hand),
      refusal && h("div.feedback", describe(refusal), button("Try again", () => check())),
      verdict && ruling(verdict),
      h(
        "div.row.tools",
        isOnlyTried && button("Place it anyway", () => check(() => ({ anyway: true }))),
        button("Step back", () => check(() => earlier.pop(), { isStep: false }), {
          disabled: earlier.length === 0,
        }),
        button("Clear the board", () => check(() => placing([])), {
          disabled: inputs.plays.length === 0,
        }),
        cameraButton("the board", readBoard),
      ),
      h(
        "p.hint",
        legal && `Small shapes show the ${counted(legal.length, "legal play")}. `,
        "Tap a colour and a space to try one. Tap a piece to take it off.",
      ),
    );
  }

  function draw() {
    drawBoard();
    const { strictness } = answer ?? {};
    const rule = content.rules.find(({ id }) => id === official.value);
    redraw(ruleCard, rule && officialCard(rule));
    redraw(
      treePanel,
      h("h2", "The tree"),
      answer?.tree && [
        tree(answer.tree, content.faces, { marked: answer.verdict?.cards }),
        h("p.reading", coin(answer.tokens), h("span", answer.reading)),
        h("p", answer.sentence),
        h(`p.strictness.${strictness.forbids}`, strictness.sentence),
        h("div.examples", strictness.examples.map(example)),
      ],
      !answer?.tree && h("p", inputs.reading || "With no tree, every play is legal."),
      h(
        "div.row.either",
        cameraButton("a tree", editTree),
        button(inputs.reading ? "Change the tree" : "Build a tree", () => editTree(), {
          kind: "primary",
          key: "tree",
        }),
      ),
    );
  }

  const rules = h("section.panel", ruleCamera(official), ruleCard, house.element);
  return { element: h("div.checking", treePanel, playArea, rules), check };
}

function ruling({ legal, heading, reasons }) {
  return h(
    `div.ruling.${legal ? "allowed" : "forbidden"}`,
    { role: "status" },
    h("strong", asSentence(heading)),
    reasons.map((reason) => h("p", quoting(asSentence(reason)))),
  );
}
