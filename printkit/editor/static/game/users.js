// The tile sets that go by the game, and the names that they use.

import { dependentsOf } from "../files/dependents.js";
import { counted, hint, listed } from "../ui/controls.js";
import { keyOf } from "./entries.js";
import { doc, state } from "./game.js";
import { wordsIn } from "../keys.js";

/** @import { Entry } from "./entries.js" */

export const dependents = dependentsOf(doc);

/** @param {string} name As a column's heading. */
const asColumn = (name) => name.replaceAll("_", " ");

/**
 * @param {string} part
 * @param {Entry} entry A set may still have one of its earlier names.
 */
export function usedBy(part, entry) {
  const names = [entry.name, ...wordsIn(keyOf(entry, "formerly"))].map(asColumn);
  const uses = state.now.users.flatMap((user) => {
    const counts = part === "terrains" ? user.terrains : user.keys;
    const found = counts.find(([typed]) => names.includes(asColumn(typed)));
    return found ? `${user.name} (${counted(found[1], "hex", "hexes")})` : [];
  });
  return uses.length > 0 && hint(`Used in ${listed(uses)}.`);
}
