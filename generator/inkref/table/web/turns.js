// Says whose turn it is: in large letters for the room, and to a player by light, buzz and chime.

const IDLE_MS = 10_000;
const CHIME_HZ = [659, 988];

let touchedAt = null;
let sound = null;

// A browser lets a page buzz or sound only after a tap.
addEventListener("click", ({ isTrusted }) => {
  if (isTrusted) touchedAt = performance.now();
});

/** `turn` has a few words of `text`, and `isYours`. Null is for no turn at all. */
export function showTurn(turn) {
  const wasYours = document.body.dataset.turn === "yours";
  document.body.dataset.turn = turn ? (turn.isYours ? "yours" : "theirs") : "";
  document.querySelector("#turn").textContent = turn?.text ?? "";
  const title = `${document.querySelector("#title").textContent} · inkref`;
  document.title = turn?.isYours ? `Your turn · ${title}` : title;
  if (turn?.isYours && !wasYours) nudge();
}

/** A buzz, and a chime too for a player who has put the phone down. */
export function nudge(isLoud = performance.now() - touchedAt > IDLE_MS) {
  if (touchedAt === null) return;
  navigator.vibrate?.([70, 50, 70]);
  if (isLoud) chime();
}

function chime() {
  sound ??= new AudioContext();
  sound.resume();
  CHIME_HZ.forEach((frequency, at) => {
    const [note, start] = [new OscillatorNode(sound, { frequency }), sound.currentTime + at * 0.13];
    const volume = new GainNode(sound, { gain: 0.12 });
    volume.gain.setTargetAtTime(0, start, 0.12);
    note.connect(volume).connect(sound.destination);
    note.start(start);
    note.stop(start + 0.8);
  });
}
