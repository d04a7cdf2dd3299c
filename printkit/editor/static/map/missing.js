// Offers to mend a map whose set, tiles, tokens or units are not there, as after a change to another file.

import { fold } from "../files/names.js";
import { fileChoices, ownFiles } from "../workspace.js";
import { go } from "../tabs.js";
import { button, choice, field, hint, row, section } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { editMap } from "./editing.js";
import { doc, known, table } from "./state.js";
import { propertyOf } from "./tokens.js";

/** @import { MapKeys, TraySet } from "./types.js" */
/** @typedef {(map: MapKeys, name: string, instead: string[]) => void} Swap None takes it off. */

const MOST_OFFERS = 12;
/** What has been picked to take each missing thing's place, by the title of its offer. */
const form = new Part("map missing", { picked: /** @type {Record<string, string>} */ ({}) });

/** @type {Swap} */
function swapTile(map, name, instead) {
  map.tiles &&= map.tiles.flatMap((tile) =>
    tile.name === name ? instead.map((other) => ({ ...tile, name: other })) : [tile],
  );
}

/** @type {Swap} */
function swapUnit(map, name, instead) {
  for (const force of map.forces ?? [])
    force.units &&= force.units.flatMap((unit) => (unit === name ? instead : [unit]));
  map.forces &&= map.forces.filter((force) => force.units?.length || force.base);
}

/** @type {Swap} */
function swapProperty(map, name, instead) {
  map.tokens &&= map.tokens.flatMap((token) =>
    propertyOf(token) === name
      ? instead.map((other) => ({ at: token.at, [other]: token[name] }))
      : [token],
  );
}

/**
 * The one of the names that the verdict asks "Did you mean" about.
 * @param {string} missing
 * @param {string[]} names
 */
function suggestedFor(missing, names) {
  const about = known.now.verdict.problems.find(({ unknown }) => unknown === missing);
  return names.find((name) => name === about?.meant);
}

/**
 * An offer for each name that is used and not known.
 * @param {string[]} used
 * @param {string[]} names Those that are known.
 * @param {string} where What lacks it.
 * @param {Swap} swap
 */
function offers(used, names, where, swap) {
  const [usedNames, knownNames] = [used, names].map((list) => new Set(list.map(fold)));
  const missing = [...new Set(used)].filter((name) => !knownNames.has(fold(name)));
  const unused = names.find((name) => !usedNames.has(fold(name)));
  return missing.slice(0, MOST_OFFERS).map((name) => {
    const title = `${name} is not in the ${where}`;
    const { picked } = form.now;
    const likeliest = suggestedFor(name, names) ?? unused ?? names[0];
    const other = names.includes(picked[title]) ? picked[title] : likeliest;
    /** @param {string} chosen */
    const pick = (chosen) => form.set({ picked: { ...picked, [title]: chosen } });
    /** @param {string[]} instead */
    const mend = (instead) => () => {
      table.set({ held: null, token: null, selected: null });
      editMap((map) => swap(map, name, instead));
    };
    return section(
      title,
      other && choice(names, other, pick, { "aria-label": `In place of ${name}` }),
      row(other && button("Use instead", mend([other])), button("Take it off", mend([]))),
    );
  });
}

/** @param {TraySet} set */
function missingFrom({ tiles, game }) {
  const { tiles: laid = [], forces = [], water = [], tokens = [] } = doc.data;
  const [used, names] = [laid, tiles].map((list) => list.map(({ name }) => name));
  const units = forces.flatMap((force) => force.units ?? []);
  const drain = () => editMap((map) => delete map.water);
  return [
    offers(used, names, "set", swapTile),
    offers(
      tokens.map(propertyOf).filter(Boolean),
      game.properties.map(({ name }) => name),
      "game",
      swapProperty,
    ),
    game.units.length > 0 && offers(units, game.units, "game", swapUnit),
    water.length > 0 &&
      !game.has_water &&
      section("The game has no water", button("Take the water off", drain)),
  ];
}

export function setChoice() {
  const { tileset } = doc.data;
  const groups = fileChoices("tiles");
  const isListed = groups.some(({ options }) => options.includes(tileset));
  /** @param {string} name */
  const change = (name) => editMap((map) => (map.tileset = name));
  return field("Tile set", choice([...(isListed ? [] : [tileset]), ...groups], tileset, change));
}

export function missingPanel() {
  const { set, setIsBroken, verdict } = known.now;
  if (!setIsBroken) return set && !verdict.ok && missingFrom(set);
  const advice = "Mend its file, and the map follows. Or choose another set under Map, below.";
  const { tileset } = doc.data;
  const mend = button("Mend it in Tiles", () => go("Tiles", { open: tileset }));
  const isThere = ownFiles("tiles").includes(tileset);
  return section("The tile set can't be read", hint(advice), isThere && mend);
}
