// Pasting a block of cells: where each goes, and asking wherever that is in doubt or loses a cell.

import { choice, counted, hint, listed, tick } from "../ui/controls.js";
import { ask, toast } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { blockIn, blockText, columnMeant, freeHeading, startsWithHeadings } from "./blocks.js";
import { labelOf } from "./columns.js";
import { doc, isUntouched, known, setKeys } from "./deck.js";
import { fillSelection } from "./edits.js";
import { cellOf, columnName, isSameColumn, rowsOf, withBlock, withHeadings } from "./rows.js";
import { columnCalled, headings, rowCount, select, selectedTexts, selection } from "./sheet.js";

/**
 * How a block is to be read.
 * @typedef {object} Plan
 * @property {boolean} hasHeadings
 * @property {string[][]} cells Its rows that are cards.
 * @property {string[]} names What each of its columns is called, if that becomes a new one.
 * @property {string[]} into For each, the table's column that it goes into. Blank for a new one.
 * @property {number} top
 */

const ROWS_SHOWN = 4;
const NAMES_SHOWN = 3;

/** What was last copied from the table. Pasted at the same column, it needs no guessing. */
let copied = { text: "", left: -1 };

export function copySelection() {
  copied = { text: blockText(selectedTexts()), left: selection().left };
  return copied.text;
}

/** @param {string} heading */
const roleOf = (heading) => columnCalled(heading)?.role ?? columnName(heading);

/** @param {string} cell */
const isNumber = (cell) => /^[-+\d\s.,]+$/.test(cell);
/** @param {string} cell */
const isSentence = (cell) => /\s.*[.!?]\s*$|\s.{30}/s.test(cell);

/**
 * Whether cells with no heading may go into that column just for lying over it.
 * @param {string} heading
 * @param {string[]} cells Those that aren't blank.
 */
function suits(heading, cells) {
  const role = roleOf(heading);
  if (cells.length === 0) return true;
  if (["count", "back", "template"].includes(role)) return false;
  if (role === "image") return cells.every((cell) => /\.\w{3,4}$/.test(cell) && !isNumber(cell));
  if (role === "text" || role === "flavour") return !cells.every(isNumber);
  return role !== "cost" || !cells.some(isSentence);
}

/**
 * The column for each of a block's that has no headings. The first is the selected one.
 * @param {string[][]} block
 */
function byPlace(block) {
  const [first, ...others] = headings().slice(selection().left);
  const cellsOf = (/** @type {number} */ n) => block.map((row) => row[n].trim()).filter(Boolean);
  const under = [first, ...others];
  const into = block[0].map((_, n) =>
    n === 0 || (under[n] && suits(under[n], cellsOf(n))) ? under[n] : "",
  );
  // One that doesn't suit its own place may well suit the text, the cost or the picture.
  for (const n of into.keys()) {
    const free = others.filter((each) => !into.includes(each) && columnCalled(each)?.is_blank);
    into[n] ||= (cellsOf(n).length > 0 && free.find((each) => suits(each, cellsOf(n)))) || "";
  }
  return into;
}

/**
 * The column that each pasted heading means, if the table has one.
 * @param {string[]} pasted
 */
function byHeading(pasted) {
  const exact = pasted.map((cell) => headings().find((each) => isSameColumn(each, cell)));
  /** @type {string[]} */
  const into = [];
  for (const [n, cell] of pasted.entries()) {
    const free = headings().filter(
      (each) => !into.includes(each) && (each === exact[n] || !exact.includes(each)),
    );
    into.push(columnMeant(cell, free, known.now.synonyms) ?? "");
  }
  return into;
}

/**
 * @param {string[][]} block
 * @param {boolean} hasHeadings
 * @returns {Plan}
 */
function planFor(block, hasHeadings) {
  const { top, left } = selection();
  const names = block[0].map(
    (cell, n) => (hasHeadings && cell.trim().replace(/\s+/g, " ")) || `column ${left + n + 1}`,
  );
  if (!hasHeadings) return { hasHeadings, cells: block, names, into: byPlace(block), top };
  // The card and the columns that a new deck starts with make way for a whole table.
  const into = isUntouched() ? names.map(() => "") : byHeading(block[0]);
  return { hasHeadings, cells: block.slice(1), names, into, top: isUntouched() ? 0 : top };
}

/**
 * The titles of the cards that would lose something, by the rows of the block.
 * @param {Plan} plan
 * @returns {string[]} Blank for any other row.
 */
function overwritten({ cells, into, top }) {
  const rows = isUntouched() ? [] : rowsOf(doc.data);
  const title = headings().find((each) => roleOf(each) === "name") ?? headings()[0];
  return cells.map((texts, n) => {
    const row = rows[top + n];
    const loses = (/** @type {string} */ heading, /** @type {number} */ column) =>
      heading && !["", texts[column]].includes(cellOf(row, heading));
    return into.some(loses) ? cellOf(row, title) || `row ${top + n + 1}` : "";
  });
}

/** @param {Plan} plan */
function carryOut({ hasHeadings, cells, names, into, top }) {
  const isWhole = hasHeadings && isUntouched();
  const all = isWhole ? [] : [...headings()];
  const columns = into.map((heading, n) => {
    if (!heading) all.push(freeHeading(names[n], all));
    return heading || all[all.length - 1];
  });
  const rows = withBlock(isWhole ? [] : rowsOf(doc.data), top, columns, cells);
  setKeys({ cards: withHeadings(rows, all) });
  const indexes = columns.map((each) => all.indexOf(each));
  const anchor = { row: top + cells.length - 1, column: Math.max(...indexes) };
  select({ row: top, column: Math.min(...indexes) }, { anchor });
  if (hasHeadings) toast(`Pasted ${counted(cells.length, "card")}, under their headings`);
}

/**
 * The block as it will be read, with a choice of column over each of its own.
 * @param {Plan} plan
 * @param {(into: string[]) => unknown} change
 */
function planView(plan, change) {
  const { hasHeadings, cells, names, into } = plan;
  const isWhole = hasHeadings && isUntouched();
  const options = (isWhole ? [] : headings()).map((heading) => {
    const label = labelOf(roleOf(heading));
    return [heading, label && !isSameColumn(label, heading) ? `${heading} (${label})` : heading];
  });
  const heads = into.map((heading, n) => {
    const fresh = ["", hasHeadings ? `New: ${names[n]}` : "A new column"];
    /** @param {string} chosen */
    const pick = (chosen) =>
      change(into.map((each, m) => (m === n ? chosen : each === chosen ? "" : each)));
    const label = { "aria-label": `Where column ${n + 1} goes` };
    return h("th", {}, choice([fresh, ...options], heading, pick, label));
  });
  const lost = overwritten(plan);
  const rows = cells.slice(0, ROWS_SHOWN).map((texts, n) => {
    const isNew = isUntouched() || plan.top + n >= rowCount();
    const fate = lost[n] ? `Over ${lost[n]}` : isNew ? "New card" : `Row ${plan.top + n + 1}`;
    const tds = texts.map((text) => h("td", { title: text }, text));
    return h("tr", {}, h("th", { class: lost[n] && "cards-lost" }, fate), tds);
  });
  return [
    h(
      "div",
      { class: "cards-pasted" },
      h("table", {}, h("thead", {}, h("tr", {}, h("td"), heads)), h("tbody", {}, rows)),
    ),
    cells.length > ROWS_SHOWN && hint(`… and ${counted(cells.length - ROWS_SHOWN, "more row")}.`),
  ];
}

/**
 * @param {string[][]} block
 * @param {Plan} plan
 * @returns {Promise<Plan | null>} Null for Cancel.
 */
async function confirmed(block, plan) {
  // Rows with titles are whole cards, and go below the others unless the user says otherwise.
  let replaces = !plan.into.some((each) => each && roleOf(each) === "name");
  const lost = () => overwritten(plan).filter(Boolean);
  const chosen = () => (replaces || lost().length === 0 ? plan : { ...plan, top: rowCount() });
  const body = () => {
    const names = lost();
    const others = names.length - NAMES_SHOWN;
    const whose = listed(others > 1 ? [...names.slice(0, NAMES_SHOWN), `${others} more`] : names);
    return [
      block.length > 1 &&
        tick("The first row is headings", plan.hasHeadings, (on) => (plan = planFor(block, on))),
      planView(chosen(), (into) => (plan = { ...plan, into })),
      names.length > 0 && tick(`Paste over ${whose}`, replaces, (on) => (replaces = on)),
    ];
  };
  return (await ask("Paste like this?", body, "Paste")) ? chosen() : null;
}

/** @param {string} text It goes at the selection, or with headings into the columns they name. */
export async function paste(text) {
  const block = blockIn(text);
  if (block.length === 1 && block[0].length === 1) return fillSelection(block[0][0]);
  const { left } = selection();
  const isOwn = left === copied.left && blockText(block) === copied.text;
  const headed = isOwn ? "no" : startsWithHeadings(block, headings(), known.now.synonyms);
  const under = block[0].map((_, n) => headings()[left + n] ?? "");
  const plan = { ...planFor(block, headed !== "no"), ...(isOwn && { into: under }) };
  const liesPlainly = !isUntouched() && plan.into.every((each, n) => each === under[n]);
  const isClear = headed === "yes" || (headed === "no" && liesPlainly);
  const agreed = isClear && !overwritten(plan).some(Boolean) ? plan : await confirmed(block, plan);
  if (agreed) carryOut(agreed);
}
