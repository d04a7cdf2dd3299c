// The piece being held or selected: picking it up, turning it, and putting it down.

import { newest, post } from "../api.js";
import { toast } from "../ui/dialogs.js";
import { mayLay } from "./dealing.js";
import { editMap, lay, takeOff } from "./editing.js";
import { gripOn, heldAt, hexesOf, isSamePiece, pieceOn } from "./pieces.js";
import { doc, isLocked, known, lockOf, pieces, selectedPiece, table } from "./state.js";

/** @import { Hex } from "../types.js" */
/** @import { Held, Kind, Piece } from "./types.js" */

/** The newest question about where the held tile fits. */
let asking = /** @type {Promise<unknown>} */ (Promise.resolve());

/** @param {Held} held What each question about it says. */
const holding = ({ kind, index }) => ({
  document: doc.data,
  tile: kind.name,
  lifted: index < 0 ? undefined : index,
});

/** @param {Held} held */
function hold(held) {
  table.set({ tool: "Tiles", held, token: null, selected: null, placements: null, faults: {} });
  if (held.water) return;
  const question = post("placements", holding(held)).then((answer) => {
    const { ok, turns, mismatches } = answer;
    if (!ok || question !== asking) return;
    table.set({ placements: { turns, mismatches } });
    askFaults();
  });
  asking = question;
}

/** @type {(turn: number, at: Hex | string) => import("./types.js").Fault[] | undefined} */
export const faultsAt = (turn, at) => table.now.faults[`${turn} ${at}`];

/**
 * Each place takes a check of the whole map. So Python is asked about one turn at a time, and on a
 * large map answers only for the places near the tile.
 */
const askFaults = newest(
  async () => {
    const { held, placements } = table.now;
    if (!held || !placements) return;
    const { turn, at } = held;
    const places = Object.keys(placements.turns[turn]);
    const wanted = places.includes(String(at)) ? [String(at)] : places;
    if (wanted.every((each) => faultsAt(turn, each))) return;
    const { faults } = await post("placements/faults", { ...holding(held), turn, near: at });
    if (placements === table.now.placements)
      table.set({ faults: { ...table.now.faults, ...faults } });
  },
  () => {},
);

/** @param {Kind} kind */
export function takeFromTray(kind) {
  const water = kind === known.now.set?.water;
  // It shows the first home that is not on the map yet, as it will once it is laid.
  const { homes = {} } = known.now.verdict;
  const hasHome = pieces().some((each) => each.kind === kind && String(each.at) in homes);
  let copy = 0;
  while (hasHome && Object.values(homes).includes(copy)) copy++;
  hold({ kind, at: [0, 0], turn: 0, water, index: -1, grip: 0, copy, over: false });
}

/**
 * Whether it may be moved, turned or removed. If not, the user is told.
 * @param {Piece} piece
 */
export function isFree(piece) {
  if (isLocked(piece)) toast(`${piece.kind.name} is locked. Unlock it to change it.`);
  return !isLocked(piece);
}

/** @param {Hex} hex */
export function liftFrom(hex) {
  const piece = pieceOn(pieces(), hex);
  if (!piece || doc.notes.deal || !isFree(piece)) return;
  const copy = known.now.verdict.homes?.[String(piece.at)] ?? 0;
  hold({ ...piece, grip: gripOn(piece, hex), copy, over: true });
}

/** @param {Hex | null} hex */
export function moveTo(hex) {
  const { held } = table.now;
  if (!held) return;
  const moved = hex ? { ...heldAt(held, held.grip, hex), over: true } : { ...held, over: false };
  if (moved.over === held.over && String(moved.at) === String(held.at)) return;
  table.set({ held: moved });
  askFaults();
}

/** @param {Hex} hex */
export async function dropOn(hex) {
  moveTo(hex);
  const { held } = table.now;
  if (!held) return;
  const other = displacedBy(held);
  if (other) return isFree(other) ? swap(held, other) : cancel();
  if (!doc.notes.deal) return putDown(held, held.grip);
  await asking;
  const allowed = await mayLay(held);
  if (!allowed || !table.now.held) return;
  putDown(held, held.grip);
  cancel();
}

/**
 * @param {Piece} piece
 * @param {number} grip
 */
function putDown(piece, grip) {
  let index = piece.index;
  editMap((map) => (index = lay(map, piece)));
  table.set({ held: null, selected: { index, water: piece.water, grip } });
}

/**
 * The single hex that a held single hex would change places with.
 * @param {Held} held
 */
function displacedBy(held) {
  const [hex, ...more] = hexesOf(held);
  const others = pieces().filter((each) => !isSamePiece(each, held));
  const other = more.length === 0 && !doc.notes.deal && pieceOn(others, hex);
  return other && hexesOf(other).length === 1 ? other : undefined;
}

/**
 * The other goes to where the held one came from, on the map or in the tray.
 * @param {Held} held
 * @param {Piece} other
 */
function swap(held, other) {
  const origin = pieces().find((each) => isSamePiece(each, held));
  // A tile from the tray takes over the other's place in the order, and what stands on it.
  let index = !origin && held.water === other.water ? other.index : held.index;
  editMap((map) => {
    if (origin) lay(map, heldAt(other, 0, hexesOf(origin)[0]));
    else if (held.water !== other.water) takeOff(map, other);
    index = lay(map, { ...held, index });
  });
  table.set({ held: null, selected: { index, water: held.water, grip: 0 } });
}

/**
 * Selects the piece, to be turned about that hex.
 * @param {Piece} piece
 * @param {Hex} hex
 */
export function gripAt(piece, hex) {
  table.set({ selected: { index: piece.index, water: piece.water, grip: gripOn(piece, hex) } });
}

/** @param {Hex} hex */
export function selectOn(hex) {
  const piece = !doc.notes.deal && pieceOn(pieces(), hex);
  if (piece) gripAt(piece, hex);
  else table.set({ selected: null });
}

/**
 * Turns it about the hex by which it is held.
 * @param {number} by
 */
export function turn(by) {
  const { held, selected } = table.now;
  const piece = held ?? selectedPiece();
  if (!piece || piece.water || (!held && !isFree(piece))) return;
  const grip = (held ?? selected)?.grip ?? 0;
  const turned = heldAt(piece, grip, hexesOf(piece)[grip], (piece.turn + by + 6) % 6);
  if (!held) return putDown(turned, grip);
  table.set({ held: { ...held, ...turned } });
  askFaults();
}

export function remove() {
  const { held, selected } = table.now;
  const piece = pieces().find((each) => isSamePiece(each, held ?? selected));
  if (piece && !isFree(piece)) return;
  cancel();
  if (piece) editMap((map) => takeOff(map, piece));
}

export const cancel = () => table.set({ held: null, token: null, selected: null });

/** @param {Piece} piece */
export function toggleLock(piece) {
  const others = table.now.locks.filter((lock) => lock !== lockOf(piece));
  table.set({ locks: isLocked(piece) ? others : [...others, lockOf(piece)] });
}

/** How the held piece would lie where it is now. */
export function fit() {
  const { held, placements } = table.now;
  if (!held?.over) return { overlaps: false, links: [], mismatches: [] };
  if (displacedBy(held)) return { overlaps: false, links: [], mismatches: [] };
  const others = pieces().filter((each) => !isSamePiece(each, held));
  const overlaps = hexesOf(held).some((hex) => pieceOn(others, hex));
  const links = placements?.turns[held.turn][String(held.at)] ?? [];
  const mismatches = (!overlaps && placements?.mismatches[held.turn][String(held.at)]) || [];
  return { overlaps, links, mismatches, faults: faultsAt(held.turn, held.at) };
}

/** @param {Held} held */
export function holdingWords(held) {
  const start = `Holding ${held.kind.name}.`;
  const { mismatches, faults } = fit();
  const features = [...new Set(mismatches.map(([, , feature]) => feature))];
  const other = held.over && displacedBy(held);
  if (other) return `${start} It ${held.index < 0 ? "replaces" : "swaps with"} ${other.kind.name}.`;
  if (held.water) return start;
  if (pieces().length === 0) return `${start} Lay it anywhere. R turns it.`;
  if (faults?.length === 0) return `${start} It fits here. R turns it.`;
  if (faults) {
    const [{ level, words }] = faults;
    return `${start} It connects here, but with ${level === "error" ? "an error" : `a ${level}`}: ${words}`;
  }
  if (features.length === 0)
    return `${start} Green sides would fit it, and amber ones break a check. R turns it.`;
  const hex = hexesOf(held)[held.grip];
  const fitsTurned = table.now.placements?.turns.some(
    (spots, turn) => spots[String(heldAt(held, held.grip, hex, turn).at)],
  );
  const remedy = fitsTurned ? "Turn it with R until it matches." : "No turn makes it match here.";
  return `${start} The ${features.join(" and the ")} wouldn't match. ${remedy}`;
}
