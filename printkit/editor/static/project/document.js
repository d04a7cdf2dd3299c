// The project being edited, and the changes to its list of parts.

import { Document } from "../files/document.js";
import { fold } from "../files/names.js";
import { asList, isKeys, setAt, textOf, valueAt, withValue } from "../keys.js";
import { fileNamed, filesOf, onRename, ownFiles, pathFrom, workspace } from "../workspace.js";
import { Part } from "../ui/state.js";

/** @import { Keys } from "../keys.js" */

/** @type {Document<Keys>} */
export const doc = new Document({
  kind: "project",
  blank: /** @type {Keys} */ ({ kind: "project", format: "1" }),
  stemFor: () => "project",
  lists: (file) => Boolean(partFor(file)),
  savesItself: true,
  merged: (all) =>
    withValue(
      all[0],
      "parts",
      all.flatMap((data) => asList(valueAt(data, "parts"))),
    ),
});

export const hasProject = () => doc.name !== null;

/** @type {Promise<void> | null} */
let opening = null;

/** @param {string} name */
export const open = (name) => (opening = doc.open(name).finally(() => (opening = null)));

/** Opens the folder's project, unless one is open or on its way. */
export async function openUsual() {
  const own = ownFiles("project");
  const usual = own.find((name) => name === "project.yaml") ?? own[0];
  if (usual && !hasProject() && !doc.state.refused) await (opening ?? open(usual));
}

/** @returns {Keys[]} One that is only a file's name is given as keys too. */
export const parts = () =>
  asList(valueAt(doc.data, "parts")).map((each) => (isKeys(each) ? each : { file: each }));

/** @param {string} name */
const builtIn = (name) => workspace.files.find((each) => each.built_in && each.name === name)?.name;

/**
 * The part's file or folder from the top of the workspace, or a built-in's name.
 * @param {Keys} part
 */
export function fileOf(part) {
  const path = textOf(valueAt(part, "file"));
  const name = builtIn(fold(path)) ?? fileNamed(path, doc.name);
  return workspace.files.find((each) => fold(each.name) === fold(name))?.name ?? name;
}

/** The index of the part that was opened last. */
export const opened = new Part("opened part", { index: -1 }, ["index"]);

/**
 * Of several parts with that file, such as a workbook's tabs, it is the one that was opened.
 * @param {string | undefined} file
 */
export function indexFor(file) {
  const [files, { index }] = [parts().map(fileOf), opened.now];
  return file && files[index] === file ? index : files.indexOf(file ?? "");
}

/** @type {(file: string) => Keys | undefined} */
export const partFor = (file) => parts()[indexFor(file)];

/**
 * The keys of a request that have Python read the file as its project does.
 * @param {string} file
 */
export const asPart = (file) => (partFor(file) ? { project: doc.name, part: indexFor(file) } : {});

/**
 * A part's own setting, or else the one that the project gives all its parts.
 * @type {(part: Keys | undefined, key: string) => any}
 */
export const settingOf = (part, key) => valueAt(part, key) ?? valueAt(doc.data, key);

/**
 * The size and the shape that a part prints with, as far as it or the project gives them.
 * @param {Keys | undefined} part
 * @returns {Record<string, string>}
 */
export const sizeAndShapeOf = (part) =>
  Object.fromEntries(
    ["size", "shape"]
      .map((key) => [key, asList(settingOf(part, key)).join("x")])
      .filter(([, value]) => part && value),
  );

/** @param {Keys} part It is written as its file's name alone for as long as it can be. */
const shortened = (part) => (Object.keys(part).length === 1 && valueAt(part, "file")) || part;

/** @param {(entries: unknown[]) => unknown} edit */
function changeParts(edit) {
  doc.change((data) => {
    const entries = asList(valueAt(data, "parts"));
    edit(entries);
    setAt(data, ["parts"], entries.length > 0 ? entries : undefined);
  });
}

/** @type {(file: string, settings?: Keys) => Keys} */
export const partOf = (file, settings = {}) => ({
  file: builtIn(file) ?? pathFrom(file, doc.name),
  ...settings,
});

/** @param {Keys[]} added A map whose tiles are a part too prints only its setup sheet. */
export function addParts(...added) {
  const files = [...parts(), ...added].map(fileOf);
  const laidWithParts = filesOf("map").filter(({ uses }) => uses.some((f) => files.includes(f)));
  /** @param {Keys} part */
  const fitted = (part) =>
    laidWithParts.some(({ name }) => name === fileOf(part))
      ? { ...part, setup_only: "true" }
      : part;
  changeParts((all) => all.push(...added.map(fitted).map(shortened)));
}

/** @param {number} index */
export const removePart = (index) => changeParts((all) => all.splice(index, 1));

/** @type {(index: number, to: number) => void} */
export const movePart = (index, to) =>
  changeParts((all) => all.splice(to, 0, ...all.splice(index, 1)));

/**
 * @param {number} index
 * @param {Keys} changes Without a value, a key is taken out.
 */
export function setOfPart(index, changes) {
  const changed = Object.entries(changes).reduce(
    (part, [key, value]) => withValue(part, key, value),
    parts()[index],
  );
  changeParts((all) => (all[index] = shortened(changed)));
}

/** @type {(file: string, changes: Keys) => void} The file must be one of its parts. */
export const setOfFile = (file, changes) => setOfPart(indexFor(file), changes);

/**
 * Gives a part the settings of an answer or a remedy.
 * @type {(index: number, given: readonly import("../types.js").Value[]) => void}
 */
export function giveToPart(index, given) {
  for (const { name, value } of given) {
    const repeats = value && ["column", "hide", "only"].includes(name);
    const text = repeats ? [...asList(valueAt(parts()[index], name)), value] : String(value);
    setOfPart(index, { [name]: text || undefined });
  }
}

/**
 * A new key goes above the parts, where it is easier to find.
 * @type {(key: string, value: unknown, run?: string | null) => void}
 */
export function setOfProject(key, value, run = null) {
  const { parts: own, ...others } = withValue(doc.data, key, value);
  doc.replace(own === undefined ? others : { ...others, parts: own }, run);
}

/** @param {Keys} part */
const isBooklet = (part) => /\.(md|markdown)$/i.test(fileOf(part));

/**
 * What Python needs to show one part by itself, with the settings that the project gives it.
 * A booklet has its fonts and icons from the other parts.
 * @param {Keys} part
 */
export const withOnly = (part) => ({
  name: doc.name,
  document: withValue(doc.data, "parts", [part]),
  others: isBooklet(part) ? parts().filter((each) => !isBooklet(each)) : [],
});

onRename((old, name) => {
  /** @param {unknown} _ @param {number} index */
  const stays = (_, index) => fileOf(parts()[index]) !== old;
  if (!name && partFor(old)) changeParts((all) => all.splice(0, Infinity, ...all.filter(stays)));
});
