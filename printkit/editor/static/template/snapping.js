// The lines that a dragged box clings to: the card's edges and middle, the safe zone, other boxes.

import { boxes, inherited, preview } from "./design.js";
import { around, asOwn, cornersOf, frameOf } from "./frames.js";

/** @import { Frame } from "./types.js" */
/** @typedef {{x: number[], y: number[]}} Lines */

const GRID = 0.1; // mm, for a box that is near no line

/**
 * Its edges and its middle, each way.
 * @param {Frame} frame
 * @returns {Lines}
 */
export function linesOf(frame) {
  const { x, y, width, height } = around(cornersOf(frame));
  return { x: [x, x + width / 2, x + width], y: [y, y + height / 2, y + height] };
}

/**
 * @param {readonly number[]} moving The boxes to leave out.
 * @returns {Lines}
 */
export function targets(moving) {
  const { size, safe, hidden } = preview();
  const own = boxes().filter((_, index) => !moving.includes(index) && !hidden.includes(index));
  const others = inherited().filter((each) => !each.hidden);
  const frames = [
    around([[0, 0], size]),
    ...safe.filter((ring) => ring.length > 0).map(around),
    ...[...own, ...others.map(asOwn)].map(frameOf),
  ].map(linesOf);
  return { x: frames.flatMap(({ x }) => x), y: frames.flatMap(({ y }) => y) };
}

/**
 * How far to go along one axis, so that one of the moving lines lands on a target if it is near one.
 * @param {number} distance
 * @param {readonly number[]} moving Where they started.
 * @param {readonly number[]} lines
 * @param {number} reach
 * @returns {{distance: number, guides: number[]}}
 */
export function snapped(distance, moving, lines, reach) {
  const ways = moving.flatMap((start) => lines.map((line) => line - start));
  const [nearest] = ways.sort((a, b) => Math.abs(a - distance) - Math.abs(b - distance));
  if (!(Math.abs(nearest - distance) <= reach))
    return { distance: Math.round((moving[0] + distance) / GRID) * GRID - moving[0], guides: [] };
  const met = lines.filter((line) =>
    moving.some((start) => Math.abs(start + nearest - line) < 0.006),
  );
  return { distance: nearest, guides: [...new Set(met)] };
}
