// The board's grid: what the pointer and the keys do there, and the controls that float over it.

import { same } from "../hexes.js";
import { Stage } from "../stage.js";
import { BRUSH_GLYPHS } from "../ui/brushes.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { art, artFor } from "./art.js";
import { brushesView } from "./brushes.js";
import { layers } from "./layers.js";
import * as scenario from "./scenario.js";
import { allHexes, cellAt, describe, editBoard, grid, known, table, use, wet } from "./state.js";
import { brushStroke, fillFrom, lineStroke, oneSide, sideStroke, wayBetween } from "./strokes.js";

/** @import { Hex, Point } from "../types.js" */
/** @import { Stroke } from "./strokes.js" */
/** @import { Edit, Tool } from "./types.js" */

/**
 * @typedef {object} Behaviour
 * @property {(hex: Hex, point?: Point) => unknown} tap A key gives no point.
 * @property {() => Stroke} [drag] Without one, a drag pans.
 * @property {() => string} words
 */

/** @type {[Tool, string, string][]} Each with its label and its glyph. */
const PAINTING = [
  ["Select", "Select a hex", BRUSH_GLYPHS.select],
  ["Paint", "Paint", "M20 3 10 13l2 2L22 5zM9 14c-4 0-2 5-6 6 4 2 9 0 8-4"],
  ["Fill", "Fill", "m10 3 8 8-7 7-8-8 6-6M3 11h15M20 15c-3 4-1 5 0 5s3-1 0-5"],
  ["Erase", "Erase hexes", "M7 3.5h10l5 8.5-5 8.5H7L2 12zM8 12h8"],
  ["Add", "Add hexes", "M7 3.5h10l5 8.5-5 8.5H7L2 12zM8 12h8M12 8v8"],
];
/** @type {Tool[]} */
const PLAYING = ["Base", "Forces", "Tokens", "Reach"];

/** How the grid was last pressed, and the hex that was last tapped. */
let byFinger = false;
let tapped = /** @type {Hex | null} */ (null);

/** @param {Edit} edit One that has taken nothing in is dropped. */
function finish(edit) {
  const { action, hexes = [], sides = [] } = edit;
  if (sides.length > 0 || hexes.length > Number(action === "line")) editBoard(edit);
  else wet.set({ now: null });
}

/** @type {(action: "paint" | "erase" | "add", words: () => string) => Behaviour} */
const brush = (action, words) => ({
  tap: (hex) => finish(brushStroke(action)(grid().centre(hex))),
  drag: () => brushStroke(action),
  words,
});

/** @type {(act: (hex: Hex) => unknown) => (hex: Hex) => unknown} */
const onTheBoard = (act) => (hex) => cellAt(hex) && act(hex);
const verb = () => (table.now.rubs ? "rub out" : "draw");

/** @type {Record<Tool, Behaviour>} */
const TOOLS = {
  Select: {
    tap: (hex) => table.set({ spot: cellAt(hex) ? hex : null }),
    words: () => "Pick a hex to name it, or take a brush. Drag to move about.",
  },
  Paint: brush("paint", () => `Drag to paint ${table.now.terrain}.`),
  Fill: {
    tap: (hex) => finish(fillFrom(hex)),
    words: () => `Pick an area to fill with ${table.now.terrain}.`,
  },
  Erase: brush("erase", () => "Drag to take hexes off the board."),
  Add: brush("add", () => "Drag over gaps, or past the right or the foot, to add hexes."),
  Line: {
    tap(hex) {
      const { spot } = table.now;
      table.set({ spot: same(hex, spot) ? null : hex });
      if (!spot) return;
      const stroke = lineStroke();
      stroke(grid().centre(spot));
      finish(stroke(grid().centre(hex)));
    },
    drag: lineStroke,
    words: () =>
      table.now.spot
        ? `Pick the next hex of the ${table.now.feature}, or the same one to end it.`
        : `Drag from hex to hex to ${verb()} a ${table.now.feature}, or pick hexes in turn.`,
  },
  Sides: {
    tap(at, point) {
      if (point) return finish(oneSide({ at, way: grid().wayTo(at, point) }));
      const way = table.now.spot ? wayBetween(at, table.now.spot) : -1;
      table.set({ spot: way < 0 ? at : null });
      if (way >= 0) finish(oneSide({ at, way }));
    },
    drag: sideStroke,
    words: () =>
      table.now.spot
        ? "Press Enter on the hex across the side."
        : `Drag along sides to ${verb()} a ${table.now.feature}, or pick one.`,
  },
  Base: { tap: onTheBoard(scenario.placeBase), words: scenario.baseWords },
  Forces: {
    tap: onTheBoard((spot) => table.set({ spot })),
    words: () => "Pick a hex, then add units in the panel. Delete removes one.",
  },
  Tokens: { tap: onTheBoard(scenario.layToken), words: scenario.tokenWords },
  Reach: {
    tap: (hex, point) => scenario.startFrom(hex, !point || !byFinger || same(hex, tapped)),
    words: () =>
      scenario.reachWords() + (known.now.verdict.ignores_terrain ? " Terrain is ignored." : ""),
  },
};

/**
 * Follows the pointer until it is let go. Escape or a second finger takes the stroke back.
 * @param {Stroke} stroke
 * @param {PointerEvent} first
 * @param {Point} start
 */
function follow(stroke, first, start) {
  let edit = stroke(start);
  const listening = new AbortController();
  const { signal } = listening;
  /** @param {PointerEvent} event */
  const move = (event) => {
    const point = event.pointerId === first.pointerId && stage.pointUnder(event);
    if (point) wet.set({ now: (edit = stroke(point)) });
  };
  const cancel = () => {
    listening.abort();
    wet.set({ now: null });
    redrawArt();
  };
  const end = () => {
    cancel();
    finish(edit);
  };
  table.set({ spot: null });
  move(first);
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointerdown", cancel, { signal });
  addEventListener("pointercancel", cancel, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && cancel(), { signal });
}

/** @type {Stage} */
export const stage = new Stage(
  "Board. Arrow keys move the cursor, and Enter acts.",
  layers.map(({ element }) => element),
  {
    point(cursor) {
      table.set({ cursor });
      if (table.now.tool === "Reach") scenario.aimAt(cursor);
    },
    tap(hex, _, point) {
      if (known.now.isReadable) TOOLS[table.now.tool].tap(hex, point);
      tapped = hex;
    },
    grab(_, event, point) {
      const stroke = known.now.isReadable && TOOLS[table.now.tool].drag?.();
      if (stroke) follow(stroke, event, point);
      return Boolean(stroke);
    },
    shown: allHexes,
    moved: () => redrawArt(),
    smallest: 0.02,
    margin: 170,
  },
);
export const redrawArt = artFor(stage);

stage.svg.addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"));

/** @param {KeyboardEvent} event */
export function gridKey({ key }) {
  const { tool, spot, cursor, radius } = table.now;
  const numbered = [...PAINTING.map(([name]) => name), ...PLAYING][Number(key) - 1];
  const wider = Number(key === "]") - Number(key === "[");
  if (numbered) use(numbered);
  else if (wider) table.set({ radius: Math.max(0, Math.min(2, radius + wider)) });
  else if (key === "Escape") table.set({ spot: null, picked: null });
  else if (tool === "Forces" && ["Delete", "Backspace"].includes(key))
    scenario.removeUnit(spot ?? cursor);
}

function toolbar() {
  /** @type {(name: Tool, n: number) => object} */
  const props = (name, n) => ({
    key: name,
    "aria-pressed": String(name === table.now.tool),
    "aria-keyshortcuts": n + 1,
  });
  return h(
    "div",
    { class: "float tools", role: "toolbar", "aria-label": "Tools" },
    PAINTING.map(([name, label, d], n) => iconButton(d, label, () => use(name), props(name, n))),
    h("hr"),
    PLAYING.map((name, n) => button(name, () => use(name), props(name, PAINTING.length + n))),
  );
}

function status() {
  const { tool, cursor } = table.now;
  const standing = known.now.verdict.stands?.find(({ at }) => same(at, cursor));
  const figures = (standing?.figures ?? []).map(({ words }) => words);
  const what = [cellAt(cursor)?.values.label ?? [], figures].flat().join(", ");
  const far = art.now.isTooFar && " Zoom in to see the art.";
  return h(
    "p",
    { class: "float status", "aria-live": "polite" },
    h("b", {}, describe(cursor)),
    h("span", {}, what && h("em", {}, `${what}. `), TOOLS[tool].words(), far),
  );
}

export function gridView() {
  stage.use(grid());
  for (const { draw } of layers) draw();
  const own = h("div", { class: "map-grid" }, stage.element, toolbar(), status());
  return h("div", { class: "board-easel" }, brushesView(), own);
}
