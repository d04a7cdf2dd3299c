// Starting a game: blank, from a built-in, as house rules, or from tiles that have none.

import { get, post } from "../api.js";
import { chooseFiles, takingDrops } from "../files/uploads.js";
import { relist, ownFiles, words } from "../workspace.js";
import { joinIfAwaited } from "../project/adding.js";
import { go } from "../tabs.js";
import { doc as tiles } from "../tiles/document.js";
import { readingOf } from "../tiles/sheet.js";
import { button, capital, hint } from "../ui/controls.js";
import { toast, toastProblems } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { h } from "../ui/view.js";
import { doc, state } from "./game.js";
import { isKeys, withValue } from "../keys.js";

/** @import { View } from "../ui/view.js" */
/** @import { Upload } from "../files/uploads.js" */

export const offerStarts = () => state.set({ isStarting: true, remarks: [], unread: "" });

const showGame = () => state.set({ isStarting: false, page: "terrains", chosen: {}, remarks: [] });

/** It has no name, and so goes by the one that it is saved under. */
function startBlank() {
  doc.start({ kind: "game", format: "1", terrains: { grass: {} } });
  showGame();
}

/** @param {string} name */
async function startAsCopy(name) {
  const answer = await get("game/built-in", { name });
  if (!answer.ok) return toastProblems(answer);
  doc.start(withValue(answer.document, "name", `My ${name}`), {}, { texts: answer.texts });
  showGame();
}

/** @param {string} like A built-in's name, or a file's. */
function startHouseRules(like) {
  doc.start({ kind: "game", format: "1", name: "House rules", like });
  showGame();
}

/**
 * @param {string} name A spreadsheet of hexes, or a tile set.
 * @param {boolean} showsTiles Whether to go on to those, rather than stay with the new game.
 */
export async function startFromTiles(name, showsTiles = false) {
  // Rules that are written in the set are read from its file.
  if (name === tiles.name && tiles.unsaved && isKeys(tiles.data.rules) && !(await tiles.save()))
    return;
  // The Tiles tab may have been told how to read it.
  const answer = await post("game/from-tiles", { name, reading: readingOf(name) });
  if (!answer.ok) return state.set({ isStarting: true, remarks: answer.problems, unread: name });
  await relist();
  if (!answer.moved) joinIfAwaited(answer.tiles);
  await doc.open(answer.name);
  showGame();
  state.set({ remarks: answer.problems });
  if (answer.moved) toast(`Moved the rules of ${answer.tiles} into ${answer.name}`);
  else toast(`Made ${answer.name}, and ${answer.tiles} to print your tiles by it`);
  if (showsTiles) await go("Tiles", { open: answer.tiles });
}

/** @param {Upload[]} brought */
const takeTiles = ([file]) => file && startFromTiles(file.name);

/**
 * @param {string} title
 * @param {string} text
 * @param {[string, string]} picture A part of a game, and one of its looks.
 * @param {View} buttons
 * @param {object} props
 */
const way = (title, text, picture, buttons, props = {}) =>
  h(
    "div",
    { class: "game-way", role: "group", "aria-label": title, ...props },
    h("img", { src: `/api/game/look/${picture.join("/")}`, alt: "" }),
    h("div", {}, h("h3", {}, title), hint(text), h("div", { class: "game-buttons" }, buttons)),
  );

export function startsView() {
  /** @type {(names: string[], start: (name: string) => unknown, called?: typeof capital) => View} */
  const each = (names, start, called = String) =>
    names.map((name) => button(called(name), () => start(name)));
  const choose = async () => takeTiles(await chooseFiles(["table", "yaml"]));
  const { remarks, unread } = state.now;
  const isSheet = words.suffixes.table.some((/** @type {string} */ end) =>
    unread.toLowerCase().endsWith(end),
  );
  const back = () => state.set({ isStarting: false, remarks: [] });
  return h(
    "div",
    { class: "game-starts" },
    h("h2", {}, "New game"),
    hint("A game says what its hexes may have, how pieces move, and which maps are legal."),
    problemList([...remarks, ...(doc.isOpen ? [] : (doc.state.refused?.problems ?? []))]),
    isSheet &&
      h(
        "p",
        {},
        button("Say how it is read", () => go("Tiles", { open: unread })),
      ),
    h(
      "div",
      {},
      way(
        "A blank game",
        "Name your terrains, and each gets a look to match.",
        ["terrains", "meadow"],
        button("Start blank", startBlank, { class: "primary" }),
      ),
      way(
        "From your tiles",
        "A spreadsheet with a terrain column, or a tile set. Its terrains and columns become the game, unless it has rules.",
        ["terrains", "hills"],
        [each(ownFiles("tiles"), startFromTiles), button("Choose a file", choose)],
        takingDrops(takeTiles, ["tiles", "cards"]),
      ),
      way(
        "House rules",
        "Change or add a few things, and inherit all the rest.",
        ["terrains", "ruins"],
        [each(words.games, startHouseRules, capital), each(ownFiles("game"), startHouseRules)],
      ),
      way(
        "A copy of a built-in",
        "Everything in it is yours to change or remove.",
        ["terrains", "lake"],
        each(words.games, startAsCopy, capital),
      ),
    ),
    doc.isOpen && button("Cancel", back),
  );
}
