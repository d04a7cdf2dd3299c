// The map's players, their forces, and where those can go.

import { post } from "../api.js";
import { forcesOf } from "../scenario/forces.js";
import { playersOf } from "../scenario/players.js";
import { reachOf } from "../scenario/reach.js";
import { editMap } from "./editing.js";
import { describe, doc, known, table, use } from "./state.js";

/** @type {import("../scenario/types.js").Host} */
const host = {
  name: "map",
  scenario: () => doc.data,
  edit: editMap,
  hexOf: (hex) => hex,
  asTyped: (hex) => hex,
  has: (hex) => Boolean(known.now.verdict.hexes?.[String(hex)]),
  describe,
  game: () => known.now.set?.game,
  verdict: () => known.now.verdict,
  table,
  use,
  askMove: (question) => post("move", { document: doc.data, ...question }),
  deal() {
    const { turn } = known.now;
    return doc.notes.deal && { seat: turn?.step === "done" ? undefined : turn?.seat };
  },
};

export const { placeBase, baseWords, playersPanel } = playersOf(host);
export const { removeUnit, forcesPanel } = forcesOf(host);
export const { reach, askReach, startFrom, aimAt, reachWords, reachPanel } = reachOf(host);
