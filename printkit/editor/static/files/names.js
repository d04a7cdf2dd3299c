// Tiles, terrains and the like, known through any change of their names.
//
// A map names tiles, and a tile set names terrains. No edit is made to such a document when one of
// those is renamed. Each of its steps says what things were called at the time, and is shown with
// the names that they have now. So a rename can be undone or discarded, and nothing is left behind.

import { workspace, withWhatTheyUse } from "../workspace.js";
import { Part } from "../ui/state.js";

/**
 * A name as a document has it.
 * @typedef {object} Named
 * @property {string} part The key that it is defined under.
 * @property {string} name
 * @property {unknown} identity It is the same after any edit that leaves this entry alone.
 * @property {boolean} [isTaken] Whether something in another file has that name.
 */

/**
 * Its id is its index. A blank name means that it has none that other files could use.
 * @typedef {object} Thing
 * @property {string} file
 * @property {string} part
 * @property {string} first Its name when the page first met it.
 * @property {string} saved The name that the files on disk know it by.
 * @property {string} now
 */

/** @typedef {Record<number, string>} Spelling By id, each name that is not the thing's first. */
/** @typedef {{part: string, old: string, new: string}} Rename */
/** @typedef {"saved" | "now"} When */

const known = new Part("names", { things: /** @type {Thing[]} */ ([]) }, ["things"]);

/** @param {string} name As Python compares names. */
export const fold = (name) => name.normalize().toLowerCase().trim().replace(/\s+/g, " ");

/** @type {(part: string, name: string) => string} */
const keyOf = (part, name) => `${part} ${fold(name)}`;

/**
 * @param {string} file
 * @param {(thing: Thing, id: number) => Partial<Thing>} changes
 */
function change(file, changes) {
  const things = known.now.things.map((each, id) =>
    each.file === file ? { ...each, ...changes(each, id) } : each,
  );
  known.set({ things });
}

/**
 * @param {string} file
 * @param {Named} named
 * @returns {number} The new thing's id.
 */
function add(file, { part, name }) {
  known.set({ things: [...known.now.things, { file, part, first: name, saved: "", now: "" }] });
  return known.now.things.length - 1;
}

/**
 * The ids of a document's entries after one edit. A changed entry keeps its id if none has come or
 * gone.
 * @param {string} file
 * @param {readonly Named[]} before
 * @param {readonly number[]} ids Those of `before`.
 * @param {readonly Named[]} after
 */
export function idsAfter(file, before, ids, after) {
  const untouched = new Map(before.map(({ identity }, n) => [identity, ids[n]]));
  const inPlace = before.length === after.length ? ids : [];
  return after.map((each, n) => untouched.get(each.identity) ?? inPlace[n] ?? add(file, each));
}

/**
 * Whether each entry has been given the name of a deleted thing. To carry that into other files
 * would merge the two there, past any undoing.
 * @param {string} file
 * @param {readonly Named[]} named
 * @param {readonly number[]} ids
 */
function usurpers(file, named, ids) {
  const { things } = known.now;
  const deleted = things.filter(
    (each, id) => each.file === file && each.saved && !ids.includes(id),
  );
  const theirs = deleted.map(({ part, saved }) => keyOf(part, saved));
  return named.map(
    ({ part, name }, n) => things[ids[n]]?.saved && theirs.includes(keyOf(part, name)),
  );
}

/**
 * The name that other files may have for each entry, by id. One that is blank, or that another
 * has too, is never carried: its thing goes on by the name that it was saved under.
 * @param {string} file
 * @param {readonly Named[]} named
 * @param {readonly number[]} ids
 */
function soundNames(file, named, ids) {
  const usurps = usurpers(file, named, ids);
  const saved = named.map((_, n) => known.now.things[ids[n]]?.saved ?? "");
  let names = named.map(({ name, isTaken }, n) =>
    name && !isTaken && !usurps[n] ? name : saved[n],
  );
  // An entry that goes back to its saved name may in turn clash with a third.
  for (let isSettled = false; !isSettled; ) {
    const keys = names.map((name, n) => keyOf(named[n].part, name));
    const sound = names.map((name, n) =>
      keys.indexOf(keys[n]) === keys.lastIndexOf(keys[n]) ? name : saved[n],
    );
    isSettled = sound.every((name, n) => name === names[n]);
    names = sound;
  }
  return new Map(names.map((name, n) => [ids[n], name]));
}

/**
 * Notes what the open document of that file now calls its things.
 * @param {string} file
 * @param {readonly Named[]} named
 * @param {readonly number[]} ids
 */
export function noteNames(file, named, ids) {
  const names = soundNames(file, named, ids);
  change(file, (_, id) => ({ now: names.get(id) ?? "" }));
}

/**
 * Notes what the file on disk holds, once it has been opened or saved.
 * @param {string} file
 * @param {readonly Named[]} named
 * @param {readonly number[]} ids Any that are known.
 * @returns {number[]} All of them.
 */
export function noteSaved(file, named, ids = []) {
  const { things } = known.now;
  const free = new Map(
    things.flatMap((each, id) =>
      each.file === file && !ids.includes(id) ? [[keyOf(each.part, each.saved), id]] : [],
    ),
  );
  // Once it is saved, one that has a deleted thing's name is what other files mean by that.
  const usurps = usurpers(file, named, ids);
  const all = named.map((each, n) => {
    if (things[ids[n]]?.file === file && !usurps[n]) return ids[n];
    const id = each.name ? free.get(keyOf(each.part, each.name)) : undefined;
    free.delete(keyOf(each.part, each.name));
    return id ?? add(file, each);
  });
  noteNames(file, named, all);
  change(file, ({ now }) => ({ saved: now }));
  return all;
}

/** @param {string} file One that is no longer open. */
export const dropUnsaved = (file) => change(file, ({ saved }) => ({ now: saved }));

/** @type {(file: string, name: string) => void} */
export const moveNames = (file, name) => change(file, () => ({ file: name }));

/**
 * What saving the file must carry into the files that use it.
 * @param {string | null} file
 * @returns {Rename[]}
 */
export const unsavedRenames = (file) =>
  known.now.things
    .filter((each) => each.file === file && each.saved && each.now && each.now !== each.saved)
    .map(({ part, saved, now }) => ({ part, old: saved, new: now }));

/**
 * @param {When} when
 * @returns {Spelling}
 */
export const spellingOf = (when) =>
  Object.fromEntries(
    known.now.things.flatMap((each, id) => (each[when] === each.first ? [] : [[id, each[when]]])),
  );

/**
 * The names, folded, that those of the sets which include that one give to tiles of their own.
 * @param {string} file
 * @param {readonly string[]} files
 */
const replacedAbove = (file, files) =>
  workspace.files
    .filter(({ name, replaces }) => replaces && name !== file && files.includes(name))
    .filter(({ name }) => withWhatTheyUse([name]).includes(file))
    .flatMap(({ replaces = [] }) => replaces.map(fold));

/**
 * What leads from that spelling to the names that the things of those files have.
 * @param {Spelling} spelling
 * @param {readonly string[]} files
 * @param {When} when
 * @returns {Rename[]}
 */
export function renamesSince(spelling, files, when) {
  /** @type {Map<string, Rename>} */
  const renames = new Map();
  const replaced = new Map(files.map((file) => [file, replacedAbove(file, files)]));
  for (const [id, thing] of known.now.things.entries()) {
    const old = spelling[id] ?? thing.first;
    const taken = (thing.part === "tiles" && replaced.get(thing.file)) || [];
    if (taken.includes(fold(old)) || taken.includes(fold(thing[when]))) continue;
    // Of two with one name the later wasn't there yet, or else the earlier would be spelt blank.
    if (files.includes(thing.file) && old && !renames.has(keyOf(thing.part, old)))
      renames.set(keyOf(thing.part, old), { part: thing.part, old, new: thing[when] });
  }
  return [...renames.values()].filter((each) => each.new && each.new !== each.old);
}

/**
 * @param {readonly Rename[]} renames
 * @param {readonly string[]} parts
 * @param {string} name
 */
export const newName = (renames, parts, name) =>
  renames.find(({ part, old }) => parts.includes(part) && fold(old) === fold(name))?.new ?? name;
