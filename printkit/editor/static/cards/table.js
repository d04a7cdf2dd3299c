// The cards as a table, which works as a spreadsheet does.

import { button, iconButton, listed } from "../ui/controls.js";
import { markOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { addColumn, columnHead } from "./columns.js";
import { followed } from "./deck.js";
import { addCard, canMoveCards, copyCards, deleteCards, moveCards } from "./edits.js";
import { selectedCards } from "./edits.js";
import { choosePicture, takingPictures } from "./pictures.js";
import { problemsOf, seen } from "./reading.js";
import { Scroller } from "./scrolling.js";
import { active, columnCalled, headings, lastRow, moves, nearest, rowCount } from "./sheet.js";
import { select, selection, sheet, span, table, textAt } from "./sheet.js";
import { sourceView } from "./source.js";
import { breakLine, focusTable, openCell, typingBox } from "./typing.js";

/** @import { Cell } from "./types.js" */

const ROW = 44; // pixels, as in the style sheet
const HEAD = 64;
const NUMBERS = 44;
const LETTER = 9; // about the width of one in a heading
const NEW_LINE = "M19 6v7H6m4-4-4 4 4 4";
// The least width of a column, and its share of any room that is left.
const [NARROW, USUAL, WIDE] = [
  [98, 0.1],
  [140, 1],
  [240, 3],
];

const scroller = new Scroller("cards table");

/** @param {string} heading */
function widthOf(heading) {
  const { became = "", is_blank } = columnCalled(heading) ?? {};
  const role = became || (is_blank ? heading : "");
  if (["text", "flavour"].includes(role)) return WIDE;
  const [least, share] = ["count", "cost", "stat", "strength"].includes(role) ? NARROW : USUAL;
  // Headings that start alike can only be told apart whole.
  return [Math.max(least, Math.min(heading.length * LETTER + 20, WIDE[0])), share];
}

// The cell is on the page only after the redraw that its selection has asked for.
moves.addEventListener("moved", () =>
  queueMicrotask(() => {
    const shown = sheet.now.isGrowing ? nearest(sheet.now.anchor) : active();
    scroller.reveal(shown.row * ROW, HEAD + (shown.row + 1) * ROW + 2);
    const { element } = scroller;
    const head = element?.querySelectorAll("[role=columnheader]")[shown.column + 1];
    if (!element || !(head instanceof HTMLElement)) return;
    const least = head.offsetLeft + head.offsetWidth - element.clientWidth;
    element.scrollLeft = Math.min(head.offsetLeft - NUMBERS, Math.max(element.scrollLeft, least));
  }),
);

/**
 * A click selects a cell, and another opens it. With Shift or by dragging, the selection grows.
 * @param {MouseEvent} event
 * @param {Cell} cell
 */
function press(event, cell) {
  if (event.button !== 0) return;
  // The box over the active cell is to have the focus, and not this.
  event.preventDefault();
  const { row, column } = active();
  const isActive = row === cell.row && column === cell.column;
  if (event.shiftKey) select(active(), { anchor: cell, isGrowing: true });
  else if (isActive && (event.detail > 1 || isSecondTap())) openCell();
  else select(cell);
  focusTable();
}

/** A finger can't double click, so a second tap opens the cell. */
const isSecondTap = () => matchMedia("(pointer: coarse)").matches && isHeld();

/** @param {Cell} cell */
function cellView(cell) {
  const { top, bottom, left, right } = selection();
  const { row, column } = cell;
  const isSelected = row >= top && row <= bottom && column >= left && column <= right;
  const heading = headings()[column];
  const isSpare = row === rowCount() && column === 0;
  return h(
    "div",
    {
      role: "gridcell",
      "aria-selected": String(isSelected),
      class: columnCalled(heading)?.is_hidden && "cards-unused",
      "data-hint": isSpare && "Type or paste here",
      /** @param {MouseEvent} event */
      onmousedown: (event) => press(event, cell),
      /** @param {MouseEvent} event */
      onmouseenter: ({ buttons }) =>
        buttons === 1 && !sheet.now.typing && isHeld() && sheet.set({ anchor: cell }),
    },
    h("span", { dir: "auto" }, textAt(cell)),
  );
}

/** Whether the last press was on a cell. */
const isHeld = () => document.activeElement?.id === "cards-box";

/**
 * @param {number} row
 * @param {number | undefined} card The index of the card that it became.
 */
function rowView(row, card) {
  const problems = card === undefined ? [] : problemsOf(card);
  const last = headings().length - 1;
  /** @param {MouseEvent} event */
  const onmousedown = (event) => {
    event.preventDefault();
    const at = { row: event.shiftKey ? active().row : row, column: 0 };
    select(at, { anchor: { row, column: last } });
    focusTable();
  };
  const title = problems.map(({ message }) => message).join("\n");
  const number = row < rowCount() ? (table()?.numbers[row] ?? row + 1) : "+";
  return h(
    "div",
    {
      key: row,
      role: "row",
      "aria-rowindex": row + 2,
      class: `cards-row ${markOf(problems)} ${row === active().row ? "cards-active" : ""}`,
      style: { top: `${HEAD + row * ROW}px` },
      ...takingPictures(() => select({ row, column: active().column })),
    },
    h("div", { role: "rowheader", title, onmousedown }, number),
    span(0, last).map((column) => cellView({ row, column })),
  );
}

function grid() {
  const widths = headings().map(widthOf);
  const tracks = widths.map(([least, share]) => `minmax(${least}px, ${share}fr)`);
  const { first, last } = scroller.rows(ROW, followed() ? rowCount() : lastRow() + 1, 6);
  const cards = new Map(
    seen.now.reading?.cards.flatMap((card, n) =>
      card.table === sheet.now.table && card.row >= first && card.row <= last
        ? [[card.row, n]]
        : [],
    ),
  );
  const corner = h("div", { role: "columnheader", "aria-label": "Row" });
  const style = {
    gridTemplateColumns: `${NUMBERS}px ${tracks.join(" ")}`,
    minWidth: `${widths.reduce((sum, [least]) => sum + least, NUMBERS)}px`,
    height: `${HEAD + (lastRow() + 2) * ROW}px`,
  };
  return h(
    "div",
    // The key keeps it from taking over the empty table's element, which nothing measures.
    { key: "grid", class: "cards-table", ...scroller.props },
    h(
      "div",
      { role: "grid", "aria-label": "The table of cards", "aria-rowcount": lastRow() + 2, style },
      h("div", { role: "row", class: "cards-head" }, corner, headings().map(columnHead)),
      span(first, last).map((row) => rowView(row, cards.get(row))),
      h(
        "div",
        { class: "cards-row cards-cursor", style: { top: `${HEAD + active().row * ROW}px` } },
        typingBox(),
      ),
    ),
  );
}

function tools() {
  const { first, last } = selectedCards();
  const disabled = first > last;
  const cards = last > first ? `${last - first + 1} cards` : "the card";
  const andType = (/** @type {() => unknown} */ add) => async () =>
    (await add()) !== false && focusTable();
  // After a click, a space typed for a cell would press the button again. From the keyboard, that
  // is what is wanted.
  const byClick = (/** @type {() => unknown} */ act) => (/** @type {UIEvent} */ event) => {
    act();
    if (event.detail > 0) focusTable();
  };
  /** @type {(way: string, by: number) => import("../ui/view.js").View} */
  const mover = (way, by) =>
    iconButton(
      way,
      `Move ${cards} ${way}`,
      byClick(() => moveCards(by)),
      { disabled: !canMoveCards(by) },
    );
  return h(
    "div",
    { class: "cards-tools" },
    button("Add a card", andType(addCard)),
    iconButton("copy", `Copy ${cards}`, andType(copyCards), { disabled }),
    iconButton("remove", `Delete ${cards}`, byClick(deleteCards), { disabled }),
    mover("up", -1),
    mover("down", 1),
    button("Picture", choosePicture, { title: "Or drop a picture on a card" }),
    iconButton(NEW_LINE, "New line in the cell (Shift+Enter)", breakLine, {
      /** @param {MouseEvent} event */
      onmousedown: (event) => event.preventDefault(),
    }),
    h("p"),
    button("Add a column", andType(addColumn)),
  );
}

function tabStrip() {
  const tables = seen.now.reading?.tables ?? [];
  const tabs = tables.map(({ name }, n) =>
    button(name, () => select({ row: 0, column: 0 }, { table: n }), {
      "aria-pressed": String(n === sheet.now.table),
    }),
  );
  return tables.length > 1 && h("div", { class: "cards-tabs" }, tabs);
}

function projectView() {
  const labels = listed(seen.now.ofProject);
  const words = `The project sets ${labels} for this deck. See its Settings on the Start tab.`;
  return labels && h("div", { class: "cards-tools" }, h("p", {}, words));
}

export const tableView = () => [
  followed() ? sourceView() : tools(),
  projectView(),
  headings().length > 0 ? grid() : h("div", { class: "cards-table" }),
  tabStrip(),
];
