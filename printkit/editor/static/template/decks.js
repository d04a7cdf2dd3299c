// Opening templates, making new ones, and tying them to decks.

import { get, post } from "../api.js";
import { setTemplate } from "../cards/columns.js";
import { doc as cards, isShowing, open as openDeck, setKeys } from "../cards/deck.js";
import { asItsPart, asPrinted, overruling, setAsPrinted } from "../cards/project.js";
import { followerOr } from "../files/opening.js";
import { asPart, setOfFile } from "../project/document.js";
import { freeName, pathFrom, relist } from "../workspace.js";
import { go } from "../tabs.js";
import { choice, field, listed, textBox } from "../ui/controls.js";
import { ask, toast, toastProblems } from "../ui/dialogs.js";
import { commitTyping } from "../ui/view.js";
import { giveBox } from "./actions.js";
import { show } from "./asking.js";
import { design, doc, forms, preview } from "./design.js";

/** @import { DeckTemplate } from "./types.js" */

/** Finds the deck's other templates, so that one of them can be chosen. */
export async function listTemplates() {
  const { deck } = design.now;
  const answer = deck ? await get("template/siblings", { deck, ...asPart(deck) }) : null;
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
 * Makes a deck the one being edited, so that it can be changed as any edit changes it.
 * @param {string} name Or ":cards" for the one that is.
 * @returns {Promise<boolean>} Whether it now is, with a file of its own for a template to lie by.
 */
async function takeUp(name) {
  commitTyping();
  if (name !== ":cards" && !(cards.isOpen && isShowing(name))) {
    const { loads } = cards.state;
    if (!(await cards.mayLeave())) return false;
    await openDeck(followerOr(name));
    if (loads === cards.state.loads) {
      toastProblems(cards.state.refused ?? cards);
      return false;
    }
  }
  return cards.writable || cards.save();
}

/**
 * Opens the deck's template, which is first written out if it is automatic or built in.
 * @param {string} name
 * @param {string} [column] One to give a box.
 */
export async function designFor(name, column) {
  const hadFile = cards.writable && (name === ":cards" || isShowing(name));
  if (!(await takeUp(name))) return;
  const { name: file, data } = cards;
  const answer = await post("template/own", { name: file, document: asPrinted(), ...asItsPart() });
  if (!answer.ok || !file || data !== cards.data) return toastProblems(answer);
  if (answer.written.length > 0) {
    setAsPrinted(answer.changes);
    // A deck that has only just been given its file shouldn't need saving twice.
    if (!hadFile && cards.name !== name) await cards.save();
    toast(`Added ${listed(answer.written)} to your folder`);
    await relist();
  }
  const { templates = [] } = await get("template/siblings", { deck: file, ...asPart(file) });
  /** @type {string[]} */
  const names = templates.map((/** @type {DeckTemplate} */ each) => each.name);
  if (names.length === 0)
    return toast(`The template that ${file} names can't be found. Choose one in Cards.`, "error");
  // Coming back to a template that is being worked on loses nothing, so nothing is asked.
  if (doc.name && (column ? doc.name === names[0] : names.includes(doc.name))) showOn(file);
  else if (await doc.mayLeave()) await open(names[0], file);
  else return;
  if (!column) return;
  await show({ side: "boxes" });
  if (design.now.preview && doc.name === names[0]) giveBox(column);
}

/** @param {"template" | "back" | "size"} key The deck's key that takes the template. */
export async function assign(key) {
  if (!(await takeUp(design.now.deck))) return;
  const path = pathFrom(doc.name ?? "", cards.name);
  if (key === "template") await setTemplate(path);
  else if (key === "back") setKeys({ back: path });
  else if (overruling().size)
    setOfFile(cards.name ?? "", { size: `${preview().size.join("x")}mm` });
  else setKeys({ size: "template" });
  showOn(cards.name ?? "");
}

/** @param {"Cards" | "Print"} tab */
export const handOver = (tab) => go(tab, { open: design.now.deck });
