// Asking Python. An answer always has `ok` and `problems`, so that no caller has to catch.

/** @import { Answer, Listing, Problem } from "./types.js" */

const NEEDS_DRAFTS = 412;
const STOPPED =
  "The editor has stopped. Your work is still on this page: start the editor again in the same " +
  "folder, and carry on here.";

/** The unsaved documents that Python is to read in place of their files. */
let drafts = { key: "", all: /** @type {object[]} */ ([]) };
/** @type {Promise<Answer> | null} */
let sharing = null;

/** @param {object[]} all Python gets them once it is first asked something that they bear on. */
export function useDrafts(all) {
  drafts = { key: all.length > 0 ? crypto.randomUUID() : "", all };
  sharing = null;
}

/**
 * @param {string} address
 * @param {RequestInit} [options]
 * @returns {Promise<Answer>}
 */
async function send(address, options = {}) {
  const { key, all } = drafts;
  const headers = { ...options.headers, "X-Drafts": key };
  const answer = await fetchAnswer(address, { ...options, headers });
  if (answer.status !== NEEDS_DRAFTS) return answer;
  if (key === drafts.key) {
    sharing ??= post("drafts", { key, drafts: all }).finally(() => (sharing = null));
    const shared = await sharing;
    if (!shared.ok) return shared;
  }
  return send(address, options);
}

/**
 * @param {string} address
 * @param {RequestInit} options
 * @returns {Promise<Answer>}
 */
async function fetchAnswer(address, options) {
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
 * The address of a picture of one of the pages that Python has laid out.
 * @param {string} job
 * @param {number} number
 * @param {readonly number[]} size The page's, in mm.
 * @param {number} pixels Along its longer side.
 */
export const pagePicture = (job, number, size, pixels) =>
  `/api/print/${job}/${number}/${Math.ceil((pixels * 25.4) / Math.max(...size))}`;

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

/** The folder as it was when the page was loaded. */
export const firstListing = /** @type {Listing} */ (
  /** @type {unknown} */ (await get("workspace"))
);
