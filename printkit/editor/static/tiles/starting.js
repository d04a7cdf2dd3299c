// Starting a new tile set.

import { post } from "../api.js";
import { ask } from "../dialogs.js";
import { capital, field, h } from "../dom.js";
import { ownFiles, words } from "../project.js";
import { newTile } from "./set.js";

/** @import { Document } from "../files/document.js" */
/** @import { TileSet } from "../types.js" */

/**
 * @param {string} rules A built-in game's name, or a game file's.
 * @returns {TileSet}
 */
export const emptySet = (rules) => ({ kind: "tiles", name: "My tiles", rules });

/**
 * A set with a first tile. If its game can't be read, it has none, and the tab shows why.
 * @param {Document} doc
 * @param {string} rules
 */
export async function startSet(doc, rules) {
  const before = doc.data;
  const { game } = await post("basis", { document: emptySet(rules) });
  if (doc.data === before) doc.start({ ...emptySet(rules), tiles: game && [newTile(game, [])] });
}

/** @param {Document} doc */
export async function askForSet(doc) {
  const group = (label, names, called) =>
    names.length > 0 &&
    h(
      "optgroup",
      { label },
      names.map((value) =>
        h("option", { value, selected: value === doc.data.rules }, called(value)),
      ),
    );
  const games = h(
    "select",
    {},
    group("Your games", ownFiles("game"), String),
    group("Built in", words.games, capital),
  );
  if (await ask("New tile set", field("Game", games), "Start")) await startSet(doc, games.value);
}
