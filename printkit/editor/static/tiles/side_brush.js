// The brush for a side feature: which side it is aimed at, by pointer or by keys.

import { same } from "../hexes.js";
import { WAYS, facing, hasFeature, onTile, sideNear, toggleFeature } from "./sides.js";

/** @import { Hex, Point } from "../types.js" */
/** @import { Side } from "./sides.js" */
/** @import { TileEditor } from "./tab.js" */

export class SideBrush {
  /** @type {Side | null} */
  #side = null;

  /** @param {TileEditor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** The feature that it paints, or null while another kind of brush is chosen. */
  get feature() {
    const { kind, name } = this.editor.brushes.chosen;
    return kind === "feature" ? name : null;
  }

  get #hexes() {
    return this.editor.tile?.hexes ?? [];
  }

  /** The side of the tile that picking would change, if there is one. */
  get aimed() {
    return this.#side && onTile(this.#hexes, this.#side);
  }

  get advice() {
    const { aimed, feature } = this;
    if (feature === null) return "";
    if (!aimed) return `Pick near a side to add or remove ${feature}. By keyboard, R aims.`;
    const [own, other] = [aimed, facing(aimed)].map((side) => this.#indexOf(side) + 1);
    const where = other
      ? `between hexes ${own} and ${other}`
      : `on the ${WAYS[aimed.way].called} side of hex ${own}`;
    return `${hasFeature(this.#hexes, aimed, feature) ? "Remove" : "Add"} ${feature} ${where}.`;
  }

  /** @param {Side} side */
  #indexOf({ at }) {
    return this.#hexes.findIndex((hex) => same(hex.at, at));
  }

  /** @param {Side | null} side */
  #aim(side) {
    if (JSON.stringify(side) === JSON.stringify(this.#side)) return;
    this.#side = side;
    this.editor.drawAim();
  }

  /** @param {Point | null} point Null once the pointer has left the grid. */
  pointAt(point) {
    this.#aim(point && sideNear(this.#hexes, point));
  }

  /** @param {Hex} at The cursor's new hex. */
  follow(at) {
    this.#aim({ at, way: this.#side?.way ?? 0 });
  }

  /** @param {number} by Steps clockwise round the cursor's hex. */
  turn(by) {
    const way = this.#side ? (this.#side.way + by + 6) % 6 : 0;
    this.#aim({ at: this.editor.stage.cursor, way });
  }

  paint() {
    const { aimed, feature, editor } = this;
    if (!aimed) return;
    editor.hex = this.#indexOf(aimed);
    editor.changeTile(({ hexes }) => toggleFeature(hexes, aimed, feature));
  }

  clear() {
    if (this.aimed && hasFeature(this.#hexes, this.aimed, this.feature)) this.paint();
  }
}
