// For tiles that are in a spreadsheet: how it is read, and saving a set that follows it.

import { keptView } from "../files/answers.js";
import { isSame } from "../files/history.js";
import { postRedirecting } from "../files/renaming.js";
import { freeName, project, relist } from "../project.js";
import { button, choice, field, folded, hint, row, section, textBox } from "../ui/controls.js";
import { askForText, toast, toastProblems } from "../ui/dialogs.js";
import { doc, shownSheet } from "./document.js";

/** @import { Sheet } from "./document.js" */

const SEPARATORS = [
  ["", "As found"],
  ["comma", "Comma"],
  ["semicolon", "Semicolon"],
  ["tab", "Tab"],
  ["bar", "Bar"],
];
const AS_FOUND = { placeholder: "as found" };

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

/** @param {string} text */
const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** @param {Record<string, any>} reading */
function readingFields(reading) {
  /** @type {(label: string, key: string) => import("../ui/view.js").View} */
  const text = (label, key) =>
    field(
      label,
      textBox(reading[key], (value) => readSheetWith(key, value.trim()), AS_FOUND),
    );
  const { separator = "", hide = [], columns = {} } = reading;
  const isListed = SEPARATORS.some(([value]) => value === separator);
  const separators = isListed ? SEPARATORS : [separator, ...SEPARATORS];
  const roles = Object.entries(columns).map(([role, heading]) => `${role} = ${heading}`);
  /** @param {string} typed */
  const changeRoles = (typed) => {
    const pairs = linesOf(typed).map((line) => line.split(/\s*[=:]\s*(.*)/, 2));
    readSheetWith("columns", pairs.length > 0 && Object.fromEntries(pairs));
  };
  /** @param {string} typed */
  const changeHidden = (typed) => readSheetWith("hide", typed.trim() && linesOf(typed));
  const separate = choice(separators, separator, (sign) => readSheetWith("separator", sign));
  return [
    row(text("Tab", "sheet"), text("Headings on line", "header")),
    row(field("Separator", separate), text("Encoding", "encoding")),
    field(
      "What columns are, one a line",
      textBox(roles.join("\n"), changeRoles, { rows: 2, placeholder: "terrain = Land" }),
    ),
    field(
      "Columns to leave out, one a line",
      textBox([hide].flat().join("\n"), changeHidden, { rows: 2, placeholder: "Notes" }),
    ),
  ];
}

/** @param {Sheet & {set: string}} sheet */
async function saveFollowing({ set, file, reading }) {
  const { version } = doc.state;
  let name = set;
  if (set === file) {
    const suggestion = freeName(file.replace(/\.\w+$/, ""), ".yaml");
    name = await askForText(`Save in ${project.folder}`, "File name", suggestion, "Save");
    if (!name) return;
    if (!/\.ya?ml$/i.test(name)) name += ".yaml";
  }
  const document = { ...doc.data, tiles: undefined };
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
  const follow = () => saveFollowing(sheet);
  return section(
    "Spreadsheet",
    hint(
      `The tiles are from ${sheet.file}, which is never rewritten. `,
      "Save copies them into a set of their own. ",
      !isEdited && "A set that follows it takes up each change that you make there.",
    ),
    !isEdited && !doc.state.refused && button("Save a set that follows it", follow),
    keptView(sheet.answers),
    folded("How it is read", readingFields(sheet.reading)),
  );
}
