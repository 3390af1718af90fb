// How the cards look and print, and the files to download.

import { get, inOrder, post, put } from "/web/api.js";
import { ask } from "/web/ask.js";
import { button, counted, field, h, redraw, select } from "/web/dom.js";
import { asSentence } from "/web/notices.js";
import { downloads } from "./downloads.js";
import { fileButton } from "./files.js";
import { openViewer, svgPicture } from "./viewer.js";

const EXPORTS = {
  png: [
    "Images for a shop",
    "One PNG for each copy of a card, at 300 dpi, with your bleed or else the usual 1/8 inch.",
  ],
  svg: ["Cut lines", "One SVG for each sheet of the PDF, for a cutting machine."],
  tts: [
    "Tabletop Simulator",
    "Put its .json file in the game’s Saved Objects folder. It shows the pictures in this project’s output folder, so only you will see them.",
  ],
};
const FOR_DECKS =
  "Each type of card has its own colour, unless a column “colour” gives one. The back is shared by the project’s decks.";
const FOR_GAMES = "These are the project’s colours: the table and its other cards have them too.";
const worded = (name) => name[0].toUpperCase() + name.slice(1).replace("-", " ");

/**
 * `changed` is called when the cards would look different. `ready` saves what is being typed.
 * A deck has its `styles` to choose from, may have a `grid`, and shares its `queue` of changes.
 */
export async function printingPanels(subject, { changed, ready, signal, ...forDecks }) {
  const { queue = inOrder(h("div")), styles = null, grid = null } = forDecks;
  const [query, isDeck] = [{ of: subject }, Boolean(styles)];
  const path = (name) => `studio/cards/${name}?${new URLSearchParams(query)}`;
  const [looks, options] = [h("section.panel"), h("div.stack")];
  const files = downloads(grid);
  const wrongInput = () => looks.querySelector(":invalid") ?? options.querySelector(":invalid");
  let shown = "";

  async function draw({ always = true } = {}) {
    const { stamp, ...about } = await get(path("settings"));
    files.clear(stamp);
    if (!always && shown === JSON.stringify(about)) return;
    shown = JSON.stringify(about);
    redraw(options, h("div.options", printOptions(about, change)));
    redraw(
      looks,
      h("h2", "The look"),
      !about.settings.template && styles,
      lookOptions(about, change, setBack),
      h("p.hint", isDeck ? FOR_DECKS : FOR_GAMES),
    );
  }

  /** A value that is refused stays in its `input`, and holds up any download until it is mended. */
  function change(kind, name, value, input = null) {
    return queue(async () => {
      try {
        await post(path(kind), { name, value });
      } catch (refusal) {
        if (!input || refusal.status !== 400) return draw().then(() => Promise.reject(refusal));
        input.setCustomValidity(`${asSentence(refusal.message)} ${refusal.problem.remedy}`);
        return input.reportValidity();
      }
      changed();
      await draw();
    });
  }

  async function setBack(file) {
    const details = "The back that the cards have now is replaced.";
    if (!file && !(await ask("Use the built-in back?", details, "Yes, use it", "No"))) return;
    await queue(() => put("studio/cards/back", { ...query, name: file?.name ?? "" }, file ?? ""));
    files.clear();
    changed();
  }

  /** Resolves to whether the project now holds all that the screen shows. */
  async function settled() {
    // In Safari a tap on a button leaves the focus in the box, whose change is then never told.
    if (document.activeElement.matches("input")) document.activeElement.blur();
    await ready();
    return queue(() => wrongInput()?.reportValidity() ?? true);
  }

  const make = (what, more) =>
    files
      .make(async () => (await settled()) && post(path("print"), { what, ...more }, signal))
      .then(changed);
  async function seeSheets() {
    if (!(await settled())) return;
    openViewer("As it will print", 0, async (page) => {
      const { svg, count } = await post(path("sheet"), { page }, signal);
      const caption = `Page ${page + 1} of ${count}`;
      return { view: svgPicture(svg, caption), caption, count };
    });
  }

  const maker = (what, label, kind) => button(label, () => make(what), { kind });
  const chosen = () => ({ cards: [grid.chosenRows()] });
  const onlyChosen = h("input", { type: "checkbox" });
  const exporter = (kind, label) => button(label, () => make(kind, onlyChosen.checked && chosen()));
  await draw();
  const printing = h(
    "section.panel",
    h("h2", "Print"),
    options,
    h(
      "div.row",
      button("See the sheets", seeSheets),
      maker("cards", "Download the PDF", "primary"),
      maker("changed", "Only the changed cards"),
      grid && button("Only the chosen rows", () => make("cards", chosen())),
      !isDeck && maker("kit", "The whole kit, with rules"),
      maker("box", "A box that fits"),
    ),
    h(
      "details",
      h("summary", "For a shop, a cutter or Tabletop Simulator"),
      h(
        "ul.exports",
        grid && h("li", h("label.choice", onlyChosen, "Export only the chosen rows")),
        Object.entries(EXPORTS).map(([kind, [label, about]]) =>
          h("li", exporter(kind, label), h("span.hint", about)),
        ),
      ),
    ),
    files.element,
  );
  return { looks, printing, follow: () => queue(() => draw({ always: false })) };
}

function printOptions({ settings, form }, change) {
  return form.map(({ name, label, choices }) => {
    const isNumber = choices.length === 0;
    const onchange = ({ target }) =>
      isNumber
        ? change("settings", name, target.validity.badInput ? "" : target.value || "0", target)
        : change("settings", name, target.value);
    const control = isNumber
      ? h("input", { type: "number", step: "any", value: settings[name], onchange, key: name })
      : select(choices, settings[name], { onchange, key: name });
    return field(label, control);
  });
}

function lookOptions({ settings, sizes, colours, templates }, change, setBack) {
  const size = h("input", {
    list: "sizes",
    value: settings.size,
    placeholder: "As designed",
    key: "size",
    onchange: () => change("settings", "size", size.value.trim(), size),
  });
  const named = sizes.map((value) => h("option", { value }));
  const swatch = ({ name, value }) => {
    const onchange = ({ target }) => change("colour", name, target.value);
    return h(
      "label",
      h("input", { type: "color", value, onchange, key: name }),
      h("span.hint", worded(name)),
    );
  };
  const own = colours.filter(({ value, usual }) => value !== usual);
  const restore = async () => {
    const details = `${counted(own.length, "colour")} of yours will be replaced.`;
    if (!(await ask("Use the built-in colours?", details, "Yes, use them", "No"))) return;
    for (const { name, usual } of own) await change("colour", name, usual);
  };
  const offered = [["", "Built-in"], ...templates.map((name) => [name, name])];
  const onchange = ({ target }) => change("settings", "template", target.value);
  return [
    templates.length > 0 &&
      field("Template", select(offered, settings.template, { onchange, key: "template" })),
    field("Size: a name, or millimetres such as 63x88", size),
    h("datalist", { id: "sizes" }, named),
    h("div.swatches", { role: "group", "aria-label": "Colours" }, colours.map(swatch)),
    h(
      "div.row",
      own.length > 0 && button("Built-in colours", restore),
      fileButton("A picture for the back", ([file]) => setBack(file), { accept: "image/*" }),
      button("Built-in back", () => setBack(null)),
    ),
  ];
}
