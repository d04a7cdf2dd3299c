// The things that are drawn on the map's grid.

import { angleOf, at, minus, plus } from "../hexes.js";
import { GLYPHS } from "../ui/controls.js";
import { svg } from "../ui/view.js";
import { grid } from "./state.js";

/** @import { Hex, Point } from "../types.js" */
/** @import { Link, Mismatch, Piece, Stand, Token } from "./types.js" */

const TOKEN = 40; // across, as it is drawn before scaling
const MOST_IN_A_ROW = 3;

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
export const cross = ([a, b]) =>
  svg(
    "g",
    { class: "mismatch", transform: grid().across(a, b) },
    svg("circle", { r: 11 }),
    svg("path", { d: "M-6 0h12M0-6v12", transform: "rotate(45)" }),
  );

/**
 * @param {Token} token
 * @param {Point} place
 * @param {number} size
 */
function token({ icon, colour, count = 1, label, guarded }, place, size) {
  const width = 9 + 7.6 * label.length;
  return svg(
    "g",
    { class: "token", transform: `${at(place)} scale(${size / TOKEN})` },
    guarded && ["under", ""].map((style) => svg("circle", { r: 26, class: `map-guard ${style}` })),
    svg("circle", { r: 19.5, fill: colour, class: "rim" }),
    svg("circle", { r: 14.5, class: "face" }),
    svg("image", { href: `/api/icon/${icon}`, x: -13, y: -13, width: 26, height: 26 }),
    count > 1 && svg("text", { x: 14, y: -7 }, count),
    label && svg("rect", { x: -width / 2, y: 11, width, height: 17, rx: 6 }),
    label && svg("text", { y: 24.5, class: "map-label" }, label),
  );
}

/** @param {Stand} stand */
export function stand({ at: hex, tokens, raised }) {
  const rows = raised ? 1 : Math.ceil(tokens.length / MOST_IN_A_ROW);
  const perRow = Math.ceil(tokens.length / rows);
  const size = Math.min(raised ? 30 : 40, 92 / perRow, 74 / rows);
  return tokens.map((each, n) => {
    const row = Math.floor(n / perRow);
    const inRow = Math.min(perRow, tokens.length - row * perRow);
    const x = ((n % perRow) - (inRow - 1) / 2) * size;
    const y = raised ? -31 : (row - (rows - 1) / 2) * size * 1.2;
    return token(each, plus(grid().centre(hex), [x, y]), size);
  });
}

/** @param {Hex[]} path Of two hexes or more. */
export function arrow(path) {
  const centres = path.map((hex) => grid().centre(hex));
  const [before, last] = centres.slice(-2);
  const [dx, dy] = minus(last, before);
  // It stops short of the centre, where a token may stand.
  const tip = minus(last, [dx * 0.3, dy * 0.3]);
  const d = `M${[...centres.slice(0, -1), tip].join("L")}`;
  const transform = at(tip, angleOf([dx, dy]));
  return [
    svg("path", { d, class: "route under" }),
    svg("path", { d, class: "route" }),
    svg("path", { d: "M14 0-10-13v26z", class: "head", transform }),
  ];
}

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
