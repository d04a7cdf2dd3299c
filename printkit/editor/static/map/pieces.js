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

// Bases and forces go where their tile goes, unless another tile lies under them too.
function carry(map, pieces, from, to) {
  const others = pieces.filter((piece) => !isSame(piece, from));
  const moved = (hex) => {
    const grip = hex && !pieceOn(others, hex) ? gripOn(from, hex) : -1;
    return grip < 0 ? hex : to && hexesOf(to)[grip];
  };
  for (const player of map.players ?? []) player.base = moved(player.base);
  for (const force of map.forces ?? []) force.at = moved(force.at);
  map.forces &&= map.forces.filter((force) => force.at);
}

// Returns the piece as it now lies.
export function lay(map, set, piece) {
  const pieces = piecesOf(map, set);
  const list = piece.water ? (map.water ??= []) : (map.tiles ??= []);
  const before = pieces.find((each) => isSame(each, piece));
  if (before) carry(map, pieces, before, piece);
  const index = piece.index ?? list.length;
  list[index] = piece.water ? piece.at : { name: piece.kind.name, at: piece.at, turn: piece.turn };
  return { ...piece, index };
}

export function remove(map, set, piece) {
  if (piece.index === undefined) return;
  carry(map, piecesOf(map, set), piece, undefined);
  (piece.water ? map.water : map.tiles).splice(piece.index, 1);
}
