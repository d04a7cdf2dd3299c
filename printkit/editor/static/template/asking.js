// Keeping the picture up to date, and checking the other cards when nothing else is going on.

import { post } from "../api.js";
import { asPart, partFor, sizeAndShapeOf } from "../project/document.js";
import { design, doc } from "./design.js";

/** @import { Fault, Preview } from "./types.js" */

const PAUSE = 400; // milliseconds without an edit, before the other cards are checked
const MOST_PIXELS = 1400;

/** @type {Promise<void> | null} */
let asking = null;
let isDue = false;
let round = 0;
let checkedFor = "";

function question() {
  const { deck, cells, card, side } = design.now;
  const height = document.querySelector(".template-card")?.clientHeight || 600;
  const width = document.querySelector(".template-card")?.clientWidth ?? 0;
  const pixels = Math.min(MOST_PIXELS, Math.ceil(Math.max(width, height, 300) * devicePixelRatio));
  const shownOn = { deck, ...asPart(deck), ...sizeAndShapeOf(partFor(deck)) };
  return { name: doc.name, document: doc.data, ...shownOn, cells, card, side, pixels };
}

/**
 * Has the card drawn again. Every answer is shown, so that the art follows a drag.
 * @returns {Promise<void>} It resolves once the newest has been.
 */
export function refresh() {
  round++;
  isDue = true;
  return (asking ??= askUntilCurrent());
}

async function askUntilCurrent() {
  while (isDue) {
    isDue = false;
    const { name } = doc;
    const answer = await post("template/preview", question());
    if (name !== doc.name) continue;
    if (!answer.ok) design.set({ failure: answer.problems.map((each) => ({ ...each, ways: [] })) });
    else {
      const preview = /** @type {Preview} */ (/** @type {unknown} */ (answer));
      design.set({
        preview,
        failure: [],
        ...(!isDue && { card: preview.card, side: preview.side }),
      });
    }
  }
  asking = null;
  setTimeout(check, PAUSE, round);
}

/** Says that what was found on the other cards may no longer hold. */
export function doubtCheck() {
  checkedFor = "";
  design.set({ isChecked: false });
}

/** @param {number} mine The round that it is for. It gives up as soon as there is another. */
async function check(mine) {
  const { deck, preview, failure } = design.now;
  if (checkedFor === `of ${deck}` || failure.length > 0) return;
  /** @type {Fault[]} */
  const misfits = [];
  /** @type {number | null} */
  let card = preview?.use === "sample" ? null : 0;
  while (card !== null && mine === round) {
    const answer = await post("template/check", { ...question(), card });
    if (!answer.ok) return;
    misfits.push(.../** @type {Fault[]} */ (answer.problems));
    card = answer.next;
  }
  if (mine !== round) return;
  checkedFor = `of ${deck}`;
  design.set({ misfits, isChecked: true });
}

/** @param {Partial<typeof design.now>} changes Another card, side or deck, or other sample cells. */
export function show(changes) {
  const { side, deck } = design.now;
  design.set(changes);
  if (design.now.side !== side)
    design.set({ selected: changes.selected ?? [], inherited: -1, part: -1 });
  if (design.now.deck !== deck) design.set({ misfits: [], isChecked: false });
  return refresh();
}
