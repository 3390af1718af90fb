// VogonZendo: set the copies, invent cards and rules, let the bots try them, play, and print.

import { zendo } from "/facts.js";
import { get, inOrder, post } from "/web/api.js";
import { button, counted, h, redraw } from "/web/dom.js";
import { botsPanel } from "./bots.js";
import { openClauseForm } from "./clause-form.js";
import { textEditor } from "./editor.js";
import { takeDroppedFiles } from "./files.js";
import { playWith } from "./playing.js";
import { printingPanels } from "./printing.js";
import { proofPanel } from "./proof.js";
import { openRuleForm } from "./rule-form.js";
import { undoNews } from "./undoing.js";

const NO_FILES_HERE = {
  message: "this tab takes no files",
  remedy: "Drop a list of words, or a deck, on its own tab.",
};

export const zendoTab = { name: "zendo", title: zendo.title, game: "zendo", open };

async function open({ folder }, { signal }) {
  let cards = await get("studio/zendo");
  let [editor, lastTouched, shown] = [null, "", ""];
  const [clauses, rules, mending] = [h("div.stack"), h("div.stack"), h("div.stack")];
  const queue = inOrder(clauses);
  const news = undoNews((undo) => queue(() => undo().finally(follow)));
  const proof = proofPanel("zendo", {
    editor: () => editor,
    typed: () => lastTouched,
    found: offerToMend,
  });

  /** A fault that was made in another program can be mended on its row. */
  async function offerToMend({ problems }) {
    const isOurs = ({ file }) =>
      /^content\/(clauses|official.rules).*\.(ya?ml|[ct]sv)$/i.test(file);
    const name = problems.find((one) => one.severity === "error" && isOurs(one))?.file;
    if (!name || name === editor?.name) return;
    await editor?.save();
    editor = await textEditor({ folder, name, label: name, changed: () => projectChanged() });
    redraw(mending, h("h2", name.split("/").at(-1)), editor.element);
  }

  async function change(path, wish, words) {
    news.tell(null);
    try {
      const { undoing } = await post(`studio/zendo/${path}`, wish);
      news.tell(words, undoing);
    } finally {
      await follow();
    }
  }

  const setCopies = (changes, words) => queue(() => change("copies", { changes }, words));

  /** `next` is called once the taps before it are answered. */
  function recount(shelf, label, next) {
    lastTouched = label;
    return queue(() => {
      const copies = next(cards[shelf].find((card) => card.label === label).copies);
      const words = copies === 0 && `“${label}” is out of the deck.`;
      shown = "";
      return change("copies", { changes: [{ shelf, label, copies }] }, words);
    });
  }

  function openForm(shelf, item = null) {
    const save = (wish, words) => {
      lastTouched = wish.entry?.name ?? "";
      return queue(() => change("save", wish, words));
    };
    (shelf === "rules" ? openRuleForm : openClauseForm)({ folder, shelf, item, cards, save });
  }

  function nameOf(shelf, item) {
    const { label, entry, says, sheet } = item;
    const words = [h("b", entry.name), h("span.hint", sheet ? `Change it in ${sheet}` : says)];
    if (sheet || shelf === "glue") return h("div.about", words);
    const attributes = { type: "button", key: `${shelf} ${label}`, title: "See it, or change it" };
    return h("button.about", { ...attributes, onclick: () => openForm(shelf, item) }, words);
  }

  function cardRow(shelf, card) {
    const { label, copies, sheet } = card;
    const step = (sign, by, words, isAtEnd) =>
      button(sign, () => recount(shelf, label, (now) => Math.max(now + by, 0)), {
        kind: "repeats",
        key: `${words} ${label}`,
        "aria-label": `${words} ${label}`,
        disabled: isAtEnd || Boolean(sheet),
      });
    const number = h("input", {
      inputmode: "numeric",
      value: String(copies),
      key: `copies ${label}`,
      "aria-label": `Copies of ${label}`,
      disabled: Boolean(sheet),
      onchange: () => recount(shelf, label, () => Number(number.value.trim() || Number.NaN)),
    });
    return h(
      `li.${copies ? "" : "left-out"}`,
      nameOf(shelf, card),
      h(
        "div.stepper",
        step("−", -1, "One fewer", copies === 0),
        number,
        step("+", 1, "One more", copies === cards.mostCopies),
      ),
    );
  }

  function ruleRow(rule) {
    const { label, entry, retired, sheet } = rule;
    const deed = retired ? "Put back" : "Remove";
    const toggle = () => {
      lastTouched = entry.name;
      const words = !retired && `“${entry.name}” is out of the deck.`;
      return setCopies([{ shelf: "rules", label, copies: Number(retired) }], words);
    };
    const attributes = { key: `toggle ${label}`, "aria-label": `${deed} ${entry.name}` };
    return h(
      `li.${retired ? "left-out" : ""}`,
      nameOf("rules", rule),
      !sheet && button(deed, toggle, attributes),
    );
  }

  function draw() {
    if (shown === JSON.stringify(cards)) return;
    shown = JSON.stringify(cards);
    const ownFirst = (items) => [...items].sort((one, other) => other.isOwn - one.isOwn);
    const list = (key, rows) => h("ul.shelf", { key, "aria-label": key }, rows);
    const heading = (words, label, shelf) =>
      cards[shelf].length > 0
        ? h(
            "header",
            h("h2", words),
            button(label, () => openForm(shelf)),
          )
        : h("p.hint", `The ${shelf} show here once the problem above is mended.`);
    const total = cards.clauses.reduce((sum, { copies }) => sum + copies, 0);
    const inPlay = cards.rules.filter(({ retired }) => !retired).length;
    redraw(
      clauses,
      heading(counted(total, "clause card"), "Invent a card", "clauses"),
      list("Clause cards and glue", [
        ownFirst(cards.clauses).map((card) => cardRow("clauses", card)),
        cards.glue.map((card) => cardRow("glue", card)),
      ]),
    );
    redraw(
      rules,
      heading(counted(inPlay, "official rule"), "Build a rule", "rules"),
      list("Official rules", ownFirst(cards.rules).map(ruleRow)),
    );
    bots.redraw();
  }

  async function follow() {
    cards = await get("studio/zendo");
    draw();
    proof.showTyped();
  }

  function projectChanged() {
    return queue(async () => {
      await editor?.reload();
      await follow();
      await panels.follow();
    });
  }

  const ready = () => queue(() => editor?.requireSaved());
  const changed = () => proof.refresh();
  const panels = await printingPanels("zendo", { changed, ready, signal });
  const bots = await botsPanel({ folder, cards: () => cards, setCopies, ready, signal });
  takeDroppedFiles(() => Promise.reject(NO_FILES_HERE), signal);
  draw();
  proof.refresh();
  const play = () => ready().then(() => playWith("zendo"));
  const element = h(
    "div.workbench",
    h(
      "div.stack",
      h(
        "section.panel",
        button("Play with these cards", play, { kind: "primary" }),
        proof.account,
        mending,
      ),
      h("section.panel", clauses),
      h("section.panel", rules),
    ),
    h("div.stack", proof.cards, bots.element, panels.printing, panels.looks),
    news.element,
  );
  return { element, projectChanged };
}
