// The table in view: its cells, which of them are selected, and where it is scrolled to.

import { Part } from "../ui/state.js";
import { doc, followed } from "./deck.js";
import { seen } from "./reading.js";
import { cellOf, headingsOf, isSameColumn, rowsOf } from "./rows.js";

/** @import { Cell, Deck, Row } from "./types.js" */

const START = {
  table: 0,
  at: { row: 0, column: 0 },
  /** The other corner of the selection. */
  anchor: { row: 0, column: 0 },
  /** Whether that corner is the one that last moved. */
  isGrowing: false,
  /** The column that Enter goes back to, after some Tabs. */
  firstColumn: /** @type {number | null} */ (null),
  /**
   * While a cell is typed in: the deck as it was before, and whether arrows move the caret.
   * @type {{before: Deck, run: string, hasCaret: boolean} | null}
   */
  typing: null,
};
export const sheet = new Part("cards sheet", START);

export const table = () => seen.now.reading?.tables[sheet.now.table];

/** @type {WeakMap<readonly Row[], string[]>} */
const headingsFor = new WeakMap();

/** @returns {readonly string[]} */
export function headings() {
  if (followed()) return table()?.columns.map(({ heading }) => heading) ?? [];
  const rows = rowsOf(doc.data);
  const found = headingsFor.get(rows) ?? headingsOf(rows);
  headingsFor.set(rows, found);
  return found.length > 0 ? found : ["name", "text"];
}

/** @param {string} heading */
export const columnCalled = (heading) =>
  table()?.columns.find((each) => isSameColumn(each.heading, heading));

export const rowCount = () => (followed() ? (table()?.rows ?? []) : rowsOf(doc.data)).length;

/** Below a deck's own cards is a spare row, in which to type the next. */
export const lastRow = () => (followed() ? Math.max(0, rowCount() - 1) : rowCount());

/** @param {Cell} cell */
export const textAt = ({ row, column }) =>
  followed()
    ? (table()?.rows[row]?.[column] ?? "")
    : cellOf(rowsOf(doc.data)[row], headings()[column] ?? "");

/** @type {(n: number, most: number) => number} */
const within = (n, most) => Math.max(0, Math.min(n, most));

/** @type {(cell: Cell) => Cell} */
export const nearest = ({ row, column }) => ({
  row: within(row, lastRow()),
  column: within(column, headings().length - 1),
});

/** The cell that typing goes into. */
export const active = () => nearest(sheet.now.at);

export function selection() {
  const [one, other] = [active(), nearest(sheet.now.anchor)];
  return {
    top: Math.min(one.row, other.row),
    bottom: Math.max(one.row, other.row),
    left: Math.min(one.column, other.column),
    right: Math.max(one.column, other.column),
  };
}

/** @type {(first: number, last: number) => number[]} */
export const span = (first, last) => Array.from({ length: last - first + 1 }, (_, n) => first + n);

export function selectedTexts() {
  const { top, bottom, left, right } = selection();
  return span(top, bottom).map((row) => span(left, right).map((column) => textAt({ row, column })));
}

/** The index of the card that the active row became, or -1. */
export function activeCard() {
  const { row } = active();
  const cards = seen.now.reading?.cards ?? [];
  return cards.findIndex((card) => card.table === sheet.now.table && card.row === row);
}

/** Sends "moved" when the user goes to another cell, so that it and its card come into view. */
export const moves = new EventTarget();

/**
 * @param {Cell} at
 * @param {Partial<typeof START>} others
 */
export function select(at, others = {}) {
  sheet.set({ at, anchor: at, isGrowing: false, firstColumn: null, typing: null, ...others });
  moves.dispatchEvent(new Event("moved"));
}

/** @param {number} index */
export function selectCard(index) {
  const card = seen.now.reading?.cards[index];
  if (card) select({ row: card.row, column: active().column }, { table: card.table });
}

doc.addEventListener("travel", () => sheet.set({ typing: null }));
doc.addEventListener("load", () => sheet.set({ typing: null }));
export const backToTheTop = () => select(START.at, START);
