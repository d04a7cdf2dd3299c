// What no map file holds, and yet must outlast a reload of the page: the deal and the padlocks.

import { project } from "../project.js";
import { Part } from "../ui/state.js";
import { doc, table } from "./state.js";

/** @import { Deal, MapKeys } from "./types.js" */

/**
 * @typedef {object} Left
 * @property {string | null} name
 * @property {MapKeys} map
 * @property {boolean} unsaved
 * @property {Deal | null} deal
 * @property {string[]} locks
 */

const part = new Part(`map left in ${project.path}`, { left: /** @type {Left | null} */ (null) }, [
  "left",
]);

export function leaveTable() {
  const { deal, locks } = table.now;
  const { name, data: map, unsaved } = doc;
  const hasAny = deal || locks.length > 0;
  part.set({ left: hasAny ? { name, map, unsaved, deal, locks } : null });
}

/** Brings them back if the map that has just been loaded is theirs. Only the first can be. */
export function returnToTable() {
  const { left } = part.now;
  if (!left) return;
  part.set({ left: null });
  // A saved map may come back in other words, such as with its file's name for a title.
  const isTheirs = left.name
    ? left.name === doc.name
    : JSON.stringify(left.map) === JSON.stringify(doc.data);
  if (isTheirs) table.set({ deal: left.deal, locks: left.locks });
}
