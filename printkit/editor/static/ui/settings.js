// The controls for the settings that Python declares, of a build or of generating a map.

import { ownFiles } from "../project.js";
import { choice, field, row, textBox, tick } from "./controls.js";
import { h } from "./view.js";

/** @import { View } from "./view.js" */
/** @import { Control, Fix } from "../types.js" */
/** @typedef {Readonly<Record<string, any>>} Values By name. One that is missing has its default. */
/** @typedef {(name: string, value: unknown) => unknown} Setter */

const PER_ROW = 2;

/** @type {Record<Control["type"], (control: Control, value: any, set: (value: unknown) => unknown) => View>} */
const WIDGETS = {
  text: ({ label, blank }, value, set) =>
    field(
      label,
      textBox(value, (text) => set(text.trim()), { placeholder: blank }),
    ),
  choice: ({ label, choices = [], initial = "" }, value, set) =>
    field(label, choice(choices, value || initial, set)),
  file: ({ label, kind = "", blank = "" }, value, set) =>
    field(label, choice([["", blank], ...ownFiles(kind)], value ?? "", set)),
  tick: ({ label, inverted = false }, value, set) =>
    tick(label, Boolean(value) !== inverted, (on) => set(on !== inverted)),
  lines: ({ label, blank }, value, set) => {
    /** @param {string} text */
    const change = (text) => set(text.split("\n").filter((line) => line.trim()));
    return field(label, textBox(value?.join("\n"), change, { rows: 2, placeholder: blank }));
  },
  ticks: ({ label, choices = [], initial }, value, set) => {
    /** @type {string[]} */
    const chosen = value ?? (initial ? [initial] : []);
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
 * @param {readonly Control[]} controls
 * @param {Values} values
 * @param {Setter} set
 */
export function settingsView(controls, values, set) {
  /** @param {Control} control */
  const drawn = (control) => {
    const { name, type, help } = control;
    const widget = WIDGETS[type](control, values[name], (value) => set(name, value));
    return h("div", { key: name, class: "setting", title: help }, widget);
  };
  const small = controls.filter(({ type }) => type === "text" || type === "choice");
  const rows = [];
  for (let n = 0; n < small.length; n += PER_ROW)
    rows.push(row(small.slice(n, n + PER_ROW).map(drawn)));
  return [rows, controls.filter((each) => !small.includes(each)).map(drawn)];
}

/**
 * For `problemList`: a remedy that names a value for one of these settings gets a button.
 * @param {readonly Control[]} controls
 * @param {Values} values
 * @param {Setter} set
 * @returns {(fix: Fix) => (() => unknown) | false}
 */
export function fixing(controls, values, set) {
  return ({ name, value }) => {
    const control = controls.find((each) => each.name === name);
    const now = values[name];
    if (!control || now === value || (Array.isArray(now) && now.includes(value))) return false;
    const repeats = control.type === "lines" || control.type === "ticks";
    return () => set(name, repeats ? [...(now ?? []), value] : value);
  };
}
