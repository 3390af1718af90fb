// The Record of Legends.

import { get, inOrder, post } from "../api.js";
import { follow } from "../connection.js";
import { button, counted, h, redraw } from "../dom.js";
import { announce, describe } from "../notices.js";
import { longLists } from "./long-list.js";

const FIRST_SHOWN = 10;

export async function legendsScreen(root, { signal, setTitle, fail }) {
  setTitle("Record of Legends", "clover");
  const page = h("div.narrow.stack");
  const longList = longLists(draw);
  let record = await get("clover/legends");

  function draw() {
    const none = h("p", "No legends yet. Finish a game of So Clover!, and add it here.");
    const parts = record.rankings.map((rivals) => ranking(rivals, "h2", longList));
    redraw(
      page,
      (parts.length ? parts : [none]).map((part) => h("section.panel", part)),
    );
  }

  async function refresh() {
    const next = await get("clover/legends");
    if (JSON.stringify(next) === JSON.stringify(record)) return;
    record = next;
    draw();
  }

  draw();
  root.append(page);
  follow("games", "", () => refresh().catch(fail), signal).catch(fail);
}

// A game's screen is drawn anew at each change. The panel's last answer stays, so it does not blink.
let latest = null;

/** For a finished game: a way into the Record, and its rivals there. */
export function legendsPanels({ id, withBots }) {
  if (withBots) return [h("p.hint", "A game with bots stays out of the Record of Legends.")];
  if (latest?.id !== id) latest = { id, newPanel: panelMaker(id) };
  return latest.newPanel();
}

function panelMaker(id) {
  const path = `clover/legends/${id}`;
  const heading = () => h("h2", "Record of Legends");
  const longList = longLists(draw);
  const queue = inOrder(h("div"));
  let [entry, panel] = [null, null];
  let record = null;

  const rivals = () =>
    record.rankings.find(
      ([one]) => one.players === record.players && one.decoys === record.decoys,
    ) ?? [];
  const place = () => rivals().findIndex(({ own }) => own) + 1;
  const standing = () => `This game is number ${place()} of ${rivals().length}.`;

  function draw() {
    const add = () => change(path);
    const remove = () => change(`${path}/remove`);
    redraw(
      entry,
      place()
        ? h("p.standing", { tabindex: -1, key: "legend" }, "In the Record! ", standing())
        : button("Add this game to the Record", add, { kind: "primary", key: "legend" }),
    );
    redraw(
      panel,
      rivals().length > 0 && [heading(), ranking(rivals(), "h3", longList)],
      place() > 0 && button("Take it out of the Record", remove, { key: "legend out" }),
    );
  }

  function show(next) {
    if (JSON.stringify(next) === JSON.stringify(record)) return;
    record = next;
    draw();
  }

  async function change(address) {
    await queue(async () => show(await post(address)));
    announce(place() ? standing() : "This game is not in the Record.");
  }

  function showTrouble(refusal) {
    record = null;
    const again = button("Try again", refresh, { key: "legend" });
    redraw(entry, h("section.panel", heading(), describe(refusal), again));
    redraw(panel);
  }

  function refresh() {
    return queue(() => get(path).then(show, showTrouble));
  }

  return () => {
    [entry, panel] = [h("div.stack"), h("section.panel.legends")];
    if (record) draw();
    refresh();
    return [entry, panel];
  };
}

function ranking(rivals, headingTag, longList) {
  const item = (legend, place) =>
    h(
      "li",
      { "aria-current": legend.own && "true" },
      h("b", place + 1),
      h("span", legend.names.join(", "), h("time", legend.date)),
      h("strong", `${legend.score} of ${legend.maximum}`),
    );
  const [{ players, decoys }] = rivals;
  const kind = `${counted(players, "player")}, ${counted(decoys, "decoy")}`;
  const shown = { first: FIRST_SHOWN, item, alsoShown: ({ own }) => own };
  return [h(headingTag, kind), longList(kind, "ol.ranking", rivals, shown)];
}
