// The brushes that the game gives: one for each terrain, and one for each side feature.

import { button, capital, h, refill } from "../dom.js";

/** @import { Game } from "../types.js" */
/** @typedef {{kind: "select" | "erase" | "terrain" | "feature", name: string}} Brush */

const ROW_OF_TERRAINS = 6;
/** @type {Brush} */
export const ERASE = { kind: "erase", name: "erase" };
/** @type {Brush} */
const SELECT = { kind: "select", name: "select" };

/** @param {Brush} brush */
const keyOf = ({ kind, name }) => `${kind} ${name}`;

export class Brushes {
  element = h("div", { class: "brushes tools", role: "toolbar", "aria-label": "Brushes" });
  /** @type {Brush} */
  chosen = { kind: "terrain", name: "" };
  /** @type {Map<string, string>} A picture's address for each brush that has one. */
  #pictures = new Map();
  /** @type {Game | undefined} */
  #game;

  /** @param {() => void} changed Called when another brush is chosen. */
  constructor(changed) {
    this.changed = changed;
  }

  /** @param {Game | undefined} game */
  draw(game) {
    this.#game = game;
    if (!game) return refill(this.element);
    const terrains = game.terrains.map(({ name }) => ({ kind: "terrain", name }));
    const features = game.features.map((name) => ({ kind: "feature", name }));
    const all = [SELECT, ERASE, ...terrains, ...features];
    if (!all.map(keyOf).includes(keyOf(this.chosen))) [this.chosen] = terrains;
    const group = (label, brushes) =>
      brushes.length > 0 &&
      h(
        "div",
        { role: "group", "aria-label": label },
        brushes.map((brush) => this.#button(brush)),
      );
    const groups = [group("Terrains", terrains), group("Sides", features)];
    // Terrains that fill rows of their own go last, so that the first row isn't left half empty.
    if (terrains.length > ROW_OF_TERRAINS) groups.reverse();
    refill(this.element, group("Tools", [SELECT, ERASE]), groups);
  }

  /** @param {Brush} brush */
  #button(brush) {
    const choose = () => {
      this.chosen = brush;
      this.draw(this.#game);
      this.changed();
    };
    const swatch = ![SELECT, ERASE].includes(brush) && this.swatch(brush);
    return button([swatch, h("span", {}, capital(brush.name))], choose, {
      "aria-pressed": `${keyOf(brush) === keyOf(this.chosen)}`,
      "data-key": keyOf(brush),
    });
  }

  /**
   * A small hex of the brush's art. It is a flat colour until Python has drawn that.
   * @param {Brush} brush
   */
  swatch(brush) {
    const terrain = this.#game?.terrains.find(({ name }) => name === brush.name);
    const style = { backgroundColor: brush.kind === "terrain" ? terrain?.colour : "" };
    const swatch = h("i", { class: "swatch", style, "data-brush": keyOf(brush) });
    this.#paint(swatch);
    return swatch;
  }

  /**
   * The swatches are changed where they stand, since a new button would miss a click under way.
   * @param {{terrain?: [string, string][], feature?: [string, string][]}} pictures
   */
  showPictures({ terrain = [], feature = [] }) {
    const keyed = (kind, pairs) => pairs.map(([name, art]) => [keyOf({ kind, name }), art]);
    this.#pictures = new Map([...keyed("terrain", terrain), ...keyed("feature", feature)]);
    for (const swatch of document.querySelectorAll(".swatch")) this.#paint(swatch);
  }

  /** @param {HTMLElement} swatch */
  #paint(swatch) {
    const art = this.#pictures.get(swatch.dataset.brush);
    swatch.style.backgroundImage = art ? `url("${art}")` : "";
  }
}
