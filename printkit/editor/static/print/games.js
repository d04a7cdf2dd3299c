// The sources that make up a game: its tiles and its cards.

import { filesOf, folderOf, isWithin, ownFiles, withWhatTheyUse, words } from "../workspace.js";

/**
 * The game file's tile sets, and then the decks that lie with it, since a deck names no game.
 * @param {string} game
 */
function ownGame(game) {
  const sets = ownFiles("tiles").filter((set) => withWhatTheyUse([set]).includes(game));
  const decks = ownFiles("cards").filter((deck) => isWithin(deck, folderOf(game)));
  // A spreadsheet prints through its deck or set, and so does a set that another includes.
  const used = filesOf("tiles", "cards").flatMap(({ uses }) => uses);
  return sets.length > 0 ? [...sets, ...decks].filter((name) => !used.includes(name)) : [];
}

/** @returns {string[][]} The user's own come first, and then the usual built-in one. */
export const games = () =>
  [...ownFiles("game").map(ownGame), ...words.game_sources].filter((each) => each.length > 0);
