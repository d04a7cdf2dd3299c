// Putting a whole map in the place of the one that is open.

import { followerOr } from "../files/opening.js";
import { fileChoices } from "../workspace.js";
import { choice, field } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { fitMap } from "./grid.js";
import { blankMap, doc, known, table } from "./state.js";

/** @import { MapKeys } from "./types.js" */

/** An untitled map that is just as it was generated goes unasked, since Undo brings it back. */
export const mayReplace = async () =>
  (!doc.name && known.now.outcome?.about === doc.data) || doc.mayLeave();

/**
 * @param {MapKeys} map
 * @param {boolean} isAnother Then it is untitled, so that saving it can't replace the open file.
 */
export function replaceMap(map, isAnother) {
  if (isAnother && doc.name) doc.start(blankMap(map.tileset));
  table.set({ held: null, token: null, selected: null, ...(isAnother && { locks: [] }) });
  doc.replace({ ...map, name: doc.data.name }, null, { deal: null });
  fitMap();
}

/** For once unsaved changes have been asked about. */
export async function newMap() {
  const listed = fileChoices("tiles").flatMap(({ options }) => options.map(String));
  let tileset = listed.includes(doc.data.tileset) ? doc.data.tileset : listed[0];
  /** @param {string} name */
  const change = (name) => (tileset = followerOr(name));
  const question = () => field("Tile set", choice(fileChoices("tiles"), tileset, change));
  if (await ask("New map", question, "Start")) doc.start(blankMap(tileset));
}
