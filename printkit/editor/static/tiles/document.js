// The set being edited. A file with faults opens too, so that they can be mended here.

import { Document } from "../files/document.js";
import { newName } from "../files/names.js";
import { asList, asText, isKeys, valueAt, withValue } from "../keys.js";
import { words } from "../project.js";
import { Part } from "../ui/state.js";
import { asTerrain, folded, nameOf, terrainParts, terrainsOf } from "./set.js";

/** @import { Keys } from "../keys.js" */
/** @import { Rename } from "../files/names.js" */
/** @import { Basis, TileHex, TileSet } from "../types.js" */

/**
 * The spreadsheet that a set's tiles are in, which is `sheet` in the document's `about`.
 * @typedef {object} Sheet
 * @property {string} file
 * @property {Record<string, any>} reading The keys that say how it is read.
 * @property {import("../types.js").Kept[]} answers
 */

export const inherited = new Part(
  "tiles inherited",
  {
    /** The last that could be read, so that a broken game stops no work. */
    basis: /** @type {Basis | null} */ (null),
    /** The `rules` and `include` that it is for. */
    keys: "",
  },
  ["basis", "keys"],
);

/**
 * @param {string} rules A built-in game's name, or a game file's.
 * @returns {TileSet}
 */
export const emptySet = (rules) => ({ kind: "tiles", name: "My tiles", rules });

/** @param {TileSet} set Its tiles are told apart by their objects, so no edit may copy them all. */
function namedIn({ tiles = [] }) {
  const included = inherited.now.basis?.included.map(folded) ?? [];
  return tiles.map((tile) => ({
    part: "tiles",
    name: nameOf(tile),
    identity: tile,
    isTaken: included.includes(folded(tile)),
  }));
}

/**
 * @param {Keys} keys
 * @param {Rename[]} renames
 * @param {string[]} parts Those of the game that the keys name.
 * @returns {any}
 */
function renamedKeys(keys, renames, parts) {
  const entries = Object.entries(keys).map(([key, each]) => [newName(renames, parts, key), each]);
  const renamed = Object.fromEntries(entries);
  // Where the new key is there already, both values are kept.
  return Object.keys(renamed).length === entries.length ? renamed : keys;
}

/** @type {(hex: TileHex, renames: Rename[]) => TileHex} */
function renamedHex(hex, renames) {
  const old = terrainsOf(hex);
  const names = old.map((name) => newName(renames, ["terrains"], name));
  const follows = String(names) !== String(old) && new Set(names).size === names.length;
  const terrain = follows
    ? asTerrain(terrainParts(hex).map(([, sides], n) => [names[n], sides]))
    : hex.terrain;
  return renamedKeys({ ...hex, terrain }, renames, ["properties", "sides"]);
}

/** @type {(tokens: Keys, renames: Rename[]) => Keys} */
function renamedTokens(tokens, renames) {
  const supplies = Object.entries(tokens).map(([name, supply]) => {
    const given = valueAt(supply, "terrain");
    const names = asList(given).map((n) => newName(renames, ["terrains", "groups"], asText(n)));
    const terrain = Array.isArray(given) ? names : names[0];
    return [name, given ? withValue(supply, "terrain", terrain) : supply];
  });
  return renamedKeys(Object.fromEntries(supplies), renames, ["properties"]);
}

/** @type {Document<TileSet>} */
export const doc = new Document({
  kind: "tiles",
  blank: emptySet(words.default_game),
  namedIn,
  uses: ({ rules, include }) => [rules, include].flat().filter((each) => typeof each === "string"),
  renamed: (set, renames) => ({
    ...set,
    ...(isKeys(set.tokens) && { tokens: renamedTokens(set.tokens, renames) }),
    tiles: set.tiles?.map((tile) => ({
      ...tile,
      ...(tile.back && { back: newName(renames, ["tiles"], asText(tile.back)) }),
      hexes: tile.hexes.map((hex) => renamedHex(hex, renames)),
    })),
  }),
});

/**
 * The spreadsheet that is shown, or that can't be read yet. `set` is the file that was opened:
 * the spreadsheet itself, or a set that names it.
 * @returns {Sheet & {set: string} | null}
 */
export function shownSheet() {
  const { about, name } = doc.state.refused ?? doc.state;
  return about.sheet && name ? { ...about.sheet, set: name } : null;
}
