// Inventing a clause card, by taps.

import { field, h, select } from "/web/dom.js";
import { COLOURS, gridHolding, gridOf, piece } from "/web/zendo/pieces.js";
import { openCardForm } from "./card-form.js";

const KINDS = {
  group: ["Some pieces", "By colour or by place, as “Warm” or “Corner”"],
  direction: ["A direction", "As “South of”"],
  steps: ["A pattern", "As “Diagonal to”, or a knight’s move"],
  count: ["A count", "As “At most”"],
  number: ["A number", "As “5”"],
};
const { columns: COLUMNS, spaces: SPACES } = gridOf();
const REACH = COLUMNS.length - 1;
const coversBoard = (spaces) => String([...spaces].sort()) === String([...SPACES].sort());
const BLANK = { name: "", text: "", colours: COLOURS, spaces: SPACES, steps: [] };

export function openClauseForm(task) {
  const { item, cards } = task;
  const entry = item?.entry ?? {};
  const usual = { direction: cards.directions[1], count: cards.comparisons[2], number: 5 };
  const kind = Object.keys(KINDS).find((one) => one in entry) ?? "group";
  const isStandard = Boolean(item) && !item.isOwn;
  const wording = (textField) =>
    textField("text", "What the card says", { placeholder: "Leave it empty for plain words" });

  openCardForm(task, {
    title: "Invent a card",
    finishLabel: "Add it to the deck",
    start: { ...BLANK, ...usual, ...entry, kind },
    controls: (values, { set, textField }) =>
      isStandard
        ? [wording(textField), h("p.hint", "A standard card keeps its name and its meaning.")]
        : [
            textField("name", "Its name"),
            kindChoice(values, set),
            ["direction", "steps"].includes(values.kind) &&
              h("p.hint", "Name it so that “A is … Z” reads well."),
            meaning(values, set, cards),
            wording(textField),
          ],
    entryOf({ name, text, kind, ...values }) {
      if (isStandard) return { name, text };
      if (kind !== "group") return { name, text, [kind]: values[kind] };
      const { colours, spaces } = values;
      return { name, text, colours, spaces: coversBoard(spaces) ? null : spaces };
    },
    lacking({ name, kind, colours, spaces, steps }) {
      if (!name.trim()) return "Give it a name, and its card shows here.";
      if (kind === "group" && colours.length === 0) return "Tap at least one colour.";
      if (kind === "group" && spaces.length === 0) return "Tap at least one space.";
      return kind === "steps" && steps.length === 0 ? "Tap where Z may stand." : null;
    },
  });
}

function kindChoice(values, set) {
  const choice = ([kind, [title, example]]) => {
    const state = { checked: kind === values.kind, key: kind, onchange: () => set({ kind }) };
    const input = h("input", { type: "radio", name: "kind", ...state });
    return h("label.choice", input, h("b", title), h("span.hint", example));
  };
  const choices = h("div.card-kinds", Object.entries(KINDS).map(choice));
  return h("fieldset", h("legend", "What it means"), choices);
}

function meaning(values, set, { directions, comparisons }) {
  const choose = (key, label, options) => {
    const onchange = ({ target }) => set({ [key]: options[target.selectedIndex][0] });
    return field(label, select(options, values[key], { key: `which ${key}`, onchange }));
  };
  const toggle = (key, value, label, ...face) => {
    const rest = values[key].filter((one) => String(one) !== String(value));
    const isOn = rest.length < values[key].length;
    const onclick = () => set({ [key]: isOn ? rest : [...rest, value] });
    const state = { "aria-pressed": String(isOn), "aria-label": label, key: label };
    return h("button.repeats", { type: "button", onclick, ...state }, face);
  };
  const group = (legend, ...contents) => h("fieldset.toggles", h("legend", legend), contents);

  if (values.kind === "direction") {
    const options = directions.map((way) => [way, `A is ${way} of Z`]);
    return choose("direction", "Which way", options);
  }
  if (values.kind === "count") {
    const options = comparisons.map((one) => [one, `There are ${one.replace("-", " ")} so many`]);
    return choose("count", "How it counts", options);
  }
  if (values.kind === "number") {
    const options = Array.from({ length: SPACES.length + 1 }, (_, n) => [n, n]);
    return choose("number", "Which number", options);
  }
  if (values.kind === "steps") {
    return group("A stands in the middle. Tap where Z may stand", stepGrid(values, toggle));
  }
  const isEverywhere = coversBoard(values.spaces);
  const onclick = () => set({ spaces: isEverywhere ? [] : SPACES });
  const colours = COLOURS.map((colour) => toggle("colours", colour, colour, piece({ colour })));
  const grid = gridHolding(values.spaces);
  const spaces = grid.spaces.map((space) => toggle("spaces", space, space, space));
  const all = isEverywhere ? "Clear the spaces" : "Every space";
  return h(
    "div.row",
    group("Of these colours", h("div.toggle-grid", { "--across": COLOURS.length }, colours)),
    group(
      "On these spaces",
      h("div.toggle-grid", { "--across": grid.columns.length }, spaces),
      h("button.button", { type: "button", key: "all spaces", onclick }, all),
    ),
  );
}

/** A step leads from Z to A, so it is the reverse of where Z is tapped. */
function stepGrid({ steps }, toggle) {
  const offsets = Array.from({ length: 2 * REACH + 1 }, (_, at) => at - REACH);
  const far = (by, back, on) => by !== 0 && `${Math.abs(by)} ${by < 0 ? back : on}`;
  const cell = (east, south) => {
    if (east === 0 && south === 0) return h("b", "A");
    const label = [far(east, "west", "east"), far(south, "north", "south")].filter(Boolean);
    const step = [0 - east, south];
    const isOn = steps.some((one) => String(one) === String(step));
    return toggle("steps", step, label.join(" and "), isOn && "Z");
  };
  const cells = offsets.map((south) => offsets.map((east) => cell(east, south)));
  return h("div.toggle-grid", { "--across": offsets.length }, cells);
}
