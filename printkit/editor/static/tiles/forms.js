// The forms for the chosen hex, its tile and the whole set.

import { capital, choice, field, h, hint, row, section, tick } from "../dom.js";
import { words } from "../project.js";

// `part` finds what is edited within a copy of the set.
function controls(editor, part) {
  const now = part(editor.doc.data);
  const set = (key, value) =>
    editor.doc.change((data) => (part(data)[key] = value), `${key} ${editor.index} ${editor.hex}`);
  const input = (label, key, own, parse) => {
    const oninput = ({ target }) =>
      editor.typing(() => set(key, target.value === "" ? undefined : parse(target.value)));
    return field(label, h("input", { value: now[key], oninput, "data-key": label, ...own }));
  };
  return {
    text: (label, key, own) => input(label, key, own, String),
    number: (label, key, placeholder) =>
      input(label, key, { type: "number", min: 0, placeholder }, Number),
    flag: (label, key) => tick(label, now[key], (on) => set(key, on || undefined)),
    pick: (label, key, options) =>
      field(
        label,
        choice(options, now[key]?.toLowerCase() ?? "", (value) => set(key, value || undefined), {
          "data-key": label,
        }),
      ),
  };
}

export function hexForm(editor) {
  const { index, hex, game } = editor;
  if (!editor.tile?.hexes[hex])
    return section("Hex", hint("Pick a hex to set its limit and resources."));
  const { number, flag, pick } = controls(editor, (data) => data.tiles[index].hexes[hex]);
  const terrains = Object.keys(game.terrains).map((terrain) => [terrain, capital(terrain)]);
  return section(
    `Hex ${hex + 1}`,
    row(pick("Terrain", "terrain", terrains), number("Unit limit", "limit", "none")),
    row(number("Minerals", "minerals", 0), number("Gas", "gas", 0), number("Points", "points", 0)),
    flag("Strategic", "strategic"),
  );
}

export function tileForm(editor) {
  if (!editor.tile) return null;
  const { text, number, pick } = controls(editor, (data) => data.tiles[editor.index]);
  const palettes = [["", "From its name"], ...words.palettes.map((name) => [name, capital(name)])];
  return section(
    "Tile",
    text("Tile name", "name"),
    row(pick("Palette", "palette", palettes), number("Copies", "count", 1)),
    row(
      text("Expansion", "expansion", { placeholder: "none" }),
      text("Picture file", "image", { placeholder: "none" }),
    ),
  );
}

export function setForm(editor) {
  const { text, number } = controls(editor, (data) => data);
  return section(
    "Set",
    text("Set name", "name"),
    row(text("Hex size", "hex_size", { placeholder: "75mm" }), number("Water hexes", "water", 0)),
  );
}
