// What a brush takes in as it is dragged or tapped: hexes, a line through them, or their sides.

import { SIZE, minus, plus, same } from "../hexes.js";
import { words } from "../workspace.js";
import { cellAt, game, grid, table, wet } from "./state.js";

/** @import { Hex, Point } from "../types.js" */
/** @import { Edit, Side } from "./types.js" */

/** @typedef {(point: Point) => Edit} Stroke Told each point in turn, it gives the edit so far. */

/** @type {Hex[]} To the hex across each side. */
const STEPS = words.steps;
// A line takes a hex only this near its middle, so that cutting a corner makes no bend.
const NEAR_THE_MIDDLE = 0.44 * SIZE;
// By so much must the next corner be the nearer, or the pointer would flicker between two.
const PAST_HALF_WAY = 0.12 * SIZE;

/** @type {(a: Point, b: Point) => number} */
const away = (a, b) => Math.hypot(...minus(a, b));
/** @type {<T>(all: T[], measure: (each: T) => number) => T} */
const least = (all, measure) => all.reduce((a, b) => (measure(b) < measure(a) - 1e-6 ? b : a));
const neighbours = (/** @type {Hex} */ hex) => STEPS.map((step) => plus(hex, step));

/** @param {Hex} hex The hexes that the brush covers when it is there. */
export function underBrush(hex) {
  const { radius } = table.now;
  const covered = [];
  for (let q = -radius; q <= radius; q++)
    for (let r = Math.max(-radius, -q - radius); r <= Math.min(radius, radius - q); r++)
      covered.push(plus(hex, [q, r]));
  return covered;
}

/** The terrain in hand, and whether the board's own game has yet to get it. */
function withTerrain(name = table.now.terrain) {
  const isNew = name && name !== "blank" && !game()?.terrains.some((each) => each.name === name);
  return { name, new_in: isNew ? /** @type {const} */ ("terrains") : undefined };
}

function withFeature() {
  const { feature: name, rubs } = table.now;
  const isNew = !rubs && !game()?.features.includes(name);
  return { name, rubs, new_in: isNew ? /** @type {const} */ ("sides") : undefined };
}

/**
 * @param {"paint" | "erase" | "add"} action
 * @returns {Stroke}
 */
export function brushStroke(action) {
  /** @type {Map<string, Hex>} */
  const hexes = new Map();
  /** @type {Point | undefined} */
  let last;
  const terrain = action === "erase" ? {} : withTerrain();
  return (point) => {
    const from = last ?? point;
    const [dx, dy] = minus(point, from);
    const steps = Math.ceil(away(from, point) / (SIZE / 4)) || 1;
    for (let n = 1; n <= steps; n++) {
      const middle = grid().hexAt(plus(from, [(dx * n) / steps, (dy * n) / steps]));
      for (const hex of underBrush(middle))
        if (Boolean(cellAt(hex)) !== (action === "add")) hexes.set(String(hex), hex);
    }
    last = point;
    return { action, hexes: [...hexes.values()], ...terrain };
  };
}

/**
 * All the hexes of one terrain that hang together with that one.
 * @param {Hex} start
 * @returns {Edit}
 */
export function fillFrom(start) {
  const painted = new Map(
    wet.now.waiting.flatMap(({ action, hexes = [], name }) =>
      action === "paint" ? hexes.map((hex) => [String(hex), name]) : [],
    ),
  );
  const terrainOf = (/** @type {Hex} */ hex) => painted.get(String(hex)) ?? cellAt(hex)?.terrain;
  const terrain = terrainOf(start);
  const found = new Map(terrain ? [[String(start), start]] : []);
  for (const hex of found.values())
    for (const next of neighbours(hex))
      if (terrainOf(next) === terrain) found.set(String(next), next);
  return { action: "paint", hexes: [...found.values()], ...withTerrain() };
}

/** @returns {Stroke} From hex to hex. Going back over the last step takes it back. */
export function lineStroke() {
  /** @type {Hex[]} */
  const path = [];
  const feature = withFeature();
  return (point) => {
    const goal = grid().hexAt(point);
    const middle = grid().centre(goal);
    if (path.length === 0) path.push(goal);
    while (away(point, middle) < NEAR_THE_MIDDLE && !same(path.at(-1), goal)) {
      const choices = neighbours(path[path.length - 1]);
      const next = least(choices, (hex) => away(grid().centre(hex), middle));
      if (same(next, path.at(-2))) path.pop();
      else path.push(next);
    }
    return { action: "line", hexes: [...path], ...feature };
  };
}

/** @param {Side} side */
export function endsOf({ at, way }) {
  const corners = grid().corners(at);
  return [corners[way], corners[(way + 1) % 6]];
}

/** @param {Point} corner Each side that leads from it, with its other end. */
function sidesFrom(corner) {
  const hex = grid().hexAt(corner);
  return [hex, ...neighbours(hex)]
    .flatMap((at) => STEPS.map((_, way) => ({ at, way })))
    .map((side) => ({ side, ends: endsOf(side) }))
    .filter(({ ends }) => away(ends[0], corner) < 1)
    .map(({ side, ends }) => ({ side, end: ends[1] }));
}

/** @returns {Stroke} From corner to corner. Going back over the last side takes it back. */
export function sideStroke() {
  /** @type {Point[]} */
  const corners = [];
  /** @type {Side[]} */
  const sides = [];
  const feature = withFeature();
  return (point) => {
    const fromPointer = (/** @type {Point} */ corner) => away(corner, point);
    if (corners.length === 0) corners.push(least(grid().corners(grid().hexAt(point)), fromPointer));
    for (;;) {
      const corner = corners[corners.length - 1];
      const { side, end } = least(sidesFrom(corner), (each) => fromPointer(each.end));
      if (fromPointer(end) > fromPointer(corner) - PAST_HALF_WAY) break;
      if (corners.length > 1 && away(end, corners[corners.length - 2]) < 1) {
        corners.pop();
        sides.pop();
      } else {
        corners.push(end);
        sides.push(side);
      }
    }
    return { action: "sides", sides: [...sides], ...feature };
  };
}

/** @type {(side: Side) => Edit} */
export const oneSide = (side) => ({ action: "sides", sides: [side], ...withFeature() });

/** @type {(from: Hex, to: Hex) => number} The side of the one that the other is across, or -1. */
export const wayBetween = (from, to) => neighbours(from).findIndex((hex) => same(hex, to));
