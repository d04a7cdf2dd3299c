// The tile sets that go by the game, and what its changes mean for them.

import { go } from "../tabs.js";
import { button, counted, hint } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { entriesOf, keyOf, namesOf } from "./entries.js";
import { doc, listed, state, verdicts } from "./game.js";
import { wordsIn } from "./typed.js";

/** @import { User } from "./types.js" */

// A spreadsheet may have columns that were never the game's, so only these are missed.
const seen = new Part("game columns", { names: /** @type {string[]} */ ([]) });

/** @param {string} name As a column's heading. */
const asColumn = (name) => name.replaceAll("_", " ");

/** The keys and columns that a hex may have in this game. */
const hexKeys = () =>
  ["properties", "sides"]
    .flatMap(entriesOf)
    .flatMap((entry) => [entry.name, ...wordsIn(keyOf(entry, "columns"))])
    .map(asColumn);

verdicts.addEventListener("verdict", () =>
  seen.set({ names: [...new Set([...seen.now.names, ...hexKeys()])] }),
);

/** @param {number} n */
const hexes = (n) => counted(n, "hex", "hexes");

/**
 * The names on the set's hexes: what each is now, and will be once the game is saved.
 * @param {User} user
 * @param {boolean} ofTerrains Or else of properties and sides.
 */
function namesIn(user, ofTerrains) {
  const spelt = ofTerrains ? String : asColumn;
  const renames = doc.unsavedRenames.filter(({ part }) => (part === "terrains") === ofTerrains);
  return (ofTerrains ? user.terrains : user.keys).map(([typed, count]) => {
    const now = spelt(typed);
    let next = now;
    for (const { old, name } of user.follows ? renames : [])
      if (spelt(old) === next) next = spelt(name);
    return { now, next, count };
  });
}

/**
 * @param {string} part
 * @param {string} name
 */
export function usedBy(part, name) {
  const uses = state.now.users.flatMap((user) => {
    const names = namesIn(user, part === "terrains");
    const found = names.find(({ next }) => asColumn(next) === asColumn(name));
    return found ? `${user.name} (${hexes(found.count)})` : [];
  });
  return uses.length > 0 && hint(`Used in ${listed(uses)}.`);
}

/** @param {string} name */
export async function openInTiles(name) {
  // The Tiles tab reads the game from its file.
  await doc.settled();
  if (!doc.unsaved || (await doc.save())) await go("Tiles", { open: name });
}

/** @param {User} user */
function news(user) {
  const [terrains, keys] = [namesIn(user, true), namesIn(user, false)];
  const [known, columns] = [namesOf("terrains"), hexKeys()];
  const lostKeys = keys.filter(
    ({ next }) => seen.now.names.includes(next) && !columns.includes(next),
  );
  const lost = [...terrains.filter(({ next }) => !known.includes(next)), ...lostKeys];
  const renamed = [...terrains, ...keys]
    .filter((each) => each.next !== each.now && !lost.includes(each))
    .map(({ now, next }) => `${now} to ${next}`);
  const missed = listed(lost.map(({ now, count }) => `${now} on ${hexes(count)}`));
  const mend = () => openInTiles(user.name);
  const remedy = user.in_spreadsheet
    ? "Change that in its spreadsheet, which printkit never rewrites."
    : button(doc.unsaved ? "Save, and mend it in Tiles" : "Mend it in Tiles", mend);
  return [
    renamed.length > 0 && h("p", {}, `Saving renames ${listed(renamed)} in ${user.name} too.`),
    missed && h("p", {}, `${user.name} has ${missed}, which this game no longer has. `, remedy),
  ];
}

export const newsOfSets = () => state.now.verdict.samples && doc.texts && state.now.users.map(news);
