// Cells to look at and move among. One text box lies over the chosen cell and takes all the keys,
// and only the rows in view are drawn.

import { h, redraw } from "/web/dom.js";
import { describe } from "/web/notices.js";
import { fromClipboard, toClipboard, widthOf } from "./cells.js";

/** In rem, as in grid.css. */
const [ROW_HEIGHT, NUMBERS_WIDTH, NARROWEST, WIDEST] = [2.25, 2.5, 6, 16];
const ARROW_LETTERS = 1; // The room that a menu needs beside its label.
const ROWS_DRAWN = 40;
const ROWS_ON_A_PAGE = 10;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

const within = (number, least, most) => Math.max(least, Math.min(number, most));
const range = (from, to) => Array.from({ length: to - from }, (_, at) => from + at);
const letter = (at) =>
  (at >= 26 ? letter(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));

/**
 * `moved` is called when another row is chosen. `edits`, if the cells can be changed, has `write`,
 * `paste`, `undo`, `redo`, and `leave` for the focus.
 */
export function cellGrid({ label, moved, edits = null }) {
  let [values, lines, widths, heads, marks] = [[], [], [], [], new Map()];
  let [row, column, anchor, firstDrawn, shownHead] = [0, 0, [0, 0], 0, ""];
  /** What the cell held when typing began in it. Until then the arrows move between cells. */
  let before = null;
  /** By all that each shows. The browser is slow to lay out new rows, so the unchanged ones stay. */
  let drawnRows = new Map();

  const box = h("textarea", {
    dir: "auto",
    autocapitalize: "off",
    enterkeyhint: "next",
    readonly: !edits,
    "aria-describedby": "cell-note",
    oninput: typed,
    onkeydown,
    onmousedown: () => document.activeElement === box && startTyping(),
    onfocus: () => before === null && box.select(),
    oncopy: copy,
    oncut: (event) => copy(event) && clear(),
    onpaste,
  });
  const [head, body] = [h("thead"), h("tbody", { onmousedown })];
  const table = h("table", { "aria-label": label }, head, body);
  const scroller = h(`div.cells.${edits ? "editable" : ""}`, { onscroll }, table, box);
  const note = h("div.cell-note", { id: "cell-note", role: "status" });

  const spare = Number(Boolean(edits));
  const valueAt = (down, across) => values[down]?.[across] ?? "";
  const headOf = (at) => heads.find((one) => one.at === at);
  const nameOf = (at) => headOf(at)?.heading || `Column ${letter(at)}`;
  const markAt = (down, across) => marks.get(`${down} ${across}`);
  const numberOf = (at) => (edits ? at + 1 : lines[at]);
  const used = () => values.length + (values.at(-1)?.some(Boolean) ? spare : 0);
  const height = () => Math.max(used(), spare * ROWS_ON_A_PAGE);
  const rowAt = (line) => lines.findLastIndex((start) => start <= line);

  function chosen() {
    const [top, left] = [Math.min(row, anchor[0]), Math.min(column, anchor[1])];
    const [rows, columns] = [Math.abs(row - anchor[0]) + 1, Math.abs(column - anchor[1]) + 1];
    return { top, left, rows: range(top, top + rows), columns: range(left, left + columns) };
  }

  function firstInView() {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    return Math.max(Math.floor(scroller.scrollTop / (ROW_HEIGHT * rem) / 8) * 8 - 8, 0);
  }

  function onscroll() {
    scroller.classList.toggle("scrolled", scroller.scrollTop > 20);
    if (firstInView() !== firstDrawn) drawRows();
  }

  function drawHead() {
    const ofMenu = (at) => (headOf(at)?.label?.length ?? 0) + ARROW_LETTERS;
    const longest = (at) =>
      values.reduce((most, own) => Math.max(most, own[at]?.length ?? 0), ofMenu(at));
    widths = range(0, widthOf(values) + spare).map((at) =>
      before !== null && widths[at]
        ? widths[at]
        : within(Math.ceil(longest(at) / 2) + 1, NARROWEST, WIDEST),
    );
    const now = JSON.stringify([widths, heads]);
    if (now === shownHead) return; // A menu that is open stays so.
    shownHead = now;
    const cell = (width, at) =>
      h(
        "th",
        { scope: "col", "--width": `${width}rem` },
        h("span", letter(at)),
        h("bdi", headOf(at)?.heading),
        headOf(at)?.menu(),
      );
    redraw(head, h("tr", h("th", h("span.unseen", "Row")), widths.map(cell)));
  }

  function drawRows() {
    firstDrawn = Math.min(firstInView(), height());
    const last = Math.min(firstDrawn + ROWS_DRAWN, height());
    const { rows, columns } = chosen();
    const cell = (down, across) => {
      const isChosen = rows.includes(down) && columns.includes(across) && "chosen";
      const kind = [markAt(down, across)?.severity, isChosen].filter(Boolean).join(".");
      return [`td.${kind}`, { dir: "auto" }, valueAt(down, across).replaceAll("\n", " ¶ ")];
    };
    const line = (down) => {
      const tag = `tr.${lines[down] === (heads[0] ? heads[0].line : spare) ? "headings" : ""}`;
      const number = [
        `th.${markAt(down, "any")?.severity ?? ""}`,
        { scope: "row" },
        numberOf(down),
      ];
      const cells = [number, ...widths.map((_, across) => cell(down, across))];
      const key = JSON.stringify([down, tag, cells]);
      const place = { "data-row": String(down), "aria-rowindex": down + 2 };
      return [key, drawnRows.get(key) ?? h(tag, place, ...cells.map((parts) => h(...parts)))];
    };
    const gap = (count) => h("tr.gap", { "aria-hidden": "true", "--rows": String(count) });
    table.setAttribute("aria-rowcount", height() + 1);
    drawnRows = new Map(range(firstDrawn, last).map(line));
    redraw(body, gap(firstDrawn), [...drawnRows.values()], gap(height() - last));
  }

  function drawBox() {
    const left = widths.slice(0, column).reduce((sum, width) => sum + width, NUMBERS_WIDTH);
    const place = { left: `${left}rem`, width: `${widths[column]}rem`, height: "" };
    Object.assign(box.style, place).setProperty("--row", row);
    if (before !== null) box.style.height = `${box.scrollHeight + 4}px`;
    box.setAttribute("aria-label", `${nameOf(column)}, row ${numberOf(row)}`);
    const problem = markAt(row, column) ?? markAt(row, null);
    box.setAttribute("aria-invalid", problem?.severity === "error");
    box.className = problem?.severity ?? "";
    note.className = `cell-note ${box.className}`;
    if (note.dataset.about === String(problem?.message)) return;
    note.dataset.about = problem?.message;
    redraw(note, problem && describe({ message: problem.message, remedy: problem.remedy }));
  }

  function draw() {
    drawHead();
    drawRows();
    drawBox();
  }

  /** With `extend`, the cells from the last one chosen to this are chosen too. */
  function goTo(down, across, { extend = false, focus = true } = {}) {
    const was = row;
    before = null;
    drawHead();
    [row, column] = [within(down, 0, height() - 1), within(across, 0, widths.length - 1)];
    if (!extend) anchor = [row, column];
    box.value = valueAt(row, column);
    draw();
    if (focus) {
      box.focus({ preventScroll: true });
      box.select();
      box.scrollTo(0, 0);
      box.scrollIntoView({ block: "nearest", inline: "nearest" });
    }
    if (row !== was) moved();
  }

  function startTyping() {
    before ??= valueAt(row, column);
    anchor = [row, column];
    drawBox();
  }

  function typed() {
    const isFirst = before === null || before === valueAt(row, column);
    startTyping();
    edits.write(row, column, [[box.value]], !isFirst);
  }

  function breakLine() {
    if (before === null) box.selectionStart = box.value.length;
    box.setRangeText("\n", box.selectionStart, box.selectionEnd, "end");
    box.focus();
    typed();
  }

  function clear() {
    const { top, left, rows, columns } = chosen();
    edits?.write(
      top,
      left,
      rows.map(() => columns.map(() => "")),
    );
    goTo(row, column, { extend: true });
  }

  function onmousedown(event) {
    const cell = event.target.closest("td, th");
    if (!cell) return;
    event.preventDefault();
    goTo(Number(cell.parentNode.dataset.row), cell.cellIndex - 1, { extend: event.shiftKey });
  }

  function onkeydown(event) {
    const deed = !event.isComposing && deedFor(event);
    if (!deed) return;
    event.preventDefault();
    deed();
  }

  function deedFor({ key, shiftKey, altKey, ctrlKey, metaKey }) {
    const [isTyping, isCommand] = [before !== null, (ctrlKey || metaKey) && !altKey];
    const by = (down, across, extend) => () => goTo(row + down, column + across, { extend });
    const far = isCommand ? height() + widths.length : 1;
    const [down, across] = ARROWS[key] ?? [];
    const isOneLine =
      box.scrollHeight < 2 * Number.parseFloat(getComputedStyle(box).lineHeight) + 8;
    if (key in ARROWS)
      return (!isTyping || (down && isOneLine)) && by(down * far, across * far, shiftKey);
    if (key === "PageUp" || key === "PageDown")
      return by(key === "PageUp" ? -ROWS_ON_A_PAGE : ROWS_ON_A_PAGE, 0);
    if (key === "Home" && !isTyping) return () => goTo(isCommand ? 0 : row, 0);
    if (key === "End" && !isTyping)
      return () => goTo(isCommand ? used() - 1 : row, widthOf(values) - 1);
    if (key === "Enter") return edits && (shiftKey || altKey || isCommand) ? breakLine : by(1, 0);
    if (!edits) return null;
    if (key === "Tab" && shiftKey) return column > 0 && by(0, -1);
    // Only the first row leads on to a new column. After the last row, the focus leaves the grid.
    if (key === "Tab" && column + 1 < widths.length - (row > 0)) return by(0, 1);
    if (key === "Tab") return row + 1 < used() && (() => goTo(row + 1, 0));
    if (key === "Escape") return isTyping ? giveUp : edits.leave;
    if (key === "F2")
      return () => startTyping() ?? box.setSelectionRange(box.value.length, box.value.length);
    if (key === "Delete" || key === "Backspace") return !isTyping && clear;
    const command = isCommand && key.toLowerCase();
    return command === "z" ? (shiftKey ? edits.redo : edits.undo) : command === "y" && edits.redo;
  }

  function giveUp() {
    if (before !== box.value) edits.write(row, column, [[before]], true);
    goTo(row, column);
  }

  function copy(event) {
    if (before !== null) return false;
    const { rows, columns } = chosen();
    const block = rows.map((down) => columns.map((across) => valueAt(down, across)));
    event.clipboardData.setData("text/plain", toClipboard(block));
    event.preventDefault();
    return true;
  }

  /** In the midst of a cell's text, whatever is pasted stays in that cell. */
  function onpaste(event) {
    const text = event.clipboardData.getData("text/plain");
    if (!edits || !text || (before !== null && box.value)) return;
    event.preventDefault();
    const { top, left } = chosen();
    edits.paste(top, left, fromClipboard(text), text);
  }

  return {
    cells: scroller,
    note,
    goTo,
    chosen,
    breakLine,
    place: () => [row, column],
    setPlaceholder: (words) => box.setAttribute("placeholder", words),
    /** `starts` has the line of the file on which each row starts. */
    show(cells, starts) {
      if (cells.length !== values.length) marks = new Map();
      [values, lines] = [cells, starts];
      draw();
    },
    /** Each head has its column `at`, its `heading`, the heading's `line`, and makes its `menu()`. */
    setHeads(all) {
      heads = all;
      draw();
    },
    /** Each spot is a problem, its line, and its column or null. */
    markCells(spots) {
      marks = new Map();
      for (const [problem, line, across] of spots.reverse()) {
        for (const at of [across, "any"]) marks.set(`${rowAt(line)} ${at}`, problem);
      }
      draw();
    },
    lineTyped: () => lines[row] ?? lines.at(-1),
    rowTyped: () => values[row]?.join(" ") ?? "",
    rowNumber: (line) => numberOf(rowAt(line)),
    reveal: (line, across) => goTo(rowAt(line), across ?? 0),
  };
}
