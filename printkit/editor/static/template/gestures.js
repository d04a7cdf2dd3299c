// Selecting, moving, resizing and turning boxes with a pointer. A whole drag is one step of undo.

import { setAt } from "../keys.js";
import { commitTyping } from "../ui/view.js";
import {
  boxes,
  changeBoxes,
  design,
  doc,
  inherited,
  pick,
  preview,
  select,
  selected,
} from "./design.js";
import {
  around,
  asOwn,
  centreOf,
  cornersOf,
  frameOf,
  holds,
  move,
  ownFrame,
  pointsOf,
  setPair,
  setPoints,
  turned,
} from "./frames.js";
import { linesOf, snapped, targets } from "./snapping.js";

/** @import { Frame, Keys, Pair } from "./types.js" */

/**
 * @callback Snap How far to go, given the lines that move with the pointer.
 * @param {{x: number[], y: number[]}} moving
 * @returns {Pair}
 */
/** @typedef {{from: Pair, to: Pair, snap: Snap, isFree: boolean, isShifted: boolean}} Pull */
/** @typedef {(chosen: Keys[], pull: Pull) => void} Effect It changes the boxes from how they were. */

const CLING = 6; // pixels within which a line is snapped to
const SLIP = 3; // pixels that a click may move
const SMALLEST = 1; // mm
const NO_GUIDES = { x: [], y: [] };

let drags = 0;
/** @type {(() => void) | null} */
let abandon = null;

/** @returns {boolean} Whether there was a drag to call off. */
export function cancelDrag() {
  const was = abandon;
  abandon?.();
  return Boolean(was);
}

function measure() {
  const card = /** @type {HTMLElement} */ (document.querySelector(".template-card"));
  const { left, top, width, height } = card.getBoundingClientRect();
  const [across, down] = preview().size;
  /** @type {(event: PointerEvent) => Pair} */
  const place = (event) => [
    ((event.clientX - left) * across) / width,
    ((event.clientY - top) * down) / height,
  ];
  return { card, place, pixel: across / width };
}

/**
 * Follows the pointer until it is let go.
 * @param {PointerEvent} start
 * @param {Effect} effect
 * @param {() => unknown} [click] For when it hasn't moved.
 */
function drag(start, effect, click) {
  const { place, pixel } = measure();
  const [indexes, before, run] = [selected(), boxes(), `drag ${++drags}`];
  const [lines, from, data] = [targets(indexes), place(start), doc.data];
  const listening = new AbortController();
  let hasMoved = false;

  /** @param {PointerEvent} event */
  function follow(event) {
    hasMoved ||= Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) > SLIP;
    if (!hasMoved || event.pointerId !== start.pointerId) return;
    const to = place(event);
    const isFree = event.altKey || !design.now.snaps;
    /** @type {Snap} */
    const snap = (moving) => {
      const [x, y] = /** @type {const} */ (["x", "y"]).map((axis, n) =>
        moving[axis].length > 0
          ? snapped(to[n] - from[n], moving[axis], isFree ? [] : lines[axis], CLING * pixel)
          : { distance: 0, guides: [] },
      );
      design.set({ guides: { x: x.guides, y: y.guides } });
      return [x.distance, y.distance];
    };
    const chosen = indexes.map((index) => structuredClone(before[index]));
    effect(chosen, { from, to, snap, isFree, isShifted: event.shiftKey });
    changeBoxes((list) => indexes.forEach((index, n) => (list[index] = chosen[n])), run);
  }
  function end() {
    listening.abort();
    abandon = null;
    design.set({ guides: NO_GUIDES });
  }
  function finish() {
    end();
    if (!hasMoved) click?.();
  }
  abandon?.();
  abandon = () => {
    end();
    if (doc.data !== data) doc.undo();
  };
  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", finish, { signal });
  addEventListener("pointercancel", cancelDrag, { signal });
}

/** @param {Frame} frame */
const areaOf = ({ width, height }) => width * height;

/**
 * The boxes at a point, the smallest first, since frames and tints lie over what they surround.
 * @param {Pair} point
 * @param {number} reach
 */
function boxesAt(point, reach) {
  const own = boxes().map((box, index) => ({ index, frame: frameOf(box) }));
  const shown = own.filter(
    ({ index }) => !preview().hidden.includes(index) || selected().includes(index),
  );
  const under = shown.filter(({ frame }) => holds(frame, point, reach)).reverse();
  return under.sort((a, b) => areaOf(a.frame) - areaOf(b.frame));
}

/** @type {Effect} */
function moving(chosen, { from, to, snap, isShifted }) {
  const lines = linesOf(around(chosen.map(frameOf).flatMap(cornersOf)));
  const still = Math.abs(to[0] - from[0]) > Math.abs(to[1] - from[1]) ? "y" : "x";
  const by = snap(isShifted ? { ...lines, [still]: [] } : lines);
  for (const box of chosen) move(box, by);
}

/** @param {PointerEvent} event A press on the card, or on the table round it. */
export function press(event) {
  if (event.button !== 0 || !event.isPrimary) return;
  commitTyping();
  const { card, place, pixel } = measure();
  card.focus({ preventScroll: true });
  event.preventDefault();
  const under = boxesAt(place(event), CLING * pixel);
  if (under.length === 0) {
    const isUnder = inherited().map(
      (each) => !each.hidden && holds(frameOf(asOwn(each)), place(event), 0),
    );
    return design.set({ selected: [], inherited: isUnder.lastIndexOf(true) });
  }
  const [width, height] = preview().size;
  // A selected box can be dragged from beneath others, unless it is the background to most of them.
  const held = under.find(
    ({ index, frame }, n) =>
      selected().includes(index) && (n === 0 || areaOf(frame) < (width * height) / 2),
  );
  const isOnly = held && selected().length === 1;
  const next = under[isOnly ? (under.indexOf(held) + 1) % under.length : 0].index;
  if (!held) pick(next, event.shiftKey);
  // A further click goes on to the next box under the pointer.
  drag(event, moving, held && (() => pick(event.shiftKey ? held.index : next, event.shiftKey)));
}

/**
 * @param {Effect} effect
 * @returns {(event: PointerEvent) => void}
 */
const handle = (effect) => (event) => {
  if (event.button !== 0) return;
  event.stopPropagation();
  event.preventDefault();
  commitTyping();
  measure().card.focus({ preventScroll: true });
  select(selected());
  drag(event, effect);
};

/** @param {Pair} sides For each axis: -1 for the left or top, 1 for the other, and 0 for neither. */
export const resizing = (sides) =>
  handle(([box], { from, to, snap, isShifted }) => {
    const frame = ownFrame(box);
    const { x, y, width, height, turn } = frame;
    const edges = {
      x: sides[0] ? [sides[0] < 0 ? x : x + width] : [],
      y: sides[1] ? [sides[1] < 0 ? y : y + height] : [],
    };
    const pull = turn ? turned([to[0] - from[0], to[1] - from[1]], -turn) : snap(edges);
    let size = [width, height].map((side, n) => Math.max(SMALLEST, side + sides[n] * pull[n]));
    if (isShifted && sides[0] && sides[1]) size = [size[0], (size[0] * height) / width];
    // The side opposite the handle stays where it is.
    const shift = turned(
      [(sides[0] * (size[0] - width)) / 2, (sides[1] * (size[1] - height)) / 2],
      turn,
    );
    const centre = centreOf(frame);
    setPair(box, "at", [centre[0] + shift[0] - size[0] / 2, centre[1] + shift[1] - size[1] / 2]);
    setPair(box, "size", [size[0], size[1]]);
  });

/** @param {number} index Of a corner of a polygon or a line. */
export const reshaping = (index) =>
  handle(([box], { from, to, snap }) => {
    const points = pointsOf(box);
    const [[x, y], { turn }] = [points[index], ownFrame(box)];
    const pull = turn
      ? turned([to[0] - from[0], to[1] - from[1]], -turn)
      : snap({ x: [x], y: [y] });
    setPoints(box, points.with(index, [x + pull[0], y + pull[1]]));
  });

export const turning = handle(([box], { to, isFree }) => {
  const frame = ownFrame(box);
  const [x, y] = centreOf(frame);
  const step = isFree ? 1 : 15;
  const degrees = Math.round((Math.atan2(to[0] - x, y - to[1]) * 180) / Math.PI / step) * step;
  setAt(box, ["turn"], degrees ? String(degrees) : undefined);
});
