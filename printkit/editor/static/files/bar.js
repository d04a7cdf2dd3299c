// The strip above a document: open, new, save, undo and redo, and what is wrong with its file.

import { fileChoices, filesOf, ownFiles, workspace } from "../workspace.js";
import { button, choice, iconButton, isTyping } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { isQuestion } from "../ui/questions.js";
import { commitTyping, h } from "../ui/view.js";
import { followerOr, openFile } from "./opening.js";
import { renameButton } from "./renaming.js";

/** @import { View } from "../ui/view.js" */
/** @import { Document } from "./document.js" */

/**
 * @param {Document<any, any>} doc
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
  const isListed = filesOf(doc.kind).some((file) => file.name === name);
  const files = [...(isListed ? [] : [[name ?? "", name ?? "Untitled"]]), ...fileChoices(doc.kind)];
  const isOwn = ownFiles(doc.kind).includes(name ?? "");
  /** @param {string} file */
  const choose = (file) => (followerOr(file) === file ? leaving(() => open(file)) : openFile(file));
  const bar = h(
    "div",
    { class: "bar" },
    choice(files, name ?? "", choose, { "aria-label": "Open" }),
    isOwn && name && renameButton(name, "Rename or delete this file"),
    button(newLabel, () => leaving(startNew)),
    button("Save", doc.save, { class: doc.unsaved && "primary" }),
    button("Save as", doc.saveAs),
    iconButton("undo", "Undo", doc.undo, { disabled: doc.state.past.length === 0 }),
    iconButton("redo", "Redo", doc.redo, { disabled: doc.state.future.length === 0 }),
    h("span", { class: "state" }, standing(doc, name)),
    extras,
  );
  const reload = () => leaving(() => doc.open(doc.name ?? ""));
  return [bar, h("div", { class: "notice", "aria-live": "polite" }, notices(doc, reload))];
}

/**
 * @param {Document<any, any>} doc
 * @param {string | null} shown The name that the words will stand beside.
 */
function standing(doc, shown) {
  if (doc.unsaved) return "Not saved";
  if (doc.state.stale) return "Changed on disk";
  return doc.writable && shown === doc.name && "Saved";
}

/**
 * @param {Document<any, any>} doc
 * @param {() => unknown} reload
 * @returns {View}
 */
function notices(doc, reload) {
  /** @type {(fact: string, ...more: View[]) => View} */
  const notice = (fact, ...more) => h("p", {}, h("strong", {}, fact), " ", more);
  if (workspace.stopped)
    return notice(
      "The editor has stopped.",
      "Your work is still on this page. Start the editor again in the same folder, and carry on here.",
    );
  const { name, refused, problems } = doc.state;
  const isAsked = refused?.problems.some(isQuestion);
  const still = doc.unsaved || isAsked ? "" : "It will open by itself once it is mended. ";
  const why = isAsked ? "needs an answer before it opens" : "can't be opened";
  const onDisk = doc.unsaved
    ? ["Your changes are still here. ", button("Load it", reload)]
    : "It can't be opened as it is now, so this is how it was before.";
  return [
    refused && [
      notice(`${refused.name} ${why}.`, still, button("Never mind", doc.giveUp)),
      problemList(refused.problems),
    ],
    doc.state.gone &&
      notice(`${name} has been moved or deleted.`, "It is still here: Save puts it back."),
    doc.state.stale && notice(`${name} has changed on disk.`, onDisk),
    // The file's own faults may have been mended on the page since.
    problems.length > 0 && !doc.unsaved && problemList(problems),
  ];
}

// The second click of a double click on Save mustn't take the caret out of the dialog that it opens.
addEventListener("mousedown", (event) => {
  if (event.detail > 1 && event.target instanceof HTMLDialogElement) event.preventDefault();
});

/**
 * Saves, undoes or redoes if that is what the key is for.
 * @param {Document<any, any>} doc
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
