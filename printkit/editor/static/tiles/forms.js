// The forms for the chosen hex, its tile and the whole set.

import { button, capital, choice, field, h, hint, row, section, tick } from "../dom.js";
import { setValue, valueAt } from "../keys.js";
import { words } from "../project.js";
import { WAYS, hasFeature, toggleFeature } from "./sides.js";

/** @import { Property } from "../types.js" */
/** @import { TileEditor } from "./tab.js" */

const PER_ROW = 3;
const NONE = { placeholder: "none" };

/**
 * @param {TileEditor} editor
 * @param {string} form Its name, since a game's property may be called as another form's field is.
 * @param {Record<string, any>} now The record that the form shows.
 * @param {(edit: (record: object) => void, run: string) => void} change Edits a copy of it.
 */
function controls(editor, form, now, change) {
  const set = (key, value) => change((record) => setValue(record, key, value), `${form} ${key}`);
  const named = (key) => ({ "data-key": `${form} ${key}` });
  const input = (label, key, own, parse) => {
    const oninput = ({ target }) =>
      editor.typing(() => set(key, target.value === "" ? undefined : parse(target.value)));
    return field(label, h("input", { value: valueAt(now, key), oninput, ...named(key), ...own }));
  };
  return {
    text: (label, key, own) => input(label, key, own, String),
    number: (label, key, own) => input(label, key, { type: "number", min: 0, ...own }, Number),
    flag: (label, key) =>
      tick(label, valueAt(now, key), (on) => set(key, on || undefined), `${form} ${key}`),
    pick(label, key, options) {
      const chosen = now[key]?.toLowerCase() ?? "";
      const picked = (value) => set(key, value || undefined);
      return field(label, choice(options, chosen, picked, named(key)));
    },
  };
}

/** @param {TileEditor} editor */
export function hexForm(editor) {
  const { hex, game, tile } = editor;
  if (!tile?.hexes[hex]) return section("Hex", hint("Pick a hex to set what is on it."));
  const change = (edit, run) => editor.changeTile(({ hexes }) => edit(hexes[hex]), `${run} ${hex}`);
  const { number, text, flag, pick } = controls(editor, "hex", tile.hexes[hex], change);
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
    text("Label", "label", NONE),
    game.features.map((feature) => sidesRow(editor, feature)),
  );
}

/** @param {HTMLElement[]} fields */
const inRows = (fields) =>
  fields.flatMap((_, n) => (n % PER_ROW ? [] : [row(fields.slice(n, n + PER_ROW))]));

/**
 * A switch for each side of the chosen hex.
 * @param {TileEditor} editor
 * @param {string} feature
 */
function sidesRow(editor, feature) {
  const { hexes } = editor.tile;
  const toggle = ({ name, called }, way) => {
    const side = { at: hexes[editor.hex].at, way };
    const flip = () => editor.changeTile((tile) => toggleFeature(tile.hexes, side, feature));
    return button(name.toUpperCase(), flip, {
      "aria-label": `${capital(feature)}, ${called} side`,
      "aria-pressed": `${hasFeature(hexes, side, feature)}`,
    });
  };
  const switches = h("div", { class: "ways" }, WAYS.map(toggle));
  return h("div", { class: "field" }, h("span", {}, capital(feature)), switches);
}

/** @param {TileEditor} editor */
export function tileForm(editor) {
  const { entry, game } = editor;
  if (!entry) return null;
  const change = (edit, run) => editor.changeTile(edit, run);
  const { text, number, pick } = controls(editor, "tile", entry.tile, change);
  const palettes = [["", "From its name"], ...words.palettes.map((name) => [name, capital(name)])];
  const palette = (game.has_palettes || entry.tile.palette) && pick("Palette", "palette", palettes);
  return section(
    "Tile",
    entry.included &&
      hint("It comes from an included set. Your changes go in this set, and replace it here."),
    text("Tile name", "name"),
    row(palette, number("Copies", "count", { placeholder: 1 })),
    row(text("Expansion", "expansion", NONE), text("Picture file", "image", NONE)),
  );
}

/** @param {TileEditor} editor */
export function setForm(editor) {
  const { doc, basis, game } = editor;
  const change = (edit, run) => doc.change(edit, run);
  const { text, number } = controls(editor, "set", doc.data, change);
  const water =
    (game.has_water || doc.data.water > 0) &&
    number("Water hexes", "water", { placeholder: basis.water });
  const { rules, include } = doc.data;
  const file = typeof rules === "string" && !words.games.includes(rules.toLowerCase());
  return section(
    "Set",
    text("Set name", "name"),
    row(text("Hex size", "hex_size", { placeholder: basis.hex_size }), water),
    text("Back of every tile", "back", { placeholder: "plain, a picture or a template" }),
    hint(`Game: ${capital(game.name)}${file ? `, from ${rules}` : ""}`),
    include?.length > 0 && hint(`Includes: ${[include].flat().join(", ")}`),
  );
}
