// Changes to a deck's own cards: typing, pasting, and adding, moving or removing rows.

import { counted } from "../ui/controls.js";
import { ask, toast } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { blockIn, columnMeant, freeHeading, startsWithHeadings } from "./blocks.js";
import { doc, isUntouched, known, setKeys } from "./deck.js";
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

const [HEADINGS, A_CARD] = ["Headings", "A card"];

/**
 * Pastes at the selection. A block with headings goes into the columns that they name.
 * @param {string} text
 */
export async function paste(text) {
  const block = blockIn(text);
  if (block.length === 1 && block[0].length === 1) return fillSelection(block[0][0]);
  const { top, left } = selection();
  let doubt = startsWithHeadings(block, headings(), known.now.synonyms);
  if (doubt === "maybe") {
    const first = h("p", {}, block[0].filter(Boolean).join(" · "));
    const answer = await ask("What is the first row?", first, HEADINGS, A_CARD);
    if (!answer) return;
    doubt = answer === HEADINGS ? "yes" : "no";
  }
  const cells = doubt === "yes" ? block.slice(1) : block;
  // The card and the columns that a new deck starts with make way for a whole table.
  const replaces = doubt === "yes" && isUntouched();
  const before = replaces ? [] : headings();
  const columns = doubt === "yes" ? named(block[0], before) : from(left, block[0].length);
  const all = [...new Set([...before, ...columns])];
  const row = replaces ? 0 : top;
  setRows(withBlock(replaces ? [] : rows(), row, columns, cells), all);
  const indexes = columns.map((each) => all.indexOf(each));
  const anchor = { row: row + cells.length - 1, column: Math.max(...indexes) };
  select({ row, column: Math.min(...indexes) }, { anchor });
  if (doubt === "yes") toast(`Pasted ${counted(cells.length, "card")}, under their headings`);
}

/**
 * A column for each pasted heading: one of those there are, or a new one.
 * @param {readonly string[]} pasted
 * @param {readonly string[]} there
 */
function named(pasted, there) {
  /** @type {string[]} */
  const columns = [];
  const exact = pasted.map((cell) => there.find((each) => isSameColumn(each, cell)));
  for (const [n, cell] of pasted.entries()) {
    const free = there.filter(
      (each) => !columns.includes(each) && (each === exact[n] || !exact.includes(each)),
    );
    const heading = cell.trim().replace(/\s+/g, " ") || `column ${n + 1}`;
    const meant = columnMeant(heading, free, known.now.synonyms);
    columns.push(meant ?? freeHeading(heading, [...there, ...columns]));
  }
  return columns;
}

/**
 * So many columns from that one on, with new ones past the last.
 * @param {number} left
 * @param {number} width
 */
function from(left, width) {
  const all = [...headings()];
  while (all.length < left + width) all.push(freeHeading(`column ${all.length + 1}`, all));
  return all.slice(left, left + width);
}

/** Takes back what has been typed in the active cell. */
export function abandonTyping() {
  const before = sheet.now.typing?.before;
  sheet.set({ typing: null });
  if (before && doc.previous === before) doc.undo();
}
