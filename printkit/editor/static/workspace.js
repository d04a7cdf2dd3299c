// The files in the folder, and word of any change to them.

import { firstListing, get, useDrafts } from "./api.js";
import { Part } from "./ui/state.js";

/** @import { OptionGroup } from "./ui/controls.js" */
/** @import { Listing } from "./types.js" */

const EVERY = 1000; // milliseconds between listings of the folder

export const words = await get("words");
const part = new Part("workspace", {
  listing: firstListing,
  stopped: false,
  /** The unsaved documents that stand in for their files, and how often those have changed. */
  drafts: /** @type {object[]} */ ([]),
  redrafts: 0,
});

// Sends "disk" when a file has changed, and when the editor stops or is back. "change" follows,
// and also comes when an unsaved document that stands in for a file has changed.
// "rename" comes when the page has renamed or deleted a file: see `onRename`.
class Workspace extends EventTarget {
  /** The folder's own name. */
  get folder() {
    return part.now.listing.folder;
  }

  get path() {
    return part.now.listing.path;
  }

  /** It differs after each change to a file, or to what stands in for one. */
  get stamp() {
    return `${part.now.listing.stamp} ${part.now.redrafts}`;
  }

  get files() {
    return part.now.listing.files;
  }

  get stopped() {
    return part.now.stopped;
  }
}

export const workspace = new Workspace();

/** @param {(old: string, name: string | null) => unknown} follow A deleted file has no name. */
export function onRename(follow) {
  workspace.addEventListener("rename", (event) => {
    const { old, name } = /** @type {CustomEvent} */ (event).detail;
    follow(old, name);
  });
}

let listingsAsked = 0;
let lastAnswered = 0;

/** Lists the folder now, as after writing to it. */
export async function relist() {
  const turn = ++listingsAsked;
  const answer = await get("workspace");
  // An older listing that comes late would hide a file that has just been written.
  if (turn < lastAnswered) return;
  lastAnswered = turn;
  const listing = /** @type {Listing} */ (/** @type {unknown} */ (answer));
  // Another folder's editor on the same port is not this page's.
  const stopped = !answer.ok || listing.path !== workspace.path;
  if (stopped === workspace.stopped && (stopped || listing.stamp === part.now.listing.stamp))
    return;
  part.set(stopped ? { stopped } : { stopped, listing });
  // What a draft would be saved as depends on the files too.
  useDrafts(part.now.drafts);
  for (const event of ["disk", "change"]) workspace.dispatchEvent(new Event(event));
}

/** @param {object[]} drafts From now on, Python reads these in place of their files. */
export function showDrafts(drafts) {
  part.set({ drafts, redrafts: part.now.redrafts + 1 });
  useDrafts(drafts);
  workspace.dispatchEvent(new Event("change"));
}

async function watch() {
  await relist();
  setTimeout(watch, EVERY);
}
setTimeout(watch, EVERY);

/** @param {string} name */
export const isYaml = (name) => /\.ya?ml$/i.test(name);

/** @param {...string} kinds Those of printkit's files, or "picture" or "font". */
export const filesOf = (...kinds) => workspace.files.filter((file) => kinds.includes(file.kind));

/**
 * The names of the user's own files.
 * @param {...string} kinds
 */
export const ownFiles = (...kinds) =>
  filesOf(...kinds)
    .filter((file) => !file.built_in)
    .map(({ name }) => name);

/**
 * The user's file to start on. YAML comes first, since it keeps the answers about a spreadsheet.
 * @param {...string} kinds
 * @returns {string | undefined}
 */
export const firstOwn = (...kinds) => ownFiles(...kinds).find(isYaml) ?? ownFiles(...kinds)[0];

/**
 * The files of those kinds, for `choice`.
 * @param {...string} kinds
 * @returns {OptionGroup[]}
 */
export function fileChoices(...kinds) {
  const builtIn = filesOf(...kinds).filter((file) => file.built_in);
  return [
    { group: "Your files", options: ownFiles(...kinds) },
    { group: "Built in", options: builtIn.map(({ name }) => name) },
  ];
}

/** @param {string} name Blank for a file at the top of the workspace. */
export const folderOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf("/")));

/** @type {(name: string, folder: string) => boolean} At any depth. */
export const isWithin = (name, folder) => !folder || name.startsWith(`${folder}/`);

/**
 * How a file in the workspace names another.
 * @param {string} file From the top of the workspace, as is `from`.
 * @param {string | null} from
 */
export function pathFrom(file, from) {
  const [parts, folders] = [file.split("/"), (from ?? "").split("/").slice(0, -1)];
  while (folders.length > 0 && parts.length > 1 && folders[0] === parts[0]) {
    folders.shift();
    parts.shift();
  }
  return [...folders.map(() => ".."), ...parts].join("/");
}

/**
 * The file that another names, from the top of the workspace. This undoes `pathFrom`.
 * @param {string} path
 * @param {string | null} from
 */
export function fileNamed(path, from) {
  const parts = (from ?? "").split("/").slice(0, -1);
  for (const each of path.trim().split(/[/\\]/)) {
    if (each === "..") parts.pop();
    else if (each !== ".") parts.push(each);
  }
  return parts.join("/");
}

/**
 * Those files, then the ones that they name, and so on.
 * @param {readonly string[]} names
 */
export function withWhatTheyUse(names) {
  const found = new Set(names);
  for (const name of found)
    for (const used of workspace.files.find((each) => each.name === name)?.uses ?? [])
      found.add(used);
  return [...found];
}

/**
 * A name that no listed file has, with a number after the stem if need be.
 * @param {string} stem
 * @param {string} ending
 */
export function freeName(stem, ending) {
  const taken = workspace.files.map(({ name }) => name.toLowerCase());
  let name = stem + ending;
  for (let n = 2; taken.includes(name.toLowerCase()); n++) name = `${stem}-${n}${ending}`;
  return name;
}
