// What picking a hex does with each brush, and the words that say so beforehand.

import { same } from "../hexes.js";
import { words } from "../workspace.js";
import { brush, changeTile, chosen, chosenEntry, chosenHexes, game, isOnSides } from "./editing.js";
import { newHex } from "./set.js";
import { WAYS, facing, isSameSide, onTile, sideShown } from "./sides.js";
import { areDrawn, hasFeature, stretchesAlong, toggleFeature, toggleStretches } from "./strands.js";
import { mainTerrain, paintSide } from "./terrains.js";

/** @import { Hex } from "../types.js" */
/** @import { Brush } from "./editing.js" */

/** @param {Hex | null} at */
const indexAt = (at) => chosenHexes().findIndex((hex) => same(hex.at, at));

/** The empty places that the tile could grow into. */
export function freePlaces() {
  const hexes = chosenHexes();
  if (!chosenEntry() || !game() || hexes.length >= words.most_hexes) return [];
  const around = hexes.flatMap(({ at }) => WAYS.map((way) => facing({ at, way }).at));
  /** @type {Hex[]} */
  const places = hexes.length > 0 ? around : [[0, 0]];
  return places.filter((at, n) => indexAt(at) < 0 && n === places.findIndex((a) => same(a, at)));
}

/** The terrain that a new hex gets: the brush's, or else that of the selected hex. */
function newTerrain() {
  if (brush().kind === "terrain") return brush().name;
  const hexes = chosenHexes();
  const like = hexes[chosen.now.hex] ?? hexes.at(-1);
  return like ? mainTerrain(like) : (game()?.terrains[0].name ?? "");
}

/** The side of the tile that a brush for sides would change, if there is one. */
export function aimedSide() {
  const { side } = chosen.now;
  // Outside the tile, a terrain's brush adds a hex.
  const isOutside = brush().kind === "terrain" && indexAt(chosen.now.over) < 0;
  return side && isOnSides() && !isOutside ? onTile(chosenHexes(), side) : null;
}

/** @returns {boolean} Whether the brush is for a feature that has strands, and is on a side. */
export function startStrand() {
  const side = brush().kind === "feature" && game()?.running.includes(brush().name) && aimedSide();
  if (side) chosen.set({ route: [side] });
  return Boolean(side);
}

/**
 * A strand that is dragged over a seam goes on in the next hex, until it is dragged back.
 * @param {Hex | null} from
 * @param {Hex | null} to
 */
export function crossSeam(from, to) {
  const { route } = chosen.now;
  if (route.length === 0 || !from || indexAt(from) < 0 || indexAt(to) < 0) return;
  const seam = WAYS.map((way) => ({ at: from, way })).find((side) => same(facing(side).at, to));
  if (!seam) return;
  if (!isSameSide(seam, route[route.length - 1])) chosen.set({ route: [...route, seam] });
  else if (route.length > 1) chosen.set({ route: route.slice(0, -1) });
}

/** The strands that the drag has passed along so far. */
export function dragged() {
  const side = aimedSide();
  return side ? stretchesAlong(chosenHexes(), [...chosen.now.route, side]) : [];
}

/** @param {boolean} isKept */
export function endStrand(isKept) {
  const stretches = isKept ? dragged() : [];
  chosen.set({ route: [] });
  if (stretches.length === 0) return;
  chosen.set({ hex: indexAt(stretches[stretches.length - 1].at) });
  changeTile(({ hexes }) => toggleStretches(hexes, stretches, brush().name));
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
    if (kind !== "terrain") return;
    if (side) changeTile(({ hexes }) => paintSide(hexes[index], side.way, name));
    else if (!isOnSides()) changeTile(({ hexes }) => (hexes[index].terrain = name));
  }
}

/** @param {string} feature */
function adviceOnSides(feature) {
  const side = aimedSide();
  const runs = game()?.running.includes(feature);
  if (chosen.now.route.length > 0) {
    if (dragged().length === 0) return "Drag on to another side.";
    const verb = areDrawn(chosenHexes(), dragged(), feature) ? "erase" : "draw";
    return `Let go to ${verb} this strand of ${feature}.`;
  }
  const or = runs ? ", or drag from side to side for a separate strand" : "";
  if (!side) return `Pick near a side to add or remove ${feature}${or}. By keyboard, R aims.`;
  const [own, other] = [side, facing(side)].map(({ at }) => indexAt(at) + 1);
  const where = other
    ? `between hexes ${own} and ${other}`
    : `on the ${sideShown(side.way).called} side of hex ${own}`;
  return `${hasFeature(chosenHexes(), side, feature) ? "Remove" : "Add"} ${feature} ${where}.`;
}

export function advice() {
  const { kind, name } = brush();
  const number = indexAt(chosen.now.over) + 1;
  if (!chosenEntry()) return "Press Add a tile.";
  if (kind === "feature") return adviceOnSides(name);
  if (kind === "erase") return number ? `Remove hex ${number}.` : "Pick a hex to remove it.";
  if (kind === "select") return "Pick a hex to set what is on it, or a plus to add one.";
  const side = aimedSide();
  if (side) return `Paint the ${sideShown(side.way).called} side of hex ${number} ${name}.`;
  if (isOnSides()) return `Pick near a side, within its hex, to paint it ${name}.`;
  if (number && chosenHexes()[number - 1].terrain !== name)
    return `Repaint hex ${number} as ${name}. To only select it, press Select.`;
  return `Pick hexes to paint them ${name}.`;
}
