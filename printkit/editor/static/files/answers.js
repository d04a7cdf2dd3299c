// The answers that a deck or a tile set keeps: giving one, listing them, and taking one back.

import { relist } from "../workspace.js";
import { button, folded } from "../ui/controls.js";
import { toastProblems } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { documents } from "./document.js";
import { postRedirecting } from "./renaming.js";

/** @import { Answer, Kept, Value } from "../types.js" */

/**
 * Changes the file on disk. If it is open here, its other changes are saved first.
 * @param {string} name
 * @param {{settings?: Value[], forget?: Value, part?: number}} change
 * @returns {Promise<Answer | null>} Null if the user has cancelled.
 */
export async function changeAnswers(name, change) {
  const all = [...documents.values()];
  const doc = all.find((each) => each.name === name);
  const waiting = all.find((each) => each.state.refused?.name === name && !each.unsaved);
  if (doc?.unsaved && !(await (doc.writable ? doc.save() : doc.mayLeave()))) return null;
  const answer = await postRedirecting("answer", { name, ...change });
  if (answer.name === name) await (doc ?? waiting)?.open(name);
  await relist();
  return answer;
}

/** @param {readonly Kept[]} answers */
export function keptView(answers) {
  const hasSeveral = answers.some(({ file }) => file !== answers[0].file);
  /** @param {Kept} kept */
  const entry = ({ file, name, value, label }) => {
    const forget = async () =>
      toastProblems((await changeAnswers(file, { forget: { name, value } })) ?? { problems: [] });
    const words = h("span", {}, label, hasSeveral && ` (${file})`);
    return h("li", {}, words, button("Ask again", forget, { "aria-label": `Ask again: ${label}` }));
  };
  const list = h("ul", { class: "kept" }, answers.map(entry));
  return answers.length > 0 && folded("Your answers", list);
}
