// A sheet for one clause card or rule, with its card beside it as it will print.

import { inOrder, post } from "/web/api.js";
import { ask } from "/web/ask.js";
import { button, field, h, redraw } from "/web/dom.js";
import { kept } from "/web/kept.js";
import { describe } from "/web/notices.js";
import { openSheet } from "/web/sheet.js";
import { svgPicture } from "./viewer.js";

const TYPING_PAUSE_MS = 200;

/**
 * `item` is the card to change, if it is not a new one. What is entered is kept until it is saved.
 * `controls` draws the form for these `values`. `entryOf` makes the card's entry of them, and
 * `lacking` says in words what it still needs, if anything.
 */
export function openCardForm({ folder, shelf, item, save }, form) {
  const { title, start, controls, entryOf, lacking, finishLabel } = form;
  const draft = kept("studio", folder, shelf, item?.label ?? "");
  const from = JSON.stringify(item?.entry ?? null);
  const values = draft.read()?.from === from ? draft.read().values : { ...start };
  const [fields, card] = [h("div.stack"), h("div.trial-card")];
  const verdict = h("div", { role: "status" });
  const queue = inOrder(card);
  let [pause, isSaving] = [0, false];

  const wish = (entry) => ({ shelf, label: item?.label ?? "", was: item?.entry, entry });
  const draw = () => redraw(fields, controls(values, { set, textField }));

  function set(changes, { redraws = true } = {}) {
    draft.write({ from, values: Object.assign(values, changes) });
    if (redraws) draw();
    card.classList.add("behind");
    redraw(verdict);
    clearTimeout(pause);
    pause = setTimeout(() => queue(look), TYPING_PAUSE_MS);
  }

  function textField(key, label, attributes = {}) {
    const oninput = ({ target }) => set({ [key]: target.value }, { redraws: false });
    const own = { value: values[key], key, autocomplete: "off", dir: "auto", oninput };
    return field(label, h("input", { ...own, ...attributes }));
  }

  async function look() {
    const asked = JSON.stringify(values);
    const need = lacking(values);
    if (!need && !card.querySelector("img")) redraw(card, h("p.hint", "Drawing its card…"));
    const answer = need ?? (await post("studio/zendo/try", wish(entryOf(values))).catch((e) => e));
    if (asked !== JSON.stringify(values)) return;
    card.classList.remove("behind");
    if (answer instanceof Error) redraw(verdict, h("div.feedback", describe(answer)));
    redraw(
      card,
      answer.svg ? svgPicture(answer.svg, `The card ${values.name}`) : h("p.hint", need),
    );
  }

  async function finish(entry, words) {
    if (isSaving) return;
    isSaving = true;
    const need = entry && lacking(values);
    const refusal = need ? { message: need } : await save(wish(entry), words).catch((no) => no);
    isSaving = false;
    if (refusal) {
      redraw(verdict, h("div.feedback", describe(refusal)));
      if (need && !values.name.trim()) return fields.querySelector("input").focus();
      return verdict.scrollIntoView({ block: "nearest" });
    }
    draft.forget();
    sheet.close();
  }

  async function startAgain() {
    const details = "What you have entered here is thrown away.";
    if (await ask("Start again?", details, "Yes, start again", "No")) set(start);
  }

  const keep = () => finish(entryOf(values), `“${values.name}” is ${item ? "changed" : "added"}.`);
  const footer = h(
    "footer.row",
    item?.isOwn && button("Delete it", () => finish(null, `“${item.entry.name}” is deleted.`)),
    button("Start again", startAgain),
    button(item ? "Save it" : finishLabel, keep, { kind: "primary" }),
  );
  draw();
  const contents = h(
    "div.stack",
    h("div.card-form", fields, h("div.stack", card, verdict)),
    footer,
  );
  const sheet = openSheet(item?.entry.name ?? title, () => contents, "large");
  queue(look);
}
