// A map's tiles and water as pieces that can be picked up, and the edits made with them.

import { minus, plus, same } from "../hexes.js";

// A piece is a kind from the tray, at a place; `index` is where it stands in its list, if it does.
export const hexesOf = ({ kind, at, turn }) => kind.poses[turn].map((hex) => plus(hex, at));

export function piecesOf(map, set) {
  const kinds = new Map(set.tiles.map((kind) => [kind.name, kind]));
  const tiles = (map.tiles ?? []).map(({ name, at, turn = 0 }, index) => ({
    kind: kinds.get(name),
    at,
    turn,
    index,
  }));
  const water = (map.water ?? []).map((at, index) => ({
    kind: set.water,
    at,
    turn: 0,
    index,
    water: true,
  }));
  return [...tiles.filter((piece) => piece.kind), ...water];
}

export const isSame = (a, b) => !!a && !!b && a.index === b.index && !a.water === !b.water;

export const gripOn = (piece, hex) => hexesOf(piece).findIndex((each) => same(each, hex));

export const pieceOn = (pieces, hex) => pieces.findLast((piece) => gripOn(piece, hex) >= 0);

// The piece with its hex number `grip` on `hex`.
export const heldAt = (piece, grip, hex, turn = piece.turn) => ({
  ...piece,
  turn,
  at: minus(hex, piece.kind.poses[turn][grip]),
});

// Every base and force, as its record and the key of its hex.
const standing = (map) => [
  ...(map.players ?? []).map((player) => [player, "base"]),
  ...(map.forces ?? []).map((force) => [force, "at"]),
];

// Which of them stand on the piece. Where pieces overlap, the first listed has them.
function ridersOf(map, pieces, piece) {
  const under = (hex) => hex && pieces.find((each) => gripOn(each, hex) >= 0);
  return standing(map).map(([record, key]) => isSame(under(record[key]), piece));
}

function carry(map, riders, from, to) {
  for (const [n, [record, key]] of standing(map).entries()) {
    const grip = riders[n] && record[key] ? gripOn(from, record[key]) : -1;
    if (grip >= 0) record[key] = to && hexesOf(to)[grip];
  }
  map.forces &&= map.forces.filter((force) => force.at);
}

// Returns the piece as it now lies. It remembers its riders, so that while it is being turned it
// neither drops them on a neighbour nor picks up the neighbour's.
export function lay(map, set, piece) {
  const pieces = piecesOf(map, set);
  const list = piece.water ? (map.water ??= []) : (map.tiles ??= []);
  const before = pieces.find((each) => isSame(each, piece));
  const riders = piece.riders ?? (before ? ridersOf(map, pieces, before) : []);
  if (before) carry(map, riders, before, piece);
  const index = piece.index ?? list.length;
  list[index] = piece.water ? piece.at : { name: piece.kind.name, at: piece.at, turn: piece.turn };
  return { ...piece, index, riders };
}

/**
 * Makes several moves as one. Riders are found first, since pieces may overlap on the way.
 * @param {[number, import("../types.js").Hex, number][]} moves Each a piece's number, hex and turn.
 */
export function layAll(map, set, moves) {
  const pieces = piecesOf(map, set);
  const moved = moves.map(([index, at, turn]) => {
    const piece = pieces[index];
    return { ...piece, at, turn, riders: ridersOf(map, pieces, piece) };
  });
  for (const piece of moved) lay(map, set, piece);
}

export function remove(map, set, piece) {
  if (piece.index === undefined) return;
  carry(map, ridersOf(map, piecesOf(map, set), piece), piece, undefined);
  (piece.water ? map.water : map.tiles).splice(piece.index, 1);
}
