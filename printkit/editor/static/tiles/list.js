// The list of the set's tiles, and the buttons that add to it and take from it.

import { SIZE } from "../hexes.js";
import { valueAt } from "../keys.js";
import { button, iconButton, row } from "../ui/controls.js";
import { h, svg } from "../ui/view.js";
import { inColours } from "./canvas.js";
import { addTile, choices, choose, chosenEntry, chosenIndex, deleteTile } from "./editing.js";
import { entries, game } from "./editing.js";
import { errorsOf } from "./faults.js";
import { freeName, nameOf, newTile, rename } from "./set.js";
import { facing, grid } from "./sides.js";
import { strandsOf } from "./strands.js";

/** @import { Tile, TileHex } from "../types.js" */
/** @import { Entry } from "./set.js" */

/**
 * The hex's side features as plain lines: strands across it, and the others along their sides.
 * @param {TileHex} hex
 */
function featureLines(hex) {
  const { features = [], running = [] } = game() ?? {};
  const [centre, corners] = [grid().centre(hex.at), grid().corners(hex.at, 0.85)];
  /** @param {number} way */
  const end = (way) =>
    grid()
      .centre(facing({ at: hex.at, way }).at)
      .map((each, axis) => (each + centre[axis]) / 2);
  /** @param {number[]} ways */
  const across = (ways) =>
    ways.length === 2
      ? `M${end(ways[0])}Q${centre} ${end(ways[1])}`
      : ways.map((way) => `M${end(way)}L${centre}`);
  /** @param {number[]} ways */
  const along = (ways) => ways.map((way) => `M${corners[way]}L${corners[(way + 1) % 6]}`);
  const d = features
    .flatMap((name) => strandsOf(hex, name).flatMap(running.includes(name) ? across : along))
    .join("");
  return d && ["casing", "feature"].map((style) => svg("path", { class: style, d }));
}

/** @param {TileHex} hex A disc, if it has a stop such as a city. */
function stop(hex) {
  const hasStop = game()?.properties.some((each) => each.is_stop && valueAt(hex, each.name));
  const [cx, cy] = grid().centre(hex.at);
  return (
    hasStop && svg("circle", { cx, cy, r: 18, fill: "white", stroke: "black", "stroke-width": 5 })
  );
}

/**
 * The tile's shape in its terrains' colours, with its side features.
 * @param {Tile} tile
 */
function thumbnail({ hexes }) {
  const centres = hexes.length > 0 ? hexes.map(({ at }) => grid().centre(at)) : [[0, 0]];
  const [xs, ys] = [0, 1].map((axis) => centres.map((point) => point[axis]));
  const [left, top] = [Math.min(...xs) - 0.6 * SIZE, Math.min(...ys) - 0.6 * SIZE];
  const size = [Math.max(...xs) + 0.6 * SIZE - left, Math.max(...ys) + 0.6 * SIZE - top];
  const shapes = [hexes.map(inColours), hexes.map(featureLines), hexes.map(stop)];
  return svg("svg", { viewBox: [left, top, ...size].join(" "), "aria-hidden": "true" }, shapes);
}

/**
 * @param {Entry} entry
 * @param {number} index
 * @param {boolean} isChosen
 */
function tileButton(entry, index, isChosen) {
  const { tile, own, included } = entry;
  const isFaulty = errorsOf(entry).length > 0;
  const count = (tile.count ?? 1) !== 1 && `×${tile.count}`;
  const note = included && own >= 0 ? "changed" : count;
  const content = [
    thumbnail(tile),
    h("span", {}, nameOf(tile) || "(no name)"),
    note && h("small", { "aria-hidden": note === count && "true" }, note),
    isFaulty && h("b", { class: "tiles-faulty", role: "img", "aria-label": "has an error" }, "!"),
  ];
  return button(content, () => choose(index), {
    "aria-pressed": String(isChosen),
    title: tile.name,
  });
}

function actions() {
  const [entry, rules] = [chosenEntry(), game()];
  const tiles = entries().map(({ tile }) => tile);
  const add = () => rules && addTile(newTile(rules, tiles));
  const copy = () => {
    if (!entry) return;
    const stem = nameOf(entry.tile).replace(/ \d+$/, "") || "Tile";
    const copy = { ...entry.tile };
    rename(copy, freeName(stem, tiles, 2));
    addTile(copy);
  };
  const deleting = entry?.included ? "Go back to the included tile" : "Delete this tile";
  return row(
    button("Add a tile", add, { disabled: !rules }),
    iconButton("copy", "Copy this tile", copy, { disabled: !entry }),
    iconButton("remove", deleting, deleteTile, { disabled: !entry || entry.own < 0 }),
  );
}

export function listView() {
  const [all, chosen] = [entries(), chosenIndex()];
  /** @param {boolean} included */
  const part = (included) =>
    all.flatMap((each, n) => (each.included === included ? tileButton(each, n, n === chosen) : []));
  const heading = all.some(({ included }) => included) && h("h2", {}, "Included");
  return h(
    "aside",
    { class: "tiles-list", "aria-label": "Tiles in the set" },
    actions(),
    h("div", { class: "tiles-entries" }, part(false), heading, part(true)),
  );
}

choices.addEventListener("choice", () =>
  requestAnimationFrame(() =>
    document
      .querySelector(".tiles-entries [aria-pressed=true]")
      ?.scrollIntoView({ block: "nearest" }),
  ),
);
