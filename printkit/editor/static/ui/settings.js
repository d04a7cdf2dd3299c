// The controls for the settings that Python declares, of a build or of generating a map.

import { ownFiles } from "../project.js";
import { choice, field, row, textBox, tick } from "./controls.js";
import { h } from "./view.js";

/** @import { View } from "./view.js" */
/** @import { Control, Fix } from "../types.js" */
/** @typedef {Readonly<Record<string, any>>} Values By name. One that is missing has its default. */
/** @typedef {(name: string, value: unknown) => unknown} Setter */

/**
 * @typedef {object} Particulars
 * @property {string} [hint] What to show under it.
 * @property {string} [other] An example of a value that may be typed in place of a choice.
 * @property {[string, string][]} [needs] It does nothing unless one of these settings has that
 *   value, or any value where that is blank.
 */
/** @typedef {Control & Particulars} Setting */

const PER_ROW = 2;

/** @type {Record<Control["type"], (control: Setting, value: any, set: (value: unknown) => unknown) => View>} */
const WIDGETS = {
  text: ({ label, blank }, value, set) =>
    field(
      label,
      textBox(value, (text) => set(text.trim()), { placeholder: blank }),
    ),
  choice: ({ label, choices = [], initial = "", other }, value, set) => {
    const isOther = Boolean(other && value) && !choices.some(([name]) => name === value);
    const options = other ? [...choices, [other, "Another size"]] : choices;
    const chosen = isOther ? other : value || initial;
    const own = { "aria-label": "Width and height", placeholder: other };
    return [
      field(label, choice(options, chosen, set, { "aria-label": label })),
      isOther && textBox(value, (text) => set(text.trim()), own),
    ];
  },
  file: ({ label, kind = "", blank = "", choices = [] }, value, set) => {
    const options = [["", blank], ...ownFiles(kind), { group: "Built in", options: choices }];
    return field(label, choice(options, value ?? "", set, { "aria-label": label }));
  },
  tick: ({ label, inverted = false }, value, set) =>
    tick(label, Boolean(value) !== inverted, (on) => set(on !== inverted)),
  lines: ({ label, blank }, value, set) => {
    /** @param {string} text */
    const change = (text) => set(text.split("\n").filter((line) => line.trim()));
    return field(label, textBox(value?.join("\n"), change, { rows: 2, placeholder: blank }));
  },
  ticks: ({ label, choices = [], initial }, value, set) => {
    /** @type {string[]} */
    const chosen = value?.length ? value : initial ? [initial] : [];
    const ticks = choices.map(([name, called]) =>
      tick(called, chosen.includes(name), (on) =>
        set(on ? [...chosen, name] : chosen.filter((each) => each !== name)),
      ),
    );
    return h("fieldset", {}, h("legend", {}, label), ticks);
  },
};

/**
 * The small fields share rows at the top, and the others follow, a line each.
 * @param {readonly Setting[]} controls
 * @param {Values} values
 * @param {Setter} set
 */
export function settingsView(controls, values, set) {
  /** @param {Setting} control */
  const drawn = (control) => {
    const { name, type, help, hint } = control;
    const widget = WIDGETS[type](control, values[name], (value) => set(name, value));
    const props = { key: name, class: "setting", title: !hint && help };
    return h("div", props, widget, hint && h("p", { class: "hint" }, hint));
  };
  const small = controls.filter(({ type, hint }) => !hint && ["text", "choice"].includes(type));
  const rows = [];
  for (let n = 0; n < small.length; n += PER_ROW)
    rows.push(row(small.slice(n, n + PER_ROW).map(drawn)));
  return [rows, controls.filter((each) => !small.includes(each)).map(drawn)];
}

/**
 * Whether a setting is at anything but its default.
 * @param {Setting} control
 * @param {Values} values
 */
export function isChanged({ name, initial = "" }, values) {
  const typed = [values[name] || []].flat().join(", ");
  return typed !== "" && typed !== initial;
}

/**
 * For `problemList`: a remedy that names a value for one of these settings gets a button.
 * A blank value puts the setting back to its default.
 * @param {readonly Setting[]} controls
 * @param {Values} values
 * @param {Setter} set
 * @returns {(fix: Fix) => (() => unknown) | false}
 */
export function fixing(controls, values, set) {
  return ({ name, value }) => {
    const control = controls.find((each) => each.name === name);
    const now = values[name];
    if (!control) return false;
    if (value === "") return isChanged(control, values) && (() => set(name, undefined));
    if (now === value || (Array.isArray(now) && now.includes(value))) return false;
    const repeats = control.type === "lines" || control.type === "ticks";
    return () => set(name, repeats ? [...(now ?? []), value] : value);
  };
}
