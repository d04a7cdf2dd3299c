// What Python makes of the deck: its cards, the pictures of those in view, and the verdict.

import { newest, post } from "../api.js";
import { Part } from "../ui/state.js";
import { doc } from "./deck.js";
import { asItsPart, asPrinted, hasBacks } from "./project.js";

/** @import { Answer } from "../types.js" */
/** @import { Art, Card, CardProblem, Findings, Reading } from "./types.js" */

const PAUSE = 250; // milliseconds without a change, before the whole deck is checked
const AT_ONCE = 6;
const MOST_KEPT = 240;
const FORGOTTEN = 410;

/** @type {Findings} */
const NOTHING = { problems: [], marks: {} };
const UNREAD = {
  reading: /** @type {Reading | null} */ (null),
  /** The labels of the project's settings for it, which no control here can change. */
  ofProject: /** @type {string[]} */ ([]),
  /** What reading found, which is soon known. */
  early: NOTHING,
  /** What the last check found. */
  checked: /** @type {Findings | null} */ (null),
  isChecking: true,
  /** For each card, a picture to show until its own has come. */
  standIns: /** @type {(string | undefined)[]} */ ([]),
};

export const seen = new Part("cards seen", {
  ...UNREAD,
  backs: false,
  art: /** @type {Record<string, Art | undefined>} */ ({}),
  /** The indexes of the cards in view. */
  inView: /** @type {number[]} */ ([]),
});

/** @param {Card} card */
const keyOf = (card) => `${card.version} ${seen.now.backs}`;

/** @param {Card} card */
export const artOf = (card) => seen.now.art[keyOf(card)];

/**
 * @param {number} index
 * @returns {CardProblem[]}
 */
export function problemsOf(index) {
  const { reading, early, checked, isChecking } = seen.now;
  const card = reading?.cards[index];
  const art = card && artOf(card);
  if (checked && !isChecking && card?.count) return checked.marks[index] ?? [];
  if (art) return [...(early.marks[index] ?? []), ...art.problems];
  return (checked ?? early).marks[index] ?? [];
}

/** @type {(answer: Answer) => Findings} */
const findingsIn = ({ problems, marks = {} }) => ({ problems, marks });

// Each reading's check waits for a pause, and is dropped if the deck changes first.
let timer = 0;

export const read = newest(
  async () => {
    clearTimeout(timer);
    seen.set({ isChecking: true });
    const after = seen.now.reading?.draft;
    return post("cards/read", { name: doc.name, document: asPrinted(), ...asItsPart(), after });
  },
  (answer) => {
    const early = findingsIn(answer);
    if (!answer.ok) return seen.set({ early, checked: early, isChecking: false });
    const { draft, size, noun, tables, tabs, cards, answers, is_last_good, lost, stats } = answer;
    const before = seen.now;
    const standIns = before.reading?.cards.map((card, n) =>
      artOf(card) ? keyOf(card) : before.standIns[n],
    );
    seen.set({
      reading: { draft, size, noun, tables, tabs, cards, answers, is_last_good, lost, stats },
      ofProject: answer.of_project,
      early,
      standIns: standIns ?? [],
    });
    draw();
    timer = setTimeout(check, PAUSE);
  },
);

async function check() {
  const { reading, backs } = seen.now;
  const { data } = doc;
  await draw();
  const isCurrent = () => reading === seen.now.reading && data === doc.data;
  if (!isCurrent()) return;
  const answer = await post("cards/check", { draft: reading?.draft, backs: backs || hasBacks() });
  if (!isCurrent() || backs !== seen.now.backs || answer.status === 409) return;
  if (answer.status === FORGOTTEN) read();
  else seen.set({ checked: findingsIn(answer), isChecking: false });
}

/**
 * Fetches some of the pictures that are in view and lacking.
 * @returns {Promise<boolean>} Whether there may be more to fetch.
 */
async function drawSome() {
  const { reading, inView, backs } = seen.now;
  if (!reading) return false;
  const lacking = inView.filter((n) => reading.cards[n] && !artOf(reading.cards[n]));
  const cards = lacking.slice(0, AT_ONCE);
  if (cards.length === 0) return false;
  const keys = cards.map((n) => keyOf(reading.cards[n]));
  const answer = await post("cards/art", { draft: reading.draft, cards, backs });
  if (answer.status === FORGOTTEN && reading === seen.now.reading) read();
  if (!answer.ok) return false;
  const kept = Object.entries(seen.now.art).slice(-MOST_KEPT);
  seen.set({ art: Object.fromEntries([...kept, ...keys.map((key, n) => [key, answer.art[n]])]) });
  return true;
}

const draw = newest(
  async () => {
    while (await drawSome());
  },
  () => {},
);

/** @param {number[]} inView The most wanted first. */
export function lookAt(inView) {
  if (inView.join() === seen.now.inView.join()) return;
  seen.set({ inView: inView.slice(0, MOST_KEPT / 2) });
  draw();
}

/** @param {boolean} backs */
export function showBacks(backs) {
  seen.set({ backs });
  read();
}

doc.addEventListener("load", () => seen.set({ ...UNREAD }));
