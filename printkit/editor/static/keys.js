// Reading and changing a file's keys, however they were typed: `Colour` and `color` are one, and a
// lone value stands for a list of one. A key called "constructor" must act like any other.

import { fold } from "./files/names.js";

/** @typedef {Record<string, any>} Keys */
/** @typedef {readonly (string | number)[]} Way The keys and indexes that lead to a value. */

const NO = ["", "false", "no", "n", "off", "0", "0.0", "-", "falsch", "faux", "falso"];

/** @param {string} key */
export const spelt = (key) => (fold(key) === "color" ? "colour" : fold(key));

/** @type {(value: unknown) => value is Keys} */
export const isKeys = (value) => value instanceof Object && !Array.isArray(value);

/** @type {(value: unknown) => Keys} */
export const asKeys = (value) => (isKeys(value) ? value : {});

/** @type {(value: unknown) => any[]} */
export const asList = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/** @param {unknown[]} values */
export const oneOrList = (values) => (values.length > 1 ? values : values[0]);

/** @type {(value: unknown) => string} Blank for anything but text. */
export const textOf = (value) => (typeof value === "string" ? value : "");

/**
 * @param {unknown} value
 * @returns {string} On one line, as a box shows it.
 */
export function asText(value) {
  if (Array.isArray(value)) return value.map(asText).join(", ");
  if (!isKeys(value)) return String(value ?? "");
  return asText(Object.entries(value).map(([key, each]) => `${key}: ${asText(each)}`));
}

/** @param {unknown} value */
export const isYes = (value) => !NO.includes(fold(asText(value)));

/** @param {unknown} value */
export const wordsIn = (value) => asList(value).map((each) => fold(asText(each)));

/**
 * @param {unknown} holder
 * @param {string | number} step
 */
function typedAs(holder, step) {
  if (typeof step === "number" || !isKeys(holder) || Object.hasOwn(holder, step)) return step;
  return Object.keys(holder).find((name) => spelt(name) === spelt(step)) ?? step;
}

/**
 * @param {any} value
 * @param {...(string | number)} way
 * @returns {any}
 */
export function valueAt(value, ...way) {
  for (const step of way) {
    const name = typedAs(value, step);
    value = value instanceof Object && Object.hasOwn(value, name) ? value[name] : undefined;
  }
  return value;
}

/**
 * @param {Keys} record
 * @param {string | number} key Exactly as the record has it.
 * @param {unknown} value With undefined, the key is removed.
 */
export function setValue(record, key, value) {
  const ordinary = { writable: true, enumerable: true, configurable: true };
  if (value === undefined) delete record[key];
  else Object.defineProperty(record, key, { value, ...ordinary });
}

/**
 * Sets a value, making whatever leads to it. Without a value, the key or the entry is taken out.
 * @param {any} holder
 * @param {Way} way
 * @param {unknown} value
 */
export function setAt(holder, [step, ...rest], value) {
  const name = typedAs(holder, step);
  if (rest.length > 0) {
    if (!(valueAt(holder, name) instanceof Object))
      setValue(holder, name, typeof rest[0] === "number" ? [] : {});
    setAt(holder[name], rest, value);
  } else if (value === undefined && Array.isArray(holder)) holder.splice(Number(name), 1);
  else setValue(holder, name, value);
}

/**
 * A copy with one key changed where it stands, added at the end or, without a value, left out.
 * @param {unknown} keys
 * @param {string} key
 * @param {unknown} value
 */
export function withValue(keys, key, value) {
  const copy = { ...asKeys(keys) };
  setAt(copy, [key], value);
  return copy;
}

/**
 * Named entries, whether they are a mapping, a list of names and mappings, or one name.
 * @param {unknown} value
 * @returns {[string, any][]}
 */
export const namedIn = (value) =>
  asList(value)
    .flatMap((each) => Object.entries(typeof each === "string" ? { [each]: {} } : asKeys(each)))
    .map(([name, keys]) => [name, keys ?? {}]);

/**
 * Those entries as a value. A list of bare names stays one for as long as it can.
 * @param {[string, unknown][]} entries
 * @param {unknown} before
 */
export function asNamed(entries, before) {
  if (entries.length === 0) return undefined;
  const areBare = entries.every(([, keys]) => !Array.isArray(keys) && asText(keys) === "");
  return Array.isArray(before) && areBare
    ? entries.map(([name]) => name)
    : Object.fromEntries(entries);
}
