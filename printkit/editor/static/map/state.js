// The Map tab's document and its part of the state, with what follows from them.

import { Document } from "../files/document.js";
import { newName } from "../files/names.js";
import { gridOf } from "../hexes.js";
import { words } from "../workspace.js";
import { ask } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { isSamePiece, piecesOf } from "./pieces.js";

/** @import { Hex, Problem } from "../types.js" */
/** @import * as T from "./types.js" */

/** @type {(tileset: string) => T.MapKeys} */
export const blankMap = (tileset) => ({ kind: "map", tileset });

/**
 * Its `deal` is given while a game is being set up as at the table.
 * @type {Document<T.MapKeys, {deal: T.Deal | null}>}
 */
export const doc = new Document({
  kind: "map",
  blank: blankMap(words.default_game),
  notes: { deal: /** @type {T.Deal | null} */ (null) },
  mayLeave: () => doc.notes.deal && mayLeaveDeal(),
  uses: ({ tileset }) => [tileset],
  renamed: (map, renames) => ({
    ...map,
    tiles: map.tiles?.map((tile) => ({ ...tile, name: newName(renames, ["tiles"], tile.name) })),
    tokens: map.tokens?.map(({ at, ...values }) => {
      const named = Object.entries(values);
      const renamed = named.map(([name, value]) => [newName(renames, ["properties"], name), value]);
      return { at, ...Object.fromEntries(renamed) };
    }),
  }),
});

/**
 * One question covers both the deal and the map.
 * @returns {Promise<boolean>}
 */
async function mayLeaveDeal() {
  const title = "Give up this deal?";
  const lost = "A game is being set up, and the players' hands will be lost.";
  if (!doc.unsaved) return Boolean(await ask(title, h("p", {}, lost), "Give it up"));
  const question = h("p", {}, `${lost} The map so far is not saved.`);
  const answer = await ask(title, question, "Save the map", "Discard both");
  return answer === "Save the map" ? doc.save() : answer === "Discard both";
}

/** What Python has said. */
export const known = new Part("map known", {
  set: /** @type {T.TraySet | null} */ (null),
  /** Which set that is. For a moment after the map has got another, it is the old one. */
  setName: "",
  /** Whether the set can't be read now. It then stays as it last was. */
  setIsBroken: false,
  offer: /** @type {T.Offer | null} */ (null),
  verdict: /** @type {T.Verdict} */ ({ ok: true, problems: [] }),
  /** The map and the deal that the verdict and the turn are about. */
  about: /** @type {T.MapKeys | null} */ (null),
  deal: /** @type {T.Deal | null} */ (null),
  turn: /** @type {T.Turn | null} */ (null),
  outcome: /** @type {T.Outcome | null} */ (null),
});

/** What the user is doing. */
export const table = new Part(
  "map",
  {
    tool: /** @type {T.Tool} */ ("Tiles"),
    cursor: /** @type {Hex} */ ([0, 0]),
    /** Whose base or forces are being placed. One past the last stands for a new player. */
    player: 0,
    /** The hex whose forces are being changed. */
    spot: /** @type {Hex | null} */ (null),
    held: /** @type {T.Held | null} */ (null),
    token: /** @type {T.HeldToken | null} */ (null),
    placements: /** @type {T.Placements | null} */ (null),
    /** What the held tile would cause, by its turn and place, as far as Python has been asked. */
    faults: /** @type {Record<string, T.Fault[] | undefined>} */ ({}),
    selected: /** @type {{index: number, water: boolean, grip: number} | null} */ (null),
    picked: /** @type {Problem | null} */ (null),
    locks: /** @type {string[]} */ ([]),
    showsOrder: false,
  },
  ["locks"],
);

export const grid = () => gridOf(known.now.set?.game);
export const pieces = () => piecesOf(doc.data, known.now.set);
export const players = () => doc.data.players ?? [];
export const inHand = () => table.now.held ?? table.now.token;
export const selectedPiece = () => pieces().find((each) => isSamePiece(each, table.now.selected));

/** Whether the verdict is on the map as it is now. */
export const isCurrent = () => known.now.about === doc.data && known.now.deal === doc.notes.deal;

/** @param {Hex} hex */
export const describe = (hex) => known.now.verdict.hexes?.[String(hex)] ?? `[${hex.join(", ")}]`;

/** A locked tile can't be moved, so how it lies tells it from its twins, in whatever order. */
export const lockOf = (/** @type {T.Piece} */ { kind, at, turn }) => `${kind.name} ${at} ${turn}`;
export const isLocked = (/** @type {T.Piece} */ piece) => table.now.locks.includes(lockOf(piece));

/** @param {T.Tool} tool */
export function use(tool) {
  const last = Math.max(0, players().length - 1);
  const player = tool === "Base" ? table.now.player : Math.min(table.now.player, last);
  table.set({ tool, player, held: null, token: null, selected: null });
}

/** The tools that have a use on this map. Water that is already laid can always be removed. */
export function tools() {
  const hasWater = known.now.set?.water.count || doc.data.water?.length;
  /** @type {T.Tool[]} */
  const all = ["Tiles", "Water", "Base", "Forces", "Reach"];
  return doc.notes.deal ? [] : all.filter((tool) => tool !== "Water" || hasWater);
}
