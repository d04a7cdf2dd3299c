// What picking a hex does with each brush, and the words that say so beforehand.

import { plus, same } from "../hexes.js";
import { words } from "../project.js";
import { brush, changeTile, chosen, chosenEntry, chosenHexes, game } from "./editing.js";
import { newHex } from "./set.js";
import { WAYS, facing, hasFeature, onTile, toggleFeature } from "./sides.js";

/** @import { Hex } from "../types.js" */
/** @import { Brush } from "./editing.js" */

/** @param {Hex | null} at */
const indexAt = (at) => chosenHexes().findIndex((hex) => same(hex.at, at));

/** The empty places that the tile could grow into. */
export function freePlaces() {
  const hexes = chosenHexes();
  if (!chosenEntry() || !game() || hexes.length >= words.most_hexes) return [];
  const around = hexes.flatMap(({ at }) => WAYS.map(({ step }) => plus(at, step)));
  /** @type {Hex[]} */
  const places = hexes.length > 0 ? around : [[0, 0]];
  return places.filter((at, n) => indexAt(at) < 0 && n === places.findIndex((a) => same(a, at)));
}

/** The terrain that a new hex gets: the brush's, or else that of the selected hex. */
function newTerrain() {
  if (brush().kind === "terrain") return brush().name;
  const hexes = chosenHexes();
  return (hexes[chosen.now.hex] ?? hexes.at(-1))?.terrain ?? game()?.terrains[0].name ?? "";
}

/** The side of the tile that a brush for sides would change, if there is one. */
export function aimedSide() {
  const { side } = chosen.now;
  return side && brush().kind === "feature" ? onTile(chosenHexes(), side) : null;
}

/** @param {Hex} at */
function addHex(at) {
  const [terrain, rules] = [newTerrain(), game()];
  if (!rules) return;
  chosen.set({ hex: chosenHexes().length });
  changeTile(({ hexes }) => hexes.push(newHex(rules, at, terrain, hexes.at(-1))));
}

/** @param {number} index */
export function eraseHex(index) {
  const { hex } = chosen.now;
  chosen.set({ hex: Math.max(0, hex >= index ? hex - 1 : hex) });
  changeTile(({ hexes }) => hexes.splice(index, 1));
}

/**
 * @param {Hex} at
 * @param {Brush} using
 */
export function pick(at, { kind, name } = brush()) {
  const [index, side] = [indexAt(at), aimedSide()];
  if (kind === "feature") {
    if (!side) return;
    chosen.set({ hex: indexAt(side.at) });
    changeTile(({ hexes }) => toggleFeature(hexes, side, name));
  } else if (index < 0) {
    const isBeside = freePlaces().some((each) => same(each, at));
    if (kind === "terrain" || (kind === "select" && isBeside)) addHex(at);
  } else if (kind === "erase") eraseHex(index);
  else {
    chosen.set({ hex: index });
    if (kind === "terrain") changeTile(({ hexes }) => (hexes[index].terrain = name));
  }
}

/** @param {string} feature */
function adviceOnSides(feature) {
  const side = aimedSide();
  if (!side) return `Pick near a side to add or remove ${feature}. By keyboard, R aims.`;
  const [own, other] = [side, facing(side)].map(({ at }) => indexAt(at) + 1);
  const where = other
    ? `between hexes ${own} and ${other}`
    : `on the ${WAYS[side.way].called} side of hex ${own}`;
  return `${hasFeature(chosenHexes(), side, feature) ? "Remove" : "Add"} ${feature} ${where}.`;
}

export function advice() {
  const { kind, name } = brush();
  const number = indexAt(chosen.now.over) + 1;
  if (!chosenEntry()) return "Press Add a tile.";
  if (kind === "feature") return adviceOnSides(name);
  if (kind === "erase") return number ? `Remove hex ${number}.` : "Pick a hex to remove it.";
  if (kind === "select") return "Pick a hex to set what is on it, or a plus to add one.";
  if (number && chosenHexes()[number - 1].terrain !== name)
    return `Repaint hex ${number} as ${name}. To only select it, press Select.`;
  return `Pick hexes to paint them ${name}.`;
}
