// Choosing the files for a deck's new fonts and icons, and the names that they go by.

import { chooseFiles } from "../files/uploads.js";
import { ownFiles } from "../project.js";
import { choice, field } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { table } from "./sheet.js";

/** @typedef {"font" | "picture"} Sort */

// The automatic template knows only the built-in names, so a font shows by taking one of those.
const USES = [
  ["fantasy", "Titles and flavour"],
  ["sans", "The other text"],
  ["", "Nothing yet: I will design the look"],
];

/**
 * A question with one list. Its answer is the button pressed, and what the list then showed.
 * @param {string} title
 * @param {string} label
 * @param {import("../ui/controls.js").Option[]} options
 * @param {...string} ways
 */
async function askWhich(title, label, options, ...ways) {
  let [chosen] = [options[0]].flat();
  /** @param {string} value */
  const change = (value) => (chosen = value);
  const body = () => field(label, choice(options, chosen, change));
  const way = await ask(title, body, ...ways);
  return { way, chosen };
}

/**
 * One that is in the folder already, or any number from the computer.
 * @param {string} title
 * @param {Sort} sort
 * @param {(file: string) => boolean} isUsed
 */
export async function filesToAdd(title, sort, isUsed) {
  const isDrawing = (/** @type {string} */ file) => Number(/\.svg$/i.test(file));
  const own = ownFiles(sort)
    .filter((file) => !isUsed(file))
    .toSorted((a, b) => isDrawing(b) - isDrawing(a));
  if (own.length > 0) {
    const { way, chosen } = await askWhich(title, "In your folder", own, "Use it", "Choose a file");
    if (way !== "Choose a file") return way ? [chosen] : [];
  }
  const brought = await chooseFiles([sort], true);
  return brought.filter(({ kind }) => kind === sort).map(({ name }) => name);
}

/**
 * The built-in font that a new one is to replace. Blank for none, and null for Cancel.
 * @param {string} file
 */
export async function fontToReplace(file) {
  if (!table()?.is_auto) return "";
  const { way, chosen } = await askWhich(`The font ${file}`, "Use it for", USES, "Add it");
  return way ? chosen : null;
}
