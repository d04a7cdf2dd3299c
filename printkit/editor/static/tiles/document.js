// The set being edited. A file with faults opens too, so that they can be mended here.

import { Document } from "../files/document.js";
import { newName } from "../files/names.js";
import { asText, isKeys } from "../keys.js";
import { words } from "../workspace.js";
import { Part } from "../ui/state.js";
import { renamedHex, renamedTokens } from "./renaming.js";
import { folded, nameOf } from "./set.js";

/** @import { Basis, TileSet } from "../types.js" */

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

/** The file that was opened, by which a project would list the set. */
export const shownFile = () => shownSheet()?.set ?? doc.name ?? "";
