// The files in the folder, and word of any change to them.

import { get } from "./api.js";
import { Part } from "./ui/state.js";

/** @import { OptionGroup } from "./ui/controls.js" */
/** @import { Listing } from "./types.js" */

const EVERY = 1000; // milliseconds between listings of the folder

export const words = await get("words");
const first = /** @type {Listing} */ (/** @type {unknown} */ (await get("project")));
const part = new Part("project", { listing: first, stopped: false });

// Sends "change" when a file has changed, and when the editor stops or is back.
class Project extends EventTarget {
  /** The folder's own name. */
  get folder() {
    return part.now.listing.folder;
  }

  get path() {
    return part.now.listing.path;
  }

  /** It differs after each change to a file. */
  get stamp() {
    return part.now.listing.stamp;
  }

  get files() {
    return part.now.listing.files;
  }

  get stopped() {
    return part.now.stopped;
  }
}

export const project = new Project();

let listingsAsked = 0;
let lastAnswered = 0;

/** Lists the folder now, as after writing to it. */
export async function relist() {
  const turn = ++listingsAsked;
  const answer = await get("project");
  // An older listing that comes late would hide a file that has just been written.
  if (turn < lastAnswered) return;
  lastAnswered = turn;
  const listing = /** @type {Listing} */ (/** @type {unknown} */ (answer));
  // Another folder's editor on the same port is not this page's.
  const stopped = !answer.ok || listing.path !== project.path;
  if (stopped === project.stopped && (stopped || listing.stamp === project.stamp)) return;
  part.set(stopped ? { stopped } : { stopped, listing });
  project.dispatchEvent(new Event("change"));
}

async function watch() {
  await relist();
  setTimeout(watch, EVERY);
}
setTimeout(watch, EVERY);

/** @param {...string} kinds Those of printkit's files, or "picture" or "font". */
export const filesOf = (...kinds) => project.files.filter((file) => kinds.includes(file.kind));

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
export const firstOwn = (...kinds) =>
  ownFiles(...kinds).find((name) => /\.ya?ml$/i.test(name)) ?? ownFiles(...kinds)[0];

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

/**
 * How a file in the project names another.
 * @param {string} file From the top of the project, as is `from`.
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
