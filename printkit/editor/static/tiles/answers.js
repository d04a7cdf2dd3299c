// What Python says of the set: its game, its faults, and how its tiles and brushes will print.

import { newest, post } from "../api.js";
import { project } from "../project.js";
import { frontTab } from "../tabs.js";
import { Part } from "../ui/state.js";
import { doc, inherited } from "./document.js";
import { choices, chosenEntry } from "./editing.js";

/** @import { Answer, Basis, Hex, Problem } from "../types.js" */

/**
 * `tile` counts among the set's own. A fault with none is the whole set's, or another file's.
 * @typedef {Problem & {tile?: number | null, hex?: number | null, key?: string | null}} Fault
 */

/**
 * @typedef {object} Preview
 * @property {string} [art]
 * @property {{x: number, y: number, width: number, height: number}} [box]
 * @property {{at: Hex, terrain: string}[]} [drawn] The hexes that the art shows.
 * @property {Problem[]} problems
 */

/** @type {Preview} */
const NO_PREVIEW = { problems: [] };

export const answers = new Part("tiles answers", {
  faults: /** @type {Fault[]} */ ([]),
  preview: NO_PREVIEW,
  back: NO_PREVIEW,
  /** Each brush's picture, by its kind. */
  swatches: /** @type {Record<string, [string, string][] | undefined>} */ ({}),
  /** It goes up whenever the preview is cleared, so that even the same one is asked for again. */
  clearings: 0,
});

/**
 * A function that asks again, but only if the question or the folder has changed.
 * @template {object} Q
 * @param {string} route
 * @param {() => Q | null} question
 * @param {(answer: Answer, question: Q) => unknown} show
 * @param {() => unknown} [also] Anything else on whose change it is asked again.
 */
export function asking(route, question, show, also) {
  let asked = "";
  const ask = newest(
    async () => {
      const sent = question();
      return sent && { sent, answer: await post(route, sent) };
    },
    (got) => got && show(got.answer, got.sent),
  );
  return () => {
    const now = JSON.stringify([question(), also?.(), project.stamp, project.stopped]);
    if (now !== asked) ask();
    asked = now;
  };
}

/** @param {...string} keys */
const setWith = (...keys) => ({
  document: Object.fromEntries(["kind", ...keys].map((key) => [key, doc.data[key]])),
});
const basisQuestion = () => setWith("rules", "include");

/** Whether the game is the set's own, and not one that it had before. */
export const isGameCurrent = () => inherited.now.keys === JSON.stringify(basisQuestion());

function previewQuestion() {
  const tile = chosenEntry()?.tile;
  const { document } = setWith("rules", "include", "hex_size", "order_size");
  // A tile is drawn while its name is being typed afresh.
  const tiles = tile && [{ ...tile, name: tile.name?.trim() || "?" }];
  return tiles ? { document: { ...document, tiles } } : null;
}

const questions = [
  asking("basis", basisQuestion, (answer, question) => {
    if (!answer.ok) return;
    const basis = /** @type {Basis} */ (/** @type {unknown} */ (answer));
    const before = chosenEntry();
    inherited.set({ basis, keys: JSON.stringify(question) });
    if (!before) choices.dispatchEvent(new Event("choice"));
    refresh();
  }),
  asking(
    "tile",
    previewQuestion,
    // What keeps it from being drawn is among the faults.
    (answer) => answer.status && answers.set({ preview: answer.ok ? answer : NO_PREVIEW }),
    () => answers.now.clearings,
  ),
  asking(
    "tile-faults",
    () => ({ document: doc.data }),
    (answer) => answers.set({ faults: answer.faults ?? answer.problems }),
  ),
  asking("swatches", basisQuestion, ({ ok, terrain, feature }) => {
    if (ok) answers.set({ swatches: { terrain, feature } });
  }),
  asking(
    "tile-back",
    () => setWith("name", "rules", "include", "hex_size", "back"),
    (answer) => answers.set({ back: answer.ok ? answer : NO_PREVIEW }),
  ),
];

export function refresh() {
  if (frontTab() === "Tiles") for (const ask of questions) ask();
}

doc.addEventListener("load", () => {
  if (!isGameCurrent()) inherited.set({ basis: null, keys: "" });
});
choices.addEventListener("choice", () => {
  answers.set({ preview: NO_PREVIEW, clearings: answers.now.clearings + 1 });
  refresh();
});
doc.addEventListener("change", refresh);
project.addEventListener("change", refresh);
