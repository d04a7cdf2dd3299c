// The deck's columns as a template names them, and the controls that put one into a value.

import { choice, row } from "../ui/controls.js";
import { choiceField, colourField, textField } from "../ui/fields.js";
import { preview } from "./design.js";

/** @import { Control, Slot } from "../ui/form.js" */

/**
 * What stands for the column in a template's text.
 * @param {string} column
 */
export const named = (column) =>
  /^[a-z][a-z0-9]*( [a-z0-9]+)*$/.test(column)
    ? `$${column.replaceAll(" ", "_")}`
    : `\${${column}}`;

/** @param {string} typed Such as $Card_colour or ${hp}. */
export const columnOf = (typed) =>
  typed
    .replace(/^[\s${]+|[\s}]+$/g, "")
    .replaceAll("_", " ")
    .toLowerCase();

export const namedColumns = () => Object.keys(preview().columns).map(named);

/**
 * A menu of the deck's columns.
 * @param {string} label That of the control that it serves.
 * @param {(text: string, menu: Element) => unknown} take It is given the column as $name.
 */
function columnMenu(label, take) {
  const options = [
    ["", "$"],
    ...Object.keys(preview().columns).map((column) => [named(column), column]),
  ];
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => target.value && take(target.value, target);
  const title = `Use a column for ${label}`;
  return choice(options, "", () => {}, {
    class: "template-dollar",
    "aria-label": title,
    title,
    onchange,
  });
}

/**
 * Text, into which a column can be put at the caret.
 * @param {Slot} slot
 * @param {import("../ui/view.js").Props} [props]
 */
export function proseField(slot, props) {
  const menu = columnMenu(slot.label, (column, element) => {
    const box = /** @type {HTMLInputElement} */ (
      element.parentElement?.querySelector("textarea, input")
    );
    // The text that a new box starts with is only there to be replaced.
    if (box.value === "Text") box.select();
    const isRunOn = /^\w/.test(box.value.slice(box.selectionEnd ?? 0)) && !column.endsWith("}");
    box.setRangeText(
      isRunOn ? `\${${column.slice(1)}}` : column,
      box.selectionStart ?? 0,
      box.selectionEnd ?? 0,
      "end",
    );
    slot.set(box.value);
  });
  return row(textField(slot, props), menu);
}

/** @type {Control} A column takes the colour's place, and keeps its tint. */
export function colourOrColumn(slot) {
  const tint = /^(dark|deep|light|soft|pale|on) /.exec(slot.text)?.[0] ?? "";
  return row(
    colourField(slot),
    columnMenu(slot.label, (column) => slot.set(tint + column)),
  );
}

/** @type {(slot: Slot, words: readonly string[]) => import("../ui/view.js").View} */
export const wordOrColumn = (slot, words) =>
  choiceField({ ...slot, blank: "None" }, [
    ...words,
    { group: "Columns", options: namedColumns() },
  ]);
