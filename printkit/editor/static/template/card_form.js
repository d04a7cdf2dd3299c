// The form of the template as a whole: its size and outline, its fonts, and what fills blank cells.

import { asKeys, asList, setAt, textOf, valueAt } from "../keys.js";
import { fontsField, iconsField } from "../ui/assets.js";
import { button, capital, choice, group, hint, iconButton, row } from "../ui/controls.js";
import { ask, askForText } from "../ui/dialogs.js";
import { choiceField, colourField, parsedField, textField } from "../ui/fields.js";
import { h } from "../ui/view.js";
import { columnOf } from "./columns.js";
import { at, doc, forms, preview, put } from "./design.js";
import { corners, form, pairFields } from "./form.js";
import { halvesOf, lengthOf, stretch, written } from "./frames.js";

/** @import { Slot } from "../ui/form.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Control } from "./form.js" */
/** @import { Pair, Way } from "./types.js" */

/** @param {Way} way */
const namesAt = (way) => Object.keys(asKeys(at(way)));

/**
 * Takes a name out of a mapping, and with its last name the mapping.
 * @param {Way} way
 * @param {string} name
 */
const drop = (way, name) => put(namesAt(way).length > 1 ? [...way, name] : way, undefined);

/** @param {Pair} size */
async function resize(size) {
  const before = preview().size;
  if (size.every((side, n) => side === before[n])) return;
  const question = h(
    "p",
    {},
    "The boxes can grow or shrink with the card, or keep their places in mm.",
  );
  const answer = await ask("Resize the boxes too?", question, "Resize them", "Leave them");
  if (!answer) return;
  /** @param {unknown} point */
  const moved = (point) =>
    halvesOf(point).map((half, n) => written((lengthOf(half) * size[n]) / before[n] || 0));
  doc.change((keys) => {
    setAt(keys, ["size"], `${size.map(written).join("x")}mm`);
    if (answer === "Leave them") return;
    for (const side of ["boxes", "back"])
      for (const box of asList(valueAt(keys, side))) stretch(box, before, size);
    if (Array.isArray(keys.outline)) keys.outline = keys.outline.map(moved);
    if (Array.isArray(keys.folds)) keys.folds = keys.folds.map((fold) => asList(fold).map(moved));
  });
}

/** @type {Control} */
function size(slot) {
  const { sizes } = forms();
  const now = preview().size;
  const name = Object.keys(sizes).find((each) => sizes[each].join() === now.join()) ?? "";
  const options = Object.keys(sizes).map((each) => [
    each,
    `${capital(each)}, ${sizes[each].join(" × ")}`,
  ]);
  const sides = ["Card width", "Card height"].map((label, n) => {
    /** @param {unknown} mm */
    const set = (mm) => Number(mm) > 0 && resize(/** @type {Pair} */ (now.with(n, Number(mm))));
    return parsedField({ ...slot, label, text: written(now[n]), set }, lengthOf);
  });
  /** @param {unknown} chosen */
  const set = (chosen) => resize(sizes[String(chosen)]);
  return [
    choiceField({ ...slot, text: name, blank: name ? "" : "Another size", set }, options),
    row(sides),
  ];
}

/** @type {Control} */
function outline(slot, way) {
  const [width, height] = preview().size;
  const house = [
    [width / 2, 0],
    [width, height / 3],
    [width, height],
    [0, height],
    [0, height / 3],
  ];
  const options = [
    ...["rectangle", "circle", "hexagon"].map((name) => [name, capital(name)]),
    ["corners", "Corner by corner"],
  ];
  const text = Array.isArray(slot.value) ? "corners" : slot.text;
  const blank = at(["like"]) ? "As inherited" : "";
  /** @param {unknown} chosen */
  const set = (chosen) =>
    slot.set(chosen === "corners" ? house.map((point) => point.map(written)) : chosen);
  return [
    choiceField({ ...slot, text, usual: "rectangle", blank, set }, options),
    text === "corners" && corners({ ...slot, label: "Corners" }, way),
  ];
}

/** @type {Control} */
function folds(slot, way) {
  const list = asList(slot.value);
  const [width, height] = preview().size;
  const across = [0, width].map((x) => [x, height / 2].map(written));
  const rows = list.map((_, n) =>
    row(
      pairFields(slot, [...way, n, 0], ["From X", "From Y"]),
      pairFields(slot, [...way, n, 1], ["To X", "To Y"]),
      iconButton("close", `Remove line ${n + 1}`, () =>
        put(list.length > 1 ? [...way, n] : way, undefined),
      ),
    ),
  );
  return group(
    slot.label,
    rows,
    button("Add a line", () => slot.set([...list, across])),
  );
}

/**
 * A button that asks for a name, and gives it a first value.
 * @param {Way} way
 * @param {string} what
 * @param {unknown} value
 * @param {string} suggestion
 */
const adder = (way, what, value, suggestion = "") =>
  button(`Add a ${what}`, async () => {
    const name = await askForText(`Add a ${what}`, capital(what), suggestion, "Add");
    if (name && at([...way, name]) === undefined) put([...way, name], value);
  });

/** @type {(slot: Slot, way: Way) => View} */
function cells(slot, way) {
  const rows = namesAt(way).map((label) => {
    const cell = [...way, label];
    const control = /colou?r|tint/i.test(label) ? colourField : textField;
    return row(
      control({
        ...slot,
        label,
        text: textOf(at(cell)),
        marks: {},
        set: (typed) => put(cell, typed, true),
      }),
      iconButton("close", `Remove ${label}`, () => put(cell, undefined)),
    );
  });
  return [rows, adder(way, "column", "", "colour")];
}

/** @type {Control} */
function by(slot, way) {
  const { columns } = preview();
  const tables = namesAt(way).map((column) => {
    const table = [...way, column];
    const values = namesAt(table);
    const listed = values.map((value) => value.toLowerCase());
    const next = columns[columnOf(column)]?.find((value) => !listed.includes(value.toLowerCase()));
    const first = values.length > 0 ? at([...table, values[0]]) : { colour: "navy" };
    const rows = values.map((value) =>
      group(
        `Where ${column} is ${value}`,
        cells(slot, [...table, value]),
        button(`Remove ${value}`, () =>
          values.length > 1 ? drop(table, value) : drop(way, column),
        ),
      ),
    );
    return [rows, adder(table, `value of ${column}`, first, next)];
  });
  const free = Object.keys(columns).filter(
    (column) => !namesAt(way).map(columnOf).includes(column),
  );
  /** @param {string} column */
  const add = (column) =>
    put(
      [...way, column],
      Object.fromEntries(columns[column].slice(0, 8).map((value) => [value, { colour: "navy" }])),
    );
  return group(
    slot.label,
    tables.length === 0 &&
      hint("Give each type of card a colour, say, and use it in any box as $colour."),
    tables,
    choice([["", "Go by a column…"], ...free], "", add, { "aria-label": "Go by a column" }),
  );
}

/** @type {Record<string, Control>} */
const OWN = {
  "card size": size,
  outline,
  folds,
  by,
  cells: (slot, way) => group(slot.label, cells(slot, way)),
  fonts: (slot) =>
    group(
      slot.label,
      fontsField({ ...slot, choices: preview().fonts.map((name) => [name, name]) }),
    ),
  icons: (slot) => group(slot.label, iconsField(slot)),
};

export const cardForm = () => form(forms().card, [], OWN, ["kind", "format", "boxes", "back"]);
