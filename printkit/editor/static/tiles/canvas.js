// What is drawn on the Tiles tab's grid.

import { fill, svg } from "../dom.js";
import { across, centre, hexagons, outline, same } from "../hexes.js";
import { WAYS, facing, hasFeature } from "./sides.js";

/** @import { Game, TileHex } from "../types.js" */
/** @import { Side } from "./sides.js" */

/** @param {Side} side */
const along = (side) => across(side.at, facing(side).at);

export class Canvas {
  art = svg("g");
  hexes = svg("g");
  sides = svg("g");
  all = [this.art, this.hexes, this.sides];
  /** @type {TileHex[]} The hexes that the picture shows. */
  #drawn = [];

  /** @param {{art?: string, box?: object, hexes?: TileHex[]}} look With no art, it is cleared. */
  showArt({ art, box, hexes }) {
    this.#drawn = art ? hexes : [];
    fill(this.art, art && svg("image", { href: art, ...box, class: "printed" }));
  }

  /**
   * Flat colour stands in for a hex until Python has drawn it.
   * @param {TileHex[]} hexes
   * @param {TileHex | undefined} chosen
   * @param {Game | undefined} game
   */
  showHexes(hexes, chosen, game) {
    const isDrawn = ({ at, terrain }) =>
      this.#drawn.some((each) => same(each.at, at) && each.terrain === terrain);
    const flat = ({ at, terrain }) => {
      const [x, y] = centre(at);
      const colour = game?.terrains.find(({ name }) => name === terrain)?.colour ?? "grey";
      return svg(
        "g",
        { class: "flat" },
        svg("path", { d: outline(at), fill: colour }),
        svg("text", { x, y }, terrain),
      );
    };
    fill(
      this.hexes,
      hexes.filter((hex) => !isDrawn(hex)).map(flat),
      chosen && hexagons([chosen.at], "chosen", 1.02),
    );
  }

  /**
   * A peg on every side, filled where it has the feature, and what picking the aimed one would do.
   * @param {TileHex[]} hexes
   * @param {string | null} feature With none, the layer is cleared.
   * @param {Side | null} aimed
   */
  showSides(hexes, feature, aimed) {
    if (feature === null) return fill(this.sides);
    const peg = (side) => {
      const style = hasFeature(hexes, side, feature) ? "peg set" : "peg";
      return svg("circle", { class: style, r: 2.4, transform: along(side) });
    };
    const pegs = hexes.flatMap(({ at }) => WAYS.map((_, way) => peg({ at, way })));
    fill(this.sides, pegs, aimed && cue(aimed, hasFeature(hexes, aimed, feature)));
  }
}

/**
 * A bar along the side, with an upright plus or minus on it.
 * @param {Side} side
 * @param {boolean} removes
 */
function cue(side, removes) {
  const sign = removes ? "M-3 0h6" : "M-3 0h6M0-3v6";
  return svg(
    "g",
    { class: `aim ${removes ? "removes" : "adds"}`, transform: along(side) },
    svg("rect", { x: -2, y: -27, width: 4, height: 54, rx: 2 }),
    svg("circle", { r: 6 }),
    svg("path", { d: sign, transform: `rotate(${-60 * side.way})` }),
  );
}
