// Which tile, hex and brush are chosen, and the ways in which the set is changed.

import { setValue } from "../keys.js";
import { Part } from "../ui/state.js";
import { doc, inherited } from "./document.js";
import { edited, entriesOf } from "./set.js";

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

/** Whoever turns to something else is done painting, and expects the next click to select. */
export function stopPainting() {
  if (["terrain", "erase"].includes(brush().kind)) chosen.set({ brush: SELECT });
}

/**
 * @param {number} index Among `entries`.
 * @param {number} hex
 */
export function choose(index, hex = 0) {
  chosen.set({ index, hex });
  stopPainting();
  choices.dispatchEvent(new Event("choice"));
}

/** @param {number} own A place in the set's own list. */
export const indexOfOwn = (own) => entries().findIndex((each) => each.own === own);

/**
 * @param {Tile[]} tiles
 * @param {string | null} run Changes with the same one are undone together.
 */
const setTiles = (tiles, run = null) => doc.replace({ ...doc.data, tiles }, run);

/** @param {Tile} tile */
export function addTile(tile) {
  const tiles = [...(doc.data.tiles ?? []), tile];
  setTiles(tiles);
  choose(indexOfOwn(tiles.length - 1));
}

export function deleteTile() {
  const [index, entry] = [chosenIndex(), chosenEntry()];
  setTiles((doc.data.tiles ?? []).filter((_, own) => own !== entry?.own));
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
  chosen.set({ index: after.findIndex((each) => each.own === own) });
  setTiles(tiles, run && `tile ${own} ${run}`);
}

/** @param {(hex: TileHex) => unknown} edit */
export function changeEveryHex(edit) {
  setTiles((doc.data.tiles ?? []).map((tile) => edited(tile, ({ hexes }) => hexes.forEach(edit))));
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
  if (doc.name && doc.name === last.now.file) return;
  chosen.set({ brush: SELECT });
  choose(0);
});
// What is undone is shown, since it may be on another tile.
doc.addEventListener("travel", () => {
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
