// Adding a terrain to a game from another tab, where a set has turned out to need it.

import { toast } from "../ui/dialogs.js";
import { addEntry } from "./entries.js";
import { check, doc } from "./game.js";

/**
 * The game is saved, unless it has other changes that the user may not want to keep.
 * @param {string} game Its file.
 * @param {string} terrain
 */
export async function addTerrainTo(game, terrain) {
  if (doc.name !== game && (await doc.mayLeave())) await doc.open(game);
  if (doc.name !== game) return;
  await check();
  const hasOtherChanges = doc.unsaved;
  if (!addEntry("terrains", terrain)) return;
  if (hasOtherChanges) toast(`Added ${terrain} to ${game}, which is not saved yet.`);
  else await doc.save();
}
