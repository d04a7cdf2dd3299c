// Opening templates, making new ones, and tying them to decks.

import { get, post } from "../api.js";
import { documents } from "../files/document.js";
import { freeName, relist } from "../project.js";
import { go } from "../tabs.js";
import { choice, field, textBox } from "../ui/controls.js";
import { ask, toast, toastProblems } from "../ui/dialogs.js";
import { doubtCheck, show } from "./asking.js";
import { design, doc, forms } from "./design.js";

/** @import { Answer } from "../types.js" */

/** Finds the deck's other templates, so that one of them can be chosen. */
export async function listTemplates() {
  const { deck } = design.now;
  const answer = deck ? await get("template/siblings", { deck }) : null;
  if (deck === design.now.deck) design.set({ templates: answer?.templates ?? [] });
}

/** @param {string} deck Blank for a sample card. */
export function showOn(deck) {
  show({ deck, deckFor: doc.name ?? "", card: 0 });
  listTemplates();
}

/**
 * @param {string} name
 * @param {string} [deck] By default, one that uses it.
 */
export async function open(name, deck) {
  const isUsed = design.now.templates.some((each) => each.name === name);
  deck ??= isUsed ? design.now.deck : ((await get("template/deck", { name })).deck ?? "");
  design.set({ deck, deckFor: name, card: 0, side: "boxes", cells: {} });
  await doc.open(name);
}

export async function startNew() {
  let [copy, name] = ["", freeName("my-template", ".yaml")];
  const starts = [
    ["", "A blank card"],
    { group: "A copy of a built-in", options: forms().built_ins },
  ];
  const body = () => [
    field(
      "Start from",
      choice(starts, copy, (chosen) => (copy = chosen)),
    ),
    field(
      "File name",
      textBox(name, (typed) => (name = typed), { live: true, required: true }),
    ),
  ];
  while (await ask("New template", body, "Make it")) {
    const answer = await post("template/new", { name, copy });
    toastProblems(answer);
    if (!answer.ok) continue;
    await relist();
    return open(answer.name, "");
  }
}

/**
 * The Cards tab may hold changes to the deck, which would be at odds with any made to its file.
 * @param {string} deck
 */
async function mayChange(deck) {
  const cards = documents.get("cards");
  return cards?.name !== deck || cards.mayLeave();
}

/** @param {Answer} answer */
async function report(answer) {
  toastProblems(answer);
  if (answer.written?.length > 0) toast(`Added ${answer.written.join(" and ")} to your folder`);
  await relist();
  return answer.ok;
}

/** @param {string} deck */
export async function designFor(deck) {
  if (!(await mayChange(deck))) return;
  const answer = await post("template/own", { deck });
  if (!(await report(answer))) return;
  /** @type {string[]} */
  const names = answer.templates.map((/** @type {{name: string}} */ each) => each.name);
  // Coming back to a template that is being worked on loses nothing, so nothing is asked.
  if (doc.name && names.includes(doc.name)) showOn(answer.deck);
  else if (await doc.mayLeave()) await open(names[0], answer.deck);
}

/** Whether the template is as its file has it, once the user has saved or discarded any changes. */
async function settled() {
  if (!(await doc.mayLeave())) return false;
  if (doc.unsaved && doc.name) await doc.open(doc.name);
  return true;
}

/** @param {"template" | "back" | "size"} key The key of the deck's file that takes the template. */
export async function assign(key) {
  const { deck } = design.now;
  if (!(await settled()) || !(await mayChange(deck))) return;
  const answer = await post("template/assign", { deck, name: doc.name, key });
  if (!(await report(answer))) return;
  doubtCheck();
  showOn(answer.deck);
}

/** @param {"Cards" | "Print"} tab */
export const handOver = (tab) => go(tab, { open: design.now.deck });
