// The set's loose tokens: picking one up, putting it down, and dealing them all anew.

import { newest, post } from "../api.js";
import { fold } from "../files/names.js";
import { minus, plus, same } from "../hexes.js";
import { button, row, section } from "../ui/controls.js";
import { toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { editMap, moveToken } from "./editing.js";
import { cancel } from "./hand.js";
import { doc, grid, known, pieces, table } from "./state.js";

/** @import { Hex, Point } from "../types.js" */
/** @import { TokenKind } from "../scenario/types.js" */
/** @import { Fault, HeldToken, LaidToken, Token } from "./types.js" */

export const TOKEN = 44; // across, where it has a hex to itself
const BADGE = 36; // the room that is left for one that is printed in the middle

export const dealing = new Part("map tokens", {
  /** The hexes that would take the held token. */
  places: /** @type {Hex[]} */ ([]),
  /** What it would cause on each, as far as Python has been asked. */
  faults: /** @type {Record<string, Fault[] | undefined> | null} */ (null),
  isShuffling: false,
});

/** @param {LaidToken} entry Its one key other than `at` is its property. */
export const propertyOf = (entry) => Object.keys(entry).find((key) => key !== "at") ?? "";

/**
 * One that the set lacks has no art, and a count of 0.
 * @param {LaidToken} entry
 * @returns {TokenKind}
 */
function kindOf(entry) {
  const name = propertyOf(entry);
  const value = entry[name];
  /** @param {TokenKind} kind */
  const isIt = (kind) => kind.name === name && fold(`${kind.value}`) === fold(`${value}`);
  const title = value === true ? name : `${name} ${value}`;
  return known.now.set?.tokens.find(isIt) ?? { name, value, title, count: 0, art: "" };
}

/**
 * How far across its hex a token lies, and its size. A row of them keeps clear of a printed badge.
 * @param {number} n Its place in the row.
 * @param {number} count
 * @param {Hex} at
 */
function inRow(n, count, at) {
  if (!known.now.verdict.badged?.some((hex) => same(hex, at))) {
    const size = Math.min(TOKEN, 84 / count);
    return { across: (n - (count - 1) / 2) * size * 1.08, size };
  }
  const size = 30 / Math.ceil(count / 2);
  return { across: (-1) ** n * (BADGE / 2 + (Math.floor(n / 2) + 0.5) * size), size };
}

/** @returns {Token[]} The map's tokens, as they lie. */
export function tokens() {
  const entries = doc.data.tokens ?? [];
  /** @type {Map<string, number[]>} */
  const rows = new Map();
  for (const [index, { at }] of entries.entries())
    rows.set(String(at), [...(rows.get(String(at)) ?? []), index]);
  return entries.map((entry, index) => {
    const { at } = entry;
    const others = rows.get(String(at)) ?? [];
    const { across, size } = inRow(others.indexOf(index), others.length, at);
    return { kind: kindOf(entry), index, at, size, centre: plus(grid().centre(at), [across, 0]) };
  });
}

/** @param {Point} point */
export const tokenUnder = (point) =>
  tokens().findLast(({ centre, size }) => Math.hypot(...minus(point, centre)) <= size / 2);

/** @param {Hex} hex */
export const tokensOn = (hex) => tokens().filter(({ at }) => same(at, hex));

/** @type {(kind: TokenKind, at: Hex) => LaidToken} */
const entryFor = ({ name, value }, at) => ({ at, [name]: value });

/** Each hex takes a check of the whole map, so on a large one Python answers for the nearest. */
const askPlaces = newest(
  async () => {
    const { token, cursor } = table.now;
    const { places, faults } = dealing.now;
    if (!token) return;
    const isUnknown = places.some((at) => same(at, cursor)) && !faults?.[String(cursor)];
    if (faults && !isUnknown) return;
    const { kind, index } = token;
    const laid = doc.data.tokens ?? [];
    const question =
      index < 0
        ? { document: { ...doc.data, tokens: [...laid, entryFor(kind, cursor)] }, is_new: true }
        : { document: doc.data };
    const held = index < 0 ? laid.length : index;
    const answer = await post("tokens/places", { ...question, held, near: cursor });
    const now = table.now.token;
    if (answer.ok && now?.kind === kind && now.index === index)
      dealing.set({ places: answer.places, faults: { ...faults, ...answer.faults } });
  },
  () => {},
);

/** @param {HeldToken} token From the tray, its index is -1. */
export function holdToken({ kind, index, at }) {
  table.set({ tool: "Tiles", token: { kind, index, at }, held: null, selected: null });
  dealing.set({ places: [], faults: null });
  askPlaces();
}

/** @param {Hex} hex Picks up its first token or, with one of them in hand, the next. */
export function liftTokenFrom(hex) {
  const there = tokensOn(hex);
  const next = there.find(({ index }) => index > (table.now.token?.index ?? -1)) ?? there[0];
  if (next && !doc.notes.deal) holdToken(next);
}

/** @param {Hex | null} at */
export function moveTokenTo(at) {
  const { token } = table.now;
  if (!token || String(at) === String(token.at)) return;
  table.set({ token: { ...token, at } });
  askPlaces();
}

/** @type {(token: HeldToken, hex: Hex) => Token | undefined} The one whose place it would take. */
const displaced = ({ kind, index }, hex) =>
  tokensOn(hex).find((each) => each.kind.name === kind.name && each.index !== index);

/**
 * One of the same property that lies there changes places with it, or goes back to the tray.
 * @param {Hex} hex
 */
export function dropTokenOn(hex) {
  const { token } = table.now;
  cancel();
  if (!token) return;
  const other = displaced(token, hex);
  editMap((map) => {
    const laid = (map.tokens ??= []);
    if (token.index < 0) return (laid[other?.index ?? laid.length] = entryFor(token.kind, hex));
    if (other) moveToken(map, other.index, laid[token.index].at);
    moveToken(map, token.index, hex);
  });
}

export function removeToken() {
  const index = table.now.token?.index ?? -1;
  cancel();
  if (index >= 0) editMap((map) => map.tokens?.splice(index, 1));
}

/** @param {HeldToken} token */
export function tokenWords(token) {
  const { kind, index, at } = token;
  const { places, faults } = dealing.now;
  const start = `Holding ${kind.title}.`;
  if (!faults) return start;
  if (places.length === 0) return `${start} No hex of the map takes it.`;
  if (!at) return `${start} Green hexes would take it, and amber ones break a check.`;
  if (!places.some((each) => same(each, at))) return `${start} It can't lie here.`;
  const other = displaced(token, at)?.kind.title;
  const swap = other && ` It ${index < 0 ? "replaces" : "changes places with"} ${other}.`;
  const [fault] = faults[String(at)] ?? [];
  const verdict = fault ? `${fault.level === "error" ? "Error" : "But"}: ${fault.words}` : "";
  return `${start}${swap ?? ""} ${faults[String(at)] ? verdict || "It fits here." : ""}`.trim();
}

async function shuffle() {
  const before = doc.data;
  cancel();
  dealing.set({ isShuffling: true });
  const answer = await post("tokens/shuffle", { document: before });
  dealing.set({ isShuffling: false });
  toastProblems(answer);
  if (answer.ok && doc.data === before) editMap((map) => (map.tokens = answer.tokens));
}

function clear() {
  cancel();
  editMap((map) => delete map.tokens);
}

/** It stands above the verdict, so that Shuffle stays put however many problems a deal has. */
export function tokensPanel() {
  const inSet = known.now.set?.tokens.reduce((sum, { count }) => sum + count, 0) ?? 0;
  const laid = doc.data.tokens?.length ?? 0;
  if (!inSet && !laid) return null;
  const mayShuffle = inSet && pieces().length > 0 && !dealing.now.isShuffling;
  return section(
    `Tokens: ${laid} of ${inSet} laid`,
    row(
      button("Shuffle", shuffle, { disabled: !mayShuffle, title: "Deal them all anew" }),
      button("Take all off", clear, { disabled: !laid }),
    ),
  );
}
