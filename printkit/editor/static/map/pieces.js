// A map's tiles and water as pieces that can be picked up.

import { fold } from "../files/names.js";
import { minus, plus, same } from "../hexes.js";

/** @import { Hex } from "../types.js" */
/** @import { Kind, MapKeys, Piece, TraySet } from "./types.js" */

/** @type {(piece: Piece) => Hex[]} */
export const hexesOf = ({ kind, at, turn }) => kind.poses[turn].map((hex) => plus(hex, at));

/** @type {(set: TraySet | null, name: string) => Kind | undefined} */
export const kindNamed = (set, name) => set?.tiles.find((kind) => kind.name === name);

/**
 * The tiles that the set has, and then the water.
 * @param {MapKeys} map
 * @param {TraySet | null} set
 * @returns {Piece[]}
 */
export function piecesOf(map, set) {
  if (!set) return [];
  const kinds = new Map(set.tiles.map((kind) => [fold(kind.name), kind]));
  const tiles = (map.tiles ?? []).flatMap(({ name, at, turn = 0 }, index) => {
    const kind = kinds.get(fold(name));
    return kind ? [{ kind, at, turn: (turn + 6) % 6, index, water: false }] : [];
  });
  const water = (map.water ?? []).map((at, index) => ({ at, turn: 0, index, water: true }));
  return [...tiles, ...water.map((each) => ({ ...each, kind: set.water }))];
}

/** @typedef {{index: number, water: boolean} | null | undefined} Listed */
/** @type {(a: Listed, b: Listed) => boolean} */
export const isSamePiece = (a, b) => !!a && !!b && a.index === b.index && a.water === b.water;

/** @type {(piece: Piece, hex: Hex) => number} Which of its hexes that is, or -1. */
export const gripOn = (piece, hex) => hexesOf(piece).findIndex((each) => same(each, hex));

/** @type {(pieces: Piece[], hex: Hex) => Piece | undefined} The one on top. */
export const pieceOn = (pieces, hex) => pieces.findLast((piece) => gripOn(piece, hex) >= 0);

/**
 * The piece with its hex number `grip` on `hex`.
 * @template {Piece} P
 * @param {P} piece
 * @param {number} grip
 * @param {Hex} hex
 * @param {number} turn
 * @returns {P}
 */
export function heldAt(piece, grip, hex, turn = piece.turn) {
  return { ...piece, turn, at: minus(hex, piece.kind.poses[turn][grip]) };
}

/**
 * What messages call each of the map's tiles: Torus, then Torus#2 for its second copy.
 * @param {MapKeys} map
 */
export function tileNames(map) {
  /** @type {Map<string, number>} */
  const seen = new Map();
  return (map.tiles ?? []).map(({ name }) => {
    const copy = (seen.get(fold(name)) ?? 0) + 1;
    seen.set(fold(name), copy);
    return copy === 1 ? name : `${name}#${copy}`;
  });
}
