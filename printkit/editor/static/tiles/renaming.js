// Hexes and tokens with the names that their game has now, for a tile set or a board.

import { newName } from "../files/names.js";
import { asList, asText, valueAt, withValue } from "../keys.js";
import { asTerrain, terrainParts, terrainsOf } from "./set.js";

/** @import { Keys } from "../keys.js" */
/** @import { Rename } from "../files/names.js" */
/** @import { TileHex } from "../types.js" */

/**
 * @param {Keys} keys
 * @param {Rename[]} renames
 * @param {string[]} parts Those of the game that the keys name.
 * @returns {any}
 */
export function renamedKeys(keys, renames, parts) {
  const entries = Object.entries(keys).map(([key, each]) => [newName(renames, parts, key), each]);
  const renamed = Object.fromEntries(entries);
  // Where the new key is there already, both values are kept.
  return Object.keys(renamed).length === entries.length ? renamed : keys;
}

/** @type {(hex: TileHex, renames: Rename[]) => TileHex} */
export function renamedHex(hex, renames) {
  // An entry of a board may leave the terrain to its rows.
  const old = hex.terrain ? terrainsOf(hex) : [];
  const names = old.map((name) => newName(renames, ["terrains"], name));
  const follows = String(names) !== String(old) && new Set(names).size === names.length;
  const terrain = follows
    ? asTerrain(terrainParts(hex).map(([, sides], n) => [names[n], sides]))
    : hex.terrain;
  return renamedKeys({ ...hex, terrain }, renames, ["properties", "sides"]);
}

/** @type {(tokens: Keys, renames: Rename[]) => Keys} */
export function renamedTokens(tokens, renames) {
  const supplies = Object.entries(tokens).map(([name, supply]) => {
    const given = valueAt(supply, "terrain");
    const names = asList(given).map((n) => newName(renames, ["terrains", "groups"], asText(n)));
    const terrain = Array.isArray(given) ? names : names[0];
    return [name, given ? withValue(supply, "terrain", terrain) : supply];
  });
  return renamedKeys(Object.fromEntries(supplies), renames, ["properties"]);
}
