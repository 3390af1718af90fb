// A workbook's cells as they were read. The studio never changes a workbook.

import { field, h, redraw, select } from "/web/dom.js";
import { cellGrid } from "./grid.js";

/** It stands in for an editor. `setTables` gives it the sheets that make cards. */
export function workbookView({ name, moved }) {
  const grid = cellGrid({ label: "Rows of the deck", moved });
  const picker = h("div");
  let [tables, sheet, problems, shown] = [[], "", [], ""];

  function draw() {
    const table = tables.find((one) => one.name === sheet) ?? tables[0];
    if (!table) return;
    sheet = table.name;
    const onchange = ({ target }) => {
      sheet = target.value;
      draw();
      moved();
    };
    if (shown !== JSON.stringify([tables.map((one) => one.name), sheet, table.rows])) {
      shown = JSON.stringify([tables.map((one) => one.name), sheet, table.rows]);
      const names = tables.map((one) => [one.name, one.name]);
      redraw(
        picker,
        tables.length > 1 && field("Showing", select(names, sheet, { onchange, key: "sheet" })),
      );
      grid.show(
        table.rows.map(({ cells }) => cells),
        table.rows.map(({ line }) => line),
      );
      grid.goTo(...grid.place(), { focus: false });
    }
    grid.setHeads(table.columns);
    const here = (one) => one.cells.filter((cell) => cell.sheet === sheet);
    grid.markCells(problems.flatMap((one) => here(one).map(({ line, at }) => [one, line, at])));
  }

  const nothing = async () => true;
  return {
    ...grid,
    name,
    element: h("div.stack", picker, grid.cells, grid.note),
    save: nothing,
    requireSaved: nothing,
    reload: nothing,
    isEmpty: () => false,
    lineCount: () => JSON.stringify(tables),
    sheet: () => sheet,
    rowNumber: (line) => line,
    reveal(line, at, onSheet = sheet) {
      sheet = onSheet;
      draw();
      grid.reveal(line, at);
    },
    setTables(all) {
      tables = all;
      draw();
    },
    mark(all) {
      problems = all;
      draw();
    },
  };
}
