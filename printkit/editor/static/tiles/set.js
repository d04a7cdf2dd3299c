// A set's tiles, its own and those that it includes, and new ones.

import { isSame } from "../files/history.js";
import { fold } from "../files/names.js";
import { asList, isKeys, setValue, valueAt } from "../keys.js";

/** @import { Game, Hex, Tile, TileHex, TileSet } from "../types.js" */
/**
 * `own` is the tile's place in the set's own list, or -1. `included` says whether an included set
 * has a tile of that name.
 * @typedef {{tile: Tile, own: number, included: boolean}} Entry
 */

const USUAL_AMOUNT = 3;
export const REST = "rest";
const WITH_SIDES = /^(.+?)((?: (?:[ns][ew]?|[ew]|none))+)$/;

/**
 * The tile's name as it will be saved.
 * @param {{name?: string}} tile
 */
export const nameOf = ({ name = "" }) => name.trim().replace(/\s+/g, " ");

/**
 * A tile from a spreadsheet may have other names, and under a new one those would be wrong.
 * @param {Tile} tile
 * @param {unknown} name
 */
export function rename(tile, name) {
  setValue(tile, "name", name);
  delete tile.printed_name;
  delete tile.also_called;
}

/**
 * Each of a hex's terrains with its sides, the main one first.
 * @param {TileHex} hex
 * @returns {[string, unknown][]}
 */
export function terrainParts({ terrain }) {
  if (isKeys(terrain)) return Object.entries(terrain);
  const texts = terrain.split(" / ");
  const named = texts.slice(0, -1).flatMap((text) => {
    const [, name, sides] = text.match(WITH_SIDES) ?? [];
    return name ? [/** @type {[string, unknown]} */ ([name, sides])] : [];
  });
  const isSplit = named.length === texts.length - 1;
  return isSplit ? [...named, [texts[named.length], REST]] : [[terrain, REST]];
}

/**
 * The reverse. An object would sort names that are numbers, so such a hex is written as text.
 * @param {[string, unknown][]} parts
 */
export function asTerrain(parts) {
  if (parts.length === 1) return parts[0][0];
  if (!parts.some(([name]) => /^\d+$/.test(name))) return Object.fromEntries(parts);
  const texts = parts.map(([name, sides], n) =>
    n === parts.length - 1 ? name : `${name} ${asList(sides).join(" ").trim() || "none"}`,
  );
  return texts.join(" / ");
}

/** @param {TileHex} hex */
export const terrainsOf = (hex) => terrainParts(hex).map(([name]) => name);

/** @param {{name?: string}} tile */
export const folded = (tile) => fold(nameOf(tile));

/**
 * @param {Tile} tile
 * @param {(copy: Tile) => unknown} edit
 */
export function edited(tile, edit) {
  const copy = structuredClone(tile);
  edit(copy);
  return isSame(copy, tile) ? tile : copy;
}

/**
 * The set's own tiles, and then the included ones. One that replaces another stands in its place.
 * @param {TileSet} set
 * @param {readonly Tile[]} included
 * @returns {Entry[]}
 */
export function entriesOf({ tiles = [] }, included) {
  const names = tiles.map(folded);
  const later = included.map((tile) => {
    const own = names.indexOf(folded(tile));
    return { tile: tiles[own] ?? tile, own, included: true };
  });
  const replacing = new Set(later.map(({ own }) => own));
  const first = tiles.map((tile, own) => ({ tile, own, included: false }));
  return [...first.filter(({ own }) => !replacing.has(own)), ...later];
}

/**
 * A property whose badge is on every hex gets a value, so that a new hex's isn't left empty.
 * @param {Game} game
 * @param {Hex} at
 * @param {string} terrain
 * @param {TileHex} [like] The hex whose values it takes.
 * @returns {TileHex}
 */
export function newHex(game, at, terrain, like) {
  /** @type {TileHex} */
  const hex = { at, terrain };
  for (const { name, type, shown, min, max } of game.properties) {
    if (shown !== "always" || type !== "number") continue;
    const usual = Math.max(min, Math.min(max, USUAL_AMOUNT));
    setValue(hex, name, like ? valueAt(like, name) : usual);
  }
  return hex;
}

/**
 * The stem with the first number that no tile has after it.
 * @param {string} stem
 * @param {Tile[]} tiles
 * @param {number} first
 */
export function freeName(stem, tiles, first = 1) {
  const taken = new Set(tiles.map(folded));
  let number = first;
  while (taken.has(folded({ name: `${stem} ${number}` }))) number++;
  return `${stem} ${number}`;
}

/**
 * @param {Game} game
 * @param {Tile[]} others
 * @returns {Tile}
 */
export const newTile = (game, others) => ({
  name: freeName("Tile", others),
  hexes: game.first_hexes.map((at) => newHex(game, at, game.terrains[0].name)),
});
