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
    return section("Hex", hint("Pick a hex to set what is on it."));
  const { number, flag, pick } = controls(editor, (data) => data.tiles[index].hexes[hex]);
  const terrains = Object.keys(game.terrains).map((terrain) => [terrain, capital(terrain)]);
  const [first, ...others] = game.properties
    .filter((property) => !isFlag(property))
    .map(({ title, name, shown }) => number(title, name, shown === "nonzero" ? 0 : "none"));
  return section(
    `Hex ${hex + 1}`,
    row(pick("Terrain", "terrain", terrains), first),
    inThrees(others).map((fields) => row(fields)),
    game.properties.filter(isFlag).map(({ title, name }) => flag(title, name)),
  );
}

const isFlag = ({ type }) => type === "flag";

function inThrees(fields) {
  return fields.flatMap((_, n) => (n % 3 ? [] : [fields.slice(n, n + 3)]));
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
