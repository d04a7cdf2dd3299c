// What is drawn on the map's grid.

import { fill, svg } from "../dom.js";
import { across, at, centre, hexagons, minus, plus } from "../hexes.js";
import { hexesOf, isSame, pieceOn } from "./pieces.js";

const NAMES = ["pieces", "links", "problems", "reach", "hints", "held", "tokens"];

const placed = ({ at: hex, turn }) => at(centre(hex), 60 * turn);

// `homes` says which copy lies on a hex, where the copies show the players' own buildings.
const artOf = ({ kind, at: hex }, homes) =>
  homes[hex] ? `${kind.art}&copy=${homes[hex]}` : kind.art;

function picture(piece, style = "", homes = {}) {
  const { box, outline, name } = piece.kind;
  const own = { class: `piece ${style}`, transform: placed(piece), "data-name": name };
  return svg(
    "g",
    own,
    svg("path", { class: "blank", d: outline }),
    svg("image", { href: artOf(piece, homes), ...box }),
    svg("path", { class: "edge", d: outline }),
  );
}

const clasp = ([a, b]) =>
  svg(
    "g",
    { class: "clasp", transform: across(a, b) },
    svg("rect", { x: -12, y: -6, width: 24, height: 12, rx: 6 }),
    svg("path", { d: "M-6 0h12" }),
  );

/** @param {import("../types.js").Hex[]} hexes The two whose shared side doesn't match. */
const cross = ([a, b]) =>
  svg(
    "g",
    { class: "mismatch", transform: across(a, b) },
    svg("circle", { r: 11 }),
    svg("path", { d: "M-6 0h12M0-6v12", transform: "rotate(45)" }),
  );

function stand({ at: hex, tokens, raised }) {
  const size = Math.min(raised ? 30 : 38, 86 / tokens.length);
  return tokens.map(([icon, colour, count], n) => {
    const place = plus(centre(hex), [(n - (tokens.length - 1) / 2) * size, raised ? -31 : 0]);
    return svg(
      "g",
      { class: "token", transform: `${at(place)} scale(${size / 40})` },
      svg("circle", { r: 19.5, fill: colour }),
      svg("circle", { r: 14.5, class: "face" }),
      svg("image", { href: `/api/icon/${icon}`, x: -13, y: -13, width: 26, height: 26 }),
      count && svg("text", { x: 14, y: 20 }, count),
    );
  });
}

function arrow(path) {
  const points = path.map(centre);
  const [dx, dy] = minus(points.at(-1), points.at(-2));
  // It stops short of the centre, where a token may stand.
  points.push(minus(points.pop(), [dx * 0.3, dy * 0.3]));
  const head = {
    d: "M14 0-10-13v26z",
    class: "head",
    transform: at(points.at(-1), (Math.atan2(dy, dx) * 180) / Math.PI),
  };
  return [
    svg("polyline", { points, class: "route under" }),
    svg("polyline", { points, class: "route" }),
    svg("path", head),
  ];
}

export class Layers {
  #shown = [];
  #homes = {};

  constructor() {
    this.all = NAMES.map((name) => (this[name] = svg("g", { class: `layer-${name}` })));
  }

  showPieces(pieces, selected, held) {
    const shown = pieces.filter((piece) => !isSame(piece, held));
    this.#shown = shown;
    const chosen = shown.find((piece) => isSame(piece, selected));
    const ring =
      chosen &&
      svg("path", { class: "selected", d: chosen.kind.outline, transform: placed(chosen) });
    fill(
      this.pieces,
      shown.map((piece) => picture(piece, "", this.#homes)),
      ring,
    );
  }

  showVerdict({ connections = [], stands = [], homes = {}, problems }, picked) {
    this.#homes = homes;
    this.pieces.querySelectorAll("image").forEach((image, n) => {
      const art = artOf(this.#shown[n], homes);
      if (image.getAttribute("href") !== art) image.setAttribute("href", art);
    });
    fill(this.links, connections.map(clasp));
    fill(this.tokens, stands.map(stand));
    const mark = (problem) =>
      hexagons(problem.hexes, `fault ${problem.level} ${problem === picked ? "picked" : ""}`, 0.9);
    fill(this.problems, problems.toReversed().map(mark));
  }

  // The sides where the tile could connect at this turn, and how it would where it is now.
  showHeld(piece, berths, pieces, mismatches) {
    const spots = (piece && berths?.[piece.turn]) || {};
    const sides = new Set(
      Object.values(spots)
        .flat()
        .map(([a, b]) => across(a, b)),
    );
    fill(
      this.hints,
      [...sides].map((transform) => svg("path", { class: "berth", transform, d: "M0-21v42" })),
    );
    if (!piece?.at) return fill(this.held);
    const others = pieces.filter((each) => !isSame(each, piece));
    const clash = hexesOf(piece).some((hex) => pieceOn(others, hex));
    const links = spots[piece.at] ?? [];
    fill(
      this.held,
      picture(piece, clash ? "clashes" : links.length ? "connects" : "loose"),
      links.map(clasp),
      !clash && mismatches.map(cross),
    );
  }

  showReach(start, { reach = [], path = [] } = {}, pieces = []) {
    if (!start) return fill(this.reach);
    const lit = new Set([start, ...reach].map(String));
    const beyond = pieces.flatMap(hexesOf).filter((hex) => !lit.has(String(hex)));
    const rings = [hexagons(reach, "in-reach", 0.86), hexagons([start], "start", 0.86)];
    fill(this.reach, hexagons(beyond, "beyond"), rings, path.length > 1 && arrow(path));
  }
}
