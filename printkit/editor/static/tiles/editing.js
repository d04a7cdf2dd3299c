// Which tile, hex and brush are chosen, and the ways in which the set is changed.

import { fold } from "../files/names.js";
import { asText, setValue } from "../keys.js";
import { listed } from "../ui/controls.js";
import { toast } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { doc, inherited } from "./document.js";
import { edited, entriesOf, folded, nameOf } from "./set.js";
import { grid, namesIn, sideNames } from "./sides.js";

/** @import { Hex, Tile, TileHex } from "../types.js" */
/** @import { Entry } from "./set.js" */
/** @import { Side } from "./sides.js" */
/** @typedef {{kind: "select" | "erase" | "terrain" | "feature", name: string}} Brush */

/** @type {Brush} */
export const SELECT = { kind: "select", name: "select" };
/** @type {Brush} */
export const ERASE = { kind: "erase", name: "erase" };

export const chosen = new Part("tiles chosen", {
  index: 0,
  hex: 0,
  brush: SELECT,
  /** The side that a brush for sides is aimed at. */
  side: /** @type {Side | null} */ (null),
  /** Whether a terrain's brush paints one side, and not the whole hex. */
  splits: false,
  /** While a strand is being dragged: the side that it started on, and each seam since. */
  route: /** @type {Side[]} */ ([]),
  /** The hex and the feature whose form has a row for one more strand. */
  newStrand: "",
  /** The hex that the pointer or the keys are on. */
  over: /** @type {Hex | null} */ (null),
});

/** Sends "choice" when another tile is shown. */
export const choices = new EventTarget();

export const game = () => inherited.now.basis?.game;
export const entries = () => entriesOf(doc.data, inherited.now.basis?.included ?? []);
export const chosenIndex = () => Math.min(chosen.now.index, entries().length - 1);
/** @returns {Entry | undefined} */
export const chosenEntry = () => entries()[chosenIndex()];
export const chosenHexes = () => chosenEntry()?.tile.hexes ?? [];

/** The brush in hand. One that has left the game is put down. */
export function brush() {
  const { kind, name } = chosen.now.brush;
  const isGone =
    (kind === "terrain" && !game()?.terrains.some((each) => each.name === name)) ||
    (kind === "feature" && !game()?.features.includes(name));
  return isGone ? SELECT : chosen.now.brush;
}

/** Whether the brush in hand works on one side at a time. */
export const isOnSides = () =>
  brush().kind === "feature" || (brush().kind === "terrain" && chosen.now.splits);

/** Whoever turns to something else is done painting, and expects the next click to select. */
export function stopPainting() {
  if (["terrain", "erase"].includes(brush().kind)) chosen.set({ brush: SELECT });
}

/**
 * @param {number} index Among `entries`.
 * @param {number} hex
 */
export function choose(index, hex = 0) {
  chosen.set({ index, hex, newStrand: "" });
  stopPainting();
  choices.dispatchEvent(new Event("choice"));
}

/** @param {number} own A place in the set's own list. */
export const indexOfOwn = (own) => entries().findIndex((each) => each.own === own);

/**
 * @param {Tile[]} tiles
 * @param {string | null} run Changes with the same one are undone together.
 */
function setTiles(tiles, run = null) {
  const side_names = doc.data.side_names ?? settledNames(tiles);
  doc.replace({ ...doc.data, ...(side_names && { side_names }), tiles }, run);
}

/**
 * A set that names its sides for other tops than its game's may be mended by changing either. Its
 * names are tied to the game's tops only once they fit those.
 * @param {Tile[]} tiles
 */
function settledNames(tiles) {
  const { tops } = grid();
  const own = sideNames(tops);
  const others = sideNames(tops === "flat" ? "pointed" : "flat").filter((n) => !own.includes(n));
  const values = tiles.flatMap(({ hexes }) => hexes.flatMap(Object.values));
  return game() && !values.flatMap(namesIn).some((name) => others.includes(name)) && tops;
}

/** @type {(tile: Tile, name: string) => boolean} Whether its back is the tile of that name. */
export const isBackedBy = (tile, name) => Boolean(name) && fold(asText(tile.back)) === fold(name);

/**
 * The tile whose name is blank or another's while it is being typed, with the name that other
 * tiles' backs still have for it.
 * @type {{own: number, name: string} | null}
 */
let renaming = null;

/**
 * The tiles, with their backs following a new name of the one at `own`.
 * @param {Tile[]} tiles
 * @param {number} own
 * @param {Entry} before
 */
function withBacksFollowing(tiles, own, before) {
  const name = nameOf(tiles[own]);
  const others = entries().filter((each) => each.tile !== before.tile);
  const isFree = (/** @type {string} */ wanted) =>
    wanted && others.every(({ tile }) => folded(tile) !== fold(wanted));
  const old = renaming?.own === own ? renaming.name : nameOf(before.tile);
  // An included tile is still there under the old name.
  const isMeant = isFree(old) && (renaming?.own === own || !before.included);
  // On the way to "Plain 2", it must not take over the backs that are plain.
  const isAnothersBack = fold(name) !== fold(old) && tiles.some((tile) => isBackedBy(tile, name));
  renaming = isMeant && (!isFree(name) || isAnothersBack) ? { own, name: old } : null;
  if (!isMeant || renaming || name === old) return tiles;
  return tiles.map((tile) => (isBackedBy(tile, old) ? { ...tile, back: name } : tile));
}

/** @param {Tile} tile */
export function addTile(tile) {
  const tiles = [...(doc.data.tiles ?? []), tile];
  setTiles(tiles);
  choose(indexOfOwn(tiles.length - 1));
}

export function deleteTile() {
  const [index, entry] = [chosenIndex(), chosenEntry()];
  const rest = (doc.data.tiles ?? []).filter((_, own) => own !== entry?.own);
  const name = entry ? nameOf(entry.tile) : "";
  const remains = entry?.included || rest.some((tile) => folded(tile) === fold(name));
  const backed = remains ? [] : rest.filter((tile) => isBackedBy(tile, name));
  /** @param {Tile} tile */
  const withoutBack = (tile) => edited(tile, (copy) => delete copy.back);
  renaming = null;
  setTiles(rest.map((tile) => (backed.includes(tile) ? withoutBack(tile) : tile)));
  if (backed.length > 0) toast(`Took ${name} off the back of ${listed(backed.map(nameOf))} too.`);
  choose(index);
}

/**
 * Changes the chosen tile. An included one is first copied into the set, to replace the original.
 * @param {(tile: Tile) => unknown} edit
 * @param {string | null} [run]
 */
export function changeTile(edit, run) {
  const entry = chosenEntry();
  const tile = entry && edited(entry.tile, edit);
  if (!entry || !tile || tile === entry.tile) return;
  const tiles = [...(doc.data.tiles ?? [])];
  const own = entry.own < 0 ? tiles.length : entry.own;
  tiles[own] = tile;
  // A new name may move it among the included tiles, or out of them.
  const after = entriesOf({ ...doc.data, tiles }, inherited.now.basis?.included ?? []);
  const followed = withBacksFollowing(tiles, own, entry);
  chosen.set({ index: after.findIndex((each) => each.own === own) });
  setTiles(followed, run && `tile ${own} ${run}`);
}

/**
 * @param {(hex: TileHex) => unknown} edit
 * @param {string | null} [run]
 */
export function changeEveryHex(edit, run) {
  const tiles = doc.data.tiles ?? [];
  setTiles(
    tiles.map((tile) => edited(tile, ({ hexes }) => hexes.forEach(edit))),
    run,
  );
}

/**
 * @param {string} key One of the set's own.
 * @param {unknown} value With undefined, the key is removed.
 * @param {string | null} run
 */
export function changeSet(key, value, run = null) {
  const set = { ...doc.data };
  setValue(set, key, value);
  doc.replace(set, run);
}

// As they were before the event that is being heard.
const last = new Part("tiles last", { file: doc.name, tiles: doc.data.tiles ?? [] });

// A file that was only read again keeps its chosen tile.
doc.addEventListener("load", () => {
  renaming = null;
  if (doc.name && doc.name === last.now.file) return;
  chosen.set({ brush: SELECT });
  choose(0);
});
// What is undone is shown, since it may be on another tile.
doc.addEventListener("travel", () => {
  renaming = null;
  const before = new Set(last.now.tiles.map((tile) => JSON.stringify(tile)));
  const isNew = (/** @type {Tile} */ tile) => !before.has(JSON.stringify(tile));
  const own = (doc.data.tiles ?? []).findIndex(isNew);
  const entry = chosenEntry();
  const isSameCount = last.now.tiles.length === (doc.data.tiles?.length ?? 0);
  const isShown = isSameCount && entry && entry.own >= 0 && isNew(entry.tile);
  if (own >= 0 && !isShown) choose(indexOfOwn(own));
  else if (!isSameCount) choose(Math.max(0, chosenIndex()));
});
doc.addEventListener("change", () => last.set({ file: doc.name, tiles: doc.data.tiles ?? [] }));
