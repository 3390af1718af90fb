// The first page: games to go back to, games to start, and the QR code.

import { get, post } from "./api.js";
import { ask } from "./ask.js";
import { follow } from "./connection.js";
import { button, h, redraw } from "./dom.js";
import { GAMES } from "./games.js";
import { howToPlayButton } from "./how-to-play.js";
import { invitation } from "./invitation.js";
import { forgetGame } from "./kept.js";
import { describe } from "./notices.js";

const WHEN = { dateStyle: "medium", timeStyle: "short" };

export async function lobbyScreen(root, { signal, setTitle, fail }) {
  setTitle("Your games table");
  const [table, saved] = await Promise.all([get("table"), get("games")]);
  const [inPlay, earlier] = [h("div"), h("div.stack")];
  let shown = "";

  function show({ games, unreadable }) {
    const listed = JSON.stringify(games.map(({ version, ...visible }) => visible));
    if (shown === listed) return;
    shown = listed;
    redraw(
      inPlay,
      gameList(
        "In play",
        games.filter((game) => game.inPlay),
      ),
    );
    redraw(
      earlier,
      gameList(
        "Earlier games",
        games.filter((game) => !game.inPlay),
      ),
      unreadable.map((problem) => h("div.panel", describe(problem), h("p.address", problem.file))),
    );
  }

  const join = table.invitation && [h("h2", "Join from a phone"), invitation(table.invitation)];
  const folder =
    table.folder && h("p.hint", "Games are saved in ", h("span.address", table.folder));
  const boxes = h("div.boxes", Object.entries(GAMES).map(box));
  const studio =
    table.hasStudio &&
    h(
      "div.row",
      h("a.button.primary", { href: "#/studio" }, "Make cards"),
      h("a.button", { href: "#/studio/kits" }, "Print a standard kit"),
    );
  root.append(
    h("div.lobby", studio, inPlay, boxes, join && h("section.panel", join), earlier, folder),
  );
  show(saved);
  follow("games", saved.stamp, show, signal).catch(fail);
}

function box([game, offer]) {
  const { art, title, blurb, links } = offer;
  const link = ([screen, label], at) =>
    h(`a.button.${at === 0 ? "primary" : ""}`, { href: `#/${screen}` }, label);
  return h(
    "section.box",
    { "data-game": game },
    h("div.lid.daylit", h("div.art", art()), h("h2", title), h("p", blurb)),
    h("div.row", Object.entries(links).map(link), howToPlayButton(offer, game)),
  );
}

function gameList(heading, games) {
  return games.length > 0 && h("section", h("h2", heading), h("div.game-list", games.map(entry)));
}

function entry(game) {
  const { title } = GAMES[game.game];
  const [address, names] = [encodeURIComponent(game.id), game.names.join(", ")];

  async function remove() {
    const details = [
      `${title}, with ${names}. ${game.status}.`,
      "It goes from every screen and from the playtest report, and cannot be brought back.",
    ];
    if (!(await ask("Delete this game?", details, "Delete it", "Keep it"))) return;
    await post(`games/${address}/delete`);
    forgetGame(game.id);
  }

  return h(
    "div.game-entry",
    { "data-game": game.game },
    h(
      "a.saved",
      { href: `#/game/${address}`, key: game.id },
      h("strong", title),
      h("time", new Date(game.started).toLocaleString([], WHEN)),
      h("span", names),
      h("span.hint", game.putAway && "Put away. ", game.status),
    ),
    game.mayDelete &&
      button("Delete", remove, {
        key: `delete ${game.id}`,
        "aria-label": `Delete the game of ${title} with ${names}`,
      }),
  );
}
