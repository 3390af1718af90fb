// Shows how a file would be read, lets its columns be picked, and takes it in as a plain list.

import { inOrder, put } from "/web/api.js";
import { button, counted, field, h, redraw } from "/web/dom.js";
import { asSentence, describe } from "/web/notices.js";
import { openSheet } from "/web/sheet.js";
import { problemList } from "./proof.js";

const TYPING_PAUSE_MS = 250;
const WAYS = { "as-written": "As written", tidied: "Tidied" };
const DIFFERENCES_SHOWN = 6;

/** Both readings of a list, each with the keywords that only it has. A tap on one picks it. */
export function bothReadings(readings, pick) {
  const offer = ({ way, total, only }) => {
    const shown = only.slice(0, DIFFERENCES_SHOWN).map((word) => h("span", h("bdi", word)));
    const more = only.length > shown.length && h("span", "…");
    const others = readings.find((other) => other.way !== way).only;
    const lacking = others.length > 0 ? `Without “${others[0]}”` : "The same words";
    const face = [
      h("strong", WAYS[way]),
      h("small", counted(total, "keyword")),
      h("span.only", shown.length > 0 ? [shown, more] : h("small", lacking)),
    ];
    return button(face, () => pick(way));
  };
  const question = h("p", "This list can be read in two ways. Tap the right one.");
  return readings.length > 0 && h("div.readings", question, readings.map(offer));
}

/**
 * The source is a `file`, or the name of one of the project's `own` lists. `current` is the list
 * that is open, and `taken` is told the name of the one that results. Resolves when that is over.
 */
export function openTaking({ file = null, own = null }, current, taken) {
  const [reading, choices] = [h("div.stack", { role: "status" }), h("footer.row")];
  const queue = inOrder(reading);
  const columns = h("input", { autocomplete: "off", placeholder: "Let inkref decide", oninput });
  let [pause, way, taking] = [0, "", null];

  const send = (route, more = {}) => {
    const picked = columns.value.split(",").map((column) => ["column", column.trim()]);
    const query = [file ? ["name", file.name] : ["own", own], ...picked, ...Object.entries(more)];
    if (way) query.push(["read", way]);
    return put(`studio/keywords/${route}`, query, file ?? "");
  };

  function oninput() {
    redraw(choices);
    clearTimeout(pause);
    pause = setTimeout(() => queue(look), TYPING_PAUSE_MS);
  }

  async function look() {
    const asked = columns.value;
    const found = await send("try").catch((refusal) => refusal);
    if (asked !== columns.value) return;
    if (found instanceof Error) return redraw(reading, describe(found));
    const { notes, keywords, total, problems, readings } = found;
    const more = total > keywords.length && h("li", `and ${total - keywords.length} more`);
    redraw(
      reading,
      notes.map((note) => h("p.reading-note", asSentence(note))),
      total > 0 &&
        h(
          "ul.sample",
          keywords.map((word) => h("li", h("bdi", word))),
          more,
        ),
      bothReadings(readings, pick),
      problemList(problems),
    );
    if (problems.some(({ severity }) => severity === "error")) return;
    const words = counted(total, "keyword");
    const replaces = own ?? current.name;
    redraw(
      choices,
      file && !current.isEmpty && button(`Add ${words}`, () => take({})),
      button(
        own || current.isEmpty ? `Use ${words}` : "Replace my list",
        () => take({ replaces }),
        {
          kind: "primary",
        },
      ),
    );
  }

  /** One tap is enough, unless there is also a list to add to or to replace. */
  function pick(chosen) {
    way = chosen;
    return own || current.isEmpty ? take({ replaces: own ?? current.name }) : queue(look);
  }

  async function take(how) {
    const { name } = await send("take", how);
    taking = taken(name);
    sheet.close();
  }

  const sheet = openSheet(
    file ? file.name : "Pick the columns",
    () =>
      h(
        "div.stack",
        field("Columns of keywords, by letter or heading", columns),
        reading,
        h(
          "p.hint",
          "It becomes a plain list. The original, and a list that it replaces, are kept in the history folder.",
        ),
        choices,
      ),
    "large",
  );
  queue(look);
  return new Promise((resolve) => sheet.addEventListener("close", () => resolve(taking)));
}
