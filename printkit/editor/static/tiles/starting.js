// Starting a new tile set.

import { post } from "../api.js";
import { ownFiles, words } from "../workspace.js";
import { go } from "../tabs.js";
import { capital, choice, field, hint } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { doc, emptySet } from "./document.js";
import { newTile } from "./set.js";

/** @import { OptionGroup } from "../ui/controls.js" */

const [START, NEW_GAME] = ["Start", "Make a new game"];

/** @returns {OptionGroup[]} */
export const gameChoices = () => [
  { group: "Your games", options: ownFiles("game") },
  { group: "Built in", options: words.games.map((/** @type {string} */ n) => [n, capital(n)]) },
];

/** @returns {string} */
export const usualGame = () => ownFiles("game")[0] ?? words.default_game;

/**
 * A set with a first tile. If its game can't be read, it has none, and the tab shows why.
 * @param {string} rules
 */
export async function startSet(rules) {
  const before = doc.data;
  const { game } = await post("basis", { document: emptySet(rules) });
  const first = game && { side_names: game.tops, tiles: [newTile(game, [])] };
  if (doc.data === before) doc.start({ ...emptySet(rules), ...first });
}

/** @returns {Promise<boolean>} Whether a set was started. */
export async function askForSet() {
  const known = [...ownFiles("game"), ...words.games];
  let rules = doc.name && known.includes(doc.data.rules) ? doc.data.rules : usualGame();
  const body = () => [
    field(
      "Game",
      choice(gameChoices(), rules, (picked) => (rules = picked)),
    ),
    hint("The game gives the terrains to paint with. For terrains of your own, make a new one."),
  ];
  const answer = await ask("New tile set", body, START, NEW_GAME);
  if (answer === START) await startSet(rules);
  else if (answer === NEW_GAME) await go("Game", { fresh: true });
  return answer === START;
}
