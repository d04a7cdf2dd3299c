// The deck being edited, and how another takes its place.

import { get } from "../api.js";
import { Document } from "../files/document.js";
import { isSame } from "../files/history.js";
import { stemOfTitle } from "../files/saving.js";
import { isKeys } from "../keys.js";
import { asPart, openUsual, partFor, sizeAndShapeOf } from "../project/document.js";
import { fileNamed, filesOf, isYaml, pathFrom } from "../workspace.js";
import { toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { cellOf, rowsOf } from "./rows.js";

/** @import { Deck } from "./types.js" */

const FIRST_CARDS = [{ name: "New card", text: "", cost: "", image: "", count: "" }];
const COUNTER_COLUMNS = ["name", "side", "type", "attack", "defence", "move"];
const FIRST_COUNTERS = [
  ["1st Foot", "Red", "infantry", "4", "4", "4", "2", "2", "4", "3"],
  ["Lancers", "Red", "cavalry", "3", "2", "8", "2", "1", "8", "2"],
  ["Militia", "Blue", "infantry", "3", "4", "4", "1", "2", "4", "3"],
  ["Guns", "Blue", "artillery", "6", "2", "3", "3", "1", "3", "2"],
].map((cells) => {
  const reduced = COUNTER_COLUMNS.slice(3).map((heading) => `reduced ${heading}`);
  const headings = [...COUNTER_COLUMNS, ...reduced, "count"];
  return Object.fromEntries(headings.map((heading, n) => [heading, cells[n]]));
});

/** @returns {Deck} */
const newDeck = () => ({
  kind: "cards",
  format: "1",
  size: "poker",
  template: "auto",
  markup: "rich",
  cards: FIRST_CARDS,
});

/**
 * The fronts and backs that the deck names: for all of its cards, under `by`, or for one card.
 * A cell may leave out the file's ending.
 * @param {Deck} deck
 */
function templatesOf(deck) {
  const within = (/** @type {unknown} */ value) => (isKeys(value) ? Object.values(value) : []);
  const names = [deck, ...within(deck.by).flatMap(within), ...rowsOf(deck)]
    .flatMap((keys) => [cellOf(keys, "template"), cellOf(keys, "back")])
    .filter(Boolean);
  return [...new Set(names)].map((name) => (/\.\w+$/.test(name) ? name : `${name}.yaml`));
}

/** @type {Document<Deck>} */
export const doc = new Document({
  kind: "cards",
  blank: newDeck(),
  stemFor: stemOfTitle,
  uses: (deck) => templatesOf(deck).map((path) => fileNamed(path, home())),
});

export const known = new Part("cards words", {
  form: /** @type {import("../types.js").Field[]} */ ([]),
  fonts: /** @type {string[]} */ ([]),
  roles: /** @type {string[]} */ ([]),
  synonyms: /** @type {Record<string, string[]>} */ ({}),
});

export async function learnWords() {
  if (known.now.fonts.length > 0) return;
  const answer = await get("cards/words");
  const { form, fonts, roles, synonyms } = answer;
  if (answer.ok) known.set({ form, fonts, roles, synonyms });
}

/** The file that has the deck's cards, as the deck names it. Blank if it has them itself. */
export const followed = () => (typeof doc.data.cards === "string" ? doc.data.cards.trim() : "");

/** Whether the cards are still those of a new deck. */
export const isUntouched = () => isSame(doc.data.cards, FIRST_CARDS);

/** The deck's file, if it is the user's: the paths in it start from there, or else from the top. */
export const home = () => (doc.writable ? doc.name : null);

/**
 * A blank value takes its key out. The cards stay last, below the deck's few other keys.
 * @param {Record<string, any>} changes
 * @param {string | null} run
 */
export function setKeys(changes, run = null) {
  const isNew = Object.keys(changes).some((key) => !(key in doc.data));
  const { cards, ...others } = { ...doc.data, ...changes };
  const keys = Object.entries(isNew ? { ...others, cards } : { ...doc.data, ...changes });
  const isBlank = (/** @type {any} */ value) => !value || Object.keys(value).length === 0;
  const kept = keys.filter(([key, value]) => !(key in changes && isBlank(value)));
  doc.replace(/** @type {Deck} */ (Object.fromEntries(kept)), run);
}

/** @param {string} [starter] */
export function startNew(starter) {
  const counters = { name: "Counters", size: "16mm", cards: FIRST_COUNTERS };
  const { cards, ...keys } = { ...newDeck(), ...(starter === "counters" && counters) };
  doc.start({ ...keys, cards });
}

/**
 * Opens a deck file, or starts a deck that follows a spreadsheet.
 * @param {string} name
 * @param {Record<string, any>} [keys] Further keys for such a deck. By default, the project's.
 */
export async function open(name, keys) {
  await openUsual();
  keys ??= sizeAndShapeOf(partFor(name));
  const { size = "", shape = "" } = keys;
  const answer = await get("cards/following", { name, size, shape, ...asPart(name) });
  if (!answer.ok) return toastProblems(answer);
  if (answer.document) doc.start({ ...answer.document, ...keys }, { about: { bare: name } });
  else await doc.open(name);
  toastProblems(answer);
}

/** The spreadsheet that is shown alone, if the deck is still just the one that was made for it. */
export function bareFile() {
  const file = doc.about.bare ?? "";
  return !doc.name && !doc.unsaved && file === followed() ? file : "";
}

/** @param {string} name */
export const isShowing = (name) => name === doc.name || pathFrom(name, home()) === followed();

/** The name to show among the files. */
export const shownFile = () => doc.name ?? (followed() || null);

/** Opens what was open before a reload, or else the user's first deck, or else a built-in. */
export async function resume() {
  if (await doc.resume()) return;
  const files = filesOf("cards");
  const first = files.find(({ name, built_in }) => !built_in && isYaml(name)) ?? files[0];
  if (first) await open(first.name);
}
