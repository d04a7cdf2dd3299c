// The grid on which a tile is painted: by pointer, by keys, and by dropping a picture.

import { takingDrops } from "../files/uploads.js";
import { openUploads } from "../files/dropping.js";
import { same } from "../hexes.js";
import { Stage } from "../stage.js";
import { ask } from "../ui/dialogs.js";
import { h, made, patch, svg } from "../ui/view.js";
import { brushesView } from "./brushes.js";
import { canvasView } from "./canvas.js";
import { ERASE, SELECT, brush, changeSet, changeTile, choices, chosen } from "./editing.js";
import { chosenEntry, chosenHexes, isOnSides } from "./editing.js";
import { advice, aimedSide, crossSeam, endStrand, pick, startStrand } from "./painting.js";
import { grid, sideNear } from "./sides.js";
import { hasFeature } from "./strands.js";

/** @import { Upload } from "../files/uploads.js" */
/** @import { Hex } from "../types.js" */
/** @import { Side } from "./sides.js" */

const GRID = "Tile. Arrow keys move the cursor, R aims at the next side, and Enter picks.";

/**
 * The page is drawn again only when the pointer has come to another hex or side.
 * @param {Hex | null} over
 * @param {Side | null} aimed
 */
function aim(over, aimed) {
  const side = isOnSides() ? aimed : null;
  crossSeam(chosen.now.over, over);
  const isSame =
    JSON.stringify([over, side]) === JSON.stringify([chosen.now.over, chosen.now.side]);
  if (!isSame) chosen.set({ over, side });
}

/**
 * Takes over a drag that draws a strand. The stage goes on saying where the pointer is.
 * @param {PointerEvent} first
 */
function grab(first) {
  if (!startStrand()) return false;
  const listening = new AbortController();
  /** @param {PointerEvent} event */
  const end = ({ pointerId, type }) => {
    if (pointerId !== first.pointerId) return;
    listening.abort();
    endStrand(type === "pointerup");
  };
  addEventListener("pointerup", end, { signal: listening.signal });
  addEventListener("pointercancel", end, { signal: listening.signal });
  return true;
}

/** @type {SVGElement} */
const canvas = made(svg("g"));
/** @type {Stage} */
const stage = new Stage(GRID, [canvas], {
  point: (at) => aim(at, { at, way: chosen.now.side?.way ?? 0 }),
  hover: (point) => aim(point && stage.cursor, point && sideNear(chosenHexes(), point)),
  tap: (at) => pick(at),
  grab: (_, event) => grab(event),
  shown: () => chosenHexes().map(({ at }) => at),
  largest: 3,
  margin: 240,
});
choices.addEventListener("choice", () => stage.fit());

/** @param {KeyboardEvent} event */
export function easelKey({ key, target, ctrlKey, metaKey, shiftKey }) {
  if (key === "Escape") chosen.set({ brush: SELECT, route: [] });
  if (target !== stage.svg || ctrlKey || metaKey) return;
  const [{ kind, name }, aimed, { side }] = [brush(), aimedSide(), chosen.now];
  if (key === "Delete" || key === "Backspace") {
    if (kind !== "feature") pick(stage.cursor, ERASE);
    else if (aimed && hasFeature(chosenHexes(), aimed, name)) pick(stage.cursor);
  } else if (key.toLowerCase() === "r") {
    const way = side ? (side.way + (shiftKey ? 5 : 1)) % 6 : 0;
    aim(stage.cursor, { at: stage.cursor, way });
  }
}

/**
 * @param {Upload[]} brought
 * @param {Hex | null} at
 */
async function takePicture(brought, at) {
  const picture = brought.find(({ kind }) => kind === "picture");
  if (!picture || !chosenEntry()) return openUploads(brought);
  const hex = chosenHexes().findIndex((each) => same(each.at, at));
  const [ONE, WHOLE] = [`On hex ${hex + 1}`, "Over the tile"];
  const [OWN_BACK, BACK] = ["On its back", "On the backs"];
  const places = [...(hex < 0 ? [] : [ONE]), WHOLE, OWN_BACK, BACK];
  const question = h("p", {}, `${picture.name} is now in your folder.`);
  const where = await ask("Where does it go?", question, ...places);
  if (where === ONE) changeTile(({ hexes }) => (hexes[hex].image = picture.name));
  else if (where === WHOLE) changeTile((tile) => (tile.image = picture.name));
  else if (where === OWN_BACK) changeTile((tile) => (tile.back = picture.name));
  else if (where === BACK) changeSet("back", picture.name);
}

/** @param {DragEvent} event */
function ondrop(event) {
  const at = stage.hexUnder(event);
  return takingDrops((brought) => takePicture(brought, at)).ondrop(event);
}

export function easelView() {
  // The stage looks after its own elements, so what lies on it is brought up to date from here.
  stage.use(grid());
  patch(canvas, canvasView());
  const status = h("p", { class: "float status", "aria-live": "polite" }, advice());
  const style = aimedSide() ? "tiles-table aiming" : "tiles-table";
  const table = h("div", { class: style, ondrop }, stage.element, status);
  return h("div", { class: "tiles-easel" }, brushesView(), table);
}
