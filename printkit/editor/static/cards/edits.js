// Changes to a deck's own cards: typing, pasting, and adding, moving or removing rows.

import { doc, setKeys } from "./deck.js";
import { isSameColumn, rowsOf, shifted, withBlock, withHeadings } from "./rows.js";
import { active, headings, rowCount, select, selection, sheet, span, table } from "./sheet.js";

/** @import { Row } from "./types.js" */

const rows = () => rowsOf(doc.data);

/**
 * @param {readonly Row[]} cards
 * @param {readonly string[]} columns
 * @param {string | null} run
 */
const setRows = (cards, columns = headings(), run = null) =>
  setKeys({ cards: withHeadings(cards, columns) }, run);

/**
 * @param {number} row
 * @param {string} heading A column is added if there is none of that name.
 * @param {string} text
 * @param {string | null} run
 */
export function setCell(row, heading, text, run = null) {
  const isThere = headings().some((each) => isSameColumn(each, heading));
  const columns = isThere ? headings() : [...headings(), heading];
  if (text || row < rowCount()) setRows(withBlock(rows(), row, [heading], [[text]]), columns, run);
}

/**
 * @param {string} heading A column is added if there is none of that name.
 * @param {[number, string][]} cells Each row's index, and its text.
 */
export function setColumn(heading, cells) {
  const isThere = headings().some((each) => isSameColumn(each, heading));
  const changed = cells.reduce(
    (all, [row, text]) => withBlock(all, row, [heading], [[text]]),
    rows(),
  );
  setRows(changed, isThere ? headings() : [...headings(), heading]);
}

/** @param {string} text What every selected cell is to hold. */
export function fillSelection(text) {
  const { top, bottom, left, right } = selection();
  const columns = headings().slice(left, right + 1);
  const last = text ? bottom : Math.min(bottom, rowCount() - 1);
  const block = span(top, last).map(() => columns.map(() => text));
  setRows(withBlock(rows(), top, columns, block));
}

/** The selected rows that are cards, as their first and last. */
export function selectedCards() {
  const { top, bottom } = selection();
  return { first: top, last: Math.min(bottom, rowCount() - 1) };
}

/** @type {(first: number, last: number) => void} */
function selectRows(first, last) {
  const { column } = active();
  select({ row: first, column }, { anchor: { row: last, column } });
}

/** It goes below the selected card, or at the end. */
export function addCard() {
  const row = Math.min(selection().bottom + 1, rowCount());
  const title = table()?.columns.find(({ became }) => became === "name")?.heading ?? "";
  const column = Math.max(
    0,
    headings().findIndex((each) => isSameColumn(each, title)),
  );
  setRows([...rows().slice(0, row), { [headings()[column]]: "New card" }, ...rows().slice(row)]);
  select({ row, column });
}

export function copyCards() {
  const { first, last } = selectedCards();
  setRows([...rows().slice(0, last + 1), ...rows().slice(first)]);
  selectRows(last + 1, 2 * last - first + 1);
}

export function deleteCards() {
  const { first, last } = selectedCards();
  setRows([...rows().slice(0, first), ...rows().slice(last + 1)]);
  const next = Math.min(first, rowCount() - 1);
  selectRows(next, next);
}

/** @param {number} by 1 or -1. */
export function canMoveCards(by) {
  const { first, last } = selectedCards();
  return first <= last && first + by >= 0 && last + by < rowCount();
}

/** @param {number} by */
export function moveCards(by) {
  const { first, last } = selectedCards();
  if (!canMoveCards(by)) return;
  setRows(shifted(rows(), first, last, by));
  selectRows(first + by, last + by);
}

/** Takes back what has been typed in the active cell. */
export function abandonTyping() {
  const before = sheet.now.typing?.before;
  sheet.set({ typing: null });
  if (before && doc.previous === before) doc.undo();
}
