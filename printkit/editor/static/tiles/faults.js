// What is wrong with the set, each fault leading to its tile, and ways to mend many at once.

import { setValue } from "../keys.js";
import { go } from "../tabs.js";
import { button, capital, choice, hint, row, section } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { answers, isGameCurrent } from "./answers.js";
import { doc } from "./document.js";
import { changeEveryHex, changeSet, changeTile, choose, chosenEntry } from "./editing.js";
import { game, indexOfOwn } from "./editing.js";
import { nameOf } from "./set.js";

/** @import { Fault } from "./answers.js" */
/** @import { Entry } from "./set.js" */

// Each terrain that is not the game's, with the one that has been picked to take its place.
const picked = new Part("tiles picked", { pairs: /** @type {[string, string][]} */ ([]) });

/**
 * The errors of one of the set's own tiles.
 * @param {Entry | undefined} entry
 */
export const errorsOf = (entry) =>
  answers.now.faults.filter(({ level, tile }) => level === "error" && entry && tile === entry.own);

/**
 * Whether a value has an error.
 * @param {number | null} tile
 * @param {number | null} hex
 * @param {string} key
 */
export const isFaulty = (tile, hex, key) =>
  answers.now.faults.some(
    (each) => each.level === "error" && each.tile === tile && each.hex === hex && each.key === key,
  );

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
  const isNeeded = !key || ["name", "at", "terrain", "hexes", "tiles"].includes(key);
  if (isNeeded || !["bad-value", "unknown-key"].includes(code)) return null;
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
  const used = hexes.map(({ terrain }) => terrain).filter(Boolean);
  const known = rules.terrains.map(({ name }) => name);
  return {
    terrains: outside(used, known),
    keys: outside(hexes.flatMap(Object.keys), rules.hex_keys),
  };
}

/** @param {string} name */
function repainting(name) {
  const options = game()?.terrains.map((each) => [each.name, capital(each.name)]) ?? [];
  const wanted = picked.now.pairs.findLast(([old]) => old === name)?.[1];
  const [other] = options.find(([each]) => each === wanted) ?? options[0];
  /** @param {string} terrain */
  const pick = (terrain) => picked.set({ pairs: [...picked.now.pairs, [name, terrain]] });
  const swap = () => changeEveryHex((hex) => hex.terrain === name && (hex.terrain = other));
  const others = choice(options, other, pick, { "aria-label": `In place of ${name}` });
  return section(`${name} is not in the game`, row(others, button("Use instead", swap)));
}

/** @param {string} key */
function stripping(key) {
  const strip = () => changeEveryHex((hex) => setValue(hex, key, undefined));
  return section(`${key} is not in the game`, button("Take it off every hex", strip));
}

/** @param {string[]} terrains */
function offerOfAGame(terrains) {
  const open = doc.name;
  if (!open || terrains.length === 0 || doc.data.rules || doc.data.include) return null;
  const make = () => go("Game", { fresh: true, open });
  const names = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(terrains.slice(0, 8));
  return section(
    "A game of your own?",
    hint(`This set's game has no ${names}. A new one can be made from what ${open} holds.`),
    button("Make a game of these terrains", make, { class: "primary" }),
  );
}

export function faultsView() {
  const { faults, preview, back } = answers.now;
  const { terrains, keys } = strangers();
  /** @param {Fault} fault Those of a stranger are told once, and not for each hex. */
  const isTold = ({ tile, hex, key, code }) => {
    const own = doc.data.tiles?.[tile ?? -1]?.hexes[hex ?? -1];
    if (code === "unknown-terrain") return own && terrains.includes(own.terrain);
    return own && keys.includes(key ?? "");
  };
  const own = chosenEntry()?.own;
  /** @param {Fault} fault The chosen tile's come first among the errors, and among the rest. */
  const rank = ({ level, tile = own }) => 2 * Number(level !== "error") + Number(tile !== own);
  /** @type {Fault[]} */
  const all = [...faults.filter((each) => !isTold(each)), ...preview.problems, ...back.problems];
  const listed = all.map(withItsTile).sort((one, other) => rank(one) - rank(other));
  const problems = problemList(listed, { action: reveal, extra: clearing });
  return [
    offerOfAGame(terrains),
    terrains.map(repainting),
    keys.map(stripping),
    listed.length > 0 && section("Problems", problems),
  ];
}
