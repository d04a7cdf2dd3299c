// A hex's terrain: one for the whole of it, or a main one and one for each side.

import { asText } from "../keys.js";
import { REST, asTerrain, terrainParts, terrainsOf } from "./set.js";
import { WAYS, sideNames, waysIn } from "./sides.js";

/** @import { TileHex } from "../types.js" */

/** @param {TileHex} hex */
export const mainTerrain = (hex) => terrainsOf(hex)[0] ?? "";

/** @param {TileHex} hex */
export const isSplit = (hex) => terrainsOf(hex).length > 1;

/**
 * The terrain that each side shows.
 * @param {TileHex} hex
 */
export function sideTerrains(hex) {
  const parts = terrainParts(hex);
  const rest = parts.find(([, sides]) => asText(sides) === REST)?.[0] ?? mainTerrain(hex);
  return WAYS.map((way) => parts.find(([, sides]) => waysIn(sides).includes(way))?.[0] ?? rest);
}

/**
 * @param {TileHex} hex
 * @param {string} main It may show on no side, and is then the middle of the hex.
 * @param {string[]} shown The terrain of each side.
 */
export function setTerrains(hex, main, shown) {
  const names = [...new Set([main, ...shown])];
  /** @param {string} name */
  const sidesOf = (name) =>
    name === names.at(-1) ? REST : sideNames().filter((_, way) => shown[way] === name);
  hex.terrain = asTerrain(names.map((name) => [name, sidesOf(name)]));
}

/**
 * A main terrain whose last side is painted over gives way to the new one.
 * @param {TileHex} hex
 * @param {number} way
 * @param {string} terrain
 */
export function paintSide(hex, way, terrain) {
  const [main, before] = [mainTerrain(hex), sideTerrains(hex)];
  const after = before.map((each, n) => (n === way ? terrain : each));
  setTerrains(hex, before.includes(main) && !after.includes(main) ? terrain : main, after);
}

/** @type {(hex: TileHex, old: string, terrain: string) => void} */
export function replaceTerrain(hex, old, terrain) {
  const [main, ...shown] = [mainTerrain(hex), ...sideTerrains(hex)].map((each) =>
    each === old ? terrain : each,
  );
  if (terrainsOf(hex).includes(old)) setTerrains(hex, main, shown);
}
