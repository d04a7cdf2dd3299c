// The brushes that the game gives: one for each terrain, and one for each side feature.

import { BRUSH_GLYPHS, brushBar, brushButton, brushGroup, swatch } from "../ui/brushes.js";
import { glyph } from "../ui/controls.js";
import { answers } from "./answers.js";
import { ERASE, SELECT, brush, chosen, game } from "./editing.js";
import { grid } from "./sides.js";

/** @import { Brush } from "./editing.js" */

const ROW_OF_TERRAINS = 6;
/** @type {Record<string, string | undefined>} */
const GLYPHS = BRUSH_GLYPHS;
const SPLIT = "M12 2.5 20.2 7.25v9.5L12 21.5l-8.2-4.75v-9.5zM20.2 7.25 12 12l8.2 4.75M17 10v4";

/** @param {string} terrain */
export const colourOf = (terrain) =>
  game()?.terrains.find(({ name }) => name === terrain)?.colour ?? "grey";

/** @param {Brush} brush */
const artOf = ({ kind, name }) => answers.now.swatches[kind]?.find(([each]) => each === name)?.[1];

/** @param {Brush} each */
function buttonOf(each) {
  const { kind, name } = each;
  const d = GLYPHS[kind];
  const colour = kind === "terrain" ? colourOf(name) : "";
  const picture = d ? glyph(d) : swatch(grid().tops, colour, artOf(each));
  const isInHand = kind === brush().kind && name === brush().name;
  return brushButton(name, picture, isInHand, () => chosen.set({ brush: each }));
}

/** While it is down, a terrain's brush paints single sides. */
function splitButton() {
  const { splits } = chosen.now;
  return brushButton("one side", glyph(SPLIT), splits, () => chosen.set({ splits: !splits }), {
    class: "brush-option",
    title: "Paint terrain on one side at a time, to split a hex",
  });
}

/** @type {(label: string, brushes: Brush[], more?: import("../ui/view.js").View) => any} */
const group = (label, brushes, more) => brushGroup(label, brushes.map(buttonOf), more);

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
  return brushBar(group("Tools", [SELECT, ERASE], terrains.length > 1 && splitButton()), groups);
}
