// The controls for single values: words, numbers, colours and pairs. Each is given its way.

import { choice, field, iconButton, textBox } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { doc, levelAt, preview, put } from "./design.js";
import { halvesOf, written } from "./frames.js";
import { named, textOf, valueAt } from "./keys.js";

/** @import { Props, View } from "../ui/view.js" */
/** @import { Way } from "./types.js" */
/** @typedef {(text: string, isTyping: boolean) => unknown} Change */

/** @param {Way} way */
export const at = (way) => valueAt(doc.data, ...way);

/** @type {(way: Way) => Change} */
export const putting = (way) => (text, isTyping) => put(way, text || undefined, isTyping);

/** @param {Way} way */
export const marked = (way) => ({ "aria-invalid": levelAt(way) === "error" && "true" });

/** @type {(...children: View[]) => View} */
export const line = (...children) => h("div", { class: "template-line" }, children);

/** @type {(label: string, ...children: View[]) => View} */
export const group = (label, ...children) =>
  h("fieldset", { class: "template-group" }, h("legend", {}, label), children);

/**
 * A box whose text counts as it is typed.
 * @param {unknown} value
 * @param {Change} change
 * @param {Props} [props]
 */
export const liveBox = (value, change, props) =>
  textBox(textOf(value), (text) => change(text, true), {
    live: true,
    spellcheck: "false",
    autocomplete: "off",
    ...props,
  });

/**
 * The arrow keys step it. It takes text, since a length may have a unit.
 * @param {unknown} value
 * @param {Change} change
 * @param {Props} props
 */
export function numberBox(value, change, { step = 0.5, ...props }) {
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onkeydown(event) {
    const sign = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    const now = Number(event.target.value || props.placeholder || 0);
    if (!sign || Number.isNaN(now)) return;
    event.preventDefault();
    change((event.target.value = written(now + sign * step)), true);
  }
  return liveBox(value, change, { onkeydown, ...props });
}

/**
 * @param {Way} way
 * @param {string[]} labels
 * @param {readonly number[]} usual What a half that is left blank stands for.
 */
export function pairBoxes(way, labels, usual = [0, 0]) {
  const halves = halvesOf(at(way));
  return labels.map((label, n) => {
    /** @type {Change} */
    const change = (text) =>
      put(
        way,
        usual.map((each, m) => (m === n ? text : halves[m]) || written(each)),
        true,
      );
    return field(
      label,
      numberBox(halves[n], change, { placeholder: written(usual[n]), ...marked(way) }),
    );
  });
}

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
 * @param {string} label
 * @param {unknown} value
 * @param {Change} change
 * @param {Props} props
 */
export function proseField(label, value, change, props) {
  const menu = columnMenu(label, (column, element) => {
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
    change(box.value, false);
  });
  return line(field(label, liveBox(value, change, props)), menu);
}

/**
 * A word that may be one of some suggestions, or a column.
 * @param {string} label
 * @param {Way} way
 * @param {readonly string[]} suggestions
 * @param {Change} change
 */
export function wordField(label, way, suggestions, change = putting(way)) {
  const [value, columns] = [textOf(at(way)), Object.keys(preview().columns).map(named)];
  const other = [...suggestions, ...columns].includes(value) || !value ? [] : [value];
  const options = [["", "None"], ...other, ...suggestions, { group: "Columns", options: columns }];
  return field(
    label,
    choice(options, value, (text) => change(text, false), marked(way)),
  );
}

const painter = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * The colour as #rrggbb, if a browser can tell it. Tints and columns are for Python to work out.
 * @param {string} text
 */
function hexOf(text) {
  if (!CSS.supports("color", text)) return "";
  painter.fillStyle = text;
  return /^#/.test(String(painter.fillStyle)) ? String(painter.fillStyle) : "";
}

/**
 * @param {string} label
 * @param {unknown} value
 * @param {Change} change
 * @param {Props} props
 */
export function colourField(label, value, change, props = {}) {
  const hex = hexOf(textOf(value));
  const swatch = liveBox(hex || "#808080", change, {
    type: "color",
    class: `template-swatch ${hex ? "" : "unknown"}`,
    "aria-label": `Pick ${label}`,
  });
  const tint = /^(dark|deep|light|soft|pale|on) /.exec(textOf(value))?.[0] ?? "";
  const menu = !props.plain && columnMenu(label, (column) => change(tint + column, false));
  return line(field(label, liveBox(value, change, { ...props, plain: null })), swatch, menu);
}

/** @type {(label: string, onclick: () => unknown) => View} */
export const remover = (label, onclick) => iconButton("close", label, onclick);
