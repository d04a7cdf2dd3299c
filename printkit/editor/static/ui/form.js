// A form, from the fields that Python makes of a table of keys or of settings.

import { asKeys, asText, spelt, valueAt } from "../keys.js";
import { button, hint } from "./controls.js";
import { CONTROLS } from "./fields.js";
import { h } from "./view.js";

/** @import { Props, View } from "./view.js" */
/** @import { Field, Problem } from "../types.js" */

/**
 * What a form edits: a terrain, a hex, a box, a deck, or the settings of a build.
 * @typedef {object} Subject
 * @property {unknown} values By key.
 * @property {(key: string, value: any, isTyping: boolean) => unknown} set Without a value, the key
 *   is taken out.
 * @property {unknown} [inherited] By key, the values that it has where it gives none.
 * @property {(key: string) => readonly Problem[]} [faults]
 * @property {string | null} [from] The file that its paths start from.
 * @property {Record<string, Control>} [controls] Its own, by name. They go before the common ones.
 * @property {readonly string[]} [elsewhere] The keys that it may have besides the form's.
 * @property {boolean} [isLive] Whether text counts as it is typed, and not once its box is left.
 * @property {boolean} [hasTypes] Whether it holds numbers and booleans, and not only text.
 * @property {boolean} [showsFaults] Whether they are written under the controls, as well as marked.
 * @property {boolean} [showsHelp] The same for each key's help, which is otherwise a tooltip.
 */

/**
 * A field with its subject's value. `marks` are the props that show a fault, and to `set` a blank
 * takes the key out.
 * @typedef {Field & {
 *   subject: Subject,
 *   value: any,
 *   text: string,
 *   marks: Props,
 *   set: (value: unknown, isTyping?: boolean) => void,
 * }} Slot
 */

/** @typedef {(slot: Slot) => View} Control */

// Coming back to a control starts a new step of undo.
let visit = 0;
addEventListener("focusin", () => visit++);

/**
 * The run for a document's change, so that all that is typed into one control is undone together.
 * @param {boolean} isTyping
 * @param {...(string | number)} way What tells the value from the document's others.
 */
export const runOf = (isTyping, ...way) => (isTyping ? `${way.join("/")} ${visit}` : null);

/**
 * The class that marks something with these problems.
 * @param {readonly Problem[]} faults
 */
export const markOf = (faults) =>
  ["error", "warning"].find((level) => faults.some((fault) => fault.level === level)) ?? "";

/** @param {readonly Problem[]} faults */
export const faultLines = (faults) =>
  faults.map(({ level, message }) => h("p", { class: `fault ${level}` }, message));

/**
 * The fields of those names, in that order.
 * @param {readonly Field[]} fields
 * @param {...unknown} names
 */
export const fieldsNamed = (fields, ...names) =>
  names.flatMap((name) => fields.filter((each) => each.name === name));

/**
 * @param {Field} field
 * @param {Subject} subject
 */
function fieldView(field, subject) {
  const { name, control, help } = field;
  const value = valueAt(subject.values, name);
  const older = asText(valueAt(subject.inherited, name));
  const faults = subject.faults?.(name) ?? [];
  /** @type {Slot} */
  const slot = {
    ...field,
    ...(older && { usual: older, blank: "" }),
    subject,
    value,
    text: asText(value),
    marks: { "data-mark": markOf(faults), "aria-invalid": markOf(faults) === "error" && "true" },
    set: (given, isTyping = false) => subject.set(name, given === "" ? undefined : given, isTyping),
  };
  const source = older && h("i", {}, slot.text ? ` Inherited was ${older}.` : " Inherited.");
  const under = subject.showsHelp ? hint(help, source) : field.hint && hint(field.hint);
  return h(
    "div",
    { key: name, "data-key": name, "data-control": control, title: !under && help },
    (subject.controls?.[control] ?? CONTROLS[control] ?? CONTROLS.text)(slot),
    subject.showsFaults && faultLines(faults),
    under,
  );
}

/**
 * Just these fields, all in sight.
 * @param {readonly Field[]} fields
 * @param {Subject} subject
 * @param {string} layout A further class for forms.css.
 */
export const fieldsView = (fields, subject, layout = subject.showsHelp ? "explained" : "") =>
  fields.length > 0 &&
  h(
    "div",
    { class: `form ${layout}` },
    fields.map((field) => fieldView(field, subject)),
  );

/**
 * The keys that are given but that the subject can't have, each to be taken out.
 * @param {readonly Field[]} fields
 * @param {Subject} subject
 */
function straysView(fields, { values, elsewhere = [], set }) {
  const known = [...fields.map(({ name }) => name), ...elsewhere];
  return Object.keys(asKeys(values))
    .filter((key) => !known.includes(spelt(key)))
    .map((key) => {
      const remove = () => set(key, undefined, false);
      return button(`Take out “${key}”, which does nothing here`, remove, { class: "stray" });
    });
}

/**
 * The whole of a subject. If some fields are common, the rest are folded away under the names of
 * those that are given.
 * @param {readonly Field[]} fields
 * @param {Subject} subject
 * @param {View} more What else goes in the fold.
 */
export function formView(fields, subject, more = null) {
  const common = fields.filter((each) => each.is_common);
  if (common.length === 0) return [straysView(fields, subject), fieldsView(fields, subject)];
  const rest = fields.filter((each) => !each.is_common);
  const given = rest.filter(({ name }) => asText(valueAt(subject.values, name)));
  const labels = given.map(({ label }) => label.toLowerCase()).join(", ");
  const mark = markOf(rest.flatMap(({ name }) => subject.faults?.(name) ?? []));
  const title = h("summary", { class: `marked ${mark}` }, labels ? `More: ${labels}` : "More");
  return [
    straysView(fields, subject),
    fieldsView(common, subject),
    (rest.length > 0 || more) &&
      h("details", {}, title, h("div", {}, fieldsView(rest, subject), more)),
  ];
}
