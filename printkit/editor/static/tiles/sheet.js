// For tiles that are in a spreadsheet: how it is read, and saving a set that follows it.

import { keptView } from "../files/answers.js";
import { isSame } from "../files/history.js";
import { postRedirecting } from "../files/renaming.js";
import { freeName, isYaml, workspace, relist, words } from "../workspace.js";
import { button, folded, hint, section } from "../ui/controls.js";
import { askForText, toast, toastProblems } from "../ui/dialogs.js";
import { fieldsNamed, fieldsView } from "../ui/form.js";
import { doc, shownSheet } from "./document.js";

/** @import { Sheet } from "./document.js" */

const FIELDS = ["sheet", "header", "separator", "encoding", "columns", "hide"];

/** @param {string} name The keys that the user has given for reading that file, if any. */
export const readingOf = (name) => (name === doc.name ? doc.state.reading : null);

/**
 * Reads the spreadsheet again, with another value for one key.
 * @param {string} key
 * @param {unknown} value
 */
export async function readSheetWith(key, value) {
  const sheet = shownSheet();
  if (!sheet || !(await doc.mayLeave())) return;
  const keys = Object.entries({ ...(readingOf(sheet.set) ?? sheet.reading), [key]: value });
  await doc.open(sheet.set, Object.fromEntries(keys.filter(([, each]) => each)));
}

/** @param {Sheet & {set: string}} sheet */
async function saveFollowing({ set, file, reading }) {
  const { version } = doc.state;
  let name = set;
  if (set === file) {
    const suggestion = freeName(file.replace(/\.\w+$/, ""), ".yaml");
    name = await askForText(`Save in ${workspace.folder}`, "File name", suggestion, "Save");
    if (!name) return;
    if (!isYaml(name)) name += ".yaml";
  }
  const document = { ...doc.data, tiles: undefined, side_names: undefined };
  const keys = { name, document, sheet: file, reading, version: name === set ? version : null };
  const answer = await postRedirecting("set-following", keys);
  toastProblems(answer);
  if (!answer.ok) return;
  await doc.open(answer.name);
  await relist();
  toast(`Saved ${answer.name}`);
}

export function sheetForm() {
  const sheet = shownSheet();
  if (!sheet) return null;
  const isEdited = !isSame(doc.savedData.tiles, doc.data.tiles);
  const isNews = sheet.set === sheet.file || doc.unsaved || doc.state.reading;
  const mayFollow = !isEdited && !doc.state.refused && isNews;
  const hasSideNames = sheet.reading.side_names;
  const follow = () => saveFollowing(sheet);
  return section(
    "Spreadsheet",
    hint(
      `The tiles are from ${sheet.file}, which is never rewritten. `,
      "Save copies them into a set of their own. ",
      !isEdited &&
        `${sheet.set === sheet.file ? "A set that follows it" : sheet.set} takes up each change that you make there.`,
    ),
    Boolean(mayFollow) && button("Save a set that follows it", follow),
    keptView(sheet.answers),
    folded(
      "How it is read",
      fieldsView(fieldsNamed(words.reading_form, ...FIELDS, hasSideNames && "side_names"), {
        values: sheet.reading,
        set: readSheetWith,
      }),
    ),
  );
}
