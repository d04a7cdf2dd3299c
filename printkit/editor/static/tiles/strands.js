// A hex's side features, each of which is one strand or several.

import { same } from "../hexes.js";
import { setValue, valueAt } from "../keys.js";
import { WAYS, entriesIn, facing, isSameSide, ownerOf, sideNames, waysIn } from "./sides.js";

/** @import { Hex, TileHex } from "../types.js" */
/** @import { Side } from "./sides.js" */
/** @typedef {number[]} Strand The sides that it joins, in order. */
/** @typedef {{at: Hex, strand: Strand}} Stretch A strand with the hex that it is on. */

/** @param {number[]} ways */
const inOrder = (ways) => WAYS.filter((way) => ways.includes(way));

/**
 * The strands as a file can hold them: there, all sides that stand alone make one strand.
 * @param {Strand[]} strands
 */
function tidied(strands) {
  const alone = inOrder(strands.filter((each) => each.length === 1).flat());
  const all = strands.map((each) => (each.length === 1 ? alone : inOrder(each)));
  const distinct = new Map(all.map((each) => [String(each), each]));
  return [...distinct.values()].filter((each) => each.length > 0);
}

/**
 * @param {TileHex | undefined} hex
 * @param {string} feature
 */
export const strandsOf = (hex, feature) => tidied(entriesIn(valueAt(hex, feature)).map(waysIn));

/** @type {(hex: TileHex, feature: string, strands: Strand[]) => void} */
export function writeStrands(hex, feature, strands) {
  const named = tidied(strands).map((each) => each.map((way) => sideNames()[way]));
  setValue(hex, feature, named.length > 1 ? named.map((each) => each.join("~")) : named[0]);
}

/** @type {(strands: Strand[], way: number) => Strand[]} */
const without = (strands, way) => strands.map((each) => each.filter((one) => one !== way));

/**
 * A seam has whatever either of its two hexes gives it.
 * @param {TileHex[]} hexes
 * @param {Side} side
 * @param {string} feature
 */
export const hasFeature = (hexes, side, feature) =>
  [side, facing(side)].some((each) =>
    waysIn(valueAt(ownerOf(hexes, each), feature)).includes(each.way),
  );

/**
 * Adds the feature to the side or removes it, on both hexes if the side is a seam. The side joins
 * a hex's only strand. Among several, it starts another, which the next side will join.
 * @param {TileHex[]} hexes
 * @param {Side} side
 * @param {string} feature
 */
export function toggleFeature(hexes, side, feature) {
  const removes = hasFeature(hexes, side, feature);
  for (const { at, way } of [side, facing(side)]) {
    const hex = ownerOf(hexes, { at });
    const strands = strandsOf(hex, feature);
    const added = strands.length === 1 ? [[...strands[0], way]] : [...strands, [way]];
    if (hex) writeStrands(hex, feature, removes ? without(strands, way) : added);
  }
}

/**
 * Gives a hex these strands. A neighbour in the tile gains or loses each seam along with it.
 * @param {TileHex[]} hexes
 * @param {TileHex} hex One of them.
 * @param {string} feature
 * @param {Strand[]} strands
 */
export function setStrands(hexes, hex, feature, strands) {
  const [before, after] = [strandsOf(hex, feature).flat(), strands.flat()];
  writeStrands(hex, feature, strands);
  for (const own of WAYS.filter((way) => before.includes(way) !== after.includes(way))) {
    const { at, way } = facing({ at: hex.at, way: own });
    const other = ownerOf(hexes, { at });
    if (!other) continue;
    const theirs = strandsOf(other, feature);
    if (!after.includes(own)) writeStrands(other, feature, without(theirs, way));
    else if (!theirs.flat().includes(way)) writeStrands(other, feature, [...theirs, [way]]);
  }
}

/**
 * The strands that lead from each of these sides to the next, where the two are of one hex.
 * @param {TileHex[]} hexes
 * @param {readonly Side[]} route
 * @returns {Stretch[]}
 */
export const stretchesAlong = (hexes, route) =>
  route.slice(1).flatMap((to, n) => {
    const ends = [route[n], to].flatMap((side) => [side, facing(side)]);
    const waysOf = (/** @type {Hex} */ at) => ends.filter((end) => same(end.at, at));
    const hex = !isSameSide(route[n], to) && hexes.find(({ at }) => waysOf(at).length === 2);
    return hex ? { at: hex.at, strand: inOrder(waysOf(hex.at).map(({ way }) => way)) } : [];
  });

/** @type {(hexes: TileHex[], stretches: Stretch[], feature: string) => boolean} */
export const areDrawn = (hexes, stretches, feature) =>
  stretches.every(({ at, strand }) =>
    strandsOf(ownerOf(hexes, { at }), feature).map(String).includes(String(strand)),
  );

/**
 * Draws the stretches, or erases them if they are all there already.
 * @param {TileHex[]} hexes
 * @param {Stretch[]} stretches
 * @param {string} feature
 */
export function toggleStretches(hexes, stretches, feature) {
  const removes = areDrawn(hexes, stretches, feature);
  for (const { at, strand } of stretches) {
    const hex = ownerOf(hexes, { at });
    if (!hex) continue;
    const strands = strandsOf(hex, feature);
    // A loose end at one of its sides becomes part of it, and so goes with it too.
    const isPart = (/** @type {Strand} */ each) => each.every((way) => strand.includes(way));
    const drawn = [...strands.map((each) => (isPart(each) ? strand : each)), strand];
    setStrands(hexes, hex, feature, removes ? strands.filter((each) => !isPart(each)) : drawn);
  }
}
