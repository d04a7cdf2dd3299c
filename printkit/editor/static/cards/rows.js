// A deck's list of cards as a table. Each function gives a new list, which shares untouched rows.

import { isKeys } from "../keys.js";

/** @import { Deck, Row } from "./types.js" */

/**
 * What headings have in common if Python takes them for one column.
 * @param {string} heading
 */
export const columnName = (heading) =>
  heading
    .normalize()
    .toLowerCase()
    .replace(/[\s_]+/g, " ")
    .replace(/^ |[:* ]+$/g, "");

/** @type {(one: string, other: string) => boolean} */
export const isSameColumn = (one, other) => one === other || columnName(one) === columnName(other);

/**
 * @param {Deck} deck
 * @returns {readonly Row[]}
 */
export const rowsOf = ({ cards }) => (Array.isArray(cards) ? cards : []);

/** @param {Row | undefined} row */
const keysOf = (row) => (isKeys(row) ? Object.keys(row) : []);

/** @type {(row: Row | undefined, heading: string) => string | undefined} */
const keyFor = (row, heading) => keysOf(row).find((key) => isSameColumn(key, heading));

/** @param {readonly Row[]} rows */
export function headingsOf(rows) {
  const typed = [...new Set(rows.flatMap(keysOf))];
  return typed.filter((each, n) => typed.findIndex((other) => isSameColumn(each, other)) === n);
}

/**
 * @param {Row | undefined} row
 * @param {string} heading
 */
export function cellOf(row, heading) {
  const key = keyFor(row, heading);
  const value = row && key !== undefined ? row[key] : "";
  return typeof value === "string" ? value : JSON.stringify(value);
}

/**
 * @param {Row | undefined} row
 * @param {string} heading
 * @param {string} text
 * @returns {Row}
 */
function withCell(row, heading, text) {
  const key = keyFor(row, heading) ?? heading;
  const cells = Object.entries({ ...(isKeys(row) && row), [key]: text });
  return Object.fromEntries(cells.filter(([each]) => text || each !== key));
}

/**
 * The rows with just these columns, in this order. A file has no list of its columns, so where
 * the cells wouldn't tell, the first card gets them all, blank or not.
 * @param {readonly Row[]} rows
 * @param {readonly string[]} headings
 * @returns {Row[]}
 */
export function withHeadings(rows, headings) {
  if (JSON.stringify(headingsOf(rows)) === JSON.stringify(headings)) return [...rows];
  const [first, ...others] = rows;
  const cells = headings.map((heading) => {
    const key = keyFor(first, heading);
    return [heading, key === undefined ? "" : first[key]];
  });
  return [Object.fromEntries(cells), ...others];
}

/**
 * @param {readonly Row[]} rows
 * @param {string} heading
 * @param {string | null} renamed Null removes the column.
 * @returns {Row[]}
 */
export function withColumnRenamed(rows, heading, renamed) {
  return rows.map((row) => {
    const key = keyFor(row, heading);
    if (key === undefined) return row;
    const cells = Object.entries(row).map(([each, text]) => [each === key ? renamed : each, text]);
    return Object.fromEntries(cells.filter(([each]) => each !== null));
  });
}

/**
 * Lays a block of cells over the rows, and adds as many rows as that takes.
 * @param {readonly Row[]} rows
 * @param {number} top
 * @param {readonly string[]} headings One for each of the block's columns.
 * @param {readonly (readonly string[])[]} block
 */
export function withBlock(rows, top, headings, block) {
  const laid = [...rows];
  block.forEach((texts, n) => {
    let row = laid[top + n] ?? {};
    texts.forEach((text, column) => (row = withCell(row, headings[column], text)));
    laid[top + n] = row;
  });
  return Array.from(laid, (row) => row ?? {});
}

/**
 * @template T
 * @param {readonly T[]} list
 * @param {number} first
 * @param {number} last
 * @param {number} by 1 or -1.
 */
export function shifted(list, first, last, by) {
  const rest = [...list];
  const moved = rest.splice(first, last - first + 1);
  return [...rest.slice(0, first + by), ...moved, ...rest.slice(first + by)];
}
