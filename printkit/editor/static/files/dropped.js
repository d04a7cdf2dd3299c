// What a drop holds: its files and those in its folders, less any that printkit has no use for.

import { words } from "../workspace.js";
import { listed } from "../ui/controls.js";
import { toast } from "../ui/dialogs.js";

/** @typedef {{name: string, file: File}} Dropped Its name starts with any folders that it is in. */

const MOST_FILES = 2000;
const MOST_BYTES = 1e9;
const LIMITS = "up to 2,000 files and 1 GB come in at a time";
const MOST_ENTRIES = 10_000; // of any kind, so that a home folder is refused at once
const MANIFEST = /^\..+\.printkit$/;
const NOBODYS = /^[.~]|^(__MACOSX|Thumbs\.db|desktop\.ini)$/i;

class TooMuch extends Error {}

/** @param {number} n */
const figure = (n) => n.toLocaleString("en");

/** @type {(entry: FileSystemEntry) => Promise<File>} */
const fileOf = (entry) =>
  new Promise((resolve, reject) =>
    /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
  );

/**
 * @param {FileSystemEntry} folder
 * @param {{entries: number}} seen
 */
async function entriesOf(folder, seen) {
  const reader = /** @type {FileSystemDirectoryEntry} */ (folder).createReader();
  /** @type {FileSystemEntry[]} */
  const entries = [];
  // A browser gives them a hundred at a time.
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const more = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries.sort((one, other) => one.name.localeCompare(other.name));
    if ((seen.entries += more.length) > MOST_ENTRIES)
      throw new TooMuch(`a folder may hold up to ${figure(MOST_ENTRIES)} things`);
    entries.push(...more);
  }
}

/**
 * The names of what builds have written in a folder. Without their manifests, which stay behind,
 * those would pass for the user's own.
 * @param {FileSystemEntry[]} entries
 */
async function outputsAmong(entries) {
  /** @param {FileSystemEntry} manifest */
  const listedIn = async (manifest) =>
    Object.keys(JSON.parse(await (await fileOf(manifest)).text()).files);
  const manifests = entries.filter(({ name }) => MANIFEST.test(name));
  const lists = await Promise.all(manifests.map((each) => listedIn(each).catch(() => [])));
  return lists.flat().map((name) => name.split("/")[0]);
}

/** @param {string} name */
const isOfUse = (name) =>
  Object.values(words.suffixes)
    .flat()
    .some((ending) => name.toLowerCase().endsWith(ending));

/** @param {readonly string[]} names At most a few of them are given. */
export function someOf(names) {
  const rest = names.length > 6 ? [`${figure(names.length - 5)} more`] : [];
  return listed([...names.slice(0, rest.length > 0 ? 5 : 6), ...rest]);
}

/** @typedef {File | FileSystemEntry} Thing */

/**
 * Sorts the files by their names alone, so that too large a drop is refused before any is opened.
 * @param {readonly Thing[]} things
 */
async function survey(things) {
  const useful = /** @type {[string, Thing][]} */ ([]);
  const [useless, unread] = /** @type {string[][]} */ ([[], []]);
  const seen = { entries: 0 };
  /** @type {[string, Thing][]} */
  const waiting = things.map((each) => [each.name, each]);
  for (const [name, thing] of waiting) {
    if (thing instanceof File || thing.isFile) {
      if (isOfUse(name)) useful.push([name, thing]);
      else useless.push(name);
      if (useful.length > MOST_FILES) throw new TooMuch(LIMITS);
      continue;
    }
    const entries = await entriesOf(thing, seen).catch((error) => {
      if (error instanceof TooMuch) throw error;
      unread.push(name);
      return [];
    });
    const outputs = await outputsAmong(entries);
    for (const each of entries.filter((entry) => !NOBODYS.test(entry.name))) {
      if (outputs.includes(each.name)) useless.push(`${name}/${each.name}`);
      else waiting.push([`${name}/${each.name}`, each]);
    }
  }
  return { useful, useless, unread };
}

/** @param {readonly Thing[]} things */
async function sorted(things) {
  const { useful, useless, unread } = await survey(things);
  const [found, large] = [/** @type {Dropped[]} */ ([]), /** @type {string[]} */ ([])];
  for (const [name, thing] of useful) {
    const file = thing instanceof File ? thing : await fileOf(thing).catch(() => null);
    if (!file) unread.push(name);
    else if (file.size > words.largest_file) large.push(name);
    else found.push({ name, file });
  }
  if (found.reduce((bytes, { file }) => bytes + file.size, 0) > MOST_BYTES)
    throw new TooMuch(LIMITS);
  return { found, useless, large, unread };
}

/**
 * The files that can be brought in. The others are named, and so is any limit that is passed.
 * @param {readonly Thing[]} things
 * @returns {Promise<Dropped[]>}
 */
export async function usefulFiles(things) {
  /** @type {(names: string[], why: string) => unknown} */
  const tell = (names, why) =>
    names.length > 0 && toast(`Left out, as ${why}: ${someOf(names.sort())}.`, "warning");
  try {
    const { found, useless, large, unread } = await sorted(things);
    tell(useless, "of no use to printkit");
    tell(large, `over the limit of ${words.largest_file / 1e6} MB`);
    tell(unread, "unreadable");
    return found;
  } catch (error) {
    if (!(error instanceof TooMuch)) throw error;
    toast(`Nothing was added: ${error.message}. Drop a smaller part.`, "error");
    return [];
  }
}

/**
 * This must be called during the event, after which the browser forgets what was dropped.
 * @param {DragEvent} event
 * @returns {Thing[]}
 */
export const thingsIn = ({ dataTransfer }) =>
  [...(dataTransfer?.items ?? [])].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return (entry?.isDirectory ? entry : item.getAsFile()) ?? [];
  });
