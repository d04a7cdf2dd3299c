// Reading and changing a game's keys, in whichever of their forms the file has them.

import { fold } from "../files/names.js";

/** @import { Keys, Value } from "./types.js" */

const NO = ["", "false", "no", "n", "off", "0", "0.0", "-", "falsch", "faux", "falso"];

/** @param {string} key */
const spelt = (key) => (fold(key) === "color" ? "colour" : fold(key));

/** @type {(value: Value | undefined) => Keys} */
export const asKeys = (value) => (typeof value === "object" && !Array.isArray(value) ? value : {});

/** @type {(value: Value | undefined) => Value[]} A lone value stands for a list of one. */
export const asList = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/** @type {(value: Value | undefined) => string[]} */
export const wordsIn = (value) => asList(value).map((each) => fold(asText(each)));

/** @type {(value: Value | undefined) => boolean} */
export const isYes = (value) => !NO.includes(fold(asText(value)));

/**
 * @param {Value | undefined} value
 * @returns {string} On one line, as a box shows it.
 */
export function asText(value = "") {
  if (typeof value === "string") return value;
  if (Array.isArray(value)) return value.map((each) => asText(each)).join(", ");
  return Object.entries(value)
    .map(([key, each]) => `${key}: ${asText(each)}`)
    .join(", ");
}

/** @type {(keys: Value | undefined, key: string) => Value | undefined} */
export const valueOf = (keys, key) =>
  Object.entries(asKeys(keys)).find(([each]) => spelt(each) === spelt(key))?.[1];

/**
 * The keys with one changed where it stands, added at the end or, without a value, left out.
 * @param {Value | undefined} keys
 * @param {string} key
 * @param {Value | undefined} value
 * @returns {Keys}
 */
export function withValue(keys, key, value) {
  const entries = Object.entries(asKeys(keys));
  const index = entries.findIndex(([each]) => spelt(each) === spelt(key));
  if (index < 0) entries.push([key, value]);
  else entries[index] = [entries[index][0], value];
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}

/**
 * Named entries, whether they are a mapping, a list of names and mappings, or one name.
 * @param {Value | undefined} value
 * @returns {[string, Value][]}
 */
export const namedIn = (value) =>
  asList(value).flatMap((each) =>
    typeof each === "string"
      ? [/** @type {[string, Value]} */ ([each, {}])]
      : Object.entries(asKeys(each)).map(
          ([name, keys]) => /** @type {[string, Value]} */ ([name, keys ?? {}]),
        ),
  );

/**
 * Those entries as a value. A list of bare names stays one for as long as it can.
 * @param {[string, Value][]} entries
 * @param {Value | undefined} before
 * @returns {Value | undefined}
 */
export function asNamed(entries, before) {
  if (entries.length === 0) return undefined;
  const areBare = entries.every(([, keys]) => !Array.isArray(keys) && asText(keys) === "");
  return Array.isArray(before) && areBare
    ? entries.map(([name]) => name)
    : Object.fromEntries(entries);
}
