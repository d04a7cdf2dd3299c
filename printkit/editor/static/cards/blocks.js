// Blocks of cells, as spreadsheet programs put them on the clipboard.

import { columnName, isSameColumn } from "./rows.js";

// A cell is quoted only if it has to be. Any other quotes are part of its text.
const CELL = /(?:"((?:[^"]|"")*)"(?=[\t\n]|$)|[^\t\n]*)/y;
const NEEDS_QUOTES = /[\t\n]|""/;

/**
 * @param {string} pasted
 * @returns {string[][]} Its rows, all of one length.
 */
export function blockIn(pasted) {
  const text = pasted.replace(/\r\n?/g, "\n").replace(/\n+$/, "");
  /** @type {string[][]} */
  const rows = [[]];
  for (let at = 0; at <= text.length; at = CELL.lastIndex + 1) {
    CELL.lastIndex = at;
    const [whole, inner = ""] = CELL.exec(text) ?? [""];
    rows[rows.length - 1].push(NEEDS_QUOTES.test(inner) ? inner.replaceAll('""', '"') : whole);
    if (text[CELL.lastIndex] === "\n") rows.push([]);
  }
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  return rows.map((row) => Array.from({ length: width }, (_, n) => row[n] ?? ""));
}

/** @param {string} text */
const quoted = (text) => (/[\t\n]|^"|""/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** @param {readonly (readonly string[])[]} block */
export const blockText = (block) => block.map((row) => row.map(quoted).join("\t")).join("\n");

/**
 * The column that a pasted heading means: its own name, or a usual other word for it.
 * @param {string} pasted
 * @param {readonly string[]} headings
 * @param {Record<string, string[]>} synonyms
 */
export function columnMeant(pasted, headings, synonyms) {
  const families = Object.entries(synonyms).map(([name, others]) => [name, ...others]);
  const family = families.find((words) => words.includes(columnName(pasted))) ?? [];
  return (
    headings.find((heading) => isSameColumn(heading, pasted)) ??
    headings.find((heading) => family.includes(columnName(heading)))
  );
}

/**
 * Whether the block starts with headings.
 * @param {readonly string[][]} block
 * @param {readonly string[]} headings The table's.
 * @param {Record<string, string[]>} synonyms
 * @returns {"yes" | "maybe" | "no"}
 */
export function startsWithHeadings([first, ...others], headings, synonyms) {
  const cells = first.filter((cell) => cell.trim());
  const isValue = (/** @type {string} */ cell) => /^[-+\d\s.,]+$|[.!?\n]\s*$|.{40}/.test(cell);
  if (others.length === 0 || cells.length === 0 || cells.some(isValue)) return "no";
  const usual = [...headings, ...Object.keys(synonyms)];
  const known = cells.filter((cell) => columnMeant(cell, usual, synonyms));
  // A card may well be called Attack, but hardly Name.
  const areOwn = cells.every((cell) => headings.some((heading) => isSameColumn(heading, cell)));
  if (areOwn || (known.length > 1 && known.length * 2 >= cells.length)) return "yes";
  const topsNumbers = first.some((cell, n) => cell && others.every((row) => /^\d+$/.test(row[n])));
  return known.length > 0 || topsNumbers ? "maybe" : "no";
}

/**
 * The heading, with a number after it if it is taken.
 * @param {string} wanted
 * @param {readonly string[]} taken
 */
export function freeHeading(wanted, taken) {
  let heading = wanted;
  for (let n = 2; taken.some((each) => isSameColumn(each, heading)); n++)
    heading = `${wanted} ${n}`;
  return heading;
}
