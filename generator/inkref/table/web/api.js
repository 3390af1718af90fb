// Talks to the table.

const POLL_MS = 400;
const PATIENCE_MS = 15_000;
const NO_ANSWER = {
  message: "the table did not answer",
  remedy: "Check that “inkref table” is running. Then see whether your tap counted.",
};
const TOO_MUCH = { message: "the table could not take that", remedy: "Try something shorter." };

export class Refusal extends Error {
  constructor(problem, status = 0) {
    super(problem.message);
    this.problem = problem;
    this.status = status;
  }
}

export function get(path, signal) {
  return ask(path, { signal });
}

export function post(path, body = {}) {
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body) });
}

/** Hands each answer from `path()` to `receive`, until the screen is left. */
export async function keepAsking(path, receive, leaving) {
  const banner = document.querySelector("#offline");
  await pause();
  while (!leaving.aborted) {
    // A request that was under way when a phone fell asleep may never be answered.
    const asking = new AbortController();
    const giveUp = () => asking.abort();
    const deadline = setTimeout(giveUp, PATIENCE_MS / 3);
    document.addEventListener("visibilitychange", giveUp);
    const answer = await get(path(), asking.signal).catch((refusal) => refusal);
    document.removeEventListener("visibilitychange", giveUp);
    clearTimeout(deadline);
    banner.hidden = !(answer instanceof Refusal);
    if (answer && banner.hidden && !leaving.aborted) receive(answer);
    await pause();
  }
  banner.hidden = true;
}

/** Runs tasks one after another, so that quick taps on `element` land in the order made. */
export function inOrder(element) {
  let last = Promise.resolve();
  let waiting = 0;
  return async (task) => {
    element.ariaBusy = String(++waiting > 0);
    const done = last.then(task);
    last = done.catch(() => {});
    try {
      return await done;
    } finally {
      element.ariaBusy = String(--waiting > 0);
    }
  };
}

async function ask(path, { signal = AbortSignal.timeout(PATIENCE_MS), ...options }) {
  let response, body;
  try {
    response = await fetch(`/api/${path}`, { signal, ...options });
    const isJson = response.headers.get("Content-Type") === "application/json";
    body = isJson ? await response.json() : null;
  } catch {
    throw new Refusal(NO_ANSWER);
  }
  if (!response.ok) throw new Refusal(body ?? TOO_MUCH, response.status);
  return body;
}

function pause() {
  return new Promise((resolve) => setTimeout(resolve, POLL_MS));
}
