// Any other spreadsheet, as a deck: drop or paste it, drop its pictures, mend it, and print.

import { get, inOrder, post, put } from "/web/api.js";
import { ask } from "/web/ask.js";
import { button, counted, field, h, redraw, select } from "/web/dom.js";
import { kept } from "/web/kept.js";
import { describe } from "/web/notices.js";
import { openSheet } from "/web/sheet.js";
import { deckChoices } from "./deck-choices.js";
import { textEditor } from "./editor.js";
import { fileButton, isPicture, takeDroppedFiles } from "./files.js";
import { gridEditor, isGridFile } from "./grid-editor.js";
import { printingPanels } from "./printing.js";
import { proofPanel } from "./proof.js";
import { workbookView } from "./workbook.js";

const HEADINGS = ["name", "cost", "type", "text", "picture", "copies"];
const INVITATION =
  "Each row makes a card. Type in the grid, paste cells from a spreadsheet, or drop its file here.";

export const decksTab = { name: "decks", title: "Any other deck", game: "", open };

async function open(first, { signal }) {
  let project = first;
  let [deck, editor, proof, panels, choices, shownDecks] = [null, null, null, null, null, ""];
  const chosen = kept("studio", project.folder, "deck");
  const [element, writing] = [h("div.workbench.for-rows"), h("div.stack")];
  const received = h("div.stack", { role: "status" });
  const queue = inOrder(h("div"));
  const isBlank = () => Boolean(editor?.isEmpty());
  const named = (name) => project.decks.find((one) => one.name === name);

  async function ready() {
    await editor?.requireSaved();
    const remedy = "Paste some rows, or open a file.";
    if (isBlank()) throw Object.assign(new Error("the deck is empty"), { remedy });
  }

  /** A new deck has no file until something is typed in it. */
  async function openDeck(name) {
    await editor?.save();
    deck = named(name) ?? (name?.endsWith(".csv") ? { name, isText: true } : project.decks[0]);
    chosen.write(deck.name);
    const found = ({ tables }) => tables && showColumns(choices.withMenus(tables));
    const own = proofPanel(deck.name, {
      editor: () => editor,
      isBlank,
      invitation: INVITATION,
      found,
      confirm: (guess) => choices.choose(guess),
    });
    const file = {
      folder: project.folder,
      name: deck.name,
      label: "Rows of the deck",
      headings: HEADINGS,
    };
    const openEditor = isGridFile(deck.name) ? gridEditor : deck.isText ? textEditor : workbookView;
    const settings = { queue: inOrder(h("div")), changed: () => own.refresh() };
    const [changed, moved] = [() => own.showTyped(), () => proof === own && own.showTyped(true)];
    choices = await deckChoices(deck.name, settings);
    editor = await openEditor({ ...file, changed, moved });
    proof = own;
    panels = await printingPanels(deck.name, {
      ...settings,
      ready,
      signal,
      styles: choices.styles,
      grid: isGridFile(deck.name) ? editor : null,
    });
    shownDecks = "";
    drawWriting();
    redraw(received);
    redraw(
      element,
      h("section.panel", writing, received, choices.menus, choices.reading, proof.account),
      proof.cards,
      h("div.settings", panels.looks, panels.printing),
    );
    proof.refresh();
  }

  function showColumns(tables) {
    if (editor.setTables) editor.setTables(tables);
    else if (editor.setHeads) editor.setHeads(tables[0]?.columns ?? []);
    else choices.listMenus(tables);
  }

  const switchTo = (name) =>
    queue(async () => {
      project = await get("studio");
      await openDeck(name);
    });

  function drawWriting() {
    const there = project.decks.filter(({ isThere }) => isThere).map(({ name }) => name);
    if (shownDecks === JSON.stringify(there)) return;
    shownDecks = JSON.stringify(there);
    const names = [...new Set([...there, deck.name])].map((name) => [name, name]);
    const onchange = ({ target }) => switchTo(target.value);
    const act = (route) => async () => {
      await editor?.save();
      await switchTo((await post(`studio/decks/${route}`, { name: deck.name })).name);
    };
    const putAway = async () => {
      const details = "Its file goes to the history folder. Its pictures stay.";
      if (await ask(`Remove ${deck.name}?`, details, "Remove it", "Keep it")) await act("remove")();
    };
    const asRows = async () => {
      const details =
        "It becomes a CSV file, with no bold or italics. The workbook goes to the history folder.";
      if (await ask("Edit its rows here?", details, "Edit them here", "Keep the workbook"))
        await act("as-text")();
    };
    redraw(
      writing,
      h("h2", "Your deck"),
      names.length > 1 && field("Deck", select(names, deck.name, { onchange, key: "deck" })),
      !deck.isText &&
        h(
          "p.hint",
          `The cards follow the workbook ${deck.name} in your project, which is only shown here.`,
        ),
      editor.element,
      proof.nearest,
      h(
        "div.row",
        fileButton("Open a file or pictures", takeFiles, { multiple: true }),
        !deck.isText && button("Edit its rows here", asRows),
        there.length === 0 && button("Try an example", act("example")),
        there.length > 0 && button("New deck", () => askName(switchTo)),
        there.includes(deck.name) && button("Remove this deck", putAway),
      ),
    );
  }

  /** One bad file does not keep out the others. */
  async function takeFiles(files) {
    await editor?.save();
    const [outcomes, pictures] = [[], []];
    const attempt = (file, task) =>
      task.catch((refusal) => void outcomes.push([h("p.hint", file.name), describe(refusal)]));
    redraw(received, h("p.hint", "Reading…"));
    for (const file of files.filter((one) => !isPicture(one))) await attempt(file, takeDeck(file));
    const of = new URLSearchParams({ of: deck.name });
    const { wanted = [] } = files.some(isPicture) && (await get(`studio/decks/wanted?${of}`));
    const folded = (name) => name.normalize().toLowerCase();
    for (const file of files.filter(isPicture)) {
      const { folder = "" } = wanted.find(({ name }) => folded(name) === folded(file.name)) ?? {};
      const query = { room: "decks", name: file.name, folder };
      pictures.push(await attempt(file, put("studio/picture", query, file)));
    }
    const taken = pictures.filter(Boolean);
    const replaced = taken.filter(({ hasReplaced }) => hasReplaced).length;
    redraw(
      received,
      taken.length > 0 &&
        h(
          "p.reading-note",
          `${counted(taken.length, "picture")} added. A row shows one by its name, such as `,
          `${taken[0].name.split("/").at(-1)}, under the heading “picture”.`,
          replaced > 0 &&
            ` ${counted(replaced, "older one")} of that name went to the history folder.`,
        ),
      outcomes.map((outcome) => h("div.feedback", outcome)),
    );
    proof.refresh();
  }

  async function takeDeck(file) {
    const query = { name: file.name };
    if (named(file.name)?.isThere) {
      const details = "The one that the project has goes to the history folder.";
      if (!(await ask(`Replace ${file.name}?`, details, "Replace it", "Keep the old one"))) return;
      query.replaces = true;
    }
    await switchTo((await put("studio/decks/take", query, file)).name);
  }

  function projectChanged(next) {
    return queue(async () => {
      project = next;
      if (!deck.isText && !named(deck.name)) return openDeck(null);
      await editor?.reload();
      drawWriting();
      await proof.catchUp(project.stamp);
      await choices.follow();
      await panels.follow();
    });
  }

  await openDeck(named(chosen.read())?.name);
  takeDroppedFiles(takeFiles, signal);
  return { element, projectChanged };
}

function askName(start) {
  const title = h("input", { required: true, maxlength: 40, autocomplete: "off" });
  const onsubmit = async (event) => {
    event.preventDefault();
    const { name } = await post("studio/decks/name", { title: title.value });
    sheet.close();
    await start(name);
  };
  const form = h(
    "form.stack",
    { onsubmit },
    field("Its name, which goes on the backs", title),
    h("button.button.primary", "Start it"),
  );
  const sheet = openSheet("New deck", () => form);
  title.focus();
}
