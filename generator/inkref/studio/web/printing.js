// How the cards look and print, and the files to download.

import { get, post, put } from "/web/api.js";
import { ask } from "/web/ask.js";
import { button, counted, field, h, redraw, select } from "/web/dom.js";
import { fileButton } from "./files.js";
import { problemList } from "./proof.js";

const EXPORTS = {
  png: [
    "Images for a shop",
    "One PNG for each card, at 300 dpi, with your bleed or else the usual 1/8 inch.",
  ],
  svg: ["Cut lines", "One SVG for each sheet of the PDF, for a cutting machine."],
  tts: [
    "Tabletop Simulator",
    "Put its .json file in the game’s Saved Objects folder. It shows the pictures in this project’s output folder, so only you will see them.",
  ],
};
const FOR_DECKS =
  "Each type of card has its own colour, unless a column “colour” gives one. These colours and the back are shared by all the project’s decks.";
const worded = (name) => name[0].toUpperCase() + name.slice(1).replace("-", " ");

/** `changed` is called when the cards would look different. `ready` saves what is being typed. */
export async function printingPanels(subject, { changed, ready, signal, isDeck = false }) {
  const query = { of: subject };
  const path = (name) => `studio/cards/${name}?${new URLSearchParams(query)}`;
  const [looks, options] = [h("section.panel"), h("div.stack")];
  const outcome = h("div.stack", { role: "status" });

  let shown = "";

  async function draw({ always = true } = {}) {
    const about = await get(path("settings"));
    if (!always && shown === JSON.stringify(about)) return;
    shown = JSON.stringify(about);
    redraw(options, h("div.options", printOptions(about, change)));
    redraw(
      looks,
      h("h2", "The look"),
      lookOptions(about, change, setBack),
      isDeck && h("p.hint", FOR_DECKS),
    );
  }

  async function change(kind, name, value) {
    await post(path(kind), { name, value }).finally(draw);
    redraw(outcome);
    changed();
  }

  async function setBack(file) {
    const details = "The back that the cards have now is replaced.";
    if (!file && !(await ask("Use the built-in back?", details, "Yes, use it", "No"))) return;
    await put("studio/cards/back", { ...query, name: file?.name ?? "" }, file ?? "");
    redraw(outcome);
    changed();
  }

  async function make(what) {
    if (outcome.getAttribute("aria-busy") === "true") return;
    outcome.setAttribute("aria-busy", true);
    redraw(outcome, h("p.hint", "Working…"));
    try {
      await ready();
      const made = await post(path("print"), { what }, signal);
      redraw(outcome, result(made));
      if (made.files.length === 1) outcome.querySelector("a").click();
      changed();
    } catch (refusal) {
      redraw(outcome);
      throw refusal;
    } finally {
      outcome.setAttribute("aria-busy", false);
      outcome.scrollIntoView({ block: "nearest" });
    }
  }

  const maker = (what, label, kind) => button(label, () => make(what), { kind });
  await draw();
  const printing = h(
    "section.panel",
    h("h2", "Print"),
    options,
    h(
      "div.row",
      maker("cards", "Download the PDF", "primary"),
      maker("changed", "Only the changed cards"),
      !isDeck && maker("kit", "The whole kit, with rules"),
    ),
    h(
      "details",
      h("summary", "For a shop, a cutter or Tabletop Simulator"),
      h(
        "ul.exports",
        Object.entries(EXPORTS).map(([kind, [label, about]]) =>
          h("li", maker(kind, label), h("span.hint", about)),
        ),
      ),
    ),
    outcome,
  );
  return { looks, printing, follow: () => draw({ always: false }) };
}

function printOptions({ settings, form }, change) {
  return form.map(({ name, label, choices }) => {
    const isNumber = choices.length === 0;
    const onchange = ({ target }) =>
      change("settings", name, target.value || (isNumber ? "0" : ""));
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
    onchange: () => change("settings", "size", size.value.trim()),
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

function result({ files, problems, new: fresh = null, takeOut = [] }) {
  const errors = problems.filter(({ severity }) => severity === "error");
  if (errors.length > 0) return [h("strong", "No file was made."), problemList(errors)];
  const link = ({ name, about }) =>
    h(
      "p",
      h("a", { href: `/api/studio/output/${encodeURIComponent(name)}`, download: name }, name),
      ` (${about})`,
    );
  return [
    fresh !== null &&
      h("p", fresh ? `${counted(fresh, "card")} to print.` : "No card is new since the last PDF."),
    files.map(link),
    takeOut.length > 0 && [
      h("p", "Take these old cards out:"),
      h(
        "ul.old-cards",
        takeOut.map((name) => h("li", name)),
      ),
    ],
    problemList(problems.filter(({ file }) => !file?.includes("/"))),
  ];
}
