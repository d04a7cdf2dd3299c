// What is drawn on the board's grid. Flat colours show at once, and the art covers them as it comes.

import { plus, same } from "../hexes.js";
import { words } from "../workspace.js";
import { problemMarks, reachMarks, stand, token } from "../scenario/marks.js";
import { layerOf } from "../stage.js";
import { svg } from "../ui/view.js";
import { art } from "./art.js";
import { reach } from "./scenario.js";
import { allHexes, doc, grid, known, table, wet } from "./state.js";
import { endsOf, underBrush } from "./strokes.js";

/** @import { Hex, Point } from "../types.js" */
/** @import { Cell, Edit, Side } from "./types.js" */

const TOKEN = 44; // across

/** @param {string} terrain */
export function colourOf(terrain) {
  const all = [...(known.now.verdict.terrains ?? []), ...known.now.looks];
  return all.find(({ name }) => name === (terrain || "blank"))?.colour ?? "grey";
}

/** @param {string} name */
const featureNamed = (name) => known.now.verdict.features?.find((each) => each.name === name);

/** @type {(hexes: readonly Hex[], fill: string) => import("../ui/view.js").View} */
const patch = (hexes, fill) =>
  svg("path", { class: "board-flat", fill, d: hexes.map((hex) => grid().outline(hex)).join("") });

/** @type {(feature: string, lines: Point[][], rubs?: boolean) => import("../ui/view.js").View} */
function strokeView(feature, lines, rubs = false) {
  const d = lines.map((line) => `M${line.join("L")}`).join("");
  const stroke = featureNamed(feature)?.colour;
  return rubs
    ? svg("path", { class: "board-line rubbed", d })
    : [
        svg("path", { class: "board-line under", d }),
        svg("path", { class: "board-line", stroke, d }),
      ];
}

/** @param {Side} side From the middle of its hex to the middle of the side. */
function spoke({ at, way }) {
  const [from, to] = [at, plus(at, words.steps[way])].map((hex) => grid().centre(hex));
  return [from, /** @type {Point} */ ([(from[0] + to[0]) / 2, (from[1] + to[1]) / 2])];
}

/** @param {Cell[]} cells */
function flatView(cells) {
  const sides = cells.flatMap(({ at, ways }) => ways.map(([name, way]) => ({ name, at, way })));
  /** @param {string} name */
  const ground = (name) => {
    const hexes = cells.filter(({ terrain }) => terrain === name).map(({ at }) => at);
    return patch(hexes, colourOf(name));
  };
  /** @param {string} name */
  const feature = (name) => {
    const own = sides.filter((side) => side.name === name);
    return strokeView(name, own.map(featureNamed(name)?.lies ? endsOf : spoke));
  };
  return [
    [...new Set(cells.map(({ terrain }) => terrain))].map(ground),
    [...new Set(sides.map(({ name }) => name))].map(feature),
  ];
}

/** The art, with flat colours over each hex that has changed since it was drawn. */
function artView() {
  const { picture } = art.now;
  if (!picture) return null;
  const { cells } = known.now;
  /** @param {Cell} cell */
  const hasChanged = ({ at, terrain, ways }) => {
    const then = picture.cells.get(String(at));
    return terrain !== then?.terrain || String(ways) !== String(then.ways);
  };
  const gone = [...picture.cells.values()].filter(({ at }) => !cells.has(String(at)));
  return [
    svg("image", { href: picture.art, preserveAspectRatio: "none", ...picture.box }),
    grid().hexagons(
      gone.map(({ at }) => at),
      "board-gone",
    ),
    !doc.data.image && flatView([...cells.values()].filter(hasChanged)),
  ];
}

/** A board's own picture hides its terrain, which must be seen to be painted. */
const needsTint = () =>
  Boolean(doc.data.image) &&
  ["Paint", "Fill", "Add", "Erase", "Line", "Sides"].includes(table.now.tool);

const tintView = () => needsTint() && flatView([...known.now.cells.values()]);

/** @param {Edit} edit */
function wetView({ action, hexes = [], sides = [], name = "", rubs }) {
  if (action === "paint" || action === "add") return patch(hexes, colourOf(name));
  if (action === "erase") return grid().hexagons(hexes, "board-gone");
  if (action === "sides") return strokeView(name, sides.map(endsOf), rubs);
  return action === "line" && strokeView(name, [hexes.map((hex) => grid().centre(hex))], rubs);
}

function tokensView() {
  const { tokens = [] } = known.now.verdict;
  return tokens.map((each) => {
    const row = tokens.filter(({ at }) => same(at, each.at));
    const size = Math.min(each.is_beside ? 30 : TOKEN, 84 / row.length);
    const across = (row.indexOf(each) - (row.length - 1) / 2) * size;
    const centre = plus(grid().centre(each.at), [across, each.is_beside ? 28 : 0]);
    return token(
      { kind: { ...each, count: 1, art: "" }, centre, size },
      each.is_bad ? "map-bad" : "",
    );
  });
}

function reachView() {
  const { start, move } = reach.now;
  return table.now.tool === "Reach" && start && reachMarks(grid(), allHexes(), start, move);
}

/** The chosen hex, and how wide the brush is. */
function pointerView() {
  const { tool, spot, cursor, radius } = table.now;
  const isWide = radius > 0 && ["Paint", "Erase", "Add"].includes(tool);
  return [
    spot && grid().hexagons([spot], "spot", 0.86),
    isWide && grid().hexagons(underBrush(cursor), "cursor", 0.94),
  ];
}

const verdict = () => known.now.verdict;
const problemsView = () => problemMarks(grid(), verdict().problems, table.now.picked);
const figuresView = () => verdict().stands?.map((each) => stand(grid(), each));

/** The lowest first. */
export const layers = [
  layerOf(
    "flat",
    () => flatView([...known.now.cells.values()]),
    () => [known.now.cells],
  ),
  layerOf("art", artView, () => [known.now.cells, art.now.picture]),
  layerOf("tint", tintView, () => [known.now.cells, needsTint()]),
  layerOf(
    "waiting",
    () => wet.now.waiting.map(wetView),
    () => [wet.now.waiting],
  ),
  layerOf(
    "stroke",
    () => wet.now.now && wetView(wet.now.now),
    () => [wet.now.now],
  ),
  layerOf("problems", problemsView, () => [verdict(), table.now.picked]),
  layerOf("tokens", tokensView, () => [verdict()]),
  layerOf("reach", reachView, () => [
    known.now.cells,
    table.now.tool,
    reach.now.start,
    reach.now.move,
  ]),
  layerOf("figures", figuresView, () => [verdict()]),
  layerOf("pointer", pointerView, () => [table.now]),
];
