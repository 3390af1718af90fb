// So Clover! keywords: write them, see them, play with them, drop the weak ones, and print.

import { clover } from "/facts.js";
import { get, inOrder, post, put } from "/web/api.js";
import { reportElement } from "/web/clover/report.js";
import { button, field, h, redraw, select } from "/web/dom.js";
import { kept } from "/web/kept.js";
import { describe } from "/web/notices.js";
import { textEditor } from "./editor.js";
import { fileButton, isPicture, takeDroppedFiles } from "./files.js";
import { gridEditor, isGridFile } from "./grid-editor.js";
import { playWith } from "./playing.js";
import { printingPanels } from "./printing.js";
import { proofPanel } from "./proof.js";
import { bothReadings, openTaking } from "./taking.js";
import { cardsOfReport } from "./viewer.js";

const REPORT_PAUSE_MS = 1500;

export const keywordsTab = {
  name: "keywords",
  title: `${clover.title} keywords`,
  game: "clover",
  open,
};

async function open(first, { signal, fail }) {
  let project = first;
  let [list, editor, report, reporting] = [null, null, null, 0];
  const chosen = kept("studio", project.folder, "list");
  const [writing, dropped, findings] = [
    h("div.stack"),
    h("div", { role: "status" }),
    h("div.stack"),
  ];
  const [queue, offers] = [inOrder(h("div")), inOrder(h("div"))];
  const undoing = [];
  const isBlank = () => project.lists.length === 1 && Boolean(editor?.isEmpty());
  const proof = proofPanel("clover", {
    editor: () => editor,
    remark: () => isBlank() && "These are the standard cards. Yours take their place as you type.",
    found: offerReadings,
  });
  const [readings, reported] = [h("div"), cardsOfReport("clover")];

  async function offerReadings({ problems }) {
    const own = list.name;
    const isGuess = ({ kind, file }) => file === own && /^reading-(kept|tidied)$/.test(kind);
    if (!problems.some(isGuess)) return redraw(readings);
    const pick = async (read) => {
      await editor?.save();
      await taken((await put("studio/keywords/take", { own, replaces: own, read }, "")).name);
    };
    const found = await put("studio/keywords/try", { own }, "").catch(() => null);
    redraw(readings, bothReadings(found?.readings ?? [], pick));
  }

  const ready = async () => editor?.requireSaved();

  async function openList(name) {
    list = project.lists.find((one) => one.name === name) ?? project.lists[0];
    chosen.write(list.name);
    editor = list.isText
      ? await (isGridFile(list.name) ? gridEditor : textEditor)({
          folder: project.folder,
          name: list.name,
          label: "Keywords",
          headings: ["keyword", "translations"],
          placeholder: "Type or paste your words,\none on each row.\nOr drop a file here.",
          changed: () => {
            if (isBlank()) redraw(readings);
            proof.showTyped();
          },
          moved: () => proof.showTyped(),
        })
      : null;
    drawWriting();
  }

  function drawWriting() {
    const onchange = async ({ target }) => {
      await editor?.save();
      await openList(target.value);
      proof.showTyped();
    };
    const names = project.lists.map(({ name }) => [name, name.split("/").at(-1)]);
    const isPlain = editor && !/\.(ya?ml|jsonl?)$/i.test(list.name);
    const pick = async () => {
      await ready();
      if (isBlank())
        throw Object.assign(new Error("the list is empty"), { remedy: "Paste some cells." });
      openTaking({ own: list.name }, list, taken);
    };
    redraw(
      writing,
      names.length > 1 &&
        field("All these lists make the deck", select(names, list.name, { onchange, key: "list" })),
      editor?.element ?? h("p", `The keywords are in ${list.name}, and the cards follow it.`),
      h(
        "div.row",
        fileButton("Open a file", takeFiles, { multiple: true }),
        button(isPlain ? "Pick the columns" : "Edit it as a plain list", pick),
      ),
    );
  }

  async function takeFiles(files) {
    const rows = [];
    for (const file of files.filter(isPicture)) {
      rows.push((await put("studio/picture", { room: "content", name: file.name }, file)).name);
    }
    const lists = files.filter((one) => !isPicture(one));
    if (lists.length === 0 && list.name.endsWith(".txt")) return editor.append(...rows);
    if (lists.length === 0) lists.push(new File([rows.join("\n")], "pictures.txt"));
    const offer = async (file) => {
      await editor?.save();
      if (signal.aborted) return;
      await openTaking({ file }, { name: list.name, isEmpty: editor?.isEmpty() }, taken);
    };
    await Promise.all(lists.map((file) => offers(() => offer(file))));
  }

  async function taken(name) {
    undoing.length = 0;
    drawDropped();
    await projectChanged(await get("studio"), name);
  }

  async function drop(keyword) {
    await ready();
    undoing.push({ keyword, ...(await post("studio/keywords/drop", { keyword })) });
    drawDropped();
    await projectChanged(await get("studio"));
    await showReport();
  }

  function drawDropped() {
    const last = undoing.at(-1);
    const putBack = async () => {
      await ready();
      for (const { name, ...texts } of last.undoing)
        await put("studio/keywords/put-back", { own: name }, JSON.stringify(texts));
      undoing.pop();
      drawDropped();
      await projectChanged(await get("studio"));
    };
    redraw(
      dropped,
      last &&
        h("div.news", h("div", `“${last.keyword}” is dropped.`), button("Put it back", putBack)),
    );
  }

  /** The report is of the user's own list, so a blank one has none. */
  async function showReport() {
    if (isBlank()) return redraw(findings);
    const now = await get("clover/report").catch((refusal) => refusal);
    if (now instanceof Error) return redraw(findings, describe(now));
    report ??= await reportElement({ signal, fail, drop, ready, named: reported.show });
    report.dispatchEvent(new Event("refresh"));
    redraw(findings, reported.element, report);
    reported.follow(project.stamp);
  }

  function projectChanged(next, wanted = null) {
    return queue(async () => {
      const hadLists = JSON.stringify(project.lists);
      project = next;
      const isThere = project.lists.some(({ name }) => name === list.name);
      if ((wanted ?? list.name) !== list.name || !isThere) await openList(wanted);
      else await editor?.reload();
      if (hadLists !== JSON.stringify(project.lists)) drawWriting();
      if (wanted) proof.refresh();
      else proof.catchUp(project.stamp);
      await panels.follow();
      clearTimeout(reporting);
      reporting = setTimeout(showReport, REPORT_PAUSE_MS);
    });
  }

  await openList(chosen.read());
  const changed = () => proof.refresh();
  const panels = await printingPanels("clover", { changed, ready, signal });
  takeDroppedFiles(takeFiles, signal);
  proof.refresh();
  showReport();
  const play = () => ready().then(() => playWith("clover"));
  const element = h(
    "div.workbench",
    h(
      "div.stack",
      h(
        "section.panel",
        h("h2", "Your words"),
        writing,
        button("Play with these cards", play, { kind: "primary" }),
        readings,
        proof.account,
      ),
    ),
    h("div.stack", dropped, findings, proof.cards, panels.printing, panels.looks),
  );
  return { element, projectChanged };
}
