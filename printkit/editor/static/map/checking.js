// Asking Python about the map whenever it changes: its set, its verdict, and whose turn it is.

import { get, newest, post } from "../api.js";
import { fold } from "../files/names.js";
import { workspace } from "../workspace.js";
import { blankMap, doc, known, table, tools } from "./state.js";

/** @import { Deal, MapKeys, Offer, TraySet, Turn, Verdict } from "./types.js" */

/** The set that was last asked for, and the state of the folder then. */
let asked = { name: "", stamp: "" };

/** @param {string} name */
async function fetchSet(name) {
  const { stamp } = workspace;
  if (name === asked.name && stamp === asked.stamp) return;
  const [set, offer] = await Promise.all([get("set", { name }), offerFor(name)]);
  if (set.ok) {
    const { game, water, tiles, tokens } = set;
    const read = { set: { game, water, tiles, tokens }, setName: name };
    known.set({ ...read, offer: offer.offer, setIsBroken: false });
  } else if (name !== asked.name)
    known.set({ set: null, setName: name, offer: null, setIsBroken: !!set.status });
  else if (set.status) known.set({ setIsBroken: true });
  asked = { name, stamp: set.status ? stamp : "" };
}

/** @param {string} tileset */
export async function offerFor(tileset) {
  const answer = await post("generate/form", { document: blankMap(tileset) });
  const { sections, deals, problems } = answer;
  /** @type {Offer | null} */
  const offer = answer.ok ? { sections, deals } : null;
  return { offer, problems };
}

/**
 * The map without its tokens, and without the tiles and units that the set lacks.
 * @param {MapKeys} map
 * @param {TraySet} set
 */
function knownPart(map, { tiles, game }) {
  const [names, units] = [tiles.map(({ name }) => fold(name)), game.units.map(fold)];
  const isUnit = (/** @type {string} */ unit) => !units.length || units.includes(fold(unit));
  return {
    ...map,
    tiles: map.tiles?.filter(({ name }) => names.includes(fold(name))),
    tokens: [],
    forces: map.forces?.map((force) => ({ ...force, units: force.units?.filter(isUnit) })),
  };
}

/**
 * A map that can't be checked still shows what stands on it, as far as that can be told.
 * @param {MapKeys} map
 * @returns {Promise<Verdict>}
 */
async function verdictOn(map) {
  const answer = await post("verdict", { document: map });
  if (answer.ok) return answer;
  const { set, about, verdict } = known.now;
  /** @type {Partial<Verdict>} */
  let partial = map === about ? verdict : { colours: verdict.colours };
  if (answer.status && set && !known.now.setIsBroken)
    partial = await post("verdict", { document: knownPart(map, set) });
  const { stands, colours, homes, hexes, connections, badged } = partial;
  const { problems } = answer;
  return { ok: false, problems, stands, colours, homes, hexes, connections, badged };
}

/** @type {(document: MapKeys, deal: Deal) => ReturnType<typeof post>} */
const turnIn = (document, { waitsAt, ...deal }) =>
  post("deal/turn", { document, ...deal, waits: waitsAt === document.tiles?.length });

async function judge() {
  const about = /** @type {MapKeys} */ (doc.data);
  const { deal } = doc.notes;
  await fetchSet(about.tileset);
  const [verdict, turn] = await Promise.all([verdictOn(about), deal && turnIn(about, deal)]);
  if (turn && !turn.ok)
    return { about, deal, verdict: { ...verdict, ok: false, problems: turn.problems }, turn: null };
  return { about, deal, verdict, turn: /** @type {Turn | null} */ (/** @type {unknown} */ (turn)) };
}

/** It resolves once the verdict is on the map as it is now. */
export const refresh = newest(judge, (judged) => {
  known.set(judged);
  if (!tools().includes(table.now.tool)) table.set({ tool: "Tiles" });
});
