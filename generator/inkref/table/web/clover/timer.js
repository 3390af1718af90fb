// The table's timer. It only tells the time: the players decide what to do when it is up.

import { button, counted, field, h, select } from "../dom.js";
import { announce } from "../notices.js";
import { openSheet } from "../sheet.js";
import { nudge } from "../turns.js";

const TICK_MS = 250;
const HURRY_SECONDS = 30;
const CHOICES = [
  ["0", "No timer"],
  ...[1, 2, 3, 5, 10, 15].map((n) => [`${n}`, counted(n, "minute")]),
];

/** Clocks differ between devices, so the table says how long is left, and not until when. */
const deadlines = new WeakMap();

export function timerField(minutes = 0) {
  const choice = select(CHOICES, `${minutes}`);
  return { choice, element: field("Timer, for writing and for each board", choice) };
}

/** For the top bar, while people have something to do. */
export function timerButton(view, { act }) {
  const { timer, puzzle, boards, toWrite } = view;
  const working = puzzle?.isOpen ? [puzzle.decider] : toWrite;
  if (!(timer && view.inPlay)) return null;
  if (!deadlines.has(timer)) deadlines.set(timer, Date.now() + timer.secondsLeft * 1000);
  if (view.dealtHere && working.every((seat) => boards[seat].bot)) return null;
  const element = button("", () => openTimer(view, act), { kind: "timer", key: "timer" });

  function tick(before) {
    const left = Math.max(Math.ceil((deadlines.get(timer) - Date.now()) / 1000), 0);
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    if (left !== before) element.textContent = left > 0 ? time : "Time!";
    element.setAttribute("aria-label", `Timer: ${element.textContent}`);
    element.classList.toggle("hurry", left <= HURRY_SECONDS);
    if (left > 0) return setTimeout(() => element.isConnected && tick(left), TICK_MS);
    if (!before) return;
    announce("Time is up.");
    nudge(true);
  }

  tick();
  return element;
}

export function openTimer(view, act, done = () => {}) {
  const { choice, element } = timerField(view.timer?.minutes ?? 3);
  openSheet("Timer", (close) => {
    async function set() {
      if (!(await act({ do: "timer", minutes: Number(choice.value) }))) return;
      close();
      done();
    }
    const advice = h(
      "p.hint",
      "Every screen shows it. When time is up it chimes, and that is all.",
    );
    return h("div.stack", element, advice, button("Set it from now", set, { kind: "primary" }));
  });
}
