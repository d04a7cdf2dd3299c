// The brushes that the game gives: one for each terrain, and one for each side feature.

import { button, capital } from "../ui/controls.js";
import { h, svg } from "../ui/view.js";
import { answers } from "./answers.js";
import { ERASE, SELECT, brush, chosen, game } from "./editing.js";
import { grid } from "./sides.js";

/** @import { Brush } from "./editing.js" */

const ROW_OF_TERRAINS = 6;
/** @type {Record<string, string | undefined>} */
const GLYPHS = {
  select: "M6 3v16l4.5-4 3 6 2.5-1.2-3-6H19z",
  split: "M12 2.5 20.2 7.25v9.5L12 21.5l-8.2-4.75v-9.5zM20.2 7.25 12 12l8.2 4.75M17 10v4",
  erase: "m14 4 7 7-9 9H7l-4-4zM8.5 10.5l6 6M12 20h9",
};

/** @param {string} terrain */
export const colourOf = (terrain) =>
  game()?.terrains.find(({ name }) => name === terrain)?.colour ?? "grey";

/** @param {Brush} brush */
export const artOf = ({ kind, name }) =>
  answers.now.swatches[kind]?.find(([each]) => each === name)?.[1];

/**
 * A small hex of the brush's art. It is a flat colour until Python has drawn that.
 * @param {Brush} brush
 */
function swatch(brush) {
  const d = GLYPHS[brush.kind];
  if (d) return svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d }));
  const art = artOf(brush);
  const style = {
    backgroundColor: brush.kind === "terrain" ? colourOf(brush.name) : "",
    backgroundImage: art ? `url("${art}")` : "",
  };
  return h("i", { class: `tiles-swatch ${grid().tops}`, style });
}

/** @param {Brush} each */
function brushButton(each) {
  const isInHand = each.kind === brush().kind && each.name === brush().name;
  const take = () => chosen.set({ brush: each });
  const label = [swatch(each), h("span", {}, capital(each.name))];
  return button(label, take, { key: each.name, "aria-pressed": String(isInHand) });
}

/** While it is down, a terrain's brush paints single sides. */
function splitButton() {
  const { splits } = chosen.now;
  const glyph = svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d: GLYPHS.split }));
  return button([glyph, h("span", {}, "One side")], () => chosen.set({ splits: !splits }), {
    key: "one side",
    class: "tiles-split",
    title: "Paint terrain on one side at a time, to split a hex",
    "aria-pressed": String(splits),
  });
}

/**
 * @param {string} label
 * @param {Brush[]} brushes
 * @param {import("../ui/view.js").View} [more]
 */
const group = (label, brushes, more) =>
  brushes.length > 0 &&
  h("div", { key: label, role: "group", "aria-label": label }, brushes.map(brushButton), more);

export function brushesView() {
  const { terrains = [], features = [] } = game() ?? {};
  /** @type {(kind: Brush["kind"]) => (name: string) => Brush} */
  const ofKind = (kind) => (name) => ({ kind, name });
  const groups = [
    group("Terrains", terrains.map(({ name }) => name).map(ofKind("terrain"))),
    group("Sides", features.map(ofKind("feature"))),
  ];
  // Terrains that fill rows of their own go last, so that the first row isn't left half empty.
  if (terrains.length > ROW_OF_TERRAINS) groups.reverse();
  const props = { class: "tiles-brushes", role: "toolbar", "aria-label": "Brushes" };
  return h(
    "div",
    props,
    group("Tools", [SELECT, ERASE], terrains.length > 1 && splitButton()),
    groups,
  );
}
