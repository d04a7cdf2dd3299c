// The Board tab's document and its part of the state, with what follows from them.

import { get, newest, post } from "../api.js";
import { Document } from "../files/document.js";
import { stemOfTitle } from "../files/saving.js";
import { newName } from "../files/names.js";
import { gridOf } from "../hexes.js";
import { asList, isKeys, textOf, valueAt } from "../keys.js";
import { asPart } from "../project/document.js";
import { fileNamed } from "../workspace.js";
import { renamedHex, renamedKeys, renamedTokens } from "../tiles/renaming.js";
import { hint } from "../ui/controls.js";
import { ask, toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";

/** @import { Rename } from "../files/names.js" */
/** @import { Field, Hex, Problem } from "../types.js" */
/** @import * as T from "./types.js" */

/** @type {Promise<void> | null} The edits that Python has yet to make, one after the other. */
let editing = null;

/** @type {Document<T.BoardKeys>} */
export const doc = new Document({
  kind: "board",
  blank: /** @type {T.BoardKeys} */ ({ kind: "board" }),
  uses: ({ rules }, name) => (textOf(rules) ? [fileNamed(rules, name)] : []),
  renamed,
  stemFor: stemOfTitle,
  editing: () => editing,
  settle,
});

/** Resolves once every edit under way is in the document. */
export async function settle() {
  while (editing) await editing;
}

/** @type {(board: T.BoardKeys, renames: Rename[]) => T.BoardKeys} */
function renamed(board, renames) {
  /** @param {any} hex */
  const ofHex = (hex) => (isKeys(hex) ? renamedHex(/** @type {any} */ (hex), renames) : hex);
  /** @param {any} meaning */
  const ofSign = (meaning) =>
    valueAt(meaning, "terrain") ? ofHex(meaning) : ofHex({ terrain: meaning }).terrain;
  /** @type {(parts: string[]) => (entries: unknown) => unknown} */
  const ofKeys = (parts) => (entries) =>
    asList(entries).map((each) => (isKeys(each) ? renamedKeys(each, renames, parts) : each));
  /** @type {Record<string, (value: any) => unknown>} */
  const followers = {
    terrain: (name) => (textOf(name) ? newName(renames, ["terrains"], name) : ofSign(name)),
    legend: (legend) => Object.fromEntries(Object.entries(legend).map(([s, m]) => [s, ofSign(m)])),
    hexes: (hexes) => (Array.isArray(hexes) ? hexes.map(ofHex) : hexes),
    lines: ofKeys(["sides"]),
    laid: ofKeys(["properties"]),
    tokens: (tokens) => renamedTokens(tokens, renames),
  };
  const all = { ...board };
  for (const [key, follow] of Object.entries(followers)) if (all[key]) all[key] = follow(all[key]);
  return JSON.parse(JSON.stringify(all));
}

/** What Python has said. */
export const known = new Part("board known", {
  verdict: /** @type {T.Verdict} */ ({ problems: [] }),
  /** By their places. While the board can't be read, they stay as they last were. */
  cells: /** @type {Map<string, T.Cell>} */ (new Map()),
  /** The keys that the verdict is about. */
  about: /** @type {T.BoardKeys | null} */ (null),
  isReadable: false,
  fields: /** @type {Field[]} */ ([]),
  looks: /** @type {T.Paint[]} */ ([]),
});

/** What the user is doing. */
export const table = new Part(
  "board",
  {
    tool: /** @type {T.Tool} */ ("Select"),
    terrain: "",
    feature: "",
    /** How many hexes a brush reaches beyond the one that it is on. */
    radius: 0,
    /** Whether a feature's brush takes it off. */
    rubs: false,
    /** The title of the token that is being laid. */
    token: "",
    cursor: /** @type {Hex} */ ([0, 0]),
    /** The hex whose form or forces are shown, or where a line was last tapped. */
    spot: /** @type {Hex | null} */ (null),
    player: 0,
    picked: /** @type {Problem | null} */ (null),
  },
  ["tool", "terrain", "feature", "radius"],
);

/** The strokes that show on the page, but are not yet in the verdict. */
export const wet = new Part("board strokes", {
  /** The one that is being drawn. */
  now: /** @type {T.Edit | null} */ (null),
  waiting: /** @type {T.Edit[]} */ ([]),
});
/** @type {Set<T.Edit>} Those of them that are in the document. */
const done = new Set();

export const game = () => known.now.verdict.game;
export const grid = () => gridOf(game() ?? { tops: "flat" });
export const cellAt = (/** @type {Hex} */ hex) => known.now.cells.get(String(hex));
export const allHexes = () => [...known.now.cells.values()].map(({ at }) => at);
export const hasOwnGame = () => !textOf(doc.data.rules);

/** What every request about the board starts with. */
export const sent = (document = doc.data) => ({
  document,
  name: doc.name,
  ...asPart(doc.name ?? ""),
});

/** @param {Hex} hex */
export function describe(hex) {
  const cell = cellAt(hex);
  return cell ? `${cell.number} (${cell.terrain})` : "No hex";
}

/** @param {T.Tool} tool */
export function use(tool) {
  const last = Math.max(0, asList(doc.data.players).length - 1);
  const player = tool === "Base" ? table.now.player : Math.min(table.now.player, last);
  table.set({ tool, player, spot: null });
}

/** @param {string[]} lost What stands on the hexes that a smaller board lacks. */
function askToLose(lost) {
  const list = h(
    "ul",
    { class: "board-losses" },
    lost.map((each) => h("li", {}, each)),
  );
  const body = [
    hint("Columns go from the right, and rows from the foot. With them would go:"),
    list,
  ];
  return ask("Make the board smaller?", body, "Remove them");
}

/** @param {T.Edit} edit */
async function make(edit, loads = doc.state.loads) {
  // The page's own edits, such as a base, may be made meanwhile.
  while (loads === doc.state.loads) {
    const before = doc.data;
    const answer = await post("board/edit", { ...sent(), edit });
    if (before === doc.data && answer.lost?.length && !(await askToLose(answer.lost))) break;
    if (before !== doc.data) continue;
    if (answer.ok) doc.replace(answer.document);
    else toastProblems(answer);
    break;
  }
  done.add(edit);
  refresh();
}

/** @param {T.Edit} edit It shows at once, and is in the document once Python has made it. */
export function editBoard(edit) {
  const { loads } = doc.state;
  wet.set({ now: null, waiting: [...wet.now.waiting, edit] });
  const last = (editing ?? Promise.resolve())
    .then(() => make(edit, loads))
    .finally(() => editing === last && (editing = null));
  editing = last;
}

/** @param {any[][]} listed As Python sends them. */
function cellsOf(listed) {
  /** @type {Map<string, T.Cell>} */
  const cells = new Map();
  for (const [q, r, number, terrain, ways = [], values = {}] of listed)
    cells.set(`${q},${r}`, { at: [q, r], number, terrain, ways, values });
  return cells;
}

/** It resolves once the verdict is on the board as it is now. */
export const refresh = newest(
  async () => {
    const [about, dry] = [doc.data, [...done]];
    const forms = known.now.fields.length === 0 && get("board/forms");
    const answer = await post("board/verdict", sent(about));
    return { about, dry, answer, forms: await forms };
  },
  ({ about, dry, answer: { cells, ...verdict }, forms }) => {
    if (forms && forms.ok) known.set({ fields: forms.fields, looks: forms.looks });
    const { problems } = verdict;
    if (cells) known.set({ about, verdict, cells: cellsOf(cells), isReadable: true });
    else known.set({ about, verdict: { ...known.now.verdict, problems }, isReadable: false });
    for (const edit of dry) done.delete(edit);
    wet.set({ waiting: wet.now.waiting.filter((edit) => !dry.includes(edit)) });
  },
);
