// What has become of a set's tiles since it was saved, as far as that matters to a map.

import { entriesOf, folded, nameOf, originOf } from "./set.js";

/** @import { Tile, TileHex, TileSet } from "../types.js" */

/**
 * @typedef {object} Change
 * @property {string} name The tile's, as it was saved.
 * @property {string} [renamed] Its new name.
 * @property {string} [harm] What else has become of it, to follow "which".
 */

/**
 * The hexes as a text that doesn't depend on their order, nor on that of their keys.
 * @param {Tile} tile
 * @param {(hex: TileHex) => object} part
 */
const hexesAsText = ({ hexes }, part) =>
  String(hexes.map((hex) => JSON.stringify(Object.entries(part(hex)).sort())).sort());

/**
 * @param {Tile} before
 * @param {Tile} after
 */
function harmTo(before, after) {
  /** @param {(hex: TileHex) => object} part */
  const differs = (part) => hexesAsText(before, part) !== hexesAsText(after, part);
  if (before === after) return undefined;
  if (differs(({ at }) => ({ at }))) return "has another shape";
  if (differs(({ at, terrain }) => ({ at, terrain }))) return "is repainted";
  if ((after.count ?? 1) < (before.count ?? 1)) return "has fewer copies";
  if (differs((hex) => ({ ...hex, label: "", image: "" }))) return "has other values or sides";
  return undefined;
}

/**
 * @param {TileSet} saved
 * @param {TileSet} now
 * @param {readonly Tile[]} included
 * @returns {Change[]}
 */
export function changesBetween(saved, now, included) {
  const [before, after] = [saved, now].map((set) => entriesOf(set, included));
  const heirs = new Map((now.tiles ?? []).map((tile) => [originOf(tile), tile]));
  const named = new Map(after.map(({ tile }) => [folded(tile), tile]));
  const names = before.map(({ tile }) => folded(tile));
  const changes = before.map(({ tile, own, included }) => {
    const [name, key] = [nameOf(tile), folded(tile)];
    // An included tile can't be renamed from here, and a name that two had stays with one of them.
    const mayMove = own >= 0 && names.indexOf(key) === names.lastIndexOf(key);
    const heir = mayMove && heirs.get(originOf(tile));
    if (heir) {
      const renamed = nameOf(heir) !== name ? nameOf(heir) : undefined;
      return { name, renamed, harm: harmTo(tile, heir) };
    }
    const namesake = named.get(key);
    if (!namesake) return { name, harm: "is deleted" };
    const isAnother = mayMove && !included;
    return { name, harm: isAnother ? "is now another tile's name" : harmTo(tile, namesake) };
  });
  return changes.filter(({ name, renamed, harm }) => name && (renamed || harm));
}

/**
 * Whether something has changed that any map of the set may depend on.
 * @param {TileSet} saved
 * @param {TileSet} now
 */
export const differsAsAWhole = (saved, now) =>
  ["rules", "include", "water"].some(
    (key) => JSON.stringify(saved[key]) !== JSON.stringify(now[key]),
  );
