// A table's columns: what each has become, and adding, renaming, moving or removing one.

import { get } from "../api.js";
import { asKeys, oneOrList } from "../keys.js";
import { isYaml } from "../workspace.js";
import { button, capital, choice, field, hint, row, textBox } from "../ui/controls.js";
import { ask, askForText, toast } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { byWithRenamed } from "./by.js";
import { doc, followed, home, known, setKeys } from "./deck.js";
import { setAsPrinted } from "./project.js";
import { seen } from "./reading.js";
import { columnName, isSameColumn, rowsOf, shifted } from "./rows.js";
import { withColumnRenamed, withHeadings } from "./rows.js";
import { active, columnCalled, headings, select, table } from "./sheet.js";

/** @import { Column } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const LABELS = { name: "Title", image: "Picture", count: "Copies", footer: "Small print" };
// The automatic template prints any number of columns in the other roles.
const SINGLE = ["name", "count", "back", "template", "cost", "colour"];
const HIDDEN = "(hidden)";

/** @param {string} role A counter's back may have several numbers. */
const takesOne = (role) =>
  seen.now.reading?.noun === "counter"
    ? [...SINGLE, "side", "symbol", "size"].includes(role) && role !== "back"
    : SINGLE.includes(role);

/** @param {string} role */
export const labelOf = (role) => LABELS[role] ?? capital(role);

/** @type {(value: unknown) => string[]} */
const headingsIn = (value) => [value ?? []].flat().filter((each) => typeof each === "string");

/**
 * The deck's `columns` and `hide`, with each heading in them replaced or dropped.
 * @param {(heading: string, role: string) => string | null} change
 */
function choicesWith(change) {
  /** @type {(value: unknown, role: string) => string[]} */
  const changed = (value, role) => headingsIn(value).flatMap((each) => change(each, role) ?? []);
  const roles = Object.entries(asKeys(doc.data.columns))
    .map(([role, value]) => /** @type {const} */ ([role, changed(value, role)]))
    .filter(([, list]) => list.length > 0);
  const columns = Object.fromEntries(roles.map(([role, list]) => [role, oneOrList(list)]));
  return { columns, hide: changed(doc.data.hide, HIDDEN) };
}

/**
 * @param {string} heading
 * @param {string} role Blank leaves it to printkit.
 */
function setRole(heading, role) {
  const isSingle = role !== HIDDEN && (!table()?.is_auto || takesOne(role));
  const { columns, hide } = choicesWith((each, its) => {
    // An answer names a column with its tab, as in Goods:Amount.
    const tab = `${table()?.name}:`;
    const own = each.startsWith(tab) ? each.slice(tab.length) : each;
    const isRival = isSingle && its === role && columnCalled(own);
    return isRival || isSameColumn(own, heading) ? null : each;
  });
  if (role === HIDDEN) hide.push(heading);
  else if (role) columns[role] = oneOrList([...headingsIn(columns[role]), heading]);
  setKeys({ columns, hide });
}

/**
 * A template with a size or a shape of its own brings that along.
 * @param {string | undefined} template
 */
export async function setTemplate(template) {
  const { loads } = doc.state;
  const asked = { name: home() ?? "", template: template ?? "basic" };
  const isSized = template !== "auto" && (await get("cards/template-size", asked)).has_own_size;
  if (loads !== doc.state.loads) return;
  // printkit's own templates know only roles, so the names that another had for columns must go.
  const isOwn = isYaml(template ?? "");
  const isKept = (/** @type {string} */ role) =>
    isOwn || role === HIDDEN || known.now.roles.includes(columnName(role));
  const choices = choicesWith((each, role) => (isKept(role) ? each : null));
  setAsPrinted({ template, ...(isSized && { size: "template" }), ...choices });
}

/** Forgets every choice, for when the columns that they named are gone. */
export const forgetChoices = () => setKeys({ columns: "", hide: "" });

/**
 * @param {string} heading
 * @param {string} [old]
 */
function isFree(heading, old) {
  const taken = headings().find((each) => each !== old && isSameColumn(each, heading));
  if (taken) toast(`There is a column called ${taken} already.`, "error");
  return !taken && Boolean(columnName(heading));
}

export async function addColumn() {
  const heading = await askForText("Add a column", "Heading", "", "Add");
  if (!isFree(heading)) return false;
  setKeys({ cards: withHeadings(rowsOf(doc.data), [...headings(), heading]) });
  select({ row: active().row, column: headings().length - 1 });
  return true;
}

/**
 * What the template knows a column by. One of its own may have a name besides the chosen role.
 * @param {string} heading
 * @param {Column | undefined} column
 */
function namesToKeep(heading, column = columnCalled(heading)) {
  const { became = "", names = [], chosen, is_hidden } = column ?? {};
  if (is_hidden || !became) return [];
  if (table()?.is_auto) return SINGLE.includes(became) && !chosen ? [became] : [];
  return [became, ...names];
}

/**
 * The deck's keys that name the column, with its new heading.
 * @param {string} heading
 * @param {string | null} renamed Null removes it.
 * @param {string[]} names What templates know it by, without which it would drop off the cards.
 */
function keysWithRenamed(heading, renamed, names = namesToKeep(heading)) {
  const choices = choicesWith((each) => (isSameColumn(each, heading) ? renamed : each));
  if (!renamed) return choices;
  for (const name of names) {
    if (isSameColumn(name, renamed)) delete choices.columns[name];
    else choices.columns[name] = renamed;
  }
  return { ...choices, by: byWithRenamed(heading, renamed) };
}

/**
 * @param {string} heading
 * @param {string | null} renamed Null removes it.
 */
function rename(heading, renamed) {
  const all = headings().flatMap((each) => (each === heading ? (renamed ?? []) : each));
  const cards = withHeadings(withColumnRenamed(rowsOf(doc.data), heading, renamed), all);
  setKeys({ ...keysWithRenamed(heading, renamed), cards });
}

/**
 * Follows headings that have been renamed in the spreadsheet, as one step of undo.
 * @param {[string, string][]} pairs Each old heading, and its new one.
 */
export function followHeadings(pairs) {
  for (const [heading, renamed] of pairs) {
    const { early, reading } = seen.now;
    const columns = reading?.tables.flatMap((each) => each.columns) ?? [];
    const old = columns.find((each) => isSameColumn(each.heading, heading));
    // With no earlier cards to go by, the problem tells whether it is a template that names it.
    const isTemplates = early.problems.some((each) => each.file && each.columns?.includes(heading));
    const names = old ? namesToKeep(heading, old) : isTemplates ? [heading] : [];
    setKeys(keysWithRenamed(heading, renamed, names), `headings ${pairs}`);
  }
}

/** @param {string} heading */
async function editColumn(heading) {
  let typed = heading;
  /** @param {number} by */
  const mover = (by) => {
    const index = headings().indexOf(heading);
    const all = shifted(headings(), index, index, by);
    const move = () => setKeys({ cards: withHeadings(rowsOf(doc.data), all) });
    return button(by < 0 ? "Move left" : "Move right", move, { disabled: !headings()[index + by] });
  };
  const body = () => [
    field(
      "Heading",
      textBox(typed, (text) => (typed = text), { live: true }),
    ),
    row(mover(-1), mover(1)),
    hint("Undo brings back a column that you remove."),
  ];
  const ways = headings().length > 1 ? ["Rename", "Remove the column"] : ["Rename"];
  const answer = await ask(`The column ${heading}`, body, ...ways);
  if (answer === ways[1]) rename(heading, null);
  else if (answer && typed.trim() !== heading && isFree(typed.trim(), heading))
    rename(heading, typed.trim());
}

/**
 * @param {string} heading
 * @param {Column | undefined} column
 */
function roleChoice(heading, column) {
  const { chosen = "", is_hidden = false, why = "" } = column ?? {};
  const roles = [...new Set([...(table()?.roles ?? []), chosen || []].flat())];
  const use = column?.is_translation ? "translation" : column?.use;
  const guess = use ? labelOf(use) : column?.is_blank ? "Empty" : "Not printed";
  const options = [
    ["", chosen || is_hidden ? "Automatic" : guess],
    { group: "Use it as", options: roles.map((role) => [role, labelOf(role)]) },
    [HIDDEN, "Hidden"],
  ];
  return choice(options, is_hidden ? HIDDEN : chosen, (role) => setRole(heading, role), {
    "aria-label": `What ${heading} is`,
    title: why && `It is left out, since ${why}.`,
    class: use && !is_hidden ? "" : "cards-unused",
  });
}

/** @param {string} heading */
export function columnHead(heading) {
  const name = followed()
    ? h("b", { title: heading }, heading)
    : button(heading, () => editColumn(heading), {
        "aria-label": `Change the column ${heading}`,
        title: "Rename, move or remove",
      });
  const role = roleChoice(heading, columnCalled(heading));
  return h("div", { key: heading, role: "columnheader" }, name, role);
}
