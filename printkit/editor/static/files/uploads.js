// Uploading files into the workspace: spreadsheets, pictures, fonts and printkit's own.

import { post, put } from "../api.js";
import { relist, words } from "../workspace.js";
import { frontDocument } from "../tabs.js";
import { ask, toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { someOf, thingsIn, usefulFiles } from "./dropped.js";
import { openUploads } from "./dropping.js";

/** @import { Problem } from "../types.js" */
/** @import { Dropped, Thing } from "./dropped.js" */

/** @typedef {{name: string, kind: string}} Upload Its kind is blank if that can't be told. */
/** @typedef {"table" | "picture" | "font" | "yaml" | "booklet" | "pdf"} Sort */

/**
 * Where a file would land.
 * @typedef {object} Plan
 * @property {string} place
 * @property {{version: string, beside: string, followers: string[]} | null} clash If another file
 *   is there. `beside` is a free place, and `followers` are the decks and sets that follow that file.
 * @property {string | null} apart Its place in a new folder, if the files may name one another.
 */

/** @typedef {Dropped & Plan} Planned */
/** @typedef {{file: File, name: string, version?: string}} Settled */

const [BOTH, KEEP_ALL, REPLACE, REPLACE_ALL] = ["Keep both", "Keep all", "Replace", "Replace all"];
const KEPT = "What you replace goes to the hidden folder .trash.";

/** How many files are being sent, and how many of those have been. */
export const progress = new Part("uploads", { done: 0, all: 0 });

/** @param {File} file As Python's `digest` gives it. */
async function versionOf(file) {
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 8);
  return [...digest].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {Planned} planned */
const replacing = ({ file, place, clash }) => ({
  file,
  name: place,
  ...(clash && { version: clash.version }),
});

/**
 * @param {Planned[]} clashing
 * @param {string} keeping What becomes of the new files if the old ones stay.
 * @param {string[]} ways
 */
function askAbout(clashing, keeping, ways) {
  const [{ file, place }] = clashing;
  const isAlone = clashing.length === 1;
  const isCopy = isAlone && /\(\d+\)\.\w+$/.test(file.name) && !place.endsWith(file.name);
  const fact = isCopy
    ? `${file.name} may be a newer copy of ${place}.`
    : `${someOf(clashing.map((each) => each.place))} ${isAlone ? "is" : "are"} already there.`;
  const followers = someOf(clashing.flatMap(({ clash }) => clash?.followers ?? []));
  const updating = followers && `Replacing updates ${followers}. `;
  const body = [fact, keeping, updating + KEPT].map((text) => h("p", {}, text));
  const title = isAlone ? "Keep both?" : "Keep them all?";
  return ask(ways[0] === REPLACE ? `Update ${followers}?` : title, body, ...ways);
}

/**
 * Files that may name one another keep their names: they all go to a new folder, or none does.
 * @param {Planned[]} files
 * @returns {Promise<Settled[]>}
 */
async function settleTogether(files) {
  const clashing = files.filter(({ clash }) => clash);
  const [keep, replace] = clashing.length > 1 ? [KEEP_ALL, REPLACE_ALL] : [BOTH, REPLACE];
  const keeping = `${keep} gives the new files a folder of their own, ${files[0].apart?.split("/")[0]}.`;
  const way = clashing.length > 0 ? await askAbout(clashing, keeping, [keep, replace]) : replace;
  if (way === keep) return files.map(({ file, apart }) => ({ file, name: apart ?? "" }));
  return way ? files.map(replacing) : [];
}

/**
 * @param {Planned[]} files
 * @returns {Promise<Settled[]>}
 */
async function settleEach(files) {
  const settled = [];
  let way = "";
  for (const [n, each] of files.entries()) {
    const { file, clash } = each;
    if (clash && way !== KEEP_ALL && way !== REPLACE_ALL) {
      const hasMore = files.slice(n + 1).some((later) => later.clash);
      const ways = hasMore ? [BOTH, KEEP_ALL, REPLACE, REPLACE_ALL] : [BOTH, REPLACE];
      // A newer copy of a followed spreadsheet is nearly always meant to take its place.
      if (clash.followers.length > 0) ways.unshift(...ways.splice(ways.indexOf(REPLACE)));
      way = await askAbout([each], `${BOTH} adds the new one as ${clash.beside}.`, ways);
    }
    if (!clash || way === REPLACE || way === REPLACE_ALL) settled.push(replacing(each));
    else if (way) settled.push({ file, name: clash.beside });
  }
  return settled;
}

/**
 * Copies files and folders into the workspace. None replaces another unless the user says so.
 * @param {readonly Thing[]} things
 * @returns {Promise<Upload[]>} The files that are now there.
 */
export async function upload(things) {
  const dropped = await usefulFiles(things);
  if (dropped.length === 0) return [];
  const files = [];
  for (const { name, file } of dropped) files.push({ name, version: await versionOf(file) });
  const doc = frontDocument();
  const plan = await post("uploads", { files, shown: doc?.name ?? doc?.about.bare });
  toastProblems(plan);
  if (!plan.ok) return [];
  /** @type {Planned[]} */
  const planned = dropped.map((each, n) => ({ ...each, ...plan.files[n] }));
  const settled = await (planned[0].apart ? settleTogether : settleEach)(planned);
  const [brought, problems] = [/** @type {Upload[]} */ ([]), /** @type {Problem[]} */ ([])];
  for (const [n, { file, ...where }] of settled.entries()) {
    progress.set({ done: n, all: settled.length });
    const answer = await put("file", where, file);
    problems.push(...answer.problems);
    if (answer.ok) brought.push({ name: answer.name, kind: answer.kind });
    else if (!answer.status) break;
  }
  progress.set({ done: 0, all: 0 });
  toastProblems({ problems });
  await relist();
  return brought;
}

/**
 * Lets the user choose files from anywhere on the computer, and brings them in.
 * @param {readonly Sort[]} sorts
 * @param {boolean} several
 * @returns {Promise<Upload[]>}
 */
export function chooseFiles(sorts, several = false) {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept: sorts.flatMap((sort) => words.suffixes[sort]).join(),
    multiple: several,
  });
  return new Promise((resolve) => {
    input.onchange = () => resolve(upload([...(input.files ?? [])]));
    input.oncancel = () => resolve([]);
    input.click();
  });
}

/**
 * For the props of an element that takes the files dropped on it, in place of the page as a whole.
 * @param {(brought: Upload[]) => unknown} take
 * @param {readonly string[]} kinds A drop that has none of these goes its usual way.
 */
export const takingDrops = (take, kinds = ["picture", "font"]) => ({
  "data-takes-files": true,
  /** @param {DragEvent} event */
  async ondrop(event) {
    const files = thingsIn(event);
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const brought = await upload(files);
    (brought.some(({ kind }) => kinds.includes(kind)) ? take : openUploads)(brought);
  },
});
