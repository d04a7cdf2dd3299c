// The deck's `by`: what to put in blank cells, by another column's value.

import { asKeys, isKeys } from "../keys.js";
import { button, field, hint, iconButton, section, suggestions, textBox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { doc, setKeys } from "./deck.js";
import { isSameColumn } from "./rows.js";
import { headings } from "./sheet.js";

/** @typedef {string[]} Rule A column, a value of it, the column to fill in, and with what. */

const LABELS = ["Where the column", "holds", "fill in the column", "with"];

/** @type {(value: unknown) => [string, any][]} */
const entriesOf = (value) => Object.entries(asKeys(value));

/** @returns {Rule[]} */
const rules = () =>
  entriesOf(doc.data.by).flatMap(([column, cases]) =>
    entriesOf(cases).flatMap(([value, cells]) =>
      entriesOf(cells).map(([other, text]) => [column, value, other, String(text)]),
    ),
  );

/**
 * Adds a rule, or with no text takes it out. All else stays as it was typed.
 * @param {unknown} within
 * @param {string[]} path
 * @param {string} [text]
 * @returns {Record<string, any>}
 */
function changed(within, [key, ...deeper], text) {
  const entries = new Map(entriesOf(within));
  const value = deeper.length > 0 ? changed(entries.get(key), deeper, text) : text;
  if (value && Object.keys(value).length > 0) entries.set(key, value);
  else entries.delete(key);
  return Object.fromEntries(entries);
}

/**
 * The deck's `by`, with a column under its new heading.
 * @param {string} heading
 * @param {string} renamed
 */
export function byWithRenamed(heading, renamed) {
  /** @type {(within: unknown, depth: number) => unknown} */
  const copy = (within, depth) => {
    if (!isKeys(within)) return within;
    // Between the column that a rule goes by and those that it fills in are the first's values.
    const keyOf = (/** @type {string} */ key) =>
      depth !== 1 && isSameColumn(key, heading) ? renamed : key;
    return Object.fromEntries(
      entriesOf(within).map(([key, each]) => [keyOf(key), copy(each, depth + 1)]),
    );
  };
  return copy(doc.data.by, 0);
}

/** @param {Rule} [old] */
async function edit(old) {
  const rule = [...(old ?? ["", "", "", ""])];
  const box = (/** @type {number} */ n) =>
    textBox(rule[n], (text) => (rule[n] = text), {
      live: true,
      required: true,
      list: n % 2 === 0 && "cards-headings",
    });
  const body = () => [
    LABELS.map((label, n) => field(label, box(n))),
    suggestions("cards-headings", headings()),
  ];
  if (!(await ask("Fill in blank cells", body, "Keep the rule"))) return;
  const without = old ? changed(doc.data.by, old.slice(0, 3)) : doc.data.by;
  const path = rule.slice(0, 3).map((text) => text.trim());
  setKeys({ by: changed(without, path, rule[3]) });
}

/** @param {Rule} rule */
function ruleView(rule) {
  const [column, value, other, text] = rule;
  const words = `Where ${column} is ${value}, ${other} is ${text}`;
  const remove = () => setKeys({ by: changed(doc.data.by, rule.slice(0, 3)) });
  return h(
    "div",
    { class: "row cards-rule" },
    button(words, () => edit(rule)),
    iconButton("remove", `Remove: ${words}`, remove),
  );
}

export const byView = () =>
  section(
    "Blank cells",
    hint("A rule fills them in by another column, such as one colour or back for each type."),
    rules().map(ruleView),
    h(
      "div",
      {},
      button("Add a rule", () => edit()),
    ),
  );
