// A hex grid to pan, zoom and point at, by mouse, touch or keyboard.

import { ROW, SIZE, gridOf, minus, plus, same } from "./hexes.js";
import { iconButton } from "./ui/controls.js";
import { h, made, patch, svg } from "./ui/view.js";

/** @import { Grid } from "./hexes.js" */
/** @import { Hex, Point, Tops } from "./types.js" */
/** @import { View } from "./ui/view.js" */

/**
 * What a stage tells its owner, and asks of it.
 * @typedef {object} Handlers
 * @property {(hex: Hex) => unknown} point The cursor has moved to another hex.
 * @property {(hex: Hex, byKey: boolean, point?: Point) => unknown} tap A key gives no point.
 * @property {() => readonly Hex[]} shown The hexes that fitting brings into sight.
 * @property {(hex: Hex, event: PointerEvent, point: Point) => boolean} [grab] True if it takes over
 *   the drag, which began at that point.
 * @property {(point: Point | null) => unknown} [hover] Just where the pointer is, if on the grid.
 * @property {number} [largest] The most that fitting zooms in.
 * @property {() => unknown} [moved] It has been panned, zoomed or resized.
 * @property {number} [smallest] The most that it zooms out.
 * @property {number} [margin] The room that fitting leaves round the hexes' centres.
 */

/** @typedef {{clientX: number, clientY: number}} Pointer */

export const DRAG = 6; // pixels, before a press is no longer a tap
const FEWEST_ACROSS = 6; // hexes
const [LEAST_ZOOM, MOST_ZOOM] = [0.1, 5];
/**
 * The step that each key takes from a hex. Where a corner points that way, steps zigzag.
 * @type {Record<Tops, Record<string, ((from: Hex) => Hex) | undefined>>}
 */
const ARROWS = {
  pointed: {
    ArrowLeft: () => [-1, 0],
    ArrowRight: () => [1, 0],
    ArrowUp: ([, row]) => [row & 1, -1],
    ArrowDown: ([, row]) => [(row & 1) - 1, 1],
  },
  flat: {
    ArrowLeft: ([column]) => [-1, 1 - (column & 1)],
    ArrowRight: ([column]) => [1, -(column & 1)],
    ArrowUp: () => [0, -1],
    ArrowDown: () => [0, 1],
  },
};
/** @type {Hex[]} Those that cross one repeat of the grid's pattern. */
const REPEAT = [
  [0, 0],
  [1, 0],
  [0, 1],
  [-1, 2],
  [0, 2],
];
let stages = 0;

/** @param {string} id Its tops are pointed. The stage turns it to make them flat. */
function gridPattern(id) {
  const d = REPEAT.map((hex) => gridOf({ tops: "pointed" }).outline(hex)).join("");
  const size = { width: SIZE, height: 2 * ROW, patternUnits: "userSpaceOnUse" };
  return svg("pattern", { id, ...size }, svg("path", { class: "grid", d }));
}

/**
 * A layer is drawn again only when one of its causes is another, since a large map has thousands
 * of elements and the pointer changes the state at every hex.
 * @param {string} name
 * @param {() => View} view
 * @param {() => unknown[]} causes
 */
export function layerOf(name, view, causes) {
  /** @type {SVGGElement} */
  const element = made(svg("g", { class: `layer-${name}` }));
  /** @type {unknown[]} */
  let drawnFor = [];
  const draw = () => {
    const now = causes();
    if (now.some((cause, n) => cause !== drawnFor[n])) patch(element, view());
    drawnFor = now;
  };
  return { element, draw };
}

export class Stage {
  view = { x: 0, y: 0, zoom: 1 };
  /** @type {Hex} */
  cursor = [0, 0];
  /** @type {Map<number, Point>} Where each pointer that is down was last. */
  #pointers = new Map();
  /** @type {{spot: Point, point: Point | null} | null} A press that may yet be a tap. */
  #press = null;
  /** Its width and height when it was last fitted. */
  #fitted = "";
  #on;
  #grid = gridOf(null);
  /** @type {SVGElement} */
  #marker = made(svg("path", { class: "cursor", d: this.#grid.outline([0, 0], 0.94) }));
  /** @type {SVGElement} */
  #pattern = made(gridPattern(`grid-${stages++}`));

  /**
   * @param {string} label
   * @param {View} layers Elements that their owner keeps up to date, the lowest first.
   * @param {Handlers} on
   */
  constructor(label, layers, on) {
    this.#on = on;
    /** @type {SVGGElement} */
    this.world = made(svg("g", { class: "world" }, layers, this.#marker));
    const paper = svg("rect", { width: "100%", height: "100%", fill: `url(#${this.#pattern.id})` });
    const props = { tabindex: 0, role: "application", "aria-label": label };
    /** @type {SVGSVGElement} */
    this.svg = made(svg("svg", props, this.#pattern, paper, this.world));
    const zooms = h(
      "div",
      { class: "float zoom" },
      iconButton("plus", "Zoom in", () => this.zoom(1.25)),
      iconButton("minus", "Zoom out", () => this.zoom(0.8)),
      iconButton("fit", "Fit", () => this.fit()),
    );
    /** @type {HTMLElement} */
    this.element = made(h("div", { class: "stage" }, this.svg, zooms));
    this.svg.addEventListener("pointerdown", (event) => this.#down(event));
    this.svg.addEventListener("pointermove", (event) => this.#move(event));
    this.svg.addEventListener("pointerup", (event) => this.#up(event));
    this.svg.addEventListener("pointercancel", (event) => this.#up(event));
    this.svg.addEventListener("pointerleave", () => on.hover?.(null));
    this.svg.addEventListener("keydown", (event) => this.#key(event));
    this.svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => this.#resized()).observe(this.element);
  }

  /** @param {Grid} grid The owner gives it with each redraw, since the game may have changed. */
  use(grid) {
    if (grid === this.#grid) return;
    this.#grid = grid;
    this.#marker.setAttribute("d", grid.outline(this.cursor, 0.94));
    this.fit();
  }

  get #size() {
    return /** @type {Point} */ ([this.element.clientWidth, this.element.clientHeight]);
  }

  /** It leaves room to lay tiles side by side, even on a phone. */
  get #roomyZoom() {
    return Math.min(1.1, this.#size[0] / (FEWEST_ACROSS * SIZE));
  }

  /** Going out of sight and coming back is no change of size, so the view is then kept. */
  #resized() {
    if (this.element.clientWidth > 0 && String(this.#size) !== this.#fitted) this.fit();
  }

  /**
   * @param {Pointer} pointer
   * @returns {Point} In pixels from the stage's corner.
   */
  #spot({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /**
   * @param {Pointer} pointer
   * @returns {Point | null}
   */
  pointUnder(pointer) {
    const under = document.elementFromPoint(pointer.clientX, pointer.clientY);
    if (!this.svg.contains(under)) return null;
    const [x, y] = minus(this.#spot(pointer), [this.view.x, this.view.y]);
    return [x / this.view.zoom, y / this.view.zoom];
  }

  /** @param {Pointer} pointer */
  hexUnder(pointer) {
    const point = this.pointUnder(pointer);
    return point && this.#grid.hexAt(point);
  }

  /** @param {Pointer} pointer */
  #hover(pointer) {
    this.pointAt(this.hexUnder(pointer));
    this.#on.hover?.(this.pointUnder(pointer));
  }

  /** @param {Partial<Stage["view"]>} changes */
  #look(changes) {
    this.view = { ...this.view, ...changes };
    const { x, y, zoom } = this.view;
    const transform = `translate(${x} ${y}) scale(${zoom})`;
    this.world.setAttribute("transform", transform);
    this.#pattern.setAttribute("patternTransform", `${transform} rotate(${this.#grid.tilt})`);
    this.#on.moved?.();
  }

  /** The part of the grid that is in sight. */
  get window() {
    const { x, y, zoom } = this.view;
    const [width, height] = this.#size;
    return {
      left: -x / zoom,
      top: -y / zoom,
      right: (width - x) / zoom,
      bottom: (height - y) / zoom,
    };
  }

  /**
   * @param {readonly Hex[]} hexes
   * @param {number} largest
   */
  fit(hexes = this.#on.shown(), largest = this.#on.largest ?? this.#roomyZoom) {
    const centres = hexes.length > 0 ? hexes.map((hex) => this.#grid.centre(hex)) : [[0, 0]];
    const [xs, ys] = [0, 1].map((axis) => centres.map((point) => point[axis]));
    const [left, right] = [Math.min(...xs), Math.max(...xs)];
    const [top, bottom] = [Math.min(...ys), Math.max(...ys)];
    const [width, height] = this.#size;
    const margin = this.#on.margin ?? 130;
    // Controls float over the top and the foot.
    const room = [(width - 40) / (right - left + margin), (height - 110) / (bottom - top + margin)];
    const zoom = Math.max(this.#on.smallest ?? LEAST_ZOOM, Math.min(largest, ...room));
    const x = (width - (left + right) * zoom) / 2;
    const y = (height + 16 - (top + bottom) * zoom) / 2;
    this.#fitted = String(this.#size);
    this.#look({ x, y, zoom });
  }

  /**
   * @param {number} by
   * @param {Point} about The spot that stays still.
   */
  zoom(by, about = [this.#size[0] / 2, this.#size[1] / 2]) {
    const { x, y, zoom } = this.view;
    const [cx, cy] = about;
    const factor = Math.min(MOST_ZOOM, Math.max(this.#on.smallest ?? LEAST_ZOOM, zoom * by)) / zoom;
    this.#look({ x: cx + (x - cx) * factor, y: cy + (y - cy) * factor, zoom: zoom * factor });
  }

  /**
   * Brings hexes into sight, if they aren't.
   * @param {readonly Hex[]} hexes
   */
  reveal(hexes) {
    const { x, y, zoom } = this.view;
    const [width, height] = this.#size;
    const rim = 50 * zoom;
    /** @type {(a: number, b: number) => boolean} */
    const isSeen = (a, b) => a > rim && b > rim && a < width - rim && b < height - rim;
    const centres = hexes.map((hex) => this.#grid.centre(hex));
    if (!centres.every(([a, b]) => isSeen(a * zoom + x, b * zoom + y))) this.fit(hexes, zoom);
  }

  /** @param {Hex | null} hex */
  pointAt(hex) {
    if (!hex || same(hex, this.cursor)) return;
    this.cursor = hex;
    this.#marker.setAttribute("d", this.#grid.outline(hex, 0.94));
    this.#on.point(hex);
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    event.preventDefault();
    this.zoom(Math.exp(-Math.max(-120, Math.min(120, event.deltaY)) / 500), this.#spot(event));
  }

  /** @param {PointerEvent} event */
  #down(event) {
    if (event.button === 2) return;
    this.svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#spot(event));
    const tappable = this.#pointers.size === 1 && !event.button;
    this.#press = tappable ? { spot: this.#spot(event), point: this.pointUnder(event) } : null;
    this.#hover(event);
  }

  /** @param {PointerEvent} event */
  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return this.#hover(event);
    const spot = this.#spot(event);
    if (this.#press) {
      const { spot: from, point } = this.#press;
      if (Math.hypot(...minus(spot, from)) < DRAG) return;
      this.#press = null;
      if (point && this.#on.grab?.(this.#grid.hexAt(point), event, point))
        return this.#pointers.delete(event.pointerId);
    }
    this.#pointers.set(event.pointerId, spot);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const [was, is] = [before, spot].map((each) => Math.hypot(...minus(each, other)));
      this.zoom(is / (was || 1), other);
    } else {
      const [dx, dy] = minus(spot, before);
      this.#look({ x: this.view.x + dx, y: this.view.y + dy });
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#pointers.delete(event.pointerId);
    const point = this.#press?.point;
    if (point && event.type === "pointerup") this.#on.tap(this.#grid.hexAt(point), false, point);
    this.#press = null;
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const step = ARROWS[this.#grid.tops][event.key]?.(this.cursor);
    if (step) {
      this.pointAt(plus(this.cursor, step));
      this.reveal([this.cursor]);
    } else if (event.key === "Enter" || event.key === " ") this.#on.tap(this.cursor, true);
    else if ("+=-".includes(event.key)) this.zoom(event.key === "-" ? 0.8 : 1.25);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }
}
