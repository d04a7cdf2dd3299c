// The one box that lies over the active cell, and takes the table's keys and its clipboard.
// It is empty and unseen until something is typed, so accents and other scripts work as anywhere.

import { h } from "../ui/view.js";
import { blockIn } from "./blocks.js";
import { doc, followed } from "./deck.js";
import { abandonTyping, fillSelection, moveCards, setCell } from "./edits.js";
import { copySelection, paste } from "./pasting.js";
import { active, headings, lastRow, nearest, select, sheet, textAt } from "./sheet.js";
import { offerToCopy } from "./source.js";

/** @import { Cell } from "./types.js" */

const PAGE = 8; // rows
let runs = 0;

const box = () => /** @type {HTMLTextAreaElement | null} */ (document.querySelector("#cards-box"));

export const focusTable = () => box()?.focus({ preventScroll: true });

/** @param {boolean} hasCaret */
const begin = (hasCaret) =>
  sheet.set({
    anchor: active(),
    typing: { before: doc.data, run: `cell ${++runs}`, hasCaret },
  });

/** Opens the active cell, with the caret after its text. */
export function openCell() {
  if (followed()) return offerToCopy();
  const element = box();
  if (element) element.value = textAt(active());
  focusTable();
  return begin(true);
}

/** What is typed counts at once, so the card follows each key. */
function typed() {
  const element = box();
  if (!element) return;
  if (!sheet.now.typing) begin(false);
  const { row, column } = active();
  setCell(row, headings()[column], element.value, sheet.now.typing?.run);
}

export function breakLine() {
  if (!sheet.now.typing) openCell();
  const element = box();
  if (!element || followed()) return;
  element.setRangeText("\n", element.selectionStart, element.selectionEnd, "end");
  typed();
}

/**
 * Where a key leads from the active cell, if it is one that moves.
 * @param {KeyboardEvent} event
 * @param {Cell} from
 * @returns {Cell | undefined}
 */
function destination({ key, ctrlKey, metaKey }, { row, column }) {
  const far = ctrlKey || metaKey;
  const step = far ? Infinity : 1;
  /** @type {Record<string, Cell | undefined>} */
  const ways = {
    ArrowUp: { row: row - step, column },
    ArrowDown: { row: far ? Math.max(row, lastCard()) : row + 1, column },
    ArrowLeft: { row, column: column - step },
    ArrowRight: { row, column: column + step },
    PageUp: { row: row - PAGE, column },
    PageDown: { row: row + PAGE, column },
    Home: { row: far ? 0 : row, column: 0 },
    End: { row: far ? lastCard() : row, column: Infinity },
  };
  return ways[key] && nearest(ways[key]);
}

/**
 * @param {number} by
 * @returns {boolean} Whether there was a cell to go to. If not, the focus leaves the table.
 */
function tab(by) {
  const { row, column } = active();
  const width = headings().length;
  const next = row * width + column + by;
  if (next < 0 || next >= (lastRow() + 1) * width) return false;
  const at = { row: Math.floor(next / width), column: next % width };
  select(at, { firstColumn: at.row === row ? (sheet.now.firstColumn ?? column) : null });
  return true;
}

/**
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was the table's.
 */
function act(event) {
  const { key, shiftKey, altKey } = event;
  const command = (event.ctrlKey || event.metaKey) && !altKey ? key.toLowerCase() : "";
  const { typing, firstColumn, anchor } = sheet.now;
  const { row, column } = active();
  if (key === "Tab") return tab(shiftKey ? -1 : 1);
  if (key === "Enter" && (altKey || command || (shiftKey && typing))) breakLine();
  else if (key === "Enter")
    select(nearest({ row: row + (shiftKey ? -1 : 1), column: firstColumn ?? column }));
  else if (key === "Escape" && typing) abandonTyping();
  else if (key === "Escape") leave();
  else if (command === "z") (shiftKey ? doc.redo : doc.undo)();
  else if (command === "y") doc.redo();
  else if (key === "F2" && !typing) openCell();
  else if (typing && (typing.hasCaret || shiftKey || !key.startsWith("Arrow"))) return false;
  else if (altKey && /^Arrow(Up|Down)$/.test(key) && !followed())
    moveCards(key === "ArrowUp" ? -1 : 1);
  else if (command === "a")
    sheet.set({ at: { row: 0, column: 0 }, anchor: { row: lastCard(), column: Infinity } });
  else if (key === "Delete" || key === "Backspace") change(() => fillSelection(""));
  else if (followed() && key.length === 1 && !command) offerToCopy();
  else {
    // With Shift, the active cell stays, and the selection's other corner moves.
    const to = destination(event, shiftKey ? nearest(anchor) : active());
    if (to) select(shiftKey ? active() : to, { anchor: to, isGrowing: shiftKey });
    return Boolean(to);
  }
  return true;
}

const lastCard = () => lastRow() - Number(!followed());

/** @param {() => unknown} edit */
const change = (edit) => (followed() ? offerToCopy() : edit());

/** Tab stays within the table, so Escape is the way out. */
const leave = () =>
  /** @type {HTMLElement | null} */ (document.querySelector(".cards-tools button"))?.focus();

/** @param {ClipboardEvent} event */
function onpaste(event) {
  const text = event.clipboardData?.getData("text/plain") ?? "";
  // In an open cell, lines of text are that cell's.
  if (!text || (sheet.now.typing && blockIn(text)[0].length === 1)) return;
  event.preventDefault();
  change(() => paste(text));
}

/** @param {ClipboardEvent} event */
function oncopy(event) {
  if (sheet.now.typing) return;
  event.preventDefault();
  event.clipboardData?.setData("text/plain", copySelection());
  if (event.type === "cut") change(() => fillSelection(""));
}

export function typingBox() {
  const { typing } = sheet.now;
  const at = active();
  const element = box();
  // The patcher leaves a box alone while it is typed in, and this one goes from cell to cell.
  if (element && !typing && element.value) element.value = "";
  const lines = typing ? textAt(at).split("\n") : [];
  return h("textarea", {
    id: "cards-box",
    dir: "auto",
    class: typing && "cards-open",
    "aria-label": `${headings()[at.column]}, row ${at.row + 1}`,
    "aria-description": textAt(at),
    readonly: Boolean(followed()),
    rows: Math.max(1, lines.length),
    style: { gridColumn: String(at.column + 2) },
    oninput: typed,
    /** @param {KeyboardEvent} event */
    onkeydown: (event) => !event.isComposing && act(event) && event.preventDefault(),
    // Going to another window and back leaves the cell open.
    onblur: () => document.hasFocus() && sheet.now.typing && sheet.set({ typing: null }),
    onpaste,
    oncopy,
    oncut: oncopy,
  });
}
