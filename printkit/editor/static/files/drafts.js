// Unsaved documents as the other tabs see them: Python reads each in place of its file.

import { showDrafts } from "../workspace.js";
import { documents } from "./document.js";

/** @import { Document } from "./document.js" */

// Each kind comes after those that it may build on.
const ORDER = ["template", "cards", "game", "tiles", "map", "board", "booklet", "project"];

/** @type {Document<any, any> | undefined} */
let inFront;
/** @type {unknown[]} */
let shared = [];

/**
 * The document in front is sent with each request about it. Those that follow its names would
 * only change with every letter of one.
 * @param {Document<any, any>} doc
 */
const isOfUse = (doc) =>
  doc !== inFront &&
  !(inFront?.how.namedIn && ORDER.indexOf(doc.kind) > ORDER.indexOf(inFront.kind));

function share() {
  const unsaved = ORDER.flatMap((kind) => documents.get(kind) ?? []).filter(
    (doc) => doc.writable && doc.unsaved && isOfUse(doc),
  );
  const now = unsaved.flatMap(({ name, data, notes }) => [name, data, notes]);
  if (now.length === shared.length && now.every((each, n) => each === shared[n])) return;
  shared = now;
  showDrafts(unsaved.map(({ draft }) => draft));
}

/** @param {Document<any, any> | undefined} doc That of the tab which has come to the front. */
export function shareDraftsWith(doc) {
  inFront = doc;
  // The same listener is only ever added once.
  for (const each of documents.values()) each.addEventListener("change", share);
  share();
}
