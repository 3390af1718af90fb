// Cards and sheets, as large as the screen allows.

import { post } from "/web/api.js";
import { button, h, redraw } from "/web/dom.js";
import { describe } from "/web/notices.js";
import { openSheet } from "/web/sheet.js";

const MOST_NAMES = 100;

export function svgPicture(svg, alt) {
  const [, width, height] = /width="([\d.]+)mm" height="([\d.]+)mm"/.exec(svg);
  const src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  return h("img", { src, alt, "--shape": `${width} / ${height}` });
}

/** `load(at)` resolves to what to show there: its `view` and `caption`, and the `count` of all. */
export function openViewer(title, first, load) {
  const [stage, caption] = [
    h("div.stage", { tabindex: 0 }, h("p.hint", "Drawing it…")),
    h("p", { role: "status" }),
  ];
  const turner = (label, by) => button(label, () => turn(at + by), { kind: "repeats" });
  const [earlier, later] = [turner("Earlier", -1), turner("Later", 1)];
  let [at, count] = [first, 0];

  async function turn(to) {
    if (count > 0 && (to < 0 || to >= count)) return;
    at = Math.max(to, 0);
    const shown = await load(at).catch(({ message, problem }) => {
      return { view: describe({ message, remedy: problem?.remedy }), count };
    });
    if (Math.max(to, 0) !== at) return;
    count = shown.count;
    redraw(stage, shown.view);
    caption.textContent = shown.caption ?? "";
    earlier.setAttribute("aria-disabled", at === 0);
    later.setAttribute("aria-disabled", at + 1 >= count);
  }

  const sheet = openSheet(
    title,
    () => h("div.viewer", stage, h("footer.row", earlier, caption, later)),
    "large",
  );
  sheet.addEventListener("keydown", ({ key }) => {
    if (key === "ArrowLeft" || key === "ArrowRight") turn(at + (key === "ArrowLeft" ? -1 : 1));
  });
  turn(first);
}

/**
 * The cards, each of which enlarges at a tap, beside its own `back` or else the usual one.
 * A `featured` one of them is also shown first, and larger. Pictures that were `made` for an
 * earlier list are used again, since the browser is slow to read one.
 */
export function cardList(cards, usualBack = null, featured = null, made = new Map()) {
  const drawn = cards.filter(({ svg }) => svg);
  const large = async (at) => {
    const { name, svg, back = usualBack } = drawn[at];
    const view = [svgPicture(svg, name), back && svgPicture(back, "Its back")];
    return { view, caption: `${at + 1} of ${drawn.length}`, count: drawn.length };
  };
  const picture = (place, svg, alt) => {
    const old = made.get(place);
    if (old?.svg !== svg || old.alt !== alt)
      made.set(place, { svg, alt, img: svgPicture(svg, alt) });
    return made.get(place).img;
  };
  const item = (card, place, kind, label = card.name) => {
    const { name, svg, copies } = card;
    const onclick = () => openViewer("Up close", drawn.indexOf(card), large);
    return h(
      `li.${kind}`,
      svg
        ? h(
            "button",
            { type: "button", onclick, key: `card ${label}`, "aria-label": `Enlarge ${label}` },
            picture(place, svg, label),
          )
        : h("p.undrawn", h("bdi", name), " cannot be drawn yet"),
      copies > 1 && h("span.hint", `× ${copies}`),
    );
  };
  return h(
    "ul.card-list",
    featured && item(featured, -1, "featured", "This row’s card"),
    cards.map((card, at) => item(card, at, card.isNear ? "near" : "")),
  );
}

/** The cards that a report names, to stand at its head. The report does without them if it must. */
export function cardsOfReport(subject) {
  const element = h("div.stack.report-cards");
  let [names, edition, shown] = [[], "", ""];

  async function draw() {
    const now = JSON.stringify([names, edition]);
    if (now === shown) return;
    shown = now;
    const ask = () => post(`studio/cards/named?of=${subject}`, { names }).catch(() => null);
    const cards = (names.length > 0 && (await ask())?.cards) || [];
    if (now !== shown) return;
    redraw(element, cards.length > 0 && [h("h3", "The cards in this report"), cardList(cards)]);
  }

  return {
    element,
    show(all) {
      names = [...new Set(all)].slice(0, MOST_NAMES);
      draw();
    },
    /** `latest` is anything that changes when the cards do. */
    follow(latest) {
      edition = latest;
      draw();
    },
  };
}
