// Talks to the table.

const PATIENCE_MS = 15_000;
const NO_ANSWER = {
  message: "the table did not answer",
  remedy: "Check that inkref is still running on the laptop. Then see whether your tap counted.",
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

export function post(path, body = {}, signal = undefined) {
  const headers = { "Content-Type": "application/json" };
  return ask(path, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** Sends a file or a text as it is. */
export function put(path, query, body, patience = PATIENCE_MS) {
  const signal = afterPatience(patience);
  return ask(`${path}?${new URLSearchParams(query)}`, { method: "PUT", body, signal });
}

/** Runs tasks one after another, so that quick taps on `element` land in the order made. */
export function inOrder(element) {
  let last = Promise.resolve();
  let waiting = 0;
  return async (task) => {
    element.setAttribute("aria-busy", ++waiting > 0);
    const done = last.then(task);
    last = done.catch(() => {});
    try {
      return await done;
    } finally {
      element.setAttribute("aria-busy", --waiting > 0);
    }
  };
}

async function ask(path, { signal = afterPatience(), ...options }) {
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

function afterPatience(patience = PATIENCE_MS) {
  const asking = new AbortController();
  setTimeout(() => asking.abort(), patience);
  return asking.signal;
}
