// The things that are drawn on the map's grid.

import { at, plus } from "../hexes.js";
import { between, crossAt } from "../scenario/marks.js";
import { GLYPHS } from "../ui/controls.js";
import { svg } from "../ui/view.js";
import { grid } from "./state.js";

/** @import { Hex } from "../types.js" */
/** @import { Link, Mismatch, Piece } from "./types.js" */

/** @param {Piece} piece */
const placed = (piece) => at(grid().centre(piece.at), 60 * piece.turn);

/**
 * @param {Piece} piece
 * @param {number | undefined} copy Whose home it shows.
 * @param {string} style
 */
export function picture(piece, copy, style = "") {
  const { box, outline, name, art } = piece.kind;
  return svg(
    "g",
    { key: name, class: `piece ${style}`, transform: placed(piece), "data-name": name },
    svg("path", { class: "blank", d: outline }),
    svg("image", { href: copy ? `${art}&copy=${copy}` : art, ...box }),
    svg("path", { class: "edge", d: outline }),
  );
}

/**
 * @param {Piece} piece
 * @param {string} style
 */
export const ring = (piece, style) =>
  svg("path", { class: style, d: piece.kind.outline, transform: placed(piece) });

/** @param {Link} link */
export const clasp = ([a, b]) =>
  svg(
    "g",
    { class: "clasp", transform: grid().across(a, b) },
    svg("rect", { x: -12, y: -6, width: 24, height: 12, rx: 6 }),
    svg("path", { d: "M-6 0h12" }),
  );

/** @param {Mismatch} mismatch */
export const cross = ([a, b]) => crossAt(between(grid(), [a, b]));

/**
 * A disc towards the foot of a hex, with a number or else a padlock.
 * @param {Hex} hex
 * @param {number | null} number
 */
export function badge(hex, number) {
  const padlock = svg("path", { d: GLYPHS.lock, transform: "translate(-12 -12.5)" });
  return svg(
    "g",
    {
      class: `map-badge ${number === null ? "map-lock" : ""}`,
      transform: at(plus(grid().centre(hex), [0, 34])),
    },
    svg("circle", { r: 15 }),
    number === null ? padlock : svg("text", { y: 6.5 }, number),
  );
}

/** @type {(hex: Hex, name: string) => import("../ui/view.js").View} */
export const caption = (hex, name) =>
  svg("text", { class: "map-caption", transform: at(plus(grid().centre(hex), [0, -24])) }, name);
