// A CSV file as cells. Each cell keeps the text that it has in the file, quotes and all, so that
// whatever is not edited is written back as it was. A table is `{ rows, separator }`, and never changes.

const QUOTED = '"[^"]*(?:""[^"]*)*"';
const IS_QUOTED = new RegExp(`^ *(${QUOTED})[ \u00a0]*$`);

/** With no `separator`, each row is one cell. */
export function parsed(text, separator) {
  const ends = `${separator}\\n`;
  const cell = new RegExp(`( *${QUOTED}[ \u00a0]*(?![^${ends}])|[^${ends}]*)([${ends}]?)`, "y");
  const rows = [[]];
  for (;;) {
    const [, written, end] = cell.exec(text);
    rows.at(-1).push(written);
    if (!end) return { rows, separator };
    if (end === "\n") rows.push([]);
  }
}

export const textOf = ({ rows, separator }) => rows.map((row) => row.join(separator)).join("\n");

export const valuesOf = ({ rows }) => rows.map((row) => row.map(unquoted));

export const widthOf = (rows) => rows.reduce((most, row) => Math.max(most, row.length), 0);

/** The line of the file on which each row starts. */
export function linesOf({ rows }) {
  let next = 1;
  return rows.map((row) => {
    const line = next;
    next += row.join("").split("\n").length;
    return line;
  });
}

/** The table with a `block` of values written from this cell on. `usual` parts a first second column. */
export function withCells(table, top, left, block, usual) {
  const [old, width] = [widthOf(table.rows), left + widthOf(block)];
  const padded = (row) => [...row, ...Array(Math.max(old, width) - row.length).fill("")];
  let { rows, separator } = table;
  if (width > old) {
    // The reader tells the separator by how many rows have it.
    const whole = (cell) => (separator ? cell : quoted(unquoted(cell)));
    rows = rows.map((row) => (row.join("") ? padded(row.map(whole)) : row));
    separator ||= usual;
  }
  rows = [...rows];
  while (rows.length <= top + block.length) rows.push([""]);
  block.forEach((values, down) => {
    rows[top + down] = padded(rows[top + down]);
    rows[top + down].splice(left, values.length, ...values.map((value) => quoted(value)));
  });
  return { rows, separator };
}

export function spliced(list, at, count, ...items) {
  return [...list.slice(0, at), ...items, ...list.slice(at + count)];
}

/** A spreadsheet quotes only a cell with a tab or a line break in it. Other quotes are the text's. */
export function fromClipboard(text) {
  const { rows } = parsed(text.replace(/\r\n?/g, "\n").replace(/\n$/, ""), "\t");
  return rows.map((row) => row.map((cell) => (/[\t\n]|""/.test(cell) ? unquoted(cell) : cell)));
}

export function toClipboard(block) {
  return block.map((row) => row.map((value) => quoted(value, /[\t\n]|""/)).join("\t")).join("\n");
}

function unquoted(cell) {
  return IS_QUOTED.exec(cell)?.[1].slice(1, -1).replaceAll('""', '"') ?? cell.replace(/^ +/, "");
}

/** A file with a control code in it could not be read again. */
function quoted(value, signs = /[\t\n",;|]|^ /) {
  const text = value.replace(/[^\P{Cc}\t\n]/gu, " ");
  return signs.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
