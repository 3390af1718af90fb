// Entering a tree, by tapping cards or by typing. The referee says which cards fit.

import { inOrder, post } from "../api.js";
import { button, field, h, redraw } from "../dom.js";
import { describe } from "../notices.js";
import { openSheet } from "../sheet.js";
import { bench } from "./bench.js";
import { cameraButton, readingNote, readPhoto } from "./camera.js";
import { draftedCards } from "./drafted-cards.js";
import { photoOfTree } from "./photo-tree.js";

const UNFINISHED = { message: "a blank is still empty", remedy: "Tap a card to fill it." };
const MOST_STEPS_BACK = 100;

/**
 * `work` keeps the tree until it is handed in. With `drafted`, those cards may be entered too.
 * With `camera` it can be photographed, and `photo` is a file to read at once.
 * With `needsTree`, an empty one is not offered.
 * `finish` takes the tree's reading and those cards, and resolves to true if the sheet may close.
 */
export function openBuilder({ title, ...task }) {
  openSheet(title, (close) => builder(task, close), "large");
}

function builder(task, close) {
  const { game, faces, rule, house, reading, work, finishLabel, finish } = task;
  const [table, feedback] = [h("div.bench"), h("div.feedback", { role: "status" })];
  const [byHand, byPhoto] = [h("div.stack"), h("div.photographed")];
  const left = work.read()?.from === reading ? work.read() : {};
  const earlierRows = left.earlierRows ?? [];
  /** Text that was typed, and is not yet the tree on the table. */
  let unread = left.unread ?? "";
  /** The last text that the referee could not take. */
  let refused = null;
  let state = null;
  let isFinishing = false;
  const typed = h("input", {
    value: unread,
    placeholder: "not red next to blue",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    oninput: () => {
      unread = typed.value.trim();
      redraw(feedback);
      keep();
    },
  });
  const done = button(finishLabel, handIn, { kind: "primary" });
  const queue = inOrder(table);
  const recheck = () => queue(() => load({ keepsText: true }));
  const drafted = task.drafted && draftedCards({ entered: left.cards ?? task.drafted, most: task.hand }, faces, game, recheck);
  const cards = () => drafted?.read() ?? null;
  const draw = bench(table, faces, game, {
    change,
    startAgain: (question) => queue(() => show(question)),
    stepBack,
    noTree: task.needsTree ? null : () => finishWith(""),
  });

  /** Resolves to true if the referee's answer is a tree, which is then on the table. */
  async function show(question, { keepsText = false, isStep = true, toSwap = false } = {}) {
    const [path, before] = [game ? `zendo/tree/${game}` : "zendo/tree", typed.value];
    const answer = await post(path, { ...question, house, cards: cards() }).catch((no) => no);
    if (answer.readings || answer.status > 0) refused = question.text ?? refused;
    if (answer.problem) return tell(describe(answer), !state && button("Try again", recheck));
    if (answer.readings) return tell(describe(answer.question), answer.readings.map(choice));
    if (state && isStep && String(answer.row) !== String(state.row)) earlierRows.push(state.row);
    if (feedback.contains(document.activeElement)) done.focus();
    state = answer;
    if (typed.value === before && !(keepsText && unread)) {
      [unread, typed.value] = ["", state.whole ? state.reading : ""];
      // Someone who tapped the box while it was still empty means to write a new tree.
      if (!before && document.activeElement === typed) typed.select();
    }
    redraw(feedback);
    draw(state, earlierRows.length > 0, toSwap);
    keep();
    return true;
  }

  /** Work that the referee no longer takes, as after a change of deck, gives way to the tree. */
  async function load(how) {
    const row = state?.row ?? left.row;
    return (row && (await show({ row }, how))) || (!state && show({ text: reading }, how));
  }

  /** What was typed is read first, so that every button acts on the tree that the player means. */
  function catchUp() {
    if (unread) return show({ text: unread });
    return Boolean(state) || load();
  }

  /**
   * `question` is called once the taps before it are answered, and may return nothing to ask.
   * A player who was told that the text is no tree, and taps a card, has gone back to the cards.
   */
  function change(question) {
    return queue(async () => {
      const asked = ((state && unread === refused) || (await catchUp())) && question(state);
      if (asked) await show(asked);
    });
  }

  /** What is shown of a photo takes the place of the cards, until one of them is to change. */
  function showPhoto(...parts) {
    redraw(byPhoto, parts);
    byHand.hidden = parts.length > 0;
    done.textContent = finishLabel;
    byPhoto.closest("dialog")?.scrollTo(0, 0);
  }

  function takePhoto(file) {
    return queue(async () => {
      redraw(feedback);
      showPhoto(readingNote());
      done.disabled = true;
      const answer = await readPhoto(file, "tree", game).catch((refusal) => refusal);
      done.disabled = false;
      if (!answer.problem) return showSeen(answer.trees, 0);
      showPhoto();
      tell(describe(answer));
    });
  }

  async function showSeen(trees, which) {
    if (!(await show({ row: trees[which].row, at: 0 }))) return showPhoto();
    const next = () => queue(() => showSeen(trees, (which + 1) % trees.length));
    showPhoto(photoOfTree(trees[which], state, faces, { correct, another: trees.length > 1 && next }));
    if (!state.whole) done.textContent = "Finish it by hand";
  }

  /** From the photo to the cards: to swap the one `at` that place, or else to fill a blank. */
  function correct(at) {
    return queue(() => {
      const { row } = state;
      showPhoto();
      return show({ row, at: at ?? Math.max(row.indexOf(""), 0) }, { toSwap: at !== null });
    });
  }

  function stepBack() {
    return queue(async () => {
      const row = earlierRows.pop();
      if (row && !(await show({ row }, { isStep: false }))) earlierRows.push(row);
    });
  }

  function choice(text) {
    return button(text, () => queue(() => show({ text })));
  }

  function keep() {
    const [row, steps] = [state?.row ?? left.row, earlierRows.slice(-MOST_STEPS_BACK)];
    work.write({ from: reading, row, unread, earlierRows: steps, cards: cards() ?? [] });
  }

  function tell(...message) {
    redraw(feedback, h("div.stack", message));
    feedback.scrollIntoView({ block: "nearest" });
    return false;
  }

  async function handIn() {
    if (!(await queue(catchUp))) return;
    if (state.hand?.usable === 0 && !state.whole) return finishWith("");
    if (!state.whole) return byHand.hidden ? correct(null) : tell(describe(UNFINISHED));
    return state.hand?.fault ? tell(describe(state.hand.fault)) : finishWith(state.reading);
  }

  async function finishWith(summary) {
    // The second half of a double tap finds the tree on its way, or the sheet closed.
    if (isFinishing || !done.closest("dialog").open) return;
    isFinishing = true;
    const outcome = await finish(summary, cards()).catch((refusal) => refusal);
    isFinishing = false;
    if (outcome instanceof Error) return tell(describe(outcome));
    if (!outcome) return;
    work.forget();
    close();
  }

  function onsubmit(event) {
    event.preventDefault();
    queue(catchUp);
  }

  recheck();
  if (task.photo) takePhoto(task.photo);
  byHand.hidden = Boolean(task.photo);
  byHand.append(
    table,
    h("form.typing", { onsubmit }, field("Or type it", typed), h("button.button", "Read")),
  );
  if (rule) byHand.prepend(h("p.hint.rule-line", h("b", "Official rule: "), rule.text));
  return h(
    "div.builder",
    byPhoto,
    byHand,
    feedback,
    drafted?.element,
    h("footer", task.camera && cameraButton("the tree", takePhoto), done),
  );
}
