// What is drawn on the map's grid, layer by layer.

import { made, patch, svg } from "../ui/view.js";
import { faultsAt, fit } from "./hand.js";
import { arrow, badge, caption, clasp, cross, picture, ring, stand } from "./marks.js";
import { hexesOf, isSame } from "./pieces.js";
import { reach } from "./reach.js";
import { doc, grid, isLocked, known, pieces, selectedPiece, table } from "./state.js";

/** @import { View } from "../ui/view.js" */

const isOnTable = (/** @type {import("./types.js").Piece} */ each) => !isSame(each, table.now.held);

function piecesView() {
  if (known.now.setName !== doc.data.tileset) return null;
  const { homes } = known.now.verdict;
  const laid = pieces();
  const shown = new Set(laid.filter((each) => !each.water).map(({ index }) => index));
  const missing = (doc.data.tiles ?? []).filter((_, index) => !shown.has(index));
  return [
    laid.filter(isOnTable).map((piece) => picture(piece, homes?.[String(piece.at)])),
    missing.map(({ at, name }) => [grid().hexagons([at], "map-missing", 0.9), caption(at, name)]),
  ];
}

function problemsView() {
  const { picked } = table.now;
  // Half way through a setup, much is still missing that nobody has got wrong.
  return (doc.notes.deal ? [] : known.now.verdict.problems).toReversed().map((problem) => {
    const style = `fault ${problem.level} ${problem === picked ? "picked" : ""}`;
    return grid().hexagons(problem.hexes, style, 0.9);
  });
}

/** What the tool in use points out. */
function toolView() {
  const { tool, spot } = table.now;
  const { start, move } = reach.now;
  if (doc.notes.deal)
    return known.now.turn?.hexes.map((hex) => grid().hexagons([hex], "in-reach map-site", 0.86));
  if (tool === "Forces") return spot && grid().hexagons([spot], "start", 0.86);
  if (tool !== "Reach" || !start) return null;
  const { reach: reached = [], path = [] } = move ?? {};
  const lit = new Set([start, ...reached].map(String));
  const beyond = pieces()
    .flatMap(hexesOf)
    .filter((hex) => !lit.has(String(hex)));
  return [
    grid().hexagons(beyond, "beyond"),
    grid().hexagons(reached, "in-reach", 0.86),
    grid().hexagons([start], "start", 0.86),
    path.length > 1 && arrow(path),
  ];
}

/**
 * The style of a place where the held tile connects: green, amber, or plain until Python has said.
 * @param {(import("./types.js").Fault[] | undefined)[]} faults Of each way to lie there.
 */
function styleOf(faults) {
  if (faults.some((each) => each?.length)) return "doubtful";
  return faults.every(Boolean) ? "connects" : "loose";
}

/** The sides where the held tile could connect at this turn. */
function hintsView() {
  const { held, placements } = table.now;
  if (!held || !placements) return null;
  const ways = Object.entries(placements.turns[held.turn]).flatMap(([at, links = []]) =>
    links.map(([a, b]) => ({ side: grid().across(a, b), faults: faultsAt(held.turn, at) })),
  );
  return [...new Set(ways.map(({ side }) => side))].map((transform) => {
    const style = styleOf(
      ways.filter(({ side }) => side === transform).map(({ faults }) => faults),
    );
    return svg("path", { class: `berth ${style}`, transform, d: "M0-21v42" });
  });
}

function heldView() {
  const { held } = table.now;
  if (!held?.over) return null;
  const { overlaps, links, mismatches, faults } = fit();
  const style = overlaps ? "clashes" : styleOf([faults]);
  const clasps = svg("g", { class: style }, links.map(clasp));
  return [picture(held, held.copy, style), clasps, mismatches.map(cross)];
}

function ringsView() {
  const { outcome } = known.now;
  const changed = (outcome?.about === doc.data && outcome.changed) || [];
  const chosen = selectedPiece();
  return [
    pieces()
      .filter((piece) => !piece.water && changed.includes(piece.index) && isOnTable(piece))
      .map((piece) => ring(piece, "map-changed")),
    chosen && ring(chosen, "selected"),
  ];
}

function badgesView() {
  const tiles = pieces().filter((piece) => !piece.water && isOnTable(piece));
  return [
    table.now.showsOrder && tiles.map((piece) => badge(hexesOf(piece)[0], piece.index + 1)),
    tiles.filter(isLocked).map((piece) => badge(hexesOf(piece).slice(-1)[0], null)),
  ];
}

/**
 * A layer is drawn again only when one of its causes is another, since a large map has thousands
 * of elements and the pointer changes the state at every hex.
 * @param {string} name
 * @param {() => View} view
 * @param {() => unknown[]} causes
 */
function layer(name, view, causes) {
  /** @type {SVGGElement} */
  const element = made(svg("g", { class: `layer-${name}` }));
  /** @type {unknown[]} */
  let drawnFor = [];
  const draw = () => {
    const now = [doc.data, known.now, ...causes()];
    if (now.some((cause, n) => cause !== drawnFor[n])) patch(element, view());
    drawnFor = now;
  };
  return { element, draw };
}

const lifted = () => [table.now.held?.index, table.now.held?.water];
const connections = () => known.now.verdict.connections?.map(clasp);
const tokens = () => known.now.verdict.stands?.map(stand);

/** The lowest first. */
export const layers = [
  layer("pieces", piecesView, lifted),
  layer("rings", ringsView, () => [table.now.selected, ...lifted()]),
  layer("links", connections, () => []),
  layer("problems", problemsView, () => [table.now.picked, doc.notes.deal]),
  layer("reach", toolView, () => [table.now.tool, table.now.spot, doc.notes.deal, reach.now]),
  layer("hints", hintsView, () => [table.now.placements, table.now.faults, table.now.held?.turn]),
  layer("held", heldView, () => [table.now.placements, table.now.faults, table.now.held]),
  layer("tokens", tokens, () => []),
  layer("badges", badgesView, () => [table.now.locks, table.now.showsOrder, ...lifted()]),
];
