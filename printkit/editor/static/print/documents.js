// The documents of the other tabs, as things to print.

import { documents } from "../files/document.js";
import { CALLED } from "../files/saving.js";
import { isQuestion } from "../ui/questions.js";

/** @typedef {import("../files/document.js").Document<any, any>} Doc */

/**
 * The file that it goes by, which for a deck without its own is the spreadsheet that it follows.
 * Untitled work goes by a colon and its kind.
 * @param {Doc} doc
 * @returns {string}
 */
export const sourceOf = ({ name, data, kind }) =>
  name ?? (typeof data.cards === "string" ? data.cards.trim() : `:${kind}`);

/** @param {string} source */
export const isUntitled = (source) => source.startsWith(":");

/**
 * Whether it has anything that its source on disk doesn't.
 * @param {Doc} doc
 */
const differs = (doc) =>
  doc.isOpen && (doc.unsaved || Boolean(doc.state.reading) || isUntitled(sourceOf(doc)));

/** The documents that print otherwise than their files would. */
export const unsavedDocuments = () => [...documents.values()].filter(differs);

/** @param {string} source */
const unsavedAt = (source) => unsavedDocuments().find((doc) => sourceOf(doc) === source);

/**
 * A tab with nothing else to show starts on an empty map or set, which is no work to print.
 * @param {Doc} doc
 */
export const hasWork = ({ isOpen, name, unsaved, kind, data }) =>
  isOpen &&
  (kind !== "project" || Boolean(name && data.parts)) &&
  Boolean(name || unsaved || !["map", "tiles"].includes(kind) || data.tiles?.length);

/**
 * What the user knows it as.
 * @param {string} source
 * @returns {string}
 */
export function labelOf(source) {
  if (!isUntitled(source)) return source;
  const kind = source.slice(1);
  const [title, called] = [documents.get(kind)?.data.name, CALLED[kind] ?? kind];
  return title ? `${title} (${called})` : `Untitled ${called}`;
}

/**
 * The name of the file that a document without one would have.
 * @param {Doc} doc
 */
export function nameFor(doc) {
  const source = sourceOf(doc);
  const stem = isUntitled(source)
    ? doc.data.name || doc.about.starter || doc.kind
    : source.replace(/^.*\/|\.\w+$/g, "");
  return `${String(stem).replace(/[/\\]/g, "-")}${doc.how.endings?.[0] ?? ".yaml"}`;
}

/**
 * The source in a request. Python already reads a document that can be saved in place of its file.
 * @param {string} source
 */
export function sourceKeys(source) {
  const doc = unsavedAt(source);
  if (!doc || doc.writable) return { name: source };
  // What the page shows in place of an answer mustn't print. The file asks for it.
  if (doc.name && doc.problems.some(isQuestion)) return { name: source };
  return { name: doc.name ?? nameFor(doc), document: doc.data, texts: doc.draft.texts };
}
