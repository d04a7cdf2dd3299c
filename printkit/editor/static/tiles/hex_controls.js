// The controls of a hex's form that go side by side: its terrains, and its features' strands.

import { isYes, valueAt } from "../keys.js";
import { button, capital, iconButton, row } from "../ui/controls.js";
import { choiceField } from "../ui/fields.js";
import { h } from "../ui/view.js";
import { colourOf } from "./brushes.js";
import { changeTile, chosen, game, stopPainting } from "./editing.js";
import { terrainsOf } from "./set.js";
import { WAYS, sideShown } from "./sides.js";
import { hasFeature, setStrands, strandsOf, toggleFeature } from "./strands.js";
import { isSplit, mainTerrain, paintSide, setTerrains, sideTerrains } from "./terrains.js";

/** @import { TileHex } from "../types.js" */
/** @import { Slot } from "../ui/form.js" */
/** @import { Strand } from "./strands.js" */

const STOP = "M2 12h5m10 0h5M7 12a5 5 0 1 0 10 0a5 5 0 1 0-10 0";

/**
 * A switch for each side of the hex.
 * @param {string} name Of what they switch.
 * @param {(way: number) => boolean} isOn
 * @param {(way: number) => unknown} flip
 */
function switches(name, isOn, flip) {
  const all = WAYS.map((way) =>
    button(sideShown(way).name.toUpperCase(), () => flip(way), {
      "aria-label": `${capital(name)}, ${sideShown(way).called} side`,
      "aria-pressed": String(isOn(way)),
    }),
  );
  return h("div", { class: "tiles-ways" }, all);
}

/**
 * @param {Slot} slot
 * @param {TileHex} hex
 * @param {number} index The hex's, in the chosen tile.
 */
export function terrainField(slot, hex, index) {
  const options = game()?.terrains.map(({ name }) => [name, capital(name)]);
  if (!isSplit(hex)) return choiceField(slot, options);
  const [main, shown] = [mainTerrain(hex), sideTerrains(hex)];
  /** @param {(hex: TileHex) => unknown} edit */
  const change = (edit) => {
    stopPainting();
    changeTile(({ hexes }) => edit(hexes[index]));
  };
  /** @param {unknown} name */
  const set = (name) => change((own) => setTerrains(own, String(name), shown));
  const parts = terrainsOf(hex).map((name) => {
    const colour = h("i", { class: "tiles-dot", style: { backgroundColor: colourOf(name) } });
    const paint = (/** @type {number} */ way) => change((own) => paintSide(own, way, name));
    const sides = switches(name, (way) => shown[way] === name, paint);
    return h("div", { class: "field", key: name }, h("span", {}, colour, capital(name)), sides);
  });
  return [
    row(
      choiceField({ ...slot, label: "Main terrain", text: main, set }, options),
      button("Make whole", () => slot.set(main), { title: `Make the whole hex ${main}` }),
    ),
    parts,
  ];
}

/**
 * A row of switches for each of the feature's strands on the hex.
 * @param {Slot} slot
 * @param {TileHex[]} hexes
 * @param {number} index
 */
export function featureField({ name, marks }, hexes, index) {
  const { at } = hexes[index];
  const strands = strandsOf(hexes[index], name);
  const id = `${index} ${name}`;
  const rows = chosen.now.newStrand === id ? [...strands, []] : strands;
  const title = h("span", { class: `marked ${marks["data-mark"]}` }, capital(name));
  const mayAdd = game()?.running.includes(name) && strands.length > 0;
  const add = iconButton("plus", `Add a strand of ${name}`, () => chosen.set({ newStrand: id }), {
    // A side that stands alone would join the next such side.
    disabled: rows.some((each) => each.length < 2),
  });
  const lone = switches(
    name,
    (way) => hasFeature(hexes, { at, way }, name),
    (way) => changeTile((tile) => toggleFeature(tile.hexes, { at, way }, name)),
  );
  return h(
    "div",
    { class: "field" },
    h("div", { class: "tiles-strand" }, title, mayAdd && add),
    rows.length > 1 ? rows.map((_, n) => strandRow(hexes[index], index, name, rows, n)) : lone,
  );
}

/**
 * @param {TileHex} hex
 * @param {number} index
 * @param {string} feature
 * @param {Strand[]} strands
 * @param {number} n The one that the row is for.
 */
function strandRow(hex, index, feature, strands, n) {
  const [strand, name] = [strands[n], `${feature} ${n + 1}`];
  const others = strands.filter((each) => each !== strand);
  /** @param {Strand[]} all */
  const set = (all) => {
    chosen.set({ newStrand: "" });
    changeTile(({ hexes }) => setStrands(hexes, hexes[index], feature, all));
  };
  /** @param {number} way */
  const flip = (way) => {
    const flipped = WAYS.filter((each) => strand.includes(each) !== (each === way));
    set(strands.map((each) => (each === strand ? flipped : each)));
  };
  const hasStop = game()?.properties.some((each) => each.is_stop && isYes(valueAt(hex, each.name)));
  return h(
    "div",
    { class: "tiles-strand" },
    switches(name, (way) => strand.includes(way), flip),
    hasStop &&
      iconButton(STOP, `${capital(name)} runs into the stop`, () => set([strand, ...others]), {
        "aria-pressed": String(n === 0),
      }),
    iconButton("remove", `Erase ${name}`, () => set(others)),
  );
}
