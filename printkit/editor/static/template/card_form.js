// The form of the template as a whole: its size and outline, its fonts, and what fills blank cells.

import { fileField } from "../files/uploads.js";
import { ownFiles, pathFrom } from "../project.js";
import { button, capital, choice, field, hint, textBox } from "../ui/controls.js";
import { ask, askForText } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { listFont } from "./actions.js";
import { doc, forms, preview, put } from "./design.js";
import { CONTROLS, form, strays } from "./form.js";
import { halvesOf, lengthOf, stretch, written } from "./frames.js";
import { at, colourField, group, line, liveBox, marked, pairBoxes, remover } from "./inputs.js";
import { columnOf, isKeys, listOf, setAt, textOf, valueAt } from "./keys.js";

/** @import { Control } from "./form.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Pair, Way } from "./types.js" */

/** @param {Way} way */
const namesAt = (way) => Object.keys(isKeys(at(way)) ? at(way) : {});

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
      for (const box of listOf(valueAt(keys, side))) stretch(box, before, size);
    if (Array.isArray(keys.outline)) keys.outline = keys.outline.map(moved);
    if (Array.isArray(keys.folds)) keys.folds = keys.folds.map((fold) => listOf(fold).map(moved));
  });
}

/** @type {Control} */
function size({ label }, way) {
  const { sizes } = forms();
  const now = preview().size;
  const name = Object.keys(sizes).find((each) => sizes[each].join() === now.join()) ?? "";
  const options = Object.keys(sizes).map((each) => [
    each,
    `${capital(each)}, ${sizes[each].join(" × ")}`,
  ]);
  const sides = ["Card width", "Card height"].map((each, n) => {
    /** @param {string} text */
    const change = (text) =>
      lengthOf(text) > 0 && resize(n ? [now[0], lengthOf(text)] : [lengthOf(text), now[1]]);
    return field(each, textBox(written(now[n]), change, marked(way)));
  });
  return [
    field(
      label,
      choice([...(name ? [] : [["", "Another size"]]), ...options], name, (each) =>
        resize(sizes[each]),
      ),
    ),
    line(sides),
  ];
}

/** @type {Control} */
function outline(each, way) {
  const [width, height] = preview().size;
  const corners = [
    [width / 2, 0],
    [width, height / 3],
    [width, height],
    [0, height],
    [0, height / 3],
  ];
  const shape = Array.isArray(at(way)) ? "corners" : textOf(at(way)).toLowerCase();
  const usual = at(["like"]) ? [["", "As inherited"]] : [];
  const options = [
    ...usual,
    ...["rectangle", "circle", "hexagon"].map((name) => [name, capital(name)]),
    ["corners", "Corner by corner"],
  ];
  /** @param {string} chosen */
  const change = (chosen) =>
    put(
      way,
      chosen === "corners" ? corners.map((point) => point.map(written)) : chosen || undefined,
    );
  return [
    field(each.label, choice(options, shape || options[0][0], change, marked(way))),
    shape === "corners" && CONTROLS.points?.({ ...each, label: "Corners" }, way),
  ];
}

/** @type {Control} */
function lines({ label }, way) {
  const list = listOf(at(way));
  const [width, height] = preview().size;
  const across = [0, width].map((x) => [x, height / 2].map(written));
  const rows = list.map((_, n) =>
    line(
      pairBoxes([...way, n, 0], ["From X", "From Y"]),
      pairBoxes([...way, n, 1], ["To X", "To Y"]),
      remover(`Remove line ${n + 1}`, () => put(list.length > 1 ? [...way, n] : way, undefined)),
    ),
  );
  return group(
    label,
    rows,
    button("Add a line", () => put(way, [...list, across])),
  );
}

/** @type {Control} */
function like({ label }, way) {
  const files = ownFiles("template")
    .filter((name) => name !== doc.name)
    .map((name) => pathFrom(name, doc.name));
  const options = [
    ["", "Nothing"],
    ...new Set([...files, ...forms().built_ins, textOf(at(way))].filter(Boolean)),
  ];
  return field(
    label,
    choice(options, textOf(at(way)), (name) => put(way, name || undefined), marked(way)),
  );
}

/** @type {Control} */
function fonts({ label }, way) {
  const families = namesAt(way).map((name) => {
    const typed = at([...way, name]);
    const family = isKeys(typed) ? typed : { regular: textOf(typed) };
    const styles = forms().font.map((style) =>
      fileField(
        style.label,
        { sort: "font", value: valueAt(family, style.name), from: doc.name },
        (path) => {
          const changed = { ...family };
          setAt(changed, [style.name], path);
          put([...way, name], changed);
        },
      ),
    );
    return group(
      name,
      styles,
      button(`Remove ${name}`, () => drop(way, name)),
    );
  });
  /** @param {string | undefined} path */
  const add = (path) => path && doc.change((keys) => listFont(keys, path));
  async function addInstalled() {
    const name = await askForText(
      "A font on this computer",
      "Its name, such as Georgia",
      "",
      "Add",
    );
    if (name) put([...way, name.toLowerCase()], name);
  }
  return group(
    label,
    families,
    fileField("Add a font", { sort: "font", value: "", from: doc.name }, add),
    button("Add an installed font", addInstalled),
  );
}

/** @type {Control} */
function icons({ label }, way) {
  const picture = { sort: /** @type {const} */ ("picture"), from: doc.name };
  const rows = namesAt(way).map((name) =>
    fileField(`{${name}}`, { ...picture, value: textOf(at([...way, name])) }, (path) =>
      path ? put([...way, name], path) : drop(way, name),
    ),
  );
  /** @param {string | undefined} path */
  async function add(path) {
    const stem = path?.replace(/^.*\/|\.\w+$/g, "").toLowerCase();
    const name =
      stem && (await askForText("Name the icon", "Text shows it as {name}", stem, "Add"));
    if (name) put([...way, name], path);
  }
  return group(label, rows, fileField("Add an icon", { ...picture, value: "" }, add));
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

/**
 * @param {Way} way
 * @returns {View}
 */
function cells(way) {
  const rows = namesAt(way).map((name) => {
    const value = at([...way, name]);
    /** @param {string} text */
    const change = (text) => put([...way, name], text, true);
    const isColour = /colou?r|tint/i.test(name);
    const control = isColour
      ? colourField(name, value, change, { plain: true })
      : field(name, liveBox(value, change));
    return line(
      control,
      remover(`Remove ${name}`, () => put([...way, name], undefined)),
    );
  });
  return [rows, adder(way, "column", "", "colour")];
}

/** @type {Control} */
function by({ label }, way) {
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
        cells([...table, value]),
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
    label,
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
  lines,
  like,
  fonts,
  icons,
  by,
  cells: ({ label }, way) => group(label, cells(way)),
};

export const cardForm = () => [
  strays(forms().card, [], ["kind", "format", "boxes", "back"]),
  form(forms().card, [], OWN),
];
