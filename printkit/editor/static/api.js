// Asking Python. An answer always has `ok` and `problems`, so that no caller has to catch.

/** @import { Answer, Problem } from "./types.js" */

const STOPPED =
  "The editor has stopped. Your work is still on this page: start the editor again in the same " +
  "folder, and carry on here.";

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<Answer>}
 */
async function send(address, options) {
  let status = 0;
  try {
    const response = await fetch(`/api/${address}`, options);
    if (!response.ok) status = response.status;
    return { problems: [], ...(await response.json()), ok: response.ok, status: response.status };
  } catch {
    const message = status ? `The editor couldn't do that (error ${status}).` : STOPPED;
    /** @type {Problem} */
    const problem = { level: "error", message, hexes: [] };
    return { ok: false, status, problems: [problem] };
  }
}

/** @type {(route: string, values?: Record<string, any>) => Promise<Answer>} */
export const get = (route, values = {}) => send(`${route}?${new URLSearchParams(values)}`);

/** @type {(route: string, values: object) => Promise<Answer>} */
export const post = (route, values) =>
  send(route, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(values),
  });

/** @type {(route: string, values: Record<string, any>, file: Blob) => Promise<Answer>} */
export const put = (route, values, file) =>
  send(`${route}?${new URLSearchParams(values)}`, { method: "PUT", body: file });

/**
 * One question at a time: while it is out, only the newest waits, and only its answer is shown.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(answer: T) => unknown} show
 * @returns {() => Promise<void>} It resolves once the newest answer has been shown.
 */
export function newest(ask, show) {
  /** @type {Promise<void> | null} */
  let running = null;
  let again = false;
  async function run() {
    let answer;
    try {
      do {
        again = false;
        answer = await ask();
      } while (again);
    } finally {
      running = null;
    }
    show(answer);
  }
  return () => {
    again = true;
    return (running ??= run());
  };
}
