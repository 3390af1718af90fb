// The Record of Legends.

import { get, post } from "../api.js";
import { button, counted, h, redraw } from "../dom.js";
import { describe } from "../notices.js";

const MOST_SHOWN = 10;

export async function legendsScreen(root, { setTitle }) {
  setTitle("Record of Legends", "clover");
  const { rankings } = await get("clover/legends");
  const none = h("p", "No legends yet. Finish a game of So Clover!, and add it here.");
  const panels = (rankings.length ? rankings.map(ranking) : [none]).map((one) =>
    h("section.panel", one),
  );
  root.append(h("div.narrow.stack", panels));
}

/** For a finished game: its rivals in the Record, and a way to join them. */
export function legendsPanel(view) {
  const path = `clover/legends/${view.id}`;
  const panel = h("section.panel.legends");

  function show({ rankings }) {
    const isLike = ([{ players, decoys }]) =>
      players === view.names.length && decoys === view.decoys;
    const rivals = rankings.find(isLike);
    const place = rivals?.findIndex(({ own }) => own) + 1;
    const add = () => post(path).then(show);
    redraw(
      panel,
      h("h2", "Record of Legends"),
      place
        ? h("p", { tabindex: -1, lead: true }, `This game is number ${place} of ${rivals.length}.`)
        : button("Add this game to the Record", add, { kind: "primary" }),
      rivals && ranking(rivals),
    );
  }

  get(path).then(show, (refusal) => redraw(panel, describe(refusal)));
  return panel;
}

function ranking(rivals) {
  const entry = (legend, place) =>
    (place < MOST_SHOWN || legend.own) &&
    h(
      "li",
      { "aria-current": legend.own && "true" },
      h("b", place + 1),
      h("span", legend.names.join(", "), h("time", legend.date)),
      h("strong", `${legend.score} of ${legend.maximum}`),
    );
  const [{ players, decoys }] = rivals;
  return [
    h("h3", `${counted(players, "player")}, ${counted(decoys, "decoy")}`),
    h("ol.ranking", rivals.map(entry)),
  ];
}
