// What Python says of the set: its game, its faults, and how its tiles and brushes will print.

import { newest, post } from "../api.js";
import { asPart, doc as project } from "../project/document.js";
import { workspace } from "../workspace.js";
import { frontTab } from "../tabs.js";
import { Part } from "../ui/state.js";
import { doc, inherited, shownFile } from "./document.js";
import { choices, chosenEntry, game, isBackedBy } from "./editing.js";
import { nameOf } from "./set.js";

/** @import { Answer, Basis, Hex, Problem } from "../types.js" */

/**
 * `tile` counts among the set's own. A fault with none is the whole set's, or another file's.
 * `token` is the property of the tokens that it is in.
 * @typedef {Problem & {tile?: number | null, hex?: number | null, key?: string | null,
 *   token?: string | null}} Fault
 */

/**
 * @typedef {object} Preview
 * @property {string} [art]
 * @property {{x: number, y: number, width: number, height: number}} [box]
 * @property {{at: Hex, terrains: string[]}[]} [drawn] The hexes that the art shows, each with the
 *   terrain of every side.
 * @property {Problem[]} problems
 */

/** @type {Preview} */
const NO_PREVIEW = { problems: [] };

export const answers = new Part("tiles answers", {
  faults: /** @type {Fault[]} */ ([]),
  preview: NO_PREVIEW,
  back: NO_PREVIEW,
  /** The chosen tile's, if it has a back of its own. */
  ownBack: NO_PREVIEW,
  tokens: /** @type {{name: string, title: string, count: number, art: string}[]} */ ([]),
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
function asking(route, question, show, also) {
  let asked = "";
  const ask = newest(
    async () => {
      const sent = question();
      return sent && { sent, answer: await post(route, sent) };
    },
    (got) => got && show(got.answer, got.sent),
  );
  return () => {
    const now = JSON.stringify([question(), also?.(), workspace.stamp, workspace.stopped]);
    if (now !== asked) ask();
    asked = now;
  };
}

/** @param {...string} keys */
const setWith = (...keys) => ({
  document: Object.fromEntries(["kind", ...keys].map((key) => [key, doc.data[key]])),
});
/**
 * The question, about the set as its project prints it.
 * @param {() => object | null} question
 */
const inProject = (question) => () => {
  const own = question();
  return own && { ...own, ...asPart(shownFile()) };
};
const basisQuestion = () => setWith("rules", "include", "side_names");

/** Whether the game is the set's own, and not one that it had before. */
export const isGameCurrent = () => inherited.now.keys === JSON.stringify(basisQuestion());

function previewQuestion() {
  const tile = chosenEntry()?.tile;
  const { document } = setWith("rules", "include", "side_names", "hex_size", "order_size");
  // A tile is drawn while its name is being typed afresh.
  const tiles = tile && [{ ...tile, name: tile.name?.trim() || "?", back: undefined }];
  return tiles ? { document: { ...document, tiles } } : null;
}

/** The chosen tile comes first, and then any that is on its back. */
function ownBackQuestion() {
  const [tile, front] = [chosenEntry()?.tile, previewQuestion()?.document];
  if (!tile?.back || !front) return null;
  const others = (doc.data.tiles ?? []).filter((each) => each !== tile);
  const behind = others.filter((each) => isBackedBy(tile, nameOf(each)));
  // What is painted on its front makes no difference, and so is no reason to ask again.
  const hexes = tile.hexes.map(({ at }) => ({ at, terrain: game()?.terrains[0].name }));
  const tiles = [
    { ...front.tiles[0], hexes, back: tile.back },
    ...behind.map((each) => ({ ...each, back: undefined })),
  ];
  return { document: { ...front, name: doc.data.name, tiles } };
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
    inProject(previewQuestion),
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
    inProject(() => setWith("name", "rules", "include", "hex_size", "back")),
    (answer) => answers.set({ back: answer.ok ? answer : NO_PREVIEW }),
  ),
  asking(
    "tile-back",
    inProject(ownBackQuestion),
    (answer) => answers.set({ ownBack: answer.ok ? answer : NO_PREVIEW }),
    () => answers.now.clearings,
  ),
  asking(
    "token-faces",
    inProject(() => setWith("rules", "include", "hex_size", "tokens")),
    (answer) => answers.set({ tokens: answer.faces ?? [] }),
  ),
];

export function refresh() {
  if (frontTab() === "Tiles") for (const ask of questions) ask();
}

doc.addEventListener("load", () => {
  if (!isGameCurrent()) inherited.set({ basis: null, keys: "" });
});
choices.addEventListener("choice", () => {
  const clearings = answers.now.clearings + 1;
  answers.set({ preview: NO_PREVIEW, ownBack: NO_PREVIEW, clearings });
  refresh();
});
doc.addEventListener("change", refresh);
project.addEventListener("change", refresh);
workspace.addEventListener("change", refresh);
