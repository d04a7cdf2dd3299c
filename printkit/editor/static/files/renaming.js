// Renaming and deleting files, and having the open documents follow.

import { post } from "../api.js";
import { workspace, relist } from "../workspace.js";
import { field, iconButton, textBox } from "../ui/controls.js";
import { ask, toast, toastProblems } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { commitTyping, h } from "../ui/view.js";
import { documents } from "./document.js";
import { someOf } from "./dropped.js";
import { moveNames } from "./names.js";

/** @import { Answer, Problem } from "../types.js" */

/**
 * What has become of the files, and of the open documents, that named a file.
 * @typedef {object} Redirection
 * @property {[string, string, string][]} followed Each file, with its version before and after.
 * @property {[string, string, string][][]} paths By document: a key, its old text and its new one.
 *   With a blank key, the old text is a part of a longer one.
 */

/**
 * @typedef {object} Users
 * @property {string[]} following The files that can be rewritten.
 * @property {{name: string, why: string}[]} left_behind
 */

const PENCIL = "M4 20h4L19 9l-4-4L4 16zM13 7l4 4";
const [RENAME, DELETE] = ["Rename", "Delete…"];

/**
 * The value with those paths changed. Whatever has none stays the same object.
 * @param {any} value
 * @param {Redirection["paths"][number]} paths
 * @param {string} key The nearest that the value is under.
 * @returns {any}
 */
function withPaths(value, paths, key = "") {
  if (typeof value === "string") {
    const within = paths.filter(([under]) => !under);
    const whole = paths.find(([under, old]) => under === key && old === value)?.[2];
    return whole ?? within.reduce((text, [, old, now]) => text.split(old).join(now), value);
  }
  if (!(value instanceof Object)) return value;
  const isList = Array.isArray(value);
  const entries = Object.entries(value).map(([own, each]) => [
    own,
    withPaths(each, paths, isList ? key : own),
  ]);
  if (entries.every(([own, each]) => each === value[own])) return value;
  return isList ? entries.map(([, each]) => each) : Object.fromEntries(entries);
}

/**
 * For a request that makes the files which name one file name another: the open documents follow,
 * with their unsaved changes and their history.
 * @param {string} route
 * @param {object} values
 * @returns {Promise<Answer>}
 */
export async function postRedirecting(route, values) {
  const open = [...documents.values()].filter((doc) => doc.isOpen);
  const sent = open.map((doc) => ({
    file: doc.writable ? doc.name : "",
    document: doc.how.merged?.(doc.everyData) ?? doc.data,
  }));
  const answer = await post(route, { ...values, documents: sent });
  const { followed = [], paths = [] } = /** @type {Partial<Redirection>} */ (answer);
  for (const [n, own] of paths.entries())
    open[n].redirect((data) => withPaths(data, own), followed);
  return answer;
}

/**
 * Tells the page's other parts. The listing comes last, or they would take the file for lost.
 * @param {string} old
 * @param {string | null} name Null if it has been deleted.
 */
async function announce(old, name) {
  workspace.dispatchEvent(new CustomEvent("rename", { detail: { old, name } }));
  await relist();
  for (const doc of documents.values()) doc.follow();
}

/**
 * @param {string} name
 * @returns {Promise<Users | null>}
 */
async function usersOf(name) {
  commitTyping();
  const answer = await post("file/users", { name });
  toastProblems(answer);
  return answer.ok ? { following: answer.following, left_behind: answer.left_behind } : null;
}

/** @param {string} old */
async function renameFile(old) {
  const users = await usersOf(old);
  if (!users) return;
  const { following, left_behind } = users;
  let to = old.replace(/.*\//, "");
  /** @type {Problem[]} */
  let refusal = [];
  /** @param {HTMLInputElement} box */
  const created = (box) => box.setSelectionRange(0, to.replace(/\.\w+$/, "").length);
  const body = () => [
    field(
      "New name",
      textBox(to, (typed) => (to = typed), { live: true, required: true, created }),
    ),
    problemList(refusal),
    following.length > 0 && h("p", {}, `${someOf(following)} will follow it to its new name.`),
    left_behind.length > 0 &&
      h(
        "div",
        { class: "left-behind" },
        h("strong", {}, "These can't follow, and will need mending:"),
        left_behind.map(({ why }) => h("p", {}, why)),
      ),
  ];
  for (;;) {
    const way = await ask(`Rename ${old}`, body, RENAME, DELETE);
    if (way === DELETE) return deleteFile(old);
    if (!way || to.trim() === old.replace(/.*\//, "")) return;
    const answer = await postRedirecting("file/rename", { name: old, to });
    refusal = answer.problems;
    if (!answer.ok) continue;
    moveNames(old, answer.name);
    for (const doc of documents.values()) doc.fileRenamed(old, answer.name);
    toast(`${old} is now ${answer.name}.`);
    return announce(old, answer.name);
  }
}

/** @param {string} name */
async function deleteFile(name) {
  const users = await usersOf(name);
  if (!users) return;
  const all = [...new Set([...users.following, ...users.left_behind.map((each) => each.name)])];
  const project = documents.get("project");
  const isPart = Boolean(project?.how.lists?.(name));
  const names = all.filter((each) => !isPart || each !== project?.name);
  const open = [...documents.values()].filter((doc) => (doc.name ?? doc.about.bare) === name);
  const body = [
    names.length > 0 &&
      h(
        "div",
        { class: "left-behind" },
        h("strong", {}, "These use it, and will need mending:"),
        h("p", {}, someOf(names)),
      ),
    isPart && h("p", {}, "It is taken out of the project too."),
    h("p", {}, `It goes to the hidden folder .trash in ${workspace.folder}, and can be got back.`),
    open.some((doc) => doc.unsaved) && h("p", {}, "Your unsaved changes stay on the page."),
  ];
  if (!(await ask(`Delete ${name}?`, body, "Delete"))) return;
  const answer = await post("file/delete", { name });
  if (!answer.ok) return toastProblems(answer);
  // One that has unsaved work stays, as when its file is deleted by other means.
  for (const doc of open)
    if (!doc.unsaved && ((await doc.how.mayLeave?.()) ?? true)) doc.start(doc.how.blank);
  toast(`Moved ${name} to ${answer.name}`);
  await announce(name, null);
}

/**
 * @param {string} name
 * @param {string} title
 */
export const renameButton = (name, title = `Rename ${name}`) =>
  iconButton(PENCIL, title, () => renameFile(name), { "aria-label": null });

/** @param {string} name */
export const deleteButton = (name) =>
  iconButton("remove", `Delete ${name}`, () => deleteFile(name), { "aria-label": null });
