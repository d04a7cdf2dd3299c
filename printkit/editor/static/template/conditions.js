// `if` and `unless`, as rows of menus: a column, a test, and a value.

import { asList, oneOrList, textOf } from "../keys.js";
import { button, choice, group, iconButton, suggestions, textBox } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { columnOf } from "./columns.js";
import { preview } from "./design.js";

/** @typedef {{column: string, sign: string, value: string}} Condition */

const TESTS = [
  ["", "is filled in"],
  ["=", "is"],
  ["!=", "is not"],
  [">", "is over"],
  [">=", "is at least"],
  ["<", "is under"],
  ["<=", "is at most"],
];
/** @type {Record<string, string | undefined>} */
const SPELLINGS = { "==": "=", "<>": "!=", "≠": "!=", "≤": "<=", "≥": ">=" };
const COMPARISON = /^(\$\{[^{}]*\}\s*|(?!\$\{).*?)([<>!=]=|<>|[=<>≠≤≥])\s?(.*)$/s;

/** @type {(text: string) => Condition} */
function parsed(text) {
  const [, column = text, sign = "", value = ""] = COMPARISON.exec(text) ?? [];
  return { column: columnOf(column), sign: SPELLINGS[sign] ?? sign, value };
}

/** @param {Condition} condition */
function worded({ column, sign, value }) {
  const name = /[<=>≠≤≥]/.test(column) ? `\${${column}}` : column;
  return sign ? `${name} ${sign}${value && ` ${value}`}` : name;
}

/** @type {import("../ui/form.js").Control} */
export function conditions({ label, name, value: given, set }) {
  const texts = asList(given).map(textOf);
  const { columns } = preview();
  const names = Object.keys(columns);
  const rows = texts.map((text, n) => {
    const condition = parsed(text);
    const { column, sign, value } = condition;
    /** @type {(changes: Partial<Condition>, isTyping?: boolean) => void} */
    const change = (changes, isTyping) =>
      set(oneOrList(texts.with(n, worded({ ...condition, ...changes }))), isTyping);
    const known = names.includes(column) ? columns[column] : [];
    /** @param {string} chosen */
    const test = (chosen) =>
      change({
        sign: chosen,
        value: value || (chosen && !sign ? (known[0] ?? "") : /[<>]/.test(chosen) ? "0" : ""),
      });
    const list = `template-${name}-${n}`;
    return h(
      "div",
      { class: "template-condition" },
      choice([...new Set([...names, column])], column, (chosen) => change({ column: chosen }), {
        "aria-label": `${label}: column`,
      }),
      choice(TESTS, sign, test, { "aria-label": `${label}: test` }),
      iconButton("close", `${label}: remove`, () => set(oneOrList(texts.toSpliced(n, 1)))),
      sign &&
        textBox(value, (typed) => change({ value: typed }, true), {
          live: true,
          list,
          placeholder: "blank",
          "aria-label": `${label}: value`,
        }),
      suggestions(list, known),
    );
  });
  const first = names.find((each) => each !== "deck" && each !== "name") ?? "name";
  const add = () => set(oneOrList([...texts, worded({ column: first, sign: "", value: "" })]));
  return group(
    label,
    rows,
    button(rows.length > 0 ? "And…" : "Add a condition", add, {
      "aria-label": `${label}: add a condition`,
    }),
  );
}
