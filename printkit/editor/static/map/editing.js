// Changing the map, so that whatever stands on a piece stays with it.

import { gripOn, hexesOf, isSamePiece, piecesOf } from "./pieces.js";
import { doc, known } from "./state.js";

/** @import { Hex } from "../types.js" */
/** @import { Force, Player } from "../scenario/types.js" */
/** @import { LaidTile, LaidToken, MapKeys, Piece } from "./types.js" */
/** @typedef {Player | Force | LaidToken} Rider A player stands for their base. */

/**
 * The entry of the tile or the water that each rider stands on. Where pieces overlap, the map's
 * keys can't tell. Each version of the map has riders of its own, so this follows undo too.
 * @type {WeakMap<Rider, LaidTile | Hex>}
 */
const carriers = new WeakMap();

/** @type {(map: MapKeys) => Rider[]} */
const ridersOf = (map) => [...(map.players ?? []), ...(map.forces ?? []), ...(map.tokens ?? [])];
/** @type {(rider: Rider) => Hex | undefined} */
const hexOf = (rider) => ("at" in rider ? rider.at : rider.base);
/** @type {(map: MapKeys, piece: Piece) => LaidTile | Hex | undefined} */
const entryOf = (map, { water, index }) => (water ? map.water : map.tiles)?.[index];

/**
 * Every change to the map goes through here.
 * @param {(map: MapKeys) => unknown} change It is given a copy.
 */
export function editMap(change) {
  const before = /** @type {MapKeys} */ (doc.data);
  const map = structuredClone(before);
  const pieces = piecesOf(before, known.now.set);
  const copies = ridersOf(map);
  for (const [n, rider] of ridersOf(before).entries()) {
    const hex = hexOf(rider);
    const under = pieces.filter((piece) => hex && gripOn(piece, hex) >= 0);
    // With nothing to go by, the first listed has it, as the rules say.
    const own = under.find((piece) => entryOf(before, piece) === carriers.get(rider)) ?? under[0];
    const entry = own && entryOf(map, own);
    if (entry) carriers.set(copies[n], entry);
  }
  change(map);
  doc.replace(map);
}

/**
 * @param {MapKeys} map
 * @param {Piece} piece
 */
function standingOn(map, piece) {
  const entry = entryOf(map, piece);
  return ridersOf(map).filter((rider) => entry && carriers.get(rider) === entry);
}

/**
 * Adds a piece from the tray, or moves one of the map's.
 * @param {MapKeys} map
 * @param {Piece} piece
 * @returns {number} Its index.
 */
export function lay(map, piece) {
  const { kind, at, turn, water } = piece;
  /** @type {(LaidTile | Hex)[]} */
  const list = water ? (map.water ??= []) : (map.tiles ??= []);
  /** @type {LaidTile | Hex} */
  const entry = water ? [at[0], at[1]] : { name: kind.name, at, turn };
  const before = piecesOf(map, known.now.set).find((each) => isSamePiece(each, piece));
  if (!before) return list.push(entry) - 1;
  for (const rider of standingOn(map, before)) {
    const hex = hexesOf(piece)[gripOn(before, hexOf(rider) ?? at)];
    Object.assign(rider, "at" in rider ? { at: hex } : { base: hex });
    carriers.set(rider, entry);
  }
  list[piece.index] = entry;
  return piece.index;
}

/**
 * @param {MapKeys} map
 * @param {number} index
 * @param {Hex} at
 */
export function moveToken(map, index, at) {
  // A new entry has no carrier, and so goes with the piece that it now lies on.
  if (map.tokens) map.tokens[index] = { ...map.tokens[index], at };
}

/**
 * Takes a piece off the map, with its bases, forces and tokens.
 * @param {MapKeys} map
 * @param {Piece} piece
 */
export function takeOff(map, piece) {
  const riders = standingOn(map, piece);
  for (const player of map.players ?? []) if (riders.includes(player)) delete player.base;
  map.tokens &&= map.tokens.filter((token) => !riders.includes(token));
  map.forces &&= map.forces.filter((force) => !riders.includes(force));
  (piece.water ? map.water : map.tiles)?.splice(piece.index, 1);
}
