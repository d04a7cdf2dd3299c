// The order in which the tiles are laid, and which of them are locked.

import { button, hint, iconButton } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { editMap } from "./editing.js";
import { gripAt, toggleLock } from "./hand.js";
import { hexesOf, isSamePiece, tileNames } from "./pieces.js";
import { doc, isLocked, lockOf, pieces, table, use } from "./state.js";

/** @import { Piece } from "./types.js" */

/** @param {readonly number[]} order The tiles' present indexes, as they are to be listed. */
export function reorder(order) {
  editMap((map) => (map.tiles &&= order.flatMap((index) => map.tiles?.[index] ?? [])));
  const { selected } = table.now;
  const moved = selected?.water === false && { ...selected, index: order.indexOf(selected.index) };
  table.set({ held: null, selected: moved || selected });
}

/**
 * @param {Piece} piece
 * @param {string[]} names Of all the map's tiles.
 */
function tileRow(piece, names) {
  const { index } = piece;
  const name = names[index];
  /** @param {number} to */
  const swap = (to) => () => reorder([...names.keys()].with(index, to).with(to, index));
  const select = () => {
    use("Tiles");
    gripAt(piece, hexesOf(piece)[0]);
  };
  const pressed = String(isSamePiece(piece, table.now.selected));
  const lock = { "aria-pressed": String(isLocked(piece)) };
  return h(
    "li",
    { key: lockOf(piece) },
    button([h("b", {}, index + 1), name], select, { "aria-pressed": pressed, class: "map-name" }),
    iconButton("lock", `Lock ${name}`, () => toggleLock(piece), lock),
    iconButton("up", `Lay ${name} earlier`, swap(index - 1), { disabled: index === 0 }),
    iconButton("down", `Lay ${name} later`, swap(index + 1), { disabled: !names[index + 1] }),
  );
}

export function orderPanel() {
  const names = tileNames(doc.data);
  const { showsOrder } = table.now;
  const tiles = showsOrder ? pieces().filter((piece) => !piece.water) : [];
  /** @param {{target: HTMLDetailsElement}} event */
  const ontoggle = ({ target }) => table.set({ showsOrder: target.open });
  const list = h(
    "ol",
    { class: "map-order" },
    tiles.map((piece) => tileRow(piece, names)),
  );
  return h(
    "section",
    {},
    h(
      "details",
      { ontoggle, open: showsOrder },
      h("summary", {}, "Laying order"),
      h("div", {}, names.length > 0 ? list : hint("No tile is laid yet.")),
    ),
  );
}
