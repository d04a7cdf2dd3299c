// The sides of a tile's hexes: which one is pointed at, and what it has.

import { centre, hexAt, minus, plus, same } from "../hexes.js";
import { setValue, valueAt } from "../keys.js";
import { words } from "../project.js";

/** @import { Hex, Point, TileHex } from "../types.js" */
/** @typedef {{at: Hex, way: number}} Side `way` counts clockwise from the east. */

/** @type {{name: string, called: string, step: Hex}[]} */
export const WAYS = words.sides;
// How far from a hex's centre the pointer must be, outside the tile, to mean the tile's edge.
const NEAR_THE_EDGE = 24;

/**
 * The same side, as the hex across it has it.
 * @param {Side} side
 * @returns {Side}
 */
export const facing = ({ at, way }) => ({ at: plus(at, WAYS[way].step), way: (way + 3) % 6 });

/**
 * @param {TileHex[]} hexes
 * @param {Side} side
 */
const ownerOf = (hexes, { at }) => hexes.find((hex) => same(hex.at, at));

/**
 * The side as one of the tile's hexes has it, or null if it is no side of the tile.
 * @param {TileHex[]} hexes
 * @param {Side} side
 */
export const onTile = (hexes, side) =>
  [side, facing(side)].find((each) => ownerOf(hexes, each)) ?? null;

/**
 * The side of the tile that is nearest to a point on it, or just outside it.
 * @param {TileHex[]} hexes
 * @param {Point} point
 */
export function sideNear(hexes, point) {
  const at = hexAt(point);
  const [dx, dy] = minus(point, centre(at));
  const side = { at, way: (Math.round(Math.atan2(dy, dx) / (Math.PI / 3)) + 6) % 6 };
  return ownerOf(hexes, side) || Math.hypot(dx, dy) > NEAR_THE_EDGE ? onTile(hexes, side) : null;
}

/**
 * A faulty file may give anything at all for the feature.
 * @param {TileHex | undefined} hex
 * @param {string} feature
 * @returns {unknown[]}
 */
const sidesWith = (hex, feature) => [valueAt(hex, feature)].flat();

/**
 * A seam has whatever either of its two hexes gives it.
 * @param {TileHex[]} hexes
 * @param {Side} side
 * @param {string} feature
 */
export const hasFeature = (hexes, side, feature) =>
  [side, facing(side)].some((each) =>
    sidesWith(ownerOf(hexes, each), feature).includes(WAYS[each.way].name),
  );

/**
 * Adds the feature to the side or removes it, on both hexes if the side is a seam.
 * @param {TileHex[]} hexes
 * @param {Side} side
 * @param {string} feature
 */
export function toggleFeature(hexes, side, feature) {
  const wanted = !hasFeature(hexes, side, feature);
  for (const each of [side, facing(side)]) {
    const hex = ownerOf(hexes, each);
    if (!hex) continue;
    const before = sidesWith(hex, feature);
    const names = WAYS.map(({ name }) => name).filter((name, way) =>
      way === each.way ? wanted : before.includes(name),
    );
    setValue(hex, feature, names.length > 0 ? names : undefined);
  }
}
