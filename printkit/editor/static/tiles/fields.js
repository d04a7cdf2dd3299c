// The boxes of a form, each for one key of a hex, a tile or the set.

import { fileField } from "../files/uploads.js";
import { valueAt } from "../keys.js";
import { choice, field, textBox, tick } from "../ui/controls.js";

/** @import { Option } from "../ui/controls.js" */
/** @import { Props, View } from "../ui/view.js" */

export const NONE = { placeholder: "none" };

/**
 * @param {Record<string, any>} record What the form shows.
 * @param {(key: string, value: unknown, isTyped: boolean) => unknown} set
 * @param {(key: string) => boolean} isFaulty
 */
export function fieldsOf(record, set, isFaulty) {
  /** @param {string} key */
  const marked = (key) => ({ "aria-invalid": isFaulty(key) && "true" });
  /** @type {(parse: (text: string) => unknown, usual: Props) => (label: string, key: string, props?: Props) => View} */
  const box = (parse, usual) => (label, key, props) => {
    /** @param {string} text */
    const change = (text) => set(key, text === "" ? undefined : parse(text), true);
    const all = { live: true, ...usual, ...marked(key), ...props };
    return field(label, textBox(valueAt(record, key), change, all));
  };
  return {
    text: box(String, {}),
    number: box(Number, { type: "number", min: 0 }),
    /** @type {(label: string, key: string) => View} */
    flag: (label, key) =>
      tick(label, valueAt(record, key) === true, (on) => set(key, on || undefined, false)),
    /**
     * @param {string} label
     * @param {string} key
     * @param {readonly (readonly string[])[]} options
     */
    pick(label, key, options) {
      const now = String(valueAt(record, key) ?? "").toLowerCase();
      const all = options.some(([value]) => value === now) ? options : [now, ...options];
      /** @param {string} value */
      const change = (value) => set(key, value || undefined, false);
      return field(label, choice(all, now, change, marked(key)));
    },
    /**
     * @param {string} label
     * @param {string} key
     * @param {readonly Option[]} [others]
     */
    picture(label, key, others) {
      const value = valueAt(record, key) && String(valueAt(record, key));
      return fileField(label, { sort: "picture", value, others }, (path) => set(key, path, false));
    },
  };
}
