// Building an official rule, with the table's tree builder.

import { get } from "/web/api.js";
import { button, field, h, select } from "/web/dom.js";
import { kept } from "/web/kept.js";
import { openBuilder } from "/web/zendo/builder.js";
import { openCardForm } from "./card-form.js";

const BLANK = { name: "", text: "", tree: "", difficulty: null, practice: false };

export function openRuleForm(task) {
  const { folder, item, cards } = task;

  async function build(values, set) {
    const { faces } = await get("studio/zendo/faces");
    openBuilder({
      title: "The rule’s tree",
      faces,
      reading: values.tree,
      work: kept("studio", folder, "tree", item?.label ?? ""),
      finishLabel: "Use this tree",
      needsTree: true,
      camera: true,
      // Words that were written for another tree would mislead the players.
      async finish(tree) {
        if (tree && tree !== values.tree) set(values.tree ? { tree, text: "" } : { tree });
        return true;
      },
    });
  }

  function controls(values, { set, textField }) {
    const levels = Array.from({ length: cards.hardest }, (_, at) => at + 1);
    const ends = { 1: ", easy", [cards.hardest]: ", fiendish" };
    const options = [
      ["", "Not said"],
      ...levels.map((level) => [level, level + (ends[level] ?? "")]),
    ];
    const onchange = ({ target }) => set({ difficulty: Number(target.value) || null });
    const practice = h("input", {
      type: "checkbox",
      checked: values.practice,
      key: "practice",
      onchange: () => set({ practice: practice.checked }),
    });
    return [
      textField("name", "Its title"),
      values.tree && h("p.reading-note", values.tree),
      button(values.tree ? "Change the tree" : "Build its tree", () => build(values, set), {
        key: "tree",
      }),
      textField("text", "The rule in your words", {
        placeholder: "Leave it empty for plain words",
      }),
      h("p.hint", "The referee goes by the tree. A new tree clears these words."),
      field("How hard", select(options, values.difficulty ?? "", { key: "hard", onchange })),
      h(
        "label.choice",
        practice,
        h("b", "For practice"),
        h("span.hint", "It is there to learn with, so the bots give no advice on it."),
      ),
    ];
  }

  openCardForm(task, {
    title: "Build a rule",
    finishLabel: "Add it to the rules",
    start: { ...BLANK, ...item?.entry },
    controls,
    entryOf: (values) => values,
    lacking({ name, tree }) {
      if (!name.trim()) return "Give it a title and a tree, and its card shows here.";
      return tree ? null : "Build its tree, and its card shows here.";
    },
  });
}
