// What is drawn on the Tiles tab's grid.

import { across, at as placed, centre, hexagons, outline, same } from "../hexes.js";
import { svg } from "../ui/view.js";
import { answers } from "./answers.js";
import { colourOf } from "./brushes.js";
import { brush, chosen, chosenEntry, chosenHexes } from "./editing.js";
import { errorsOf } from "./faults.js";
import { aimedSide, freePlaces } from "./painting.js";
import { WAYS, facing, hasFeature } from "./sides.js";

/** @import { Hex, TileHex } from "../types.js" */
/** @import { Side } from "./sides.js" */

/** @param {Side} side */
const along = (side) => across(side.at, facing(side).at);

/**
 * Flat colour stands in for a hex until Python has drawn it.
 * @param {TileHex} hex
 */
function flat({ at, terrain }) {
  const { drawn = [] } = answers.now.preview;
  if (drawn.some((each) => same(each.at, at) && each.terrain === terrain)) return null;
  const [x, y] = centre(at);
  const shape = svg("path", { d: outline(at), fill: colourOf(terrain) });
  return svg("g", { class: "tiles-flat" }, shape, svg("text", { x, y }, terrain));
}

/** @param {Hex} at */
function room(at) {
  const style = same(at, chosen.now.over) ? "tiles-room over" : "tiles-room";
  const sign = svg("path", { d: "M-4 0h8M0-4v8" });
  return svg("g", { class: style, transform: placed(centre(at)) }, svg("circle", { r: 10 }), sign);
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
  return hexes.flatMap(({ at }) => WAYS.map((_, way) => peg({ at, way })));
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
    svg("path", { d: sign, transform: `rotate(${-60 * side.way})` }),
  );
}

/** What the brush would do to the hex that it is over. */
function stroke() {
  const [{ over }, { kind, name }] = [chosen.now, brush()];
  const hex = chosenHexes().find(({ at }) => same(at, over));
  if (hex && kind === "erase") return hexagons([hex.at], "tiles-fault");
  if (!over || kind !== "terrain" || hex?.terrain === name || !chosenEntry()) return null;
  return svg("path", { class: "tiles-stroke", d: outline(over, 0.9), fill: colourOf(name) });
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
    faulty.length > 0 && hexagons(faulty, "tiles-fault", 0.94),
    selected && hexagons([selected.at], "tiles-chosen", 1.02),
    kind === "feature" && pegs(name),
    side && cue(side),
  ];
}
