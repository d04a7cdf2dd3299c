// Mending the tiles after a terrain, property or side feature has left their game's file.

import { button, capital, choice, row, section } from "../dom.js";
import { setValue } from "../keys.js";

/** @import { TileSet } from "../types.js" */
/** @import { TileEditor } from "./tab.js" */

/** @param {TileSet} set */
const hexesOf = ({ tiles = [] }) => tiles.flatMap(({ hexes }) => hexes);

/** @param {TileEditor} editor */
export function strangers({ doc, game }) {
  if (!game) return null;
  const terrains = game.terrains.map(({ name }) => name);
  const hexes = hexesOf(doc.data);
  const onEveryHex = (edit) => () => doc.change((set) => hexesOf(set).forEach(edit));
  const title = (name) => `${name} is not in the game`;
  const repaint = (name) => {
    const options = terrains.map((each) => [each, capital(each)]);
    const others = choice(options, terrains[0], () => {}, { "aria-label": `In place of ${name}` });
    const swap = onEveryHex((hex) => hex.terrain === name && (hex.terrain = others.value));
    return section(title(name), row(others, button("Use instead", swap)));
  };
  const strip = (key) => {
    const drop = onEveryHex((hex) => setValue(hex, key, undefined));
    return section(title(key), button("Take it off every hex", drop));
  };
  const outside = (names, known) => [...new Set(names)].filter((name) => !known.includes(name));
  const used = hexes.map(({ terrain }) => terrain);
  return [
    outside(used, terrains).map(repaint),
    outside(hexes.flatMap(Object.keys), game.hex_keys).map(strip),
  ];
}
