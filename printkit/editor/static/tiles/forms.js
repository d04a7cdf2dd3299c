// The forms for the chosen hex and for its tile.

import { setValue } from "../keys.js";
import { words } from "../workspace.js";
import { button, capital, field, folded, hint, row, section, textBox } from "../ui/controls.js";
import { choiceField, pathsTo, uploadField } from "../ui/fields.js";
import { fieldsNamed, fieldsView, runOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { answers } from "./answers.js";
import { changeTile, chosen, entries, stopPainting } from "./editing.js";
import { subjectAt } from "./faults.js";
import { featureField, terrainField } from "./hex_controls.js";
import { eraseHex } from "./painting.js";
import { nameOf, rename } from "./set.js";

/** @import { Game, Tile, TileHex } from "../types.js" */
/** @import { Entry } from "./set.js" */

/**
 * @param {Entry} entry
 * @param {Game} game
 */
export function hexForm({ tile, own }, game) {
  const { hex } = chosen.now;
  if (!tile.hexes[hex]) return section("Hex", hint("Pick a hex to set what is on it."));
  // Its place is under a fold of its own.
  const fields = game.hex_form
    .filter(({ name }) => name !== "at")
    .map((each) => (each.name === "terrain" ? { ...each, control: "terrain" } : each));
  const form = fieldsView(fields, {
    ...subjectAt(own, hex),
    values: tile.hexes[hex],
    set(key, value, isTyping) {
      stopPainting();
      changeTile(({ hexes }) => setValue(hexes[hex], key, value), runOf(isTyping, "hex", hex, key));
    },
    controls: {
      terrain: (slot) => terrainField(slot, tile.hexes[hex], hex),
      sides: (slot) => featureField(slot, tile.hexes, hex),
    },
  });
  return section(`Hex ${hex + 1}`, form, placeAndNumber(tile.hexes, hex));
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
 * @param {import("../ui/form.js").Slot} slot
 * @param {Tile} tile
 */
function ownBackField(slot, tile) {
  const others = entries().flatMap((each) => (each.tile !== tile && nameOf(each.tile)) || []);
  const list = uploadField(slot, "picture", [
    ["plain", "Plain"],
    { group: "Another tile", options: [...new Set(others)] },
    { group: "Your files", options: [...pathsTo(slot, "template"), ...pathsTo(slot, "picture")] },
  ]);
  const art = tile.back && answers.now.ownBack.art;
  const picture = art && h("img", { src: art, alt: "The back of this tile" });
  return h("div", { class: tile.back ? "tiles-back" : "" }, list, picture);
}

/**
 * @param {Entry} entry
 * @param {Game} game
 */
export function tileForm({ tile, own, included }, game) {
  const hasPalette = Boolean(game.has_palettes || tile.palette);
  const fields = fieldsNamed(
    words.tile_form,
    "name",
    "count",
    hasPalette && "palette",
    "expansion",
    "image",
    "back",
  );
  /** @type {string[]} */
  const palettes = words.palettes;
  const form = fieldsView(fields, {
    ...subjectAt(own, null),
    values: tile,
    set: (key, value, isTyping) =>
      changeTile(
        (copy) => (key === "name" ? rename(copy, value) : setValue(copy, key, value)),
        runOf(isTyping, key),
      ),
    controls: {
      back: (slot) => ownBackField(slot, tile),
      palette: (slot) =>
        choiceField(
          slot,
          palettes.map((name) => [name, capital(name)]),
        ),
    },
  });
  return section(
    "Tile",
    form,
    included &&
      hint("It comes from an included set. Your changes go in this set, and replace it here."),
  );
}
