// The tile sets that go by the game, and those of them that a change has left behind.

import { go } from "../tabs.js";
import { button, counted, hint } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { entriesOf, keyOf, namesOf } from "./entries.js";
import { doc, state, verdicts } from "./game.js";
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
 * @param {string} part
 * @param {string} name
 */
export function usedBy(part, name) {
  const uses = state.now.users.flatMap((user) => {
    const counts = part === "terrains" ? user.terrains : user.keys;
    const found = counts.find(([each]) => asColumn(each) === asColumn(name));
    return found ? `${user.name} (${hexes(found[1])})` : [];
  });
  return uses.length > 0 && hint(`Used in ${uses.join(", ")}.`);
}

/** @param {string} name */
export async function openInTiles(name) {
  // The Tiles tab reads the game from its file.
  if (!doc.unsaved || (await doc.save())) await go("Tiles", { open: name });
}

/** @param {User} user */
function leftBehind({ name, terrains, keys, in_spreadsheet }) {
  const [known, columns] = [namesOf("terrains"), hexKeys()];
  /** @param {string} key */
  const isGone = (key) => seen.now.names.includes(key) && !columns.includes(key);
  const gone = [
    ...terrains.filter(([each]) => !known.includes(each)),
    ...keys.filter(([each]) => isGone(asColumn(each))),
  ];
  if (gone.length === 0) return null;
  const listed = new Intl.ListFormat("en-GB").format(gone.map(([w, n]) => `${w} on ${hexes(n)}`));
  const remedy = in_spreadsheet
    ? "Change that in its spreadsheet."
    : button(doc.unsaved ? "Save, and mend it in Tiles" : "Mend it in Tiles", () =>
        openInTiles(name),
      );
  return h("p", { key: name }, `${name} has ${listed}, which this game no longer has. `, remedy);
}

export const setsLeftBehind = () =>
  state.now.verdict.samples && doc.texts && state.now.users.map(leftBehind);
