// What is drawn on the Tiles tab's grid.

import { at as placed, minus, plus, same } from "../hexes.js";
import { svg } from "../ui/view.js";
import { answers } from "./answers.js";
import { colourOf } from "./brushes.js";
import { brush, chosen, chosenEntry, chosenHexes } from "./editing.js";
import { errorsOf } from "./faults.js";
import { aimedSide, dragged, freePlaces } from "./painting.js";
import { WAYS, facing, grid } from "./sides.js";
import { areDrawn, hasFeature } from "./strands.js";
import { isSplit, mainTerrain, sideTerrains } from "./terrains.js";

/** @import { Hex, TileHex } from "../types.js" */
/** @import { Side } from "./sides.js" */

/** @param {Side} side */
const along = (side) => grid().across(side.at, facing(side).at);

/** @param {Side} side The sixth of its hex that lies behind it. */
function wedge({ at, way }) {
  const corners = grid().corners(at);
  return `M${grid().centre(at)}L${corners[way]}L${corners[(way + 1) % 6]}z`;
}

/**
 * The hex in its terrains' plain colours.
 * @param {TileHex} hex
 */
export function inColours(hex) {
  const { at } = hex;
  const d = grid().outline(at);
  const main = colourOf(mainTerrain(hex));
  if (!isSplit(hex)) return svg("path", { d, fill: main });
  const wedges = sideTerrains(hex).map((name, way) =>
    svg("path", { class: "part", d: wedge({ at, way }), fill: colourOf(name) }),
  );
  const middle = svg("path", { class: "part", d: grid().outline(at, 0.4), fill: main });
  return [wedges, middle, svg("path", { d, fill: "none" })];
}

/**
 * Plain colour stands in for a hex until Python has drawn it.
 * @param {TileHex} hex
 */
function flat(hex) {
  const { drawn = [] } = answers.now.preview;
  const shown = String(sideTerrains(hex));
  if (drawn.some((each) => same(each.at, hex.at) && String(each.terrains) === shown)) return null;
  const [x, y] = grid().centre(hex.at);
  return svg("g", { class: "tiles-flat" }, inColours(hex), svg("text", { x, y }, mainTerrain(hex)));
}

/** @param {Hex} at */
function room(at) {
  const style = same(at, chosen.now.over) ? "tiles-room over" : "tiles-room";
  const sign = svg("path", { d: "M-4 0h8M0-4v8" });
  return svg(
    "g",
    { class: style, transform: placed(grid().centre(at)) },
    svg("circle", { r: 10 }),
    sign,
  );
}

/**
 * A peg on every side, filled where it has the feature.
 * @param {string} feature
 */
function pegs(feature) {
  const hexes = chosenHexes();
  /** @param {Side} side */
  const peg = (side) => {
    const style = hasFeature(hexes, side, feature) ? "tiles-peg set" : "tiles-peg";
    return svg("circle", { class: style, r: 2.4, transform: along(side) });
  };
  return hexes.flatMap(({ at }) => WAYS.map((way) => peg({ at, way })));
}

/**
 * A bar along the side, with an upright plus or minus on it.
 * @param {Side} side
 */
function cue(side) {
  const removes = hasFeature(chosenHexes(), side, brush().name);
  const sign = removes ? "M-3 0h6" : "M-3 0h6M0-3v6";
  return svg(
    "g",
    { class: `tiles-aim ${removes ? "removes" : "adds"}`, transform: along(side) },
    svg("rect", { x: -2, y: -27, width: 4, height: 54, rx: 2 }),
    svg("circle", { r: 6 }),
    svg("path", { d: sign, transform: `rotate(${-grid().bearing(side.way)})` }),
  );
}

/**
 * The strands that letting go would draw or erase.
 * @param {string} feature
 */
function trail(feature) {
  const stretches = dragged();
  const curves = stretches.map(({ at, strand }) => {
    const centre = grid().centre(at);
    const [from, to] = strand.map((way) => {
      const [dx, dy] = minus(grid().centre(facing({ at, way }).at), centre);
      return plus(centre, [dx / 2, dy / 2]);
    });
    return `M${from}Q${centre} ${to}`;
  });
  const removes = stretches.length > 0 && areDrawn(chosenHexes(), stretches, feature);
  const start = svg("circle", { r: 4, transform: along(chosen.now.route[0]) });
  const style = `tiles-trail ${removes ? "removes" : "adds"}`;
  return svg("g", { class: style }, svg("path", { d: curves.join("") }), start);
}

/** What the brush would do to the hex that it is over. */
function stroke() {
  const [{ over }, { kind, name }] = [chosen.now, brush()];
  const hex = chosenHexes().find(({ at }) => same(at, over));
  if (hex && kind === "erase") return grid().hexagons([hex.at], "tiles-fault");
  const side = kind === "terrain" && aimedSide();
  if (side)
    return svg("path", { class: "tiles-stroke side", d: wedge(side), fill: colourOf(name) });
  if (!over || kind !== "terrain" || hex?.terrain === name || !chosenEntry()) return null;
  return svg("path", { class: "tiles-stroke", d: grid().outline(over, 0.9), fill: colourOf(name) });
}

export function canvasView() {
  const [{ art, box }, { kind, name }, side] = [answers.now.preview, brush(), aimedSide()];
  const hexes = chosenHexes();
  const selected = hexes[chosen.now.hex];
  const errors = errorsOf(chosenEntry());
  const faulty = hexes.filter((_, n) => errors.some(({ hex }) => hex === n)).map(({ at }) => at);
  return [
    art && hexes.length > 0 && svg("image", { href: art, ...box, class: "printed" }),
    hexes.map(flat),
    ["select", "terrain"].includes(kind) && freePlaces().map(room),
    stroke(),
    faulty.length > 0 && grid().hexagons(faulty, "tiles-fault", 0.94),
    selected && grid().hexagons([selected.at], "tiles-chosen", 1.02),
    kind === "feature" && pegs(name),
    kind === "feature" && side && (chosen.now.route.length > 0 ? trail(name) : cue(side)),
  ];
}
