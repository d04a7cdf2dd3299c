// A game's named things, such as its terrains: listing, adding, changing, renaming and removing.
// An entry goes by its index, which a new name doesn't change.

import { post } from "../api.js";
import { fold } from "../files/names.js";
import { listed } from "../ui/controls.js";
import { toast, toastProblems } from "../ui/dialogs.js";
import { doc, draft, inTurn, ON_HEXES, state } from "./game.js";
import { asNamed, asText, namedIn, valueAt, withValue, wordsIn } from "../keys.js";

/** @import { Keys, Section, Value } from "./types.js" */

/**
 * @typedef {object} Entry
 * @property {string} name Folded.
 * @property {string} typed Its name as the file has it.
 * @property {Value | undefined} own
 * @property {Value | undefined} inherited
 */

/** @type {Record<string, string>} */
export const CALLED = {
  terrains: "terrain",
  groups: "group",
  properties: "property",
  sides: "side feature",
  player_flags: "player flag",
  units: "unit",
  players: "player",
};
// The parts whose names must all differ.
const RIVALS = [["terrains", "groups"], ["properties", "sides"], ["player_flags"]];

/**
 * The inherited entries, and then the game's own.
 * @param {string} part
 * @returns {Entry[]}
 */
export function entriesOf(part) {
  const { parsed, inherited: older } = state.now.verdict;
  const [own, inherited] = [{ ...doc.data, ...parsed }, older].map(
    (keys) => new Map(namedIn(valueAt(keys, part)).map((each) => [fold(each[0]), each])),
  );
  return [...new Map([...inherited, ...own])].map(([name, [typed]]) => ({
    name,
    typed,
    own: own.get(name)?.[1],
    inherited: inherited.get(name)?.[1],
  }));
}

/** @param {string} part */
export const namesOf = (part) => entriesOf(part).map(({ name }) => name);

/** @type {(entry: Entry, key: string) => Value | undefined} Its own, or else the inherited one. */
export const keyOf = ({ own, inherited }, key) => valueAt(own, key) ?? valueAt(inherited, key);

/** @param {string} part */
export const chosenIn = (part) =>
  Math.max(0, Math.min(state.now.chosen[part] ?? 0, entriesOf(part).length - 1));

/** @type {(part: string, index: number) => void} */
export const choose = (part, index) =>
  state.set({ chosen: { ...state.now.chosen, [part]: index } });

/**
 * @param {Keys} data
 * @param {string} part
 * @param {(entries: [string, Value][]) => [string, Value][]} edit
 */
const edited = (data, part, edit) =>
  withValue(data, part, asNamed(edit(namedIn(data[part])), data[part]));

/**
 * @param {string} part
 * @param {number} index
 * @param {Value | undefined} value Without one, the game has no such entry of its own.
 * @param {string | null} run
 */
export function setEntry(part, index, value, run = null) {
  const { name, typed, own } = entriesOf(part)[index];
  /** @param {[string, Value][]} entries */
  const edit = (entries) => {
    if (value === undefined) return entries.filter(([each]) => fold(each) !== name);
    if (own === undefined) entries.push([typed, value]);
    return entries.map(
      (each) => /** @type {[string, Value]} */ (fold(each[0]) === name ? [each[0], value] : each),
    );
  };
  doc.replace(edited(doc.data, part, edit), run);
}

/**
 * @param {string} part
 * @param {number} index
 * @param {string} key
 * @param {Value | undefined} value
 * @param {string | null} run
 */
export function setKey(part, index, key, value, run = null) {
  const { own, inherited } = entriesOf(part)[index];
  const keys = withValue(own, key, value);
  setEntry(part, index, inherited !== undefined && asText(keys) === "" ? undefined : keys, run);
}

/**
 * Whether the name can be used. If not, the user is told why.
 * @param {string} part
 * @param {string} name
 */
function isFree(part, name) {
  const rivals = RIVALS.find((each) => each.includes(part)) ?? [];
  const owner = rivals.find((each) => namesOf(each).includes(fold(name)));
  const reserved = rivals.includes("sides") ? (state.now.forms?.columns ?? []) : ["any"];
  let why = "";
  if (!name) why = `A ${CALLED[part]} needs a name.`;
  else if (owner) why = `There is already a ${CALLED[owner]} called ${name}.`;
  else if (reserved.includes(fold(name))) why = `printkit has its own use for the word ${name}.`;
  if (why) toast(why, "error");
  return !why;
}

/**
 * @param {string} part
 * @param {string} name
 * @param {Value} value
 * @returns {boolean} Whether it could be added.
 */
export function addEntry(part, name, value = {}) {
  if (!isFree(part, name)) return false;
  doc.replace(edited(doc.data, part, (entries) => [...entries, [name, value]]));
  choose(part, entriesOf(part).length - 1);
  return true;
}

/**
 * Moves one of the game's own entries past its neighbour.
 * @param {string} part
 * @param {number} index
 * @param {number} step
 */
export function moveEntry(part, index, step) {
  const names = namesOf(part);
  /** @param {[string, Value][]} entries */
  const edit = (entries) => {
    const [from, to] = [index, index + step].map((n) =>
      entries.findIndex(([each]) => fold(each) === names[n]),
    );
    [entries[from], entries[to]] = [entries[to], entries[from]];
    return entries;
  };
  doc.replace(edited(doc.data, part, edit));
  choose(part, index + step);
}

/**
 * @param {string} part
 * @param {number} index
 * @param {string} typed
 */
export const renameEntry = (part, index, typed) =>
  inTurn(async () => {
    const [entry, name] = [entriesOf(part)[index], typed.trim()];
    if (entry && (fold(name) === entry.name || isFree(part, name)))
      await follow(part, entry.name, name);
  });

/** @type {(part: string, index: number) => void} */
export const removeEntry = (part, index) =>
  inTurn(async () => {
    const entries = entriesOf(part);
    const isNeeded = part === "terrains" && entries.length === 1;
    if (entries[index] && !isNeeded) await follow(part, entries[index].name, "");
  });

/**
 * The keys of an entry that is being renamed. It keeps its first name, for the sake of its look,
 * and any that it was saved under, which a spreadsheet may have.
 * @param {string} part
 * @param {Value} keys
 * @param {string} old
 * @param {string} name
 * @returns {Value}
 */
function withFormerName(part, keys, old, name) {
  if (!ON_HEXES.includes(part) || fold(name) === old) return keys;
  const earlier = wordsIn(valueAt(keys, "formerly"));
  const isUnsaved = doc.renames.some((each) => each.part === part && each.new === old);
  const all = [...new Set(isUnsaved && earlier.length > 0 ? earlier : [...earlier, old])];
  const isNeeded = all.some((each) => each !== fold(name));
  return withValue(keys, "formerly", isNeeded ? (all.length > 1 ? all : all[0]) : undefined);
}

/**
 * Renames an entry, or with no new name removes it, wherever the game uses it.
 * @param {string} part
 * @param {string} old
 * @param {string} name
 * @returns {Promise<void>}
 */
async function follow(part, old, name) {
  const [before, loads] = [draft(), doc.state.loads];
  const answer = await post("game/follow", { ...before, part, old, new: name });
  if (loads !== doc.state.loads) return;
  if (before.document !== doc.data || before.texts !== doc.notes.texts)
    return follow(part, old, name);
  if (!answer.ok) return toastProblems(answer);
  /** @type {[string, Value | null][]} */
  const changed = Object.entries(answer.changed);
  const data = changed.reduce(
    (all, [key, each]) => withValue(all, key, each ?? undefined),
    doc.data,
  );
  /** @param {[string, Value][]} entries */
  const edit = (entries) =>
    entries
      .filter(([each]) => name || fold(each) !== old)
      .map(
        ([each, keys]) =>
          /** @type {[string, Value]} */ (
            fold(each) === old ? [name, withFormerName(part, keys, old, name)] : [each, keys]
          ),
      );
  const sections = /** @type {Section[]} */ (["moves", "checks"]);
  const reworded = sections.filter((each) => answer.texts[each] !== before.texts[each]);
  const also = new Set([...changed.map(([key]) => key), ...reworded]);
  doc.replace(edited(data, part, edit), null, { texts: answer.texts });
  const words = [...also].map((key) =>
    key === "connects" ? "connections" : key.replace("_", " "),
  );
  if (words.length > 0) toast(`${name ? "Renamed in" : "Taken out of"} the ${listed(words)} too.`);
}
