// What is wrong with the set, each fault leading to its tile, and ways to mend many at once.

import { addTerrainTo } from "../game/adding.js";
import { asKeys, setValue, valueAt, withValue, wordsIn } from "../keys.js";
import { ownFiles } from "../workspace.js";
import { go } from "../tabs.js";
import { button, capital, choice, hint, row, section } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { answers, isGameCurrent } from "./answers.js";
import { shownSheet, doc } from "./document.js";
import { changeEveryHex, changeSet, changeTile, choose, chosenEntry } from "./editing.js";
import { game, indexOfOwn } from "./editing.js";
import { nameOf, terrainsOf } from "./set.js";
import { namesIn, sideNames } from "./sides.js";
import { strandsOf, writeStrands } from "./strands.js";
import { replaceTerrain } from "./terrains.js";

/** @import { TileHex } from "../types.js" */
/** @import { Fault } from "./answers.js" */
/** @import { Entry } from "./set.js" */

// Each terrain or key that is not the game's, with the one that has been picked to take its place.
const picked = new Part("tiles picked", { pairs: /** @type {[string, string][]} */ ([]) });

/**
 * The errors of one of the set's own tiles.
 * @param {Entry | undefined} entry
 */
export const errorsOf = (entry) =>
  answers.now.faults.filter(({ level, tile }) => level === "error" && entry && tile === entry.own);

/**
 * What the forms of a hex, of a tile and of the set have in common.
 * @param {number | null} tile
 * @param {number | null} hex
 * @returns {Partial<import("../ui/form.js").Subject>}
 */
export const subjectAt = (tile, hex) => ({
  isLive: true,
  hasTypes: true,
  faults: (key) =>
    answers.now.faults.filter((each) => each.tile === tile && each.hex === hex && each.key === key),
});

/** @param {Fault} fault */
function withItsTile(fault) {
  const tile = doc.data.tiles?.[fault.tile ?? -1];
  const name = tile && nameOf(tile);
  if (!name || fault.subject) return fault;
  const hex = typeof fault.hex === "number" && fault.code !== "bad-shape" && `hex ${fault.hex + 1}`;
  return { ...fault, message: `${[name, hex].filter(Boolean).join(", ")}: ${fault.message}` };
}

/** @param {Fault} fault */
const reveal = ({ tile, hex }) =>
  typeof tile === "number" && (() => choose(Math.max(0, indexOfOwn(tile)), hex ?? 0));

/**
 * A value that has no box, or that its box can't show, can still be got rid of.
 * @param {Fault} fault
 */
function clearing(fault) {
  const { code = "", tile, hex, key } = fault;
  const isNeeded = !key || fault.token || ["name", "at", "terrain", "hexes", "tiles"].includes(key);
  if (isNeeded || !["bad-value", "unknown-key", "unknown-tile"].includes(code)) return null;
  const remove = () => {
    if (typeof tile !== "number") return changeSet(key, undefined);
    choose(indexOfOwn(tile), hex ?? 0);
    changeTile((own) => setValue(typeof hex === "number" ? own.hexes[hex] : own, key, undefined));
  };
  return button("Clear it", remove, { class: "mend" });
}

/** The terrains and keys of the set's hexes that its game doesn't have. */
function strangers() {
  const rules = game();
  if (!rules || !isGameCurrent()) return { terrains: [], keys: [] };
  const hexes = (doc.data.tiles ?? []).flatMap((tile) => tile.hexes);
  /** @type {(names: string[], known: string[]) => string[]} */
  const outside = (names, known) => [...new Set(names)].filter((name) => !known.includes(name));
  // Text with a slash is a split hex that can't be read, and its own fault says why.
  const used = hexes.flatMap(terrainsOf).filter((name) => name && !name.includes("/"));
  const known = rules.terrains.map(({ name }) => name);
  return {
    terrains: outside(used, known),
    keys: outside(hexes.flatMap(Object.keys), rules.hex_keys),
  };
}

/**
 * @param {string} name Of something that the game doesn't have.
 * @param {string[]} others Those that it has.
 * @param {(other: string) => unknown} swap
 */
function useInstead(name, others, swap) {
  const wanted = picked.now.pairs.findLast(([old]) => old === name)?.[1];
  const other = others.find((each) => each === wanted) ?? others[0];
  /** @param {string} chosen */
  const pick = (chosen) => picked.set({ pairs: [...picked.now.pairs, [name, chosen]] });
  const options = others.map((each) => [each, capital(each)]);
  const list = choice(options, other, pick, { "aria-label": `In place of ${name}` });
  const use = button("Use instead", () => swap(other));
  return others.length > 0 && row(list, use);
}

/**
 * Changes every hex and the set's tokens, in one step.
 * @param {(hex: TileHex) => unknown} onHex
 * @param {(supply: [string, unknown]) => [string, unknown][]} onTokens Gives what takes its place.
 */
function changeEverywhere(onHex, onTokens) {
  const run = `everywhere ${doc.state.past.length}`;
  changeEveryHex(onHex, run);
  const supplies = Object.entries(asKeys(doc.data.tokens)).flatMap(onTokens);
  changeSet("tokens", supplies.length > 0 ? Object.fromEntries(supplies) : undefined, run);
}

/** @param {string} name */
function strangeTerrain(name) {
  const terrains = game()?.terrains.map((each) => each.name) ?? [];
  /** @param {string} other */
  const repaint = (other) =>
    changeEverywhere(
      (hex) => replaceTerrain(hex, name, other),
      ([property, supply]) => {
        const given = wordsIn(valueAt(supply, "terrain"));
        const now = [...new Set(given.map((each) => (each === name ? other : each)))];
        return [[property, given.includes(name) ? withValue(supply, "terrain", now) : supply]];
      },
    );
  const file = doc.builtOn.find((each) => ownFiles("game").includes(each));
  const add =
    file && button("Add it to the game", () => addTerrainTo(file, name), { class: "primary" });
  return section(`${name} is not in the game`, add, useInstead(name, terrains, repaint));
}

/** @param {string} key */
function strangeKey(key) {
  const { features = [], properties = [] } = game() ?? {};
  const hexes = (doc.data.tiles ?? []).flatMap((tile) => tile.hexes);
  const given = hexes.flatMap((hex) => namesIn(valueAt(hex, key)));
  const isOfSides = given.every((word) => sideNames().includes(word));
  /** @type {(hex: TileHex, other: string) => void} */
  const move = (hex, other) => {
    if (valueAt(hex, key) === undefined) return;
    const [own, there] = [key, other].map((each) => strandsOf(hex, each));
    const areLone = own.length < 2 && there.length < 2;
    if (isOfSides)
      writeStrands(hex, other, areLone ? [[...own, ...there].flat()] : [...there, ...own]);
    else setValue(hex, other, valueAt(hex, other) ?? valueAt(hex, key));
    setValue(hex, key, undefined);
  };
  /** @param {string} other Tokens stay as they are if it has some already. */
  const swap = (other) => {
    const isFree = !isOfSides && !valueAt(doc.data.tokens, other);
    changeEverywhere(
      (hex) => move(hex, other),
      ([name, supply]) => [[name === key && isFree ? other : name, supply]],
    );
  };
  const strip = () => changeEveryHex((hex) => setValue(hex, key, undefined));
  return section(
    `${key} is not in the game`,
    useInstead(key, isOfSides ? features : properties.map(({ name }) => name), swap),
    button("Take it off every hex", strip),
  );
}

/** A spreadsheet alone is given whichever game has one of its terrains, which is only a guess. */
const isGameChosen = () =>
  shownSheet()?.file !== doc.name && Boolean(doc.data.rules || doc.data.include);

/** @param {string[]} terrains */
function offerOfAGame(terrains) {
  const open = doc.name;
  if (!open || terrains.length === 0 || isGameChosen()) return null;
  const make = () => go("Game", { fresh: true, open });
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(terrains.slice(0, 8));
  return section(
    "A game of your own?",
    hint(`This set's game has no ${names}. A new one can be made from what ${open} holds.`),
    button("Make a game of these terrains", make, { class: "primary" }),
  );
}

export function faultsView() {
  const { faults, preview, back, ownBack } = answers.now;
  const { terrains, keys } = strangers();
  /** @param {Fault} fault Those of a stranger are told once, and not for each hex. */
  const isTold = ({ tile, hex, key, code }) => {
    const own = doc.data.tiles?.[tile ?? -1]?.hexes[hex ?? -1];
    if (code === "unknown-terrain") return own && terrainsOf(own).some((n) => terrains.includes(n));
    return own && keys.includes(key ?? "");
  };
  const own = chosenEntry()?.own;
  /** @param {Fault} fault The chosen tile's come first among the errors, and among the rest. */
  const rank = ({ level, tile = own }) => 2 * Number(level !== "error") + Number(tile !== own);
  const drawn = [preview, back, ...(chosenEntry()?.tile.back ? [ownBack] : [])];
  /** @type {Fault[]} */
  const all = [
    ...faults.filter((each) => !isTold(each)),
    ...drawn.flatMap((each) => each.problems),
  ];
  const listed = all.map(withItsTile).sort((one, other) => rank(one) - rank(other));
  const problems = problemList(listed, { action: reveal, extra: clearing });
  return [
    offerOfAGame(terrains),
    terrains.map(strangeTerrain),
    keys.map(strangeKey),
    listed.length > 0 && section("Problems", problems),
  ];
}
