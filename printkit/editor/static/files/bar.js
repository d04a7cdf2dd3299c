// The strip above a document: open, new, save, undo and redo, and what is wrong with its file.

import { fileChoices } from "../project.js";
import { button, choice, iconButton, isTyping } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { commitTyping, h } from "../ui/view.js";

/** @import { View } from "../ui/view.js" */
/** @import { Document } from "./document.js" */

/**
 * @param {Document<any>} doc
 * @param {object} how
 * @param {() => unknown} how.startNew It is called once unsaved changes have been asked about.
 * @param {string} [how.newLabel]
 * @param {(name: string) => unknown} [how.open] For a tab that shows other files than documents.
 * @param {string | null} [how.name] The file that such a tab shows.
 * @param {...View} extras
 */
export function fileBar(doc, how, ...extras) {
  const { startNew, newLabel = "New", open = (file) => doc.open(file), name = doc.name } = how;
  /** @param {() => unknown} action */
  const leaving = async (action) => (await doc.mayLeave()) && action();
  const files = [...(name ? [] : [["", "Untitled"]]), ...fileChoices(doc.kind)];
  const bar = h(
    "div",
    { class: "bar" },
    choice(files, name ?? "", (file) => leaving(() => open(file)), { "aria-label": "Open" }),
    button(newLabel, () => leaving(startNew)),
    button("Save", doc.save, { class: doc.unsaved && "primary" }),
    button("Save as", doc.saveAs),
    iconButton("undo", "Undo", doc.undo, { disabled: doc.past.length === 0 }),
    iconButton("redo", "Redo", doc.redo, { disabled: doc.future.length === 0 }),
    h("span", { class: "state" }, doc.unsaved ? "Not saved" : doc.writable && "Saved"),
    extras,
  );
  const reload = button("Load it", () => leaving(() => doc.open(doc.name ?? "")));
  const notice = h(
    "div",
    { class: "notice" },
    doc.stale && h("p", {}, `${doc.name} has changed on disk. `, reload),
    doc.problems.length > 0 && problemList(doc.problems),
  );
  return [bar, notice];
}

/**
 * Saves, undoes or redoes if that is what the key is for.
 * @param {Document<any>} doc
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether it was.
 */
export function documentKeys(doc, event) {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  // In a box for text, undo is the box's own.
  const history = isTyping(event) ? {} : { z: event.shiftKey ? doc.redo : doc.undo, y: doc.redo };
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = { s: doc.save, ...history };
  const action = actions[key];
  if (!action) return false;
  event.preventDefault();
  commitTyping();
  action();
  return true;
}
