// Uploading files into the project: spreadsheets, pictures, fonts and printkit's own.

import { put } from "../api.js";
import { relist, words } from "../project.js";
import { ask, toast, toastProblems } from "../ui/dialogs.js";
import { h } from "../ui/view.js";

/** @typedef {{name: string, kind: string}} Upload Its kind is blank if that can't be told. */
/** @typedef {"table" | "picture" | "font" | "yaml"} Sort */

const [BOTH, REPLACE, ALL] = ["Keep both", "Replace", "Replace all"];

/**
 * Copies the files into the project. None replaces another unless the user says so.
 * @param {readonly File[]} files
 * @returns {Promise<Upload[]>} Those that are now there.
 */
export async function upload(files) {
  const brought = [];
  let replacesAll = false;
  for (const file of files) {
    if (file.size > words.largest_file) {
      toast(`${file.name} is over the limit of ${words.largest_file / 1e6} MB.`, "error");
      continue;
    }
    let answer = await put("file", { name: file.name }, file);
    if (answer.status === 409) {
      const question = h("p", {}, `${answer.problems[0].message} Replacing it can't be undone.`);
      const ways = files.length > 1 ? [BOTH, REPLACE, ALL] : [BOTH, REPLACE];
      /** @type {string} */
      const way = replacesAll ? ALL : await ask("Keep both?", question, ...ways);
      replacesAll = way === ALL;
      if (!way) continue;
      const settled = way === BOTH ? { rename: true } : { version: answer.version };
      answer = await put("file", { name: file.name, ...settled }, file);
    }
    toastProblems(answer);
    if (answer.ok) brought.push({ name: answer.name, kind: answer.kind });
  }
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
 */
export const takingDrops = (take) => ({
  "data-takes-files": true,
  /** @param {DragEvent} event */
  async ondrop(event) {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0 || event.defaultPrevented) return;
    event.preventDefault();
    const brought = await upload(files);
    if (brought.length > 0) take(brought);
  },
});
