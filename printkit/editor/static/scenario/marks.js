// What is drawn over a map or a board: figures, tokens, problems, and where a move can go.

import { angleOf, at, minus, plus } from "../hexes.js";
import { svg } from "../ui/view.js";

/** @import { Grid } from "../hexes.js" */
/** @import { Hex, Point, Problem } from "../types.js" */
/** @import { Figure, Move, Stand, TokenKind } from "./types.js" */

const FIGURE = 40; // across, as it is drawn before scaling
const MOST_IN_A_ROW = 3;

/**
 * @param {Grid} grid
 * @param {Hex[]} hexes Two that meet at a side, or three that meet at a corner.
 */
export function between(grid, hexes) {
  const [x, y] = hexes.map((hex) => grid.centre(hex)).reduce(plus);
  return /** @type {Point} */ ([x / hexes.length, y / hexes.length]);
}

/**
 * A bar along the side where a problem lies, or a disc on its corner.
 * @param {Grid} grid
 * @param {Hex[]} hexes
 * @param {string} style
 */
const meeting = (grid, hexes, style) =>
  hexes.length === 2
    ? svg("rect", {
        class: style,
        transform: grid.across(hexes[0], hexes[1]),
        x: -6,
        y: -28,
        width: 12,
        height: 56,
        rx: 6,
      })
    : svg("circle", { class: style, transform: at(between(grid, hexes)), r: 13 });

/**
 * One that the set lacks has no art, and shows its bare value.
 * @param {{kind: TokenKind, centre: Point, size: number}} token
 * @param {string} style
 */
export const token = ({ kind, centre, size }, style) =>
  svg(
    "g",
    {
      class: `map-token ${style}`,
      transform: `${at(centre)} scale(${size / 40})`,
      "data-name": kind.title,
    },
    svg("circle", { r: 21.5 }),
    kind.art
      ? svg("image", { href: kind.art, x: -20, y: -20, width: 40, height: 40 })
      : svg("text", { y: 5 }, String(kind.value === true ? kind.name : kind.value).slice(0, 4)),
    style === "map-bad" && crossAt([16, -16]),
  );

/** @param {Point} point */
export const crossAt = (point) =>
  svg(
    "g",
    { class: "mismatch", transform: at(point) },
    svg("circle", { r: 11 }),
    svg("path", { d: "M-6 0h12M0-6v12", transform: "rotate(45)" }),
  );

/**
 * @param {Figure} figure
 * @param {Point} place
 * @param {number} size
 */
function figure({ icon, colour, count = 1, label, guarded }, place, size) {
  const width = 9 + 7.6 * label.length;
  return svg(
    "g",
    { class: "figure", transform: `${at(place)} scale(${size / FIGURE})` },
    guarded && ["under", ""].map((style) => svg("circle", { r: 26, class: `map-guard ${style}` })),
    svg("circle", { r: 19.5, fill: colour, class: "rim" }),
    svg("circle", { r: 14.5, class: "face" }),
    svg("image", { href: `/api/icon/${icon}`, x: -13, y: -13, width: 26, height: 26 }),
    count > 1 && svg("text", { x: 14, y: -7 }, count),
    label && svg("rect", { x: -width / 2, y: 11, width, height: 17, rx: 6 }),
    label && svg("text", { y: 24.5, class: "map-label" }, label),
  );
}

/**
 * @param {Grid} grid
 * @param {Stand} stand
 */
export function stand(grid, { at: hex, figures, raised }) {
  const rows = raised ? 1 : Math.ceil(figures.length / MOST_IN_A_ROW);
  const perRow = Math.ceil(figures.length / rows);
  const size = Math.min(raised ? 30 : 40, 92 / perRow, 74 / rows);
  return figures.map((each, n) => {
    const row = Math.floor(n / perRow);
    const inRow = Math.min(perRow, figures.length - row * perRow);
    const x = ((n % perRow) - (inRow - 1) / 2) * size;
    const y = raised ? -31 : (row - (rows - 1) / 2) * size * 1.2;
    return figure(each, plus(grid.centre(hex), [x, y]), size);
  });
}

/**
 * A path's line. Where it crosses itself, the later leg bridges the earlier.
 * @param {Point[][]} legs
 * @param {Point[]} numbered Where its steps are numbered.
 */
function route(legs, numbered) {
  const [start, end] = legs[legs.length - 1];
  const [dx, dy] = minus(end, start);
  // The head's own length is taken from the last leg.
  const tip = minus(end, [dx * 0.35, dy * 0.35]);
  const lines = [...legs.slice(0, -1), [start, tip]].map((leg) => `M${leg.join("L")}`);
  const edges = lines.map((d) => svg("path", { d, class: "route under" }));
  /** @type {(point: Point, n: number) => import("../ui/view.js").View} */
  const step = (point, n) =>
    svg(
      "g",
      { class: "map-badge map-step", transform: `${at(point)} scale(0.72)` },
      svg("circle", { r: 15 }),
      svg("text", { y: 6.5 }, n + 1),
    );
  return [
    edges[0],
    // A leg's colour follows the next leg's edge, and so covers that edge's round end.
    lines.map((d, n) => [edges[n + 1], svg("path", { d, class: "route" })]),
    svg("path", { d: "M14 0-10-13v26z", class: "head", transform: at(tip, angleOf([dx, dy])) }),
    numbered.map(step),
  ];
}

/**
 * @param {Grid} grid
 * @param {readonly Hex[]} hexes All that there are.
 * @param {Hex} start
 * @param {Move | null} move
 */
export function reachMarks(grid, hexes, start, move) {
  const { reach: reached = [], legs = [], numbered = [] } = move ?? {};
  const lit = new Set([start, ...reached].map(String));
  const beyond = hexes.filter((hex) => !lit.has(String(hex)));
  return [
    grid.hexagons(beyond, "beyond"),
    grid.hexagons(reached, "in-reach", 0.86),
    grid.hexagons([start], "spot", 0.86),
    legs.length > 0 && route(legs, numbered),
  ];
}

/**
 * @param {Grid} grid
 * @param {readonly Problem[]} all The first is on top.
 * @param {Problem | null} picked
 */
export function problemMarks(grid, all, picked) {
  const problems = all.toReversed();
  /** @param {Problem} problem */
  const style = (problem) => `${problem.level} ${problem === picked ? "picked" : ""}`;
  return [
    problems.map((each) => grid.hexagons(each.hexes, `fault ${style(each)}`, 0.9)),
    problems.map((each) =>
      each.meetings?.map((hexes) => meeting(grid, hexes, `map-meeting ${style(each)}`)),
    ),
  ];
}
