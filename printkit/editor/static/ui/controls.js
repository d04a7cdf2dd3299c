// The controls that forms are made of. Each shows a value, and says when the user changes it.

import { h, svg } from "./view.js";

/** @import { Props, View } from "./view.js" */

/**
 * A disabled button can still have the focus, so that pressing it a last time doesn't lose that.
 * @param {View} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} props
 */
export const button = (label, onclick, { disabled, ...props } = {}) =>
  h(
    "button",
    {
      type: "button",
      onclick: disabled ? null : onclick,
      "aria-disabled": !!disabled && "true",
      ...props,
    },
    label,
  );

/** @type {(label: View, control: View, props?: Props) => View} */
export const field = (label, control, props) =>
  h("label", { class: "field", ...props }, h("span", {}, label), control);

/** @type {(title: string, ...children: View[]) => View} */
export const section = (title, ...children) => h("section", {}, h("h2", {}, title), children);

/** @type {(title: string, ...children: View[]) => View} */
export const folded = (title, ...children) =>
  h("details", {}, h("summary", {}, title), h("div", {}, children));

/** @type {(...children: View[]) => View} */
export const hint = (...children) => h("p", { class: "hint" }, children);

/** @type {(...children: View[]) => View} */
export const row = (...children) => h("div", { class: "row" }, children);

/** @type {(label: string, ...children: View[]) => View} */
export const group = (label, ...children) =>
  h("fieldset", { class: "group" }, h("legend", {}, label), children);

/** @type {(id: string, values: readonly string[]) => View} For the boxes whose `list` is the id. */
export const suggestions = (id, values) =>
  h(
    "datalist",
    { id },
    values.map((value) => h("option", { value })),
  );

/**
 * A box for text. `change` is called once it is left or entered, or with `live` at every key.
 * @param {unknown} value
 * @param {(text: string) => unknown} change
 * @param {Props} props With `rows`, it takes several lines.
 */
export function textBox(value, change, { live, ...props } = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const tell = ({ target }) => change(target.value);
  const listener = live ? { oninput: tell } : { onchange: tell };
  return h(props.rows ? "textarea" : "input", { value, dir: "auto", ...listener, ...props });
}

/**
 * @param {View} label
 * @param {unknown} checked
 * @param {(on: boolean) => unknown} change
 * @param {Props} props
 */
export function tick(label, checked, change, props = {}) {
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target }) => change(target.checked);
  const box = h("input", { type: "checkbox", checked, onchange, ...props });
  return h("label", { class: "tick" }, box, label);
}

/** @typedef {string | readonly string[]} Option A value, or a value and its label. */
/** @typedef {{group: string, options: readonly Option[]}} OptionGroup */

/**
 * @param {Option | OptionGroup} option
 * @returns {View}
 */
function optionView(option) {
  if (typeof option === "object" && "group" in option) {
    const { group, options } = option;
    return options.length > 0 && h("optgroup", { label: group }, options.map(optionView));
  }
  const [value, label = value] = typeof option === "string" ? [option] : option;
  return h("option", { key: value, value }, label);
}

/**
 * @param {readonly (Option | OptionGroup)[]} options
 * @param {unknown} chosen
 * @param {(value: string) => unknown} change
 * @param {Props} props
 */
export function choice(options, chosen, change, props = {}) {
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => change(target.value);
  return h("select", { value: chosen, onchange, ...props }, options.map(optionView));
}

/** @type {(n: number, thing: string, things?: string) => string} */
export const counted = (n, thing, things = `${thing}s`) => `${n} ${n === 1 ? thing : things}`;

/** @param {readonly string[]} words */
export const listed = (words) => new Intl.ListFormat("en-GB").format(words);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} name */
export const tidy = (name) => String(name).trim().replace(/\s+/g, " ");

/**
 * Selects one line of a box's text, and scrolls to it.
 * @param {HTMLTextAreaElement} box
 * @param {number} line The first is 1.
 */
export function selectLine(box, line) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  // A browser scrolls to the caret as the box takes the focus, but not to a selection.
  box.blur();
  box.setSelectionRange(start, start);
  box.focus();
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
}

/** @param {Event} event */
export const isTyping = ({ target }) =>
  target instanceof Element &&
  target.matches("input:not([type=checkbox]), textarea, select, dialog *");

export const GLYPHS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  redo: "m15 5 5 5-5 5m5-5H10a5 5 0 0 0 0 10h3",
  left: "M4 4v5h5M4.5 9A8 8 0 1 1 4.5 15",
  right: "M20 4v5h-5m4.5 0A8 8 0 1 0 19.5 15",
  remove: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  close: "m6 6 12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  previous: "m15 5-7 7 7 7",
  next: "m9 5 7 7-7 7",
  up: "m5 15 7-7 7 7",
  down: "m5 9 7 7 7-7",
  lock: "M6 11h12v9H6zM8 11V8a4 4 0 0 1 8 0v3",
  folder: "M3 6h6l2 3h10v10H3z",
};

/** @param {string} d A path in a square of 24. */
export const glyph = (d) => svg("svg", { viewBox: "0 0 24 24" }, svg("path", { d }));

/**
 * @param {string} name One of GLYPHS, or else a path of its own in a square of 24.
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} props
 */
export function iconButton(name, label, onclick, props = {}) {
  const d = /** @type {Record<string, string>} */ (GLYPHS)[name] ?? name;
  return button(glyph(d), onclick, { class: "icon", "aria-label": label, title: label, ...props });
}
