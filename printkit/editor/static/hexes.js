// Where hexes are on the screen. What they mean, and what touches what, is for Python to say.

import { svg } from "./ui/view.js";

/** @import { Hex, Point, Tops } from "./types.js" */

export const SIZE = 100;
export const ROW = (SIZE * Math.sqrt(3)) / 2;

/** @type {(a: Hex, b: Hex) => Hex} */
export const plus = (a, b) => [a[0] + b[0], a[1] + b[1]];
/** @type {(a: Hex, b: Hex) => Hex} */
export const minus = (a, b) => [a[0] - b[0], a[1] - b[1]];
/** @type {(a?: Hex | null, b?: Hex | null) => boolean} */
export const same = (a, b) => !!a && !!b && a[0] === b[0] && a[1] === b[1];

/** @type {(point: Point, turn?: number) => string} */
export const at = (point, turn = 0) => `translate(${point}) rotate(${turn})`;

/** @type {(point: Point) => number} Its direction, in degrees clockwise from the east. */
export const angleOf = ([x, y]) => (Math.atan2(y, x) * 180) / Math.PI;

/** @type {(point: Point, degrees: number) => Point} Clockwise about the origin. */
function rotated([x, y], degrees) {
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((degrees * Math.PI) / 180));
  return [x * cos - y * sin, x * sin + y * cos];
}

/** Flat tops are the grid of pointed tops, turned 30° clockwise. */
export class Grid {
  /** @param {Tops} tops */
  constructor(tops) {
    this.tops = tops;
    this.tilt = tops === "flat" ? 30 : 0;
  }

  /** @param {number} way A side's number. Its angle is in degrees clockwise from the east. */
  bearing(way) {
    return 60 * way + this.tilt;
  }

  /** @param {Hex} hex */
  centre([q, r]) {
    return rotated([SIZE * (q + r / 2), ROW * r], this.tilt);
  }

  /** @param {Point} point */
  hexAt(point) {
    const [x, y] = rotated(point, -this.tilt);
    const rows = [Math.floor(y / ROW), Math.ceil(y / ROW)];
    /** @type {Hex[]} */
    const [one, other] = rows.map((r) => [Math.round(x / SIZE - r / 2) + 0, r + 0]);
    /** @param {Hex} hex */
    const away = (hex) => Math.hypot(...minus(this.centre(hex), point));
    return away(one) <= away(other) ? one : other;
  }

  /**
   * The side of the hex that faces the point.
   * @param {Hex} hex
   * @param {Point} point
   */
  wayTo(hex, point) {
    return (Math.round((angleOf(minus(point, this.centre(hex))) - this.tilt) / 60) + 6) % 6;
  }

  /**
   * Side n runs clockwise from corner n to the next.
   * @param {Hex} hex
   */
  corners(hex, scale = 1) {
    const [centre, radius] = [this.centre(hex), (SIZE / Math.sqrt(3)) * scale];
    const corner = (/** @type {number} */ way) => rotated([radius, 0], this.bearing(way) - 30);
    return [0, 1, 2, 3, 4, 5].map((way) => plus(centre, corner(way)));
  }

  /** @param {Hex} hex */
  outline(hex, scale = 1) {
    const points = this.corners(hex, scale).map((point) => point.map((n) => n.toFixed(2)));
    return `M${points.join("L")}z`;
  }

  /** @type {(hexes: readonly Hex[], style: string, scale?: number) => import("./ui/view.js").View} */
  hexagons(hexes, style, scale) {
    return svg("path", { class: style, d: hexes.map((hex) => this.outline(hex, scale)).join("") });
  }

  /**
   * A transform onto the side that two hexes share, pointing from one to the other.
   * @param {Hex} a
   * @param {Hex} b
   */
  across(a, b) {
    const from = this.centre(a);
    const [dx, dy] = minus(this.centre(b), from);
    return at(plus(from, [dx / 2, dy / 2]), angleOf([dx, dy]));
  }
}

const GRIDS = { pointed: new Grid("pointed"), flat: new Grid("flat") };

/** @param {{tops: Tops} | null | undefined} game Tops are pointed until it is known. */
export const gridOf = (game) => GRIDS[game?.tops ?? "pointed"];
