// Where a box is, in the template's mm, and the changes to its keys that put it elsewhere.

import { asList, isKeys, setAt, textOf, valueAt } from "../keys.js";
import { forms, preview } from "./design.js";

/** @import { Frame, Inherited, Keys, Pair } from "./types.js" */

/**
 * @param {unknown} typed A length, in any unit.
 * @param {string} unit That of a bare number, and of the result.
 */
export function lengthOf(typed, unit = "mm") {
  const found = /^([-+]?\d*[.,]?\d+)\s*(\D*)$/.exec(textOf(typed).trim().toLowerCase());
  const { units } = forms();
  return found ? (Number(found[1].replace(",", ".")) * units[found[2] || unit]) / units[unit] : NaN;
}

/** @param {number} value */
export const written = (value) => String(Math.round(value * 100) / 100);

/**
 * @param {unknown} typed
 * @returns {string[]} A pair may also be one text, with a comma.
 */
export const halvesOf = (typed) =>
  typeof typed === "string"
    ? (typed.match(/[^,()[\]]+/g) ?? []).map((half) => half.trim())
    : asList(typed).map(textOf);

/**
 * @param {unknown} typed
 * @returns {Pair | null}
 */
function pairOf(typed) {
  const [x, y] = halvesOf(typed).map((half) => lengthOf(half));
  return Number.isFinite(x + y) ? [x, y] : null;
}

/** @param {Keys} box */
export const hasPoints = (box) => /^(polygon|line)$/i.test(textOf(valueAt(box, "shape")));

/**
 * @param {Keys} box
 * @returns {Pair[]} The corners of a polygon or a line, before it is turned.
 */
export const pointsOf = (box) =>
  hasPoints(box) ? asList(valueAt(box, "points")).map((each) => pairOf(each) ?? [0, 0]) : [];

/** @type {(point: Pair, degrees: number, about?: Pair) => Pair} */
export function turned([x, y], degrees, [left, top] = [0, 0]) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [left + (x - left) * cos - (y - top) * sin, top + (x - left) * sin + (y - top) * cos];
}

/** @type {(frame: Frame) => Pair} */
export const centreOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

/** @type {(points: readonly Pair[]) => Frame} */
export function around(points) {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y, turn: 0 };
}

/** @type {(frame: Frame) => Pair[]} */
export function cornersOf(frame) {
  const { x, y, width, height, turn } = frame;
  /** @type {Pair[]} */
  const corners = [
    [x, y],
    [x + width, y],
    [x + width, y + height],
    [x, y + height],
  ];
  return corners.map((corner) => turned(corner, turn, centreOf(frame)));
}

/**
 * What its `at`, `size` and `turn` say. A polygon turns about the centre of this, too.
 * @param {Keys} box
 * @returns {Frame}
 */
export function ownFrame(box) {
  const [x, y] = pairOf(valueAt(box, "at")) ?? [0, 0];
  const [width, height] = pairOf(valueAt(box, "size")) ?? preview().size;
  return { x, y, width, height, turn: Number(valueAt(box, "turn")) || 0 };
}

/**
 * @param {Keys} box
 * @returns {Frame}
 */
export function frameOf(box) {
  const own = ownFrame(box);
  const points = pointsOf(box);
  if (points.length === 0) return own;
  const { width, height, ...corner } = around(points);
  const [x, y] = turned([corner.x + width / 2, corner.y + height / 2], own.turn, centreOf(own));
  return { x: x - width / 2, y: y - height / 2, width, height, turn: own.turn };
}

/**
 * @param {Frame} frame
 * @param {Pair} point
 * @param {number} reach How far outside it still counts.
 */
export function holds(frame, point, reach) {
  const centre = centreOf(frame);
  const [x, y] = turned(point, -frame.turn, centre);
  const [across, down] = [frame.width, frame.height].map((side) => Math.max(side / 2, reach));
  return Math.abs(x - centre[0]) <= across && Math.abs(y - centre[1]) <= down;
}

/** @type {(box: Keys, key: string, pair: Pair) => void} */
export const setPair = (box, key, pair) => setAt(box, [key], pair.map(written));

/** @type {(box: Keys, points: Pair[]) => void} */
export const setPoints = (box, points) =>
  setAt(
    box,
    ["points"],
    points.map((each) => each.map(written)),
  );

/**
 * @param {Keys} box It is changed.
 * @param {Pair} by
 */
export function move(box, [across, down]) {
  if (!isKeys(box)) return;
  const { x, y, turn } = ownFrame(box);
  if (hasPoints(box))
    setPoints(
      box,
      pointsOf(box).map(([x, y]) => [x + across, y + down]),
    );
  if (!hasPoints(box) || turn) setPair(box, "at", [x + across, y + down]);
}

const SMALLEST_TYPE = 6.5;

/**
 * Makes a box what printkit makes of it on a card of another size.
 * @param {Keys} box It is changed.
 * @param {Pair} from
 * @param {Pair} to
 */
export function stretch(box, from, to) {
  const [across, down] = [to[0] / from[0], to[1] / from[1]];
  if (!isKeys(box) || (across === 1 && down === 1)) return;
  for (const key of ["at", "size"]) {
    const pair = pairOf(valueAt(box, key));
    if (pair) setPair(box, key, [pair[0] * across, pair[1] * down]);
  }
  if (hasPoints(box))
    setPoints(
      box,
      pointsOf(box).map(([x, y]) => [x * across, y * down]),
    );
  const scale = Math.min(across, down);
  for (const keys of [box, ...asList(valueAt(box, "stack")).filter(isKeys)]) {
    const type = lengthOf(valueAt(keys, "font_size") ?? (valueAt(keys, "text") && "10"), "pt");
    if (type)
      setAt(keys, ["font_size"], written(Math.max(Math.min(SMALLEST_TYPE, type), type * scale)));
    for (const key of ["radius", "height"]) {
      const length = lengthOf(valueAt(keys, key));
      if (length) setAt(keys, [key], written(length * scale));
    }
  }
}

/**
 * An inherited box as it would be written in this template.
 * @param {Inherited} box
 */
export function asOwn({ keys, measured_on }) {
  const copy = structuredClone(keys);
  stretch(copy, measured_on, preview().size);
  return copy;
}
