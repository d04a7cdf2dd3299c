// Reading and changing a template's keys, however they were typed: `Colour` and `color` are one.

/** @import { Keys, Way } from "./types.js" */

/** @param {string} name */
const folded = (name) =>
  name
    .trim()
    .toLowerCase()
    .replace(/^color$/, "colour");

/** @type {(value: unknown) => value is Keys} */
export const isKeys = (value) => value instanceof Object && !Array.isArray(value);

/**
 * @param {any} holder
 * @param {string | number} step
 */
function typedAs(holder, step) {
  if (typeof step === "number" || !isKeys(holder) || Object.hasOwn(holder, step)) return step;
  return Object.keys(holder).find((name) => folded(name) === folded(step)) ?? step;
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
 * Sets a value, making whatever leads to it. Without a value, the key is taken out.
 * @param {any} holder
 * @param {Way} way
 * @param {unknown} value
 */
export function setAt(holder, [step, ...rest], value) {
  const name = typedAs(holder, step);
  if (rest.length > 0) {
    if (!(valueAt(holder, name) instanceof Object))
      holder[name] = typeof rest[0] === "number" ? [] : {};
    setAt(holder[name], rest, value);
  } else if (value !== undefined) holder[name] = value;
  else if (Array.isArray(holder)) holder.splice(Number(name), 1);
  else delete holder[name];
}

/**
 * For the keys that take one value or a list of them.
 * @param {unknown} value
 * @returns {any[]}
 */
export const listOf = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/** @param {unknown[]} values */
export const oneOrList = (values) => (values.length > 1 ? values : values[0]);

/** @param {unknown} value */
export const textOf = (value) => (typeof value === "string" ? value : "");

/**
 * Which of the kinds a box or a part is: the one whose key it has, even if that is still blank.
 * @param {unknown} keys
 * @param {Record<string, unknown>} kinds
 */
export function kindOf(keys, kinds) {
  const had = Object.keys(kinds).filter((kind) => valueAt(keys, kind) !== undefined);
  return had.find((kind) => valueAt(keys, kind) !== "") ?? had[0] ?? "";
}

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

/** @type {(way: Way, start: Way) => boolean} */
export const startsWith = (way, start) => start.every((step, n) => way[n] === step);
