// The list of the set's tiles, and the buttons that add to it and take from it.

import { button, h, iconButton, refill, row } from "../dom.js";
import { freeName, newTile } from "./set.js";

/** @import { TileEditor } from "./tab.js" */

/** @param {TileEditor} editor */
export function drawList(editor) {
  const { entries, index, list, brushes } = editor;
  const buttons = entries.map(({ tile, own, included }, n) => {
    const swatch = brushes.swatch({ kind: "terrain", name: tile.hexes[0]?.terrain });
    const words = [
      h("span", {}, tile.name || "(no name)"),
      included && own >= 0 && h("small", {}, "changed"),
    ];
    return button([swatch, words], () => editor.choose(n), {
      "aria-pressed": `${n === index}`,
      "data-key": `tile ${n}`,
      title: tile.name,
    });
  });
  const part = (included) => buttons.filter((_, n) => entries[n].included === included);
  const heading = part(true).length > 0 && h("h2", {}, "Included");
  refill(list, h("h2", {}, "Tiles"), actions(editor), part(false), heading, part(true));
}

/** @param {TileEditor} editor */
function actions(editor) {
  const { doc, game, entry, entries } = editor;
  const tiles = entries.map(({ tile }) => tile);
  const copy = () => {
    const stem = entry.tile.name?.replace(/ \d+$/, "") ?? "Tile";
    editor.add({ ...structuredClone(entry.tile), name: freeName(stem, tiles, 2) });
  };
  const drop = () => doc.change((set) => set.tiles.splice(entry.own, 1));
  const dropping = entry?.included ? "Go back to the included tile" : "Delete this tile";
  return row(
    button("Add a tile", () => editor.add(newTile(game, tiles)), { disabled: !game }),
    iconButton("copy", "Copy this tile", copy, { disabled: !entry }),
    iconButton("remove", dropping, drop, { disabled: !entry || entry.own < 0 }),
  );
}
