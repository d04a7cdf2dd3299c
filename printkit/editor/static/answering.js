// Saving the answer to a question, and turning to the deck or tile set that is made to keep it.

import { bareFile, doc as deck, open as openDeck } from "./cards/deck.js";
import { changeAnswers } from "./files/answers.js";
import { nameFor, sourceOf } from "./print/documents.js";
import { replaceSource, selection } from "./print/selection.js";
import { forgetVisits, frontTab, go } from "./tabs.js";
import { toast, toastProblems } from "./ui/dialogs.js";
import { isQuestion } from "./ui/questions.js";

/** @import { Problem, Value } from "./types.js" */

/**
 * Whether the question is put to the deck in Cards, while that has no file.
 * @param {Problem} asked
 */
function isOfNewDeck({ asked_of }) {
  if (deck.name) return false;
  if (frontTab() === "Cards") return asked_of === "Untitled.yaml";
  return selection.now.sources.includes(sourceOf(deck)) && asked_of === nameFor(deck);
}

/** @param {Problem} asked */
export function where(asked) {
  const { asked_of, asked_kind } = asked;
  const isNew = isOfNewDeck(asked);
  if (isNew && !bareFile()) return "Your answer is saved with the deck.";
  if (isNew || !asked_kind)
    return `Your answer is saved in a new file beside ${isNew ? bareFile() : asked_of}, which isn't changed.`;
  if (["cards", "tiles", "project"].includes(asked_kind))
    return `Your answer is saved in ${asked_of}.`;
  return `${asked_of} is then saved again as UTF-8, which can't be undone.`;
}

/**
 * @param {Problem} asked
 * @param {Value[]} settings
 */
export async function save(asked, settings) {
  const isNew = isOfNewDeck(asked);
  if (isNew && !bareFile() && !(await deck.save())) return;
  const name = (isNew ? (deck.name ?? bareFile()) : asked.asked_of) ?? "";
  const all = [...(asked.earlier ?? []), ...settings];
  const answer = await changeAnswers(name, { settings: all, part: asked.asked_part });
  if (!answer) return;
  // Nothing could be saved until a further question is answered, so this answer waits with that.
  const problems = answer.problems.map((p) => (isQuestion(p) ? { ...p, earlier: all } : p));
  if (!answer.ok) return toastProblems({ problems });
  toast(`Saved ${answer.name}`);
  if (answer.name !== name) await turnTo(name, answer.name, answer.kind);
}

/**
 * @param {string} spreadsheet
 * @param {string} name The file that now follows it.
 * @param {string} kind
 */
async function turnTo(spreadsheet, name, kind) {
  const isDeck = kind === "cards";
  const wasInCards = bareFile() === spreadsheet;
  replaceSource(spreadsheet, name);
  // Print would go back to the spreadsheet while another tab still shows that.
  if (frontTab() === "Print") forgetVisits();
  if (wasInCards && isDeck) await openDeck(name);
  if (frontTab() === "Template") await go("Template", { deck: name });
  else if (!(wasInCards && isDeck) && ["Cards", "Tiles"].includes(frontTab()))
    await go(isDeck ? "Cards" : "Tiles", { open: name });
}
