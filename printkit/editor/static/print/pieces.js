// Pieces to print: a tick for each, and a search.

import { newest, post } from "../api.js";
import { fold } from "../files/names.js";
import { button, counted, hint, row, textBox, tick } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import {
  noteOwnPaper,
  selection,
  piecesSection,
  setTicked,
  setValue,
  wholeRequest,
} from "./selection.js";

/** @typedef {{name: string, count: number, picked: boolean}} Piece It is picked by the rules. */
/** @typedef {{title: string, pieces: Piece[]}} Group The pieces of one source. */

const MOST_LISTED = 300;

export const contents = new Part("print contents", {
  groups: /** @type {Group[]} */ ([]),
  /** The files that the sources are read from. */
  read: /** @type {string[]} */ ([]),
  answers: /** @type {import("../types.js").Kept[]} */ ([]),
  has_tiles: false,
  is_project: false,
  /** If a project is being printed: its own settings, and each part's title and settings. */
  project: /** @type {Record<string, any>} */ ({}),
  parts: /** @type {[string, Record<string, any>][]} */ ([]),
  search: "",
});

export const listPieces = newest(
  () => post("print/contents", wholeRequest()),
  ({ ok, groups, read, answers, has_tiles, is_project, project, parts }) => {
    if (ok) contents.set({ groups, read, answers, has_tiles, is_project, project, parts });
    if (ok) noteOwnPaper("paper" in project);
  },
);

/** @param {string} text */
const unaccented = (text) => fold(text).normalize("NFD").replace(/\p{M}/gu, "");

const allPieces = () => contents.now.groups.flatMap(({ pieces }) => pieces);

/** The names of the pieces that will print, each under its folded form. */
function chosenNames() {
  const picked = allPieces().filter((piece) => piece.picked);
  const names = selection.now.ticked ?? picked.map(({ name }) => name);
  return new Map(names.map((name) => [fold(name), name]));
}

/**
 * @param {readonly Piece[]} pieces
 * @param {boolean} on
 */
function setAll(pieces, on) {
  const chosen = chosenNames();
  for (const { name } of pieces) {
    if (on) chosen.set(fold(name), name);
    else chosen.delete(fold(name));
  }
  const isEverything = allPieces().every(({ name }) => chosen.has(fold(name)));
  setTicked(isEverything && chosen.size > 0 ? null : [...chosen.values()]);
}

/** The groups, and then any ticked name that no piece has any longer, so that it can be unticked. */
function groupsWithStrays() {
  const known = new Set(allPieces().map(({ name }) => fold(name)));
  const strays = (selection.now.ticked ?? []).filter((name) => !known.has(fold(name)));
  const pieces = strays.map((name) => ({ name, count: 0, picked: false }));
  return [...contents.now.groups, { title: "Not found", pieces }];
}

export function piecesView() {
  const section = piecesSection();
  if (wholeRequest().setup_only) {
    const untick = button("Print its tiles too", () => setValue("setup_only", false));
    const fact = hint("Only the map's setup sheet prints.");
    return h("section", { "aria-label": section?.title }, fact, untick);
  }
  const { values, ticked } = selection.now;
  if (values.changed && !ticked) {
    const all = button("Print the rest too", () => setValue("changed", false));
    return h(
      "section",
      { "aria-label": section?.title },
      hint("Only what has changed prints."),
      all,
    );
  }
  const { search } = contents.now;
  const chosen = chosenNames();
  const groups = groupsWithStrays().filter(({ pieces }) => pieces.length > 0);
  /** @param {Piece} piece */
  const matches = ({ name }) => unaccented(name).includes(unaccented(search));
  const found = groups.flatMap(({ pieces }) => pieces.filter(matches));
  const listed = new Set(found.slice(0, MOST_LISTED));

  /** @param {Piece} piece */
  const entry = (piece) =>
    h(
      "li",
      { key: piece.name },
      tick(h("span", {}, piece.name), chosen.has(fold(piece.name)), (on) => setAll([piece], on)),
      piece.count > 1 && h("small", {}, `× ${piece.count}`),
    );
  /** @param {Group} group */
  const groupView = ({ title, pieces }) => {
    const own = pieces.filter((piece) => listed.has(piece));
    const heading = groups.length > 1 && h("h3", {}, title);
    return own.length > 0 && h("div", { key: title }, heading, h("ul", {}, own.map(entry)));
  };

  /** @param {readonly Piece[]} pieces */
  const copies = (pieces) => pieces.reduce((sum, { count }) => sum + count, 0);
  const total = copies(allPieces());
  const some = copies(allPieces().filter(({ name }) => chosen.has(fold(name))));
  const unlisted = found.length - listed.size;
  return h(
    "section",
    { class: "print-pieces", "aria-label": section?.title },
    h(
      "div",
      { class: "print-heading" },
      h("h2", {}, section?.title),
      h(
        "small",
        {},
        selection.now.values.changed
          ? `the changed ones of ${some}`
          : some === total
            ? `all ${total}`
            : `${some} of ${total}`,
      ),
    ),
    row(
      textBox(search, (text) => contents.set({ search: text }), {
        live: true,
        type: "search",
        placeholder: "Search",
        "aria-label": "Search the pieces",
      }),
      button("All", () => setAll(found, true)),
      button("None", () => setAll(found, false)),
    ),
    h(
      "div",
      { class: "print-list" },
      groups.map(groupView),
      search && found.length === 0 && hint("No piece has that in its name."),
      unlisted > 0 && hint(`Search to find the other ${counted(unlisted, "piece")}.`),
    ),
  );
}
