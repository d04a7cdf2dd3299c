// The bar of brushes above a tile or a board.

import { button, capital } from "./controls.js";
import { h } from "./view.js";

/** @import { Tops } from "../types.js" */
/** @import { Props, View } from "./view.js" */

export const BRUSH_GLYPHS = {
  select: "M6 3v16l4.5-4 3 6 2.5-1.2-3-6H19z",
  erase: "m14 4 7 7-9 9H7l-4-4zM8.5 10.5l6 6M12 20h9",
};

/**
 * A small hex of a brush's art. It is a flat colour until Python has drawn that.
 * @type {(tops: Tops, colour: string, art?: string) => View}
 */
export function swatch(tops, colour, art) {
  const style = { backgroundColor: colour, backgroundImage: art ? `url("${art}")` : "" };
  return h("i", { class: `brush-swatch ${tops}`, style });
}

/** @type {(name: string, picture: View, isDown: boolean, take: () => unknown, props?: Props) => View} */
export const brushButton = (name, picture, isDown, take, props) =>
  button([picture, h("span", {}, capital(name))], take, {
    key: name,
    "aria-pressed": String(isDown),
    ...props,
  });

/** @type {(label: string, brushes: View[], more?: View) => View} */
export const brushGroup = (label, brushes, more) =>
  brushes.length > 0 && h("div", { key: label, role: "group", "aria-label": label }, brushes, more);

/** @type {(...groups: View[]) => View} */
export const brushBar = (...groups) =>
  h("div", { class: "brushes", role: "toolbar", "aria-label": "Brushes" }, groups);
