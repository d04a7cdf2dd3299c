// What outlasts a reload of the page: each kind's open file, and any unsaved work on it.
// It is kept under the project's path, since another folder's editor may get the same address.

import { project } from "../project.js";

/**
 * @typedef {object} Kept
 * @property {string | null} name
 * @property {{data: any, saved: any, version: string | null, writable: boolean}} [work]
 */

/** @param {string} kind */
const keyOf = (kind) => `${kind} document in ${project.path}`;

/**
 * @param {string} kind
 * @returns {Kept | null}
 */
export function recall(kind) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(kind)) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Storage may be off, or too small for the work. The browser still asks before the page is left.
 * @param {string} kind
 * @param {Kept} kept
 */
export function keep(kind, kept) {
  try {
    sessionStorage.setItem(keyOf(kind), JSON.stringify(kept));
  } catch {
    // Older work must not come back in its place.
    if (kept.work) keep(kind, { name: kept.name });
  }
}
