// What both games share: keeping up with the table, seats, undo, and the menu.

import { get, inOrder, post } from "./api.js";
import { ask } from "./ask.js";
import { keepAwake } from "./awake.js";
import { celebrate } from "./celebration.js";
import { follow } from "./connection.js";
import { button, h, redraw } from "./dom.js";
import { GAMES } from "./games.js";
import { howToPlayButton } from "./how-to-play.js";
import { invitation } from "./invitation.js";
import { kept } from "./kept.js";
import { announce, dismissNotice, dismissOldNotice } from "./notices.js";
import { isLent, seatPicker, seatRequests } from "./seats.js";
import { closeSheets, openSheet } from "./sheet.js";
import { showTurn } from "./turns.js";

export async function gameScreen(root, { id, signal, setTitle, fail }) {
  const path = `games/${id}`;
  let [view, table] = await Promise.all([get(path), get("table")]);
  if (isLent(view)) view = await post(`${path}/seat`, { seat: null });
  const offer = GAMES[view.game];
  setTitle(offer.title, view.game);
  const queue = inOrder(h("div"));
  const controls = { act, actInOrder, sit, free, refresh: draw, latest: () => view };
  const drawGame = offer.open(controls);
  const heard = kept(id, "heard");
  if (!heard.read()) heard.write({ seatNews: view.seatNews.length, newer: view.newer?.id });
  let actingOn = null;
  let drawSeatSheet = null;

  /**
   * Resolves to true once the move is saved. A second tap on the same state is dropped.
   * A move that was chosen on an earlier state names that state's `version`.
   */
  async function act(move) {
    const { version } = view;
    if (actingOn === version) return false;
    actingOn = version;
    dismissNotice();
    receive(await post(path, { version, ...move }).finally(() => (actingOn = null)));
    return true;
  }

  /** For quick moves that must all count, such as turning a card three times. */
  function actInOrder(move) {
    const { version } = view;
    return queue(async () => receive(await post(path, { version, ...move })));
  }

  async function sit(seat, how = {}) {
    receive(await post(`${path}/seat`, { seat, ...how }));
  }

  async function free(seat) {
    receive(await post(`${path}/free`, { seat }));
  }

  async function letIn(code, yes) {
    receive(await post(`${path}/let-in`, { code, yes }));
  }

  function receive(next) {
    if (next.revision < view.revision || next.stamp === view.stamp) return;
    const last = view;
    view = next;
    if (view.seat !== last.seat) closeSheets(); // They may hold the last seat's secrets.
    if (view.asking.length > last.asking.length) {
      document.querySelector('dialog[aria-label="Seat"]')?.close();
      scrollTo(0, 0);
    }
    if (view.version !== last.version) {
      dismissOldNotice();
      const cheer = offer.cheer?.(view, last);
      if (cheer && cheer !== offer.cheer(last)) celebrate(cheer);
      announce(`${view.redo ? `Undone: ${view.redo}` : (view.latest ?? "")}. ${view.status}.`);
    }
    draw();
  }

  function draw() {
    if (signal.aborted) return;
    root.dataset.version = view.version;
    keepAwake(view.inPlay);
    showTurn(view.seated && view.inPlay ? offer.turn?.(view) : null);
    drawSeatSheet?.();
    const awaitsPhones = view.dealtHere && view.version === 0 && view.holders.includes("free");
    const invites = table.invitation && view.isHost && view.seat === null && awaitsPhones;
    const join = invites && h("section.panel.narrow", invitation(table.invitation));
    const notes = [news(), seatRequests(view, letIn)];
    if (!view.seated) return redraw(root, notes, h("section.panel.narrow", picker(controls)), join);
    const undone = view.redo && h("p.undone", `Undone: ${plain(view.redo)}`);
    redraw(root, toolbar(), notes, view.putAway ? putAway(act) : drawGame(view, undone), join);
  }

  function toolbar() {
    const name = view.names[view.seat];
    const seat = { kind: "seat", key: "seat", "aria-label": `Seat: ${name ?? "everyone"}` };
    return h(
      "nav.toolbar.daylit",
      { "aria-label": "Game" },
      view.borrowed
        ? button("Hide", () => sit(null), { kind: "hide", key: "seat" })
        : button(name ?? "Everyone", chooseSeat, seat),
      offer.tools?.(view, controls),
      (offer.hasUndo?.(view) ?? true) && [
        button("Undo", undo, { disabled: !view.undo, title: view.undo }),
        button("Redo", () => act({ do: "redo" }), { disabled: !view.redo, title: view.redo }),
      ],
      button("More", showMenu),
    );
  }

  async function undo() {
    const { version, undoAsks: agreed } = view;
    const details = [h("strong", `${plain(view.undo)}.`), "It was not made on this screen."];
    if (agreed && !(await ask("Take back this move?", details, "Take it back", "No"))) return;
    await act({ do: "undo", version, agreed });
  }

  /** Freed seats and new games, until this browser has acknowledged them. */
  function news() {
    const { seatNews, newer } = heard.read({ seatNews: 0 });
    const lines = view.seatNews.slice(seatNews).map((line) => h("p", `${line}.`));
    const game = view.newer?.id !== newer && view.newer;
    if (!game && lines.length === 0) return null;
    const acknowledge = () => {
      heard.write({ seatNews: view.seatNews.length, newer: view.newer?.id });
      draw();
    };
    return h(
      "div.news",
      { role: "status" },
      h("div", lines, game && h("p", `A new game of ${GAMES[game.game].title} has started.`)),
      game && h("a.button.primary", { href: `#/game/${encodeURIComponent(game.id)}` }, "Go to it"),
      button("OK", acknowledge),
    );
  }

  function picker(actions) {
    return seatPicker(view, actions, offer.waysIn?.(view, { ...controls, ...actions }));
  }

  function chooseSeat() {
    const body = h("div");
    const sheet = openSheet("Seat", () => body);
    const sitAndClose = (seat, how) => sit(seat, how).then(() => sheet.close());
    drawSeatSheet = () => sheet.open && redraw(body, picker({ sit: sitAndClose, free }));
    drawSeatSheet();
  }

  function showMenu() {
    openSheet("This game", (close) =>
      h(
        "div.stack",
        howToPlayButton(offer, view.game),
        offer.menu?.(view, controls, close),
        table.hasStudio && h("a.button", { href: "#/studio" }, "Back to the studio"),
        h("a.button", { href: `/api/${path}/record`, download: true }, "Download the record"),
        view.inPlay && button("Put the game away", () => act({ do: "put-away" }).then(close)),
        h("p.hint", "Every move is saved as it is made, so you can stop at any time."),
        table.invitation && invitation(table.invitation),
      ),
    );
  }

  /** A shared phone that is put to sleep may be woken by the next player. */
  function hideSecrets() {
    if (!(isLent(view) || root.hidden)) return;
    closeSheets();
    root.hidden = true;
    // Opening the screen afresh gives the seat back, and waits for the table if need be.
    if (!document.hidden) dispatchEvent(new HashChangeEvent("hashchange"));
  }

  document.addEventListener("visibilitychange", hideSecrets, { signal });
  signal.addEventListener("abort", () => {
    keepAwake(false);
    showTurn(null);
  });
  draw();
  follow(path, view.stamp, receive, signal).catch(fail);
}

function plain(text) {
  return text.replaceAll("`", "");
}

function putAway(act) {
  return h(
    "section.panel.narrow",
    h("h2", "This game is put away"),
    h("p", "It is saved just as it stood."),
    button("Take it out", () => act({ do: "take-out" }), { kind: "primary", lead: true }),
  );
}
