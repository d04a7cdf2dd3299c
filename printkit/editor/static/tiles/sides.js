// The sides of a tile's hexes: what they are called, and which one is pointed at.

import { gridOf, minus, plus, same } from "../hexes.js";
import { asList, asText } from "../keys.js";
import { words } from "../workspace.js";
import { doc, inherited } from "./document.js";

/** @import { Hex, Point, TileHex } from "../types.js" */
/** @typedef {{at: Hex, way: number}} Side `way` counts clockwise, as Python's DIRECTIONS do. */

export const WAYS = [0, 1, 2, 3, 4, 5];
// How far from a hex's centre the pointer must be, outside the tile, to mean the tile's edge.
const NEAR_THE_EDGE = 24;

export const grid = () => gridOf(inherited.now.basis?.game);

/**
 * A side as the user sees it, by the game's tops.
 * @param {number} way
 * @returns {{name: string, called: string}}
 */
export const sideShown = (way) => words.sides[grid().tops][way];

/**
 * The sides' names in the document. It keeps those that it was opened with, so that no change of
 * the game's tops can change a tile. Python writes the game's own names when it is saved.
 * @returns {string[]}
 */
export const sideNames = (tops = doc.data.side_names) =>
  (words.sides[tops] ?? words.sides[grid().tops]).map((/** @type {any} */ each) => each.name);

/** @param {unknown} value A faulty file may give anything at all for sides. */
export const entriesIn = (value) =>
  asList(value).flatMap((each) => asText(each).match(/[^\s,]+/g) ?? []);

/** @param {unknown} value The names of the sides that it gives, in strands or not. */
export const namesIn = (value) => entriesIn(value).flatMap((each) => each.split("~"));

/** @param {unknown} value */
export const waysIn = (value) => WAYS.filter((way) => namesIn(value).includes(sideNames()[way]));

/**
 * The same side, as the hex across it has it.
 * @param {Side} side
 * @returns {Side}
 */
export const facing = ({ at, way }) => ({ at: plus(at, words.steps[way]), way: (way + 3) % 6 });

/** @type {(one: Side, other: Side) => boolean} Either may be given from across it. */
export const isSameSide = (one, other) =>
  [one, facing(one)].some(({ at, way }) => same(at, other.at) && way === other.way);

/**
 * @param {TileHex[]} hexes
 * @param {{at: Hex}} side
 */
export const ownerOf = (hexes, { at }) => hexes.find((hex) => same(hex.at, at));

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
  const at = grid().hexAt(point);
  const side = { at, way: grid().wayTo(at, point) };
  const isNear = Math.hypot(...minus(point, grid().centre(at))) > NEAR_THE_EDGE;
  return ownerOf(hexes, side) || isNear ? onTile(hexes, side) : null;
}
