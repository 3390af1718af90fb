// A CSV file as a grid to type and paste into, with undo.

import { button, h, redraw } from "/web/dom.js";
import { linesOf, parsed, spliced, textOf, valuesOf, widthOf, withCells } from "./cells.js";
import { cellGrid } from "./grid.js";
import { savedText } from "./saved-text.js";

const MOST_UNDONE = 200;

export const isGridFile = (name) => /\.[ct]sv$/i.test(name);

/** As `textEditor`. An empty file shows the `headings`, and a first paste takes their place. */
export async function gridEditor({ folder, name, label, headings, changed, moved }) {
  const usual = /\.tsv$/i.test(name) ? "\t" : ",";
  const starter = parsed(`${headings.join(usual)}\n`, usual);
  const file = await savedText({ folder, name, changed, show });
  const [tools, offer] = [h("div.grid-tools"), h("div", { role: "status" })];
  let [table, past, future] = [starter, [], []];

  const undo = () => travel(past, future);
  const redo = () => travel(future, past);
  const leave = () => tools.querySelector(":enabled").focus();
  const grid = cellGrid({ label, moved, edits: { write, paste, undo, redo, leave } });

  function show({ text, separator }) {
    [table, past, future] = [text.trim() ? parsed(text, separator) : starter, [], []];
    draw();
    grid.goTo(...(table === starter ? [1, 0] : grid.place()), { focus: false });
  }

  /** A step that `goesOn` from the last, as typing does, is undone with it. */
  function change(next, goesOn = false) {
    if (!goesOn) past = [...past.slice(-MOST_UNDONE), { table, place: grid.place() }];
    future = [];
    become(next);
  }

  function travel(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push({ table, place: step.place });
    become(step.table);
    grid.goTo(...step.place);
  }

  function become(next) {
    table = next;
    file.type(table === starter ? "" : textOf(table));
    draw();
  }

  function write(top, left, block, goesOn) {
    change(withCells(table, top, left, block, usual), goesOn);
  }

  /** One column with commas in it may be a CSV file's text, or may be sentences. The user knows. */
  function paste(top, left, block, text) {
    const isFirst = table === starter && block.length > 1;
    const [onto, place] = isFirst ? [parsed("", ""), [0, 0]] : [table, [top, left]];
    const lay = (cells) => {
      change(withCells(onto, ...place, cells, usual));
      grid.goTo(...place);
    };
    lay(block);
    const sign = block.length > 1 && widthOf(block) === 1 && /[,;]/.exec(block[0][0])?.[0];
    const split = () => lay(valuesOf(parsed(text.replace(/\r\n?/g, "\n").trimEnd(), sign)));
    const choice = button(`Split it at the ${sign === "," ? "commas" : "semicolons"}`, split);
    redraw(offer, sign && h("div.news", h("div", "That went into one column."), choice));
  }

  function reshape(remake, down = 0) {
    const [row, column] = grid.place();
    const rows = remake(table.rows, grid.chosen()).map((own) => (own.length > 0 ? own : [""]));
    change({ ...table, rows: rows.length > 0 ? rows : [[""]] });
    grid.goTo(row + down, column);
  }

  const withRow = (rows) => spliced(rows, grid.place()[0] + 1, 0, [""]);
  const withoutRows = (rows, chosen) => spliced(rows, chosen.top, chosen.rows.length);
  const withoutColumns = (rows, { left, columns }) =>
    rows.map((row) => spliced(row, left, columns.length));

  function draw() {
    grid.show(valuesOf(table), linesOf(table));
    grid.setPlaceholder(table === starter ? "Type here" : "");
    redraw(offer);
    // The cell keeps the focus, and so a phone keeps its keyboard.
    const onmousedown = (press) => press.preventDefault();
    const tool = (words, deed, disabled) =>
      button(words, deed, { kind: "repeats", disabled, onmousedown });
    redraw(
      tools,
      tool("Undo", undo, past.length === 0),
      tool("Redo", redo, future.length === 0),
      tool("Line break", grid.breakLine),
      tool("Add a row", () => reshape(withRow, 1)),
      button("Delete row", () => reshape(withoutRows)),
      button("Delete column", () => reshape(withoutColumns)),
    );
  }

  show(file.first);
  return {
    ...file,
    ...grid,
    name,
    element: h("div.stack", file.trouble, grid.cells, offer, grid.note, tools),
    isEmpty: () => table === starter,
    /** As the lines of the file on which they start. */
    chosenRows() {
      const [{ rows }, lines] = [grid.chosen(), linesOf(table)];
      const lineOf = (row) => lines[row] ?? lines.at(-1) + 1;
      return `rows ${lineOf(rows[0])}-${lineOf(rows.at(-1))}`;
    },
    lineCount: () => linesOf(table).at(-1),
    mark(problems) {
      const own = problems.filter((problem) => problem.file === name);
      grid.markCells(own.flatMap((one) => one.cells.map(({ line, at }) => [one, line, at])));
    },
  };
}
