// A list of problems.

import { button } from "./controls.js";
import { isQuestion, questionView } from "./questions.js";
import { h } from "./view.js";

/** @import { View } from "./view.js" */
/** @import { Fix, Problem } from "../types.js" */

const MOST_LISTED = 60;

/** @param {Problem} problem */
export const placeOf = ({ file, line }) =>
  file && h("small", {}, line ? `${file}, line ${line}` : file);

/**
 * @template {Problem} P
 * @param {readonly P[]} problems
 * @param {object} [how]
 * @param {(problem: P) => (() => unknown) | false | null} [how.action] What clicking one does.
 * @param {(problem: P) => View} [how.extra] What goes under one.
 * @param {(fix: Fix) => (() => unknown) | false | null} [how.fix] What changes a setting as a remedy
 *   suggests, if that can be done here.
 * @param {import("./questions.js").Applier} [how.answer] What takes an answer that no file keeps.
 */
export function problemList(problems, { action, extra, fix, answer } = {}) {
  /** @param {Fix} each */
  const fixButton = (each) => {
    const onclick = fix?.(each);
    return onclick && button(each.label, onclick, { class: "mend" });
  };
  /** @param {P} problem */
  const entry = (problem) => {
    if (isQuestion(problem)) return h("li", {}, questionView(problem, answer));
    const { level, message, fixes = [] } = problem;
    const words = [h("b", {}, level), " ", message, placeOf(problem)];
    const onclick = action?.(problem);
    const props = { class: `problem ${level}` };
    const own = onclick ? button(words, onclick, props) : h("div", props, words);
    return h("li", {}, own, fixes.map(fixButton), extra?.(problem));
  };
  const more = problems.length - MOST_LISTED;
  const rest = more > 0 && h("li", {}, `… and ${more} more.`);
  return h("ul", { class: "problems" }, problems.slice(0, MOST_LISTED).map(entry), rest);
}
