// The controls for the settings that Python declares, of a build or of generating a map.

import { fieldsView } from "./form.js";

/** @import { Field, Fix } from "../types.js" */
/** @typedef {Readonly<Record<string, any>>} Values By name. One that is missing has its default. */
/** @typedef {(name: string, value: unknown) => unknown} Setter */

/** @param {Field} field */
const isSmall = ({ control, hint }) => !hint && ["text", "choice", "size"].includes(control);

/**
 * The small fields share rows at the top, and the others follow, a line each.
 * @param {readonly Field[]} fields
 * @param {Values} values
 * @param {Setter} set
 * @param {Values} [inherited] Those that take the place of the defaults.
 */
export function settingsView(fields, values, set, inherited) {
  const subject = { values, set, inherited, hasTypes: true };
  const small = fields.filter(isSmall);
  const others = fields.filter((each) => !isSmall(each));
  return [fieldsView(small, subject, "small"), fieldsView(others, subject)];
}

/**
 * Whether a setting is at anything but its default.
 * @param {Field} field
 * @param {Values} values
 */
export function isChanged({ name, usual }, values) {
  const typed = [values[name] || []].flat().join(", ");
  return typed !== "" && typed !== usual;
}

/**
 * For `problemList`: a remedy that names a value for one of these settings gets a button.
 * A blank value puts the setting back to its default.
 * @param {readonly Field[]} fields
 * @param {Values} values
 * @param {Setter} set
 * @returns {(fix: Fix) => (() => unknown) | false}
 */
export function fixing(fields, values, set) {
  return ({ name, value }) => {
    const field = fields.find((each) => each.name === name);
    const now = values[name];
    if (!field) return false;
    if (value === "") return isChanged(field, values) && (() => set(name, undefined));
    if (now === value || (Array.isArray(now) && now.includes(value))) return false;
    const repeats = ["lines", "ticks"].includes(field.control);
    return () => set(name, repeats ? [...(now ?? []), value] : value);
  };
}
