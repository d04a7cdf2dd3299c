// The forms for the chosen hex and for its tile.

import { setValue } from "../keys.js";
import { words } from "../project.js";
import { button, capital, field, folded, hint, row, section, textBox } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { changeTile, chosen, stopPainting } from "./editing.js";
import { isFaulty } from "./faults.js";
import { NONE, fieldsOf } from "./fields.js";
import { eraseHex } from "./painting.js";
import { WAYS, hasFeature, toggleFeature } from "./sides.js";
import { rename } from "./set.js";

/** @import { Game, Property, TileHex } from "../types.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Entry } from "./set.js" */

const PER_ROW = 3;

/** @param {View[]} fields */
const inRows = (fields) =>
  fields.flatMap((_, n) => (n % PER_ROW ? [] : [row(fields.slice(n, n + PER_ROW))]));

/**
 * @param {Entry} entry
 * @param {Game} game
 */
export function hexForm({ tile, own }, game) {
  const { hex } = chosen.now;
  if (!tile.hexes[hex]) return section("Hex", hint("Pick a hex to set what is on it."));
  const { number, text, flag, pick, picture } = fieldsOf(
    tile.hexes[hex],
    (key, value, isTyped) => {
      stopPainting();
      const run = isTyped ? `hex ${hex} ${key}` : undefined;
      changeTile(({ hexes }) => setValue(hexes[hex], key, value), run);
    },
    (key) => isFaulty(own, hex, key),
  );
  const terrains = game.terrains.map(({ name }) => [name, capital(name)]);
  /** @param {Property["type"]} type */
  const having = (type) => game.properties.filter((property) => property.type === type);
  const [first, ...others] = having("number").map(({ title, name, shown, min, max }) =>
    number(title, name, { min, max, placeholder: shown === "nonzero" && min <= 0 ? 0 : "none" }),
  );
  return section(
    `Hex ${hex + 1}`,
    row(pick("Terrain", "terrain", terrains), first),
    inRows(others),
    having("flag").map(({ title, name }) => flag(title, name)),
    having("text").map(({ title, name }) => text(title, name, NONE)),
    game.features.map((feature) => sidesRow(tile.hexes, hex, feature)),
    h(
      "div",
      { class: "tiles-pair" },
      text("Label", "label", NONE),
      picture("Hex picture", "image"),
    ),
    placeAndNumber(tile.hexes, hex),
  );
}

/**
 * A switch for each side of the hex.
 * @param {TileHex[]} hexes
 * @param {number} hex
 * @param {string} feature
 */
function sidesRow(hexes, hex, feature) {
  const switches = WAYS.map(({ name, called }, way) => {
    const side = { at: hexes[hex].at, way };
    const flip = () => changeTile((tile) => toggleFeature(tile.hexes, side, feature));
    return button(name.toUpperCase(), flip, {
      "aria-label": `${capital(feature)}, ${called} side`,
      "aria-pressed": String(hasFeature(hexes, side, feature)),
    });
  });
  const title = h("span", {}, capital(feature));
  return h("div", { class: "field" }, title, h("div", { class: "tiles-ways" }, switches));
}

/**
 * @param {TileHex[]} hexes
 * @param {number} hex
 */
function placeAndNumber(hexes, hex) {
  const axes = ["q", "r"].map((name, axis) => {
    /** @param {string} text */
    const move = (text) =>
      /^-?\d{1,2}$/.test(text) &&
      changeTile((tile) => (tile.hexes[hex].at[axis] = Number(text)), `place ${hex} ${name}`);
    return field(name, textBox(hexes[hex].at[axis], move, { live: true, type: "number" }));
  });
  /** @param {number} to */
  const renumber = (to) => () => {
    chosen.set({ hex: to });
    changeTile((tile) => tile.hexes.splice(to, 0, ...tile.hexes.splice(hex, 1)));
  };
  return folded(
    "Place and number",
    row(axes),
    row(
      button("Earlier", renumber(hex - 1), { disabled: hex === 0 }),
      button("Later", renumber(hex + 1), { disabled: hex === hexes.length - 1 }),
      button("Remove", () => eraseHex(hex), { "aria-label": "Remove this hex" }),
    ),
  );
}

/**
 * @param {Entry} entry
 * @param {Game} game
 */
export function tileForm({ tile, own, included }, game) {
  const { text, number, pick, picture } = fieldsOf(
    tile,
    (key, value, isTyped) =>
      changeTile(
        (copy) => (key === "name" ? rename(copy, value) : setValue(copy, key, value)),
        isTyped ? key : undefined,
      ),
    (key) => isFaulty(own, null, key),
  );
  /** @type {string[]} */
  const palettes = words.palettes;
  const options = [["", "From its name"], ...palettes.map((name) => [name, capital(name)])];
  return section(
    "Tile",
    h(
      "div",
      { class: "tiles-pair wide" },
      text("Tile name", "name"),
      number("Copies", "count", { placeholder: 1 }),
    ),
    row(
      (game.has_palettes || tile.palette) && pick("Palette", "palette", options),
      text("Expansion", "expansion", NONE),
    ),
    picture("Tile picture", "image"),
    included &&
      hint("It comes from an included set. Your changes go in this set, and replace it here."),
  );
}
