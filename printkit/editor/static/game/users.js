// The tile sets that go by the game, and the names that they use.

import { dependentsOf } from "../files/dependents.js";
import { newName } from "../files/names.js";
import { counted, hint, listed } from "../ui/controls.js";
import { doc, state } from "./game.js";

export const dependents = dependentsOf(doc);

/** @param {string} name As a column's heading. */
const asColumn = (name) => name.replaceAll("_", " ");

/**
 * @param {string} part
 * @param {string} name As it is on the page, which a set may be yet to follow.
 */
export function usedBy(part, name) {
  const renames = doc.renames.map((each) => ({ ...each, old: asColumn(each.old) }));
  const uses = state.now.users.flatMap((user) => {
    /** @param {[string, number]} counts */
    const isIt = ([typed]) =>
      asColumn(newName(user.follows ? renames : [], [part], asColumn(typed))) === asColumn(name);
    const found = (part === "terrains" ? user.terrains : user.keys).find(isIt);
    return found ? `${user.name} (${counted(found[1], "hex", "hexes")})` : [];
  });
  return uses.length > 0 && hint(`Used in ${listed(uses)}.`);
}
