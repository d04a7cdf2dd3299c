// The map's grid: what the pointer and the keys do there, and the controls that float over it.

import { same } from "../hexes.js";
import { Stage } from "../stage.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { refresh } from "./checking.js";
import { takeTurnOn, turnWords } from "./dealing.js";
import { drag } from "./dragging.js";
import { editMap, lay, takeOff } from "./editing.js";
import * as hand from "./hand.js";
import { layers } from "./layers.js";
import { hexesOf, isSamePiece, pieceOn } from "./pieces.js";
import { aimAt, baseWords, placeBase, reachWords, removeUnit, startFrom } from "./scenario.js";
import { describe, doc, grid, inHand, isLocked, known, pieces } from "./state.js";
import { selectedPiece, table, tools, use } from "./state.js";
import * as token from "./tokens.js";

/** @import { Hex, Point } from "../types.js" */
/** @import { Tool } from "./types.js" */

const isTouch = matchMedia("(pointer: coarse)");
/** How the grid was last pressed, and the hex that was last tapped. */
let byFinger = false;
let tapped = /** @type {Hex | null} */ (null);

/** @typedef {(hex: Hex, byKey: boolean, point?: Point) => unknown} Tap */

/** @type {Record<Tool, {tap: Tap, words: () => string}>} */
const TOOLS = {
  Tiles: {
    tap(hex, byKey, point) {
      if (table.now.held) return hand.dropOn(hex);
      if (table.now.token) return token.dropTokenOn(hex);
      if (doc.notes.deal) return takeTurnOn(hex);
      const pointedAt = point && token.tokenUnder(point);
      if (pointedAt) return token.holdToken(pointedAt);
      hand.selectOn(hex);
      if (byKey) hand.liftFrom(hex);
    },
    words() {
      const { held } = table.now;
      if (held) return hand.holdingWords(held);
      if (table.now.token) return token.tokenWords(table.now.token);
      if (doc.notes.deal) return known.now.turn ? turnWords(known.now.turn) : "";
      if (token.tokensOn(table.now.cursor).length > 0)
        return isTouch.matches
          ? "Tap a token to move it, or beside it for the tile."
          : "Drag a token to move it, or beside it for the tile. T picks the token up.";
      if (isTouch.matches) return "Drag tiles from the tray. To move one, tap it and then drag it.";
      return "Drag tiles from the tray. R turns one, and Delete removes it.";
    },
  },
  Water: { tap: toggleWater, words: () => "Pick a hex to add water, or to remove it." },
  Base: { tap: placeBase, words: baseWords },
  Forces: {
    tap: (spot) => table.set({ spot }),
    words: () => "Pick a hex, then add units in the panel. Delete removes one.",
  },
  Reach: {
    tap: (hex, byKey) => startFrom(hex, byKey || !byFinger || same(hex, tapped)),
    words: reachWords,
  },
};

/** @param {Hex} at */
function toggleWater(at) {
  const piece = pieceOn(pieces(), at);
  const kind = known.now.set?.water;
  if (piece?.water) editMap((map) => takeOff(map, piece));
  else if (!piece && kind)
    editMap((map) => lay(map, { kind, at, turn: 0, water: true, index: -1 }));
}

/**
 * Tiles may fill a small screen, so a finger pans, unless it is on the selected one.
 * @param {Hex} hex
 * @param {Point} point
 */
function lift(hex, point) {
  const pointedAt = !byFinger && !doc.notes.deal && token.tokenUnder(point);
  if (pointedAt) token.holdToken(pointedAt);
  else if (!byFinger || isSamePiece(pieceOn(pieces(), hex), table.now.selected)) hand.liftFrom(hex);
}

/** @type {Stage} */
export const stage = new Stage(
  "Map. Arrow keys move the cursor, and Enter acts.",
  layers.map(({ element }) => element),
  {
    point(cursor) {
      table.set({ cursor });
      hand.moveTo(cursor);
      token.moveTokenTo(cursor);
      if (table.now.tool === "Reach") aimAt(cursor);
    },
    tap(hex, byKey, point) {
      TOOLS[table.now.tool].tap(hex, byKey, point);
      tapped = hex;
    },
    grab(hex, event, point) {
      if (table.now.tool === "Tiles" && !inHand()) lift(hex, point);
      if (inHand()) drag(stage, event);
      return Boolean(inHand());
    },
    shown() {
      const { tiles = [], tokens = [] } = doc.data;
      return [...pieces().flatMap(hexesOf), ...[...tiles, ...tokens].map(({ at }) => at)];
    },
  },
);

stage.svg.addEventListener("pointerdown", (event) => (byFinger = event.pointerType !== "mouse"));
stage.svg.addEventListener("contextmenu", (event) => {
  event.preventDefault();
  const hex = stage.hexUnder(event);
  if (byFinger || !hex || table.now.tool !== "Tiles" || table.now.token) return;
  // The selected tile may have turned in under a neighbour.
  const chosen = selectedPiece();
  const staysChosen = chosen && pieceOn([chosen], hex);
  if (staysChosen) hand.gripAt(chosen, hex);
  else if (!table.now.held) hand.selectOn(hex);
  hand.turn(1);
});

/** Brings the whole map into sight, once its tiles are known. */
export async function fitMap() {
  await refresh();
  stage.fit();
}

/** @param {KeyboardEvent} event */
export function gridKey({ key, shiftKey }) {
  const { tool, cursor, spot, held } = table.now;
  const numbered = tools()[Number(key) - 1];
  const removes = key === "Delete" || key === "Backspace";
  const letter = key.toLowerCase();
  if (numbered) use(numbered);
  else if (key === "Escape") hand.cancel();
  else if (letter === "t") token.liftTokenFrom(cursor);
  else if (table.now.token && removes) token.removeToken();
  else if (tool === "Forces" && removes) removeUnit(spot ?? cursor);
  else if (tool === "Tiles" && !table.now.token && (removes || letter === "r" || letter === "l")) {
    // With nothing held or selected, keys act on the piece under the cursor.
    if (!held && !selectedPiece()) hand.selectOn(cursor);
    if (removes) hand.remove();
    else if (letter === "r") hand.turn(shiftKey ? -1 : 1);
    else lockSelected();
  }
}

function lockSelected() {
  const piece = selectedPiece();
  if (piece && !piece.water) hand.toggleLock(piece);
}

function toolbar() {
  const { tool, held } = table.now;
  const { deal } = doc.notes;
  const chosen = selectedPiece();
  /** @type {(name: Tool, n: number) => import("../ui/view.js").View} */
  const toolButton = (name, n) =>
    button(name, () => use(name), {
      key: name,
      "aria-pressed": String(name === tool),
      title: `Key ${n + 1}`,
    });
  const disabled = !held && !chosen;
  const remove = table.now.token ? token.removeToken : hand.remove;
  const lock = {
    disabled: !chosen || chosen.water,
    "aria-pressed": String(!!chosen && isLocked(chosen)),
  };
  return h(
    "div",
    { class: "float tools", role: "toolbar", "aria-label": "Tools" },
    tools().map(toolButton),
    !deal && h("hr"),
    iconButton("left", "Turn left", () => hand.turn(-1), { disabled }),
    iconButton("right", "Turn right", () => hand.turn(1), { disabled }),
    !deal && iconButton("lock", "Lock", lockSelected, lock),
    !deal && iconButton("remove", "Remove", remove, { disabled: disabled && !table.now.token }),
  );
}

function status() {
  const { tool, cursor } = table.now;
  const standing = known.now.verdict.stands?.find(({ at }) => same(at, cursor));
  const lying = token.tokensOn(cursor).map(({ kind }) => kind.title);
  const who =
    !inHand() && [...lying, ...(standing?.figures ?? []).map(({ words }) => words)].join(", ");
  return h(
    "p",
    {
      class: `float status ${hand.fit().faults?.length ? "map-doubt" : ""}`,
      "aria-live": "polite",
    },
    h("b", {}, describe(cursor)),
    h("span", {}, who && h("em", {}, `${who}. `), TOOLS[tool].words()),
  );
}

export function gridView() {
  stage.use(grid());
  for (const { draw } of layers) draw();
  const style = inHand() ? "map-grid holding" : "map-grid";
  return h("div", { class: style }, stage.element, toolbar(), status());
}
