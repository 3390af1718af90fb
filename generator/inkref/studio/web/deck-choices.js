// What each column of a deck is, which sheets it takes, and its style. The project remembers them.

import { get, post } from "/web/api.js";
import { button, field, h, redraw, select } from "/web/dom.js";

const SWITCHES = { draft: "Placeholders for missing pictures", markup: "**Bold** and [icons]" };

/** `queue` keeps these in order with the other settings. `changed` is called after each. */
export async function deckChoices(name, { queue, changed }) {
  const path = `studio/decks/choices?${new URLSearchParams({ of: name })}`;
  const [reading, styles, menus] = [h("div.stack"), h("div.stack"), h("div.options")];
  let [about, shown, shownMenus] = [null, "", ""];

  const choose = (wish) =>
    queue(async () => {
      await post(path, wish).finally(follow);
      changed();
    });

  function tick(label, checked, onchange, type = "checkbox") {
    const input = h("input", { type, name: type, checked, key: label, onchange });
    return h("label.choice", input, h("bdi", label));
  }

  async function follow() {
    about = await get(path);
    if (shown === JSON.stringify(about)) return;
    shown = JSON.stringify(about);
    const taken = about.sheets.filter(({ isTaken }) => isTaken).map((sheet) => sheet.name);
    const sheet = (own) =>
      tick(own.name, own.isTaken, ({ target }) => {
        const others = taken.filter((other) => other !== own.name);
        if (target.checked || others.length > 0)
          return choose({ sheets: target.checked ? [...others, own.name] : others });
        target.checked = true;
        throw Object.assign(new Error("a deck needs one sheet"), { remedy: "Tick another first." });
      });
    redraw(
      reading,
      about.sheets.length > 1 &&
        h("fieldset.ticks", h("legend", "Sheets that make cards"), about.sheets.map(sheet)),
      h(
        "div.ticks",
        { role: "group", "aria-label": "How it is read" },
        Object.entries(SWITCHES).map(([key, label]) =>
          tick(label, about[key], ({ target }) => choose({ [key]: target.checked })),
        ),
        tick("Read it as written", about.read === "as-written", ({ target }) =>
          choose({ read: target.checked ? "as-written" : "" }),
        ),
      ),
      about.hasChosen && button("Let inkref guess again", () => choose({ forget: true })),
    );
    const style = (own) =>
      tick(worded(own), own === about.style, () => choose({ style: own }), "radio");
    redraw(
      styles,
      h("fieldset.ticks", h("legend", "Style of the built-in card"), about.styles.map(style)),
    );
  }

  /** The tables' columns, each with a way to make its menu. */
  function withMenus(tables) {
    const offered = [
      ["auto", "Automatic"],
      ...about.parts.map(([part, phrase]) => [part, worded(phrase)]),
    ];
    const withMenu = (column) => {
      const onchange = ({ target }) => choose({ column: column.key, part: target.value });
      const naming = {
        key: `part ${column.at}`,
        "aria-label": `The part of ${column.heading || column.key}`,
      };
      const menu = () => select(offered, column.part, { onchange, ...naming });
      return { ...column, menu, label: new Map(offered).get(column.part) };
    };
    return tables.map((table) => ({ ...table, columns: table.columns.map(withMenu) }));
  }

  /** For a file that is edited as text, and so has no heads for them. */
  function listMenus(tables) {
    const columns = tables.flatMap((table) => table.columns);
    if (shownMenus === JSON.stringify(columns)) return;
    shownMenus = JSON.stringify(columns);
    const different = new Map(columns.map((column) => [column.key, column]));
    redraw(
      menus,
      [...different].map(([key, { menu }]) => field(key, menu())),
    );
  }

  await follow();
  return { reading, styles, menus, choose, follow, withMenus, listMenus };
}

function worded(phrase) {
  const words = phrase.replace(/^(the|an?) /, "");
  return words[0].toUpperCase() + words.slice(1);
}
