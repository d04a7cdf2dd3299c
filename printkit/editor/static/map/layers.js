// What is drawn on the map's grid, layer by layer.

import { minus, plus } from "../hexes.js";
import { problemMarks, reachMarks, stand, token } from "../scenario/marks.js";
import { layerOf } from "../stage.js";
import { svg } from "../ui/view.js";
import { faultsAt, fit } from "./hand.js";
import { badge, caption, clasp, cross, picture, ring } from "./marks.js";
import { gripOn, hexesOf, isSamePiece } from "./pieces.js";
import { reach } from "./scenario.js";
import { doc, grid, isCurrent, isLocked, known, pieces, selectedPiece, table } from "./state.js";
import { TOKEN, dealing, tokens } from "./tokens.js";

/** @import { View } from "../ui/view.js" */

const isOnTable = (/** @type {import("./types.js").Piece} */ each) =>
  !isSamePiece(each, table.now.held);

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

/** Half way through a setup, much is still missing that nobody has got wrong. */
const problemsView = () =>
  !doc.notes.deal && problemMarks(grid(), known.now.verdict.problems, table.now.picked);

/** The tokens on the table. One that is lifted, or that lies on a lifted tile, is not. */
function tokensView() {
  const { held, token: lifted } = table.now;
  const carrier = pieces().find((piece) => isSamePiece(piece, held));
  const bad = (isCurrent() && known.now.verdict.bad_tokens) || [];
  return tokens()
    .filter(({ at }) => !carrier || gripOn(carrier, at) < 0)
    .map((each) => {
      if (each.index === lifted?.index) return token(each, "map-lifted");
      return token(each, bad.includes(each.index) ? "map-bad" : "");
    });
}

/** The hexes that would take the held token. */
function tokenHintsView() {
  const { places, faults } = dealing.now;
  if (!table.now.token) return null;
  /** @param {import("../types.js").Hex} at */
  const place = (at) =>
    grid().hexagons([at], `berth map-place ${styleOf([faults?.[String(at)]])}`, 0.82);
  return [grid().hexagons(places, "map-place under", 0.82), places.map(place)];
}

/** It is held a little above its hex, so that the one that it would displace still shows. */
function heldTokenView() {
  const held = table.now.token;
  if (!held?.at) return null;
  const centre = plus(grid().centre(held.at), [26, -32]);
  return token({ kind: held.kind, centre, size: TOKEN }, "map-held");
}

/** What the tool in use points out. */
function toolView() {
  const { tool, spot } = table.now;
  const { start, move } = reach.now;
  if (doc.notes.deal)
    return known.now.turn?.hexes.map((hex) => grid().hexagons([hex], "in-reach map-site", 0.86));
  if (tool === "Forces") return spot && grid().hexagons([spot], "spot", 0.86);
  if (tool !== "Reach" || !start) return null;
  return reachMarks(grid(), pieces().flatMap(hexesOf), start, move);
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

/** @param {import("./types.js").Held} held */
function carriedTokens(held) {
  const before = pieces().find((piece) => isSamePiece(piece, held));
  return tokens().map((each) => {
    const hex = before && hexesOf(held)[gripOn(before, each.at)];
    const by = hex && minus(grid().centre(hex), grid().centre(each.at));
    return by && token({ ...each, centre: plus(each.centre, by) }, "");
  });
}

function heldView() {
  const { held } = table.now;
  if (!held?.over) return null;
  const { overlaps, links, mismatches, faults } = fit();
  const style = overlaps ? "clashes" : styleOf([faults]);
  const clasps = svg("g", { class: style }, links.map(clasp));
  return [picture(held, held.copy, style), carriedTokens(held), clasps, mismatches.map(cross)];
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

/** @type {(name: string, view: () => View, causes: () => unknown[]) => ReturnType<typeof layerOf>} */
const layer = (name, view, causes) => layerOf(name, view, () => [doc.data, known.now, ...causes()]);

const lifted = () => [table.now.held?.index, table.now.held?.water];
const connections = () => known.now.verdict.connections?.map(clasp);
const figures = () => known.now.verdict.stands?.map((each) => stand(grid(), each));

/** The lowest first. */
export const layers = [
  layer("pieces", piecesView, lifted),
  layer("rings", ringsView, () => [table.now.selected, ...lifted()]),
  layer("links", connections, () => []),
  layer("problems", problemsView, () => [table.now.picked, doc.notes.deal]),
  layer("tokens", tokensView, () => [table.now.token?.index, ...lifted()]),
  layer("reach", toolView, () => [table.now.tool, table.now.spot, doc.notes.deal, reach.now]),
  layer("hints", hintsView, () => [table.now.placements, table.now.faults, table.now.held?.turn]),
  layer("held", heldView, () => [table.now.placements, table.now.faults, table.now.held]),
  layer("places", tokenHintsView, () => [Boolean(table.now.token), dealing.now]),
  layer("figures", figures, () => []),
  layer("held-token", heldTokenView, () => [table.now.token]),
  layer("badges", badgesView, () => [table.now.locks, table.now.showsOrder, ...lifted()]),
];
