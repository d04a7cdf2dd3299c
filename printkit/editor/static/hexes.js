// Where hexes are on the screen. What they mean, and what touches what, is for Python to say.

import { svg } from "./ui/view.js";

/** @import { Hex, Point } from "./types.js" */

export const SIZE = 100;
export const ROW = (SIZE * Math.sqrt(3)) / 2;

/** @type {(hex: Hex) => Point} */
export const centre = ([q, r]) => [SIZE * (q + r / 2), ROW * r];
/** @type {(a: Hex, b: Hex) => Hex} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Hex, b: Hex) => Hex} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a?: Hex | null, b?: Hex | null) => boolean} */
export const same = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @param {Point} point */
export function hexAt([x, y]) {
  const rows = [Math.floor(y / ROW), Math.ceil(y / ROW)];
  /** @type {Hex[]} */
  const [one, other] = rows.map((r) => [Math.round(x / SIZE - r / 2) + 0, r + 0]);
  /** @param {Hex} hex */
  const away = (hex) => Math.hypot(...minus(centre(hex), [x, y]));
  return away(one) <= away(other) ? one : other;
}

/** @type {(hex: Hex, scale?: number) => string} */
export function outline(hex, scale = 1) {
  const [x, y] = centre(hex);
  const [a, b] = [(SIZE / 2) * scale, (ROW / 3) * scale];
  return `M${x} ${y - 2 * b}l${a} ${b}v${2 * b}l${-a} ${b}l${-a} ${-b}v${-2 * b}z`;
}

/** @type {(hexes: readonly Hex[], style: string, scale?: number) => import("./ui/view.js").View} */
export const hexagons = (hexes, style, scale) =>
  svg("path", { class: style, d: hexes.map((hex) => outline(hex, scale)).join("") });

/** @type {(point: Point, turn?: number) => string} */
export const at = (point, turn = 0) => `translate(${point}) rotate(${turn})`;

// On the side that two hexes share, pointing from one to the other.
/** @type {(a: Hex, b: Hex) => string} */
export function across(a, b) {
  const [from, to] = [centre(a), centre(b)];
  const [dx, dy] = minus(to, from);
  return at(plus(from, [dx / 2, dy / 2]), (Math.atan2(dy, dx) * 180) / Math.PI);
}
