// The pages of moves and of checks: their text, its faults by line, and examples to start from.

import {
  button,
  capital,
  counted,
  hint,
  section as titled,
  selectLine,
  textBox,
} from "../ui/controls.js";
import { markOf, runOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { examples } from "./examples.js";
import { keysOf } from "./fields.js";
import { doc, faultsAt, state, type } from "./game.js";
import { asList, namedIn } from "../keys.js";

/** @import { View } from "../ui/view.js" */
/** @import { Fault, Section } from "./types.js" */

const LEAST_ROWS = 9;
const WITHOUT = {
  moves: "With none of its own, a game has the move walk, which goes anywhere.",
  checks: "Overlaps, gaps and sides that must match are checked in any case.",
};

/**
 * How many the game has of its own.
 * @param {Section} section
 */
export const countOf = (section) =>
  (section === "moves" ? namedIn : asList)(state.now.verdict.parsed[section]).length;

/**
 * @param {Section} section
 * @param {number} line
 */
function showLine(section, line) {
  const box = /** @type {HTMLTextAreaElement} */ (document.getElementById(`game-${section}`));
  selectLine(box, line);
}

/** @type {(section: Section, fault: Fault) => View} */
function faultButton(section, { level, line, message }) {
  const content = [h("b", {}, line ? `Line ${line}` : level), " ", message];
  const props = { class: `problem ${level}` };
  return h(
    "li",
    {},
    button(content, () => showLine(section, line ?? 1), props),
  );
}

/** @param {Section} section */
export function textPage(section) {
  const text = doc.notes.texts[section];
  const faults = faultsAt(section);
  const rows = Math.max(LEAST_ROWS, text.split("\n").length + 1);
  const numbers = Array.from({ length: rows }, (_, n) =>
    h("span", { class: markOf(faults.filter(({ line }) => line === n + 1)) }, n + 1),
  );
  const box = textBox(text, (typed) => type(section, typed, runOf(true, section)), {
    id: `game-${section}`,
    live: true,
    rows,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: "Type here, or pick an example.",
    "aria-label": capital(section),
    "aria-invalid": String(markOf(faults) === "error"),
  });
  const count = countOf(section);
  const inherited = state.now.verdict.inherited_texts[section];
  const isSound = markOf(faults) !== "error";
  const summary =
    count > 0
      ? `${counted(count, section.slice(0, -1))}, all in order.`
      : !inherited && WITHOUT[section];
  return [
    h(
      "div",
      { class: "game-text", key: section },
      h("div", { "aria-hidden": "true" }, numbers),
      box,
    ),
    h(
      "div",
      { role: "status" },
      isSound && summary && hint(summary),
      h(
        "ul",
        { class: "problems" },
        faults.map((fault) => faultButton(section, fault)),
      ),
    ),
    inherited && [
      h("h3", {}, "Inherited"),
      hint(
        section === "moves"
          ? "To change one, type its name above with just the keys that differ."
          : "Your own checks are added to these.",
      ),
      h("pre", { class: "game-inherited", tabindex: 0 }, inherited),
    ],
  ];
}

/** @param {Section} section */
export function textHelp(section) {
  /** @param {import("./examples.js").Example} example */
  const offer = ({ title, line }) => {
    const add = () =>
      type(section, `${doc.notes.texts[section].trimEnd()}\n${line}`.replace(/^\n/, ""));
    return button([h("span", {}, title), h("code", {}, line)], add, {
      class: "game-example",
      "aria-label": title,
    });
  };
  const keys = keysOf(section).map(({ name, help, choices }) => [
    h("dt", {}, h("code", {}, name)),
    h(
      "dd",
      {},
      help,
      choices.length > 0 && ` Write ${choices.map(([value]) => value).join(" or ")}.`,
    ),
  ]);
  return [
    titled("Add an example", examples(section).map(offer)),
    titled("Keys", h("dl", { class: "game-keys" }, keys)),
  ];
}
