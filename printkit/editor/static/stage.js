// A hex grid to pan, zoom and point at, by mouse, touch or keyboard.

import { h, iconButton, svg } from "./dom.js";
import { ROW, SIZE, centre, hexAt, minus, outline, plus, same } from "./hexes.js";

export const DRAG = 6; // pixels, before a press is no longer a tap
const ARROWS = {
  ArrowLeft: () => [-1, 0],
  ArrowRight: () => [1, 0],
  ArrowUp: (r) => [r & 1, -1],
  ArrowDown: (r) => [(r & 1) - 1, 1],
};
let stages = 0;

function grid() {
  const id = `grid-${stages++}`;
  const d = [
    [0, 0],
    [1, 0],
    [0, 1],
    [-1, 2],
    [0, 2],
  ]
    .map((hex) => outline(hex))
    .join("");
  const size = { width: SIZE, height: 2 * ROW, patternUnits: "userSpaceOnUse" };
  const pattern = svg("pattern", { id, ...size }, svg("path", { class: "grid", d }));
  return [pattern, svg("rect", { width: "100%", height: "100%", fill: `url(#${id})` })];
}

// `on` has point(hex), tap(hex, byKey), shown(), and perhaps grab(hex), which may take over a drag.
// With hover(point), it is also told just where the pointer is, or null once that has left.
export class Stage {
  view = { x: 0, y: 0, zoom: 1 };
  cursor = [0, 0];
  #pointers = new Map();
  #press = null;
  #fitting = true;

  constructor(label, layers, on) {
    this.on = on;
    this.marker = svg("path", { class: "cursor", d: outline([0, 0], 0.94) });
    this.world = svg("g", { class: "world" }, layers, this.marker);
    this.paper = grid();
    this.svg = svg(
      "svg",
      { tabindex: 0, role: "application", "aria-label": label },
      this.paper,
      this.world,
    );
    const zooms = [
      iconButton("plus", "Zoom in", () => this.zoom(1.25)),
      iconButton("minus", "Zoom out", () => this.zoom(0.8)),
      iconButton("fit", "Fit", () => this.fit()),
    ];
    this.element = h("div", { class: "stage" }, this.svg, h("div", { class: "float zoom" }, zooms));
    this.svg.addEventListener("pointerdown", (event) => this.#down(event));
    this.svg.addEventListener("pointermove", (event) => this.#move(event));
    for (const end of ["pointerup", "pointercancel"])
      this.svg.addEventListener(end, (e) => this.#up(e));
    this.svg.addEventListener("pointerleave", () => this.on.hover?.(null));
    this.svg.addEventListener("keydown", (event) => this.#key(event));
    this.svg.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    new ResizeObserver(() => this.#fitting && this.fit()).observe(this.element);
  }

  #spot({ clientX, clientY }) {
    const { left, top } = this.svg.getBoundingClientRect();
    return [clientX - left, clientY - top];
  }

  /**
   * @param {PointerEvent} event
   * @returns {import("./types.js").Point | null}
   */
  #pointUnder(event) {
    if (!this.svg.contains(document.elementFromPoint(event.clientX, event.clientY))) return null;
    const [x, y] = minus(this.#spot(event), [this.view.x, this.view.y]);
    return [x / this.view.zoom, y / this.view.zoom];
  }

  hexUnder(event) {
    const point = this.#pointUnder(event);
    return point && hexAt(point);
  }

  /** @param {PointerEvent} event */
  #hover(event) {
    this.pointAt(this.hexUnder(event));
    this.on.hover?.(this.#pointUnder(event));
  }

  #look(view, fitting = false) {
    const { x, y, zoom } = Object.assign(this.view, view);
    this.#fitting = fitting;
    this.world.setAttribute("transform", `translate(${x} ${y}) scale(${zoom})`);
    this.paper[0].setAttribute("patternTransform", this.world.getAttribute("transform"));
  }

  fit(hexes = this.on.shown(), largest = this.on.largest ?? 1.1) {
    const points = (hexes.length ? hexes : [[0, 0]]).map(centre);
    const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
    const [left, right, top, bottom] = [
      Math.min(...xs),
      Math.max(...xs),
      Math.min(...ys),
      Math.max(...ys),
    ];
    const { clientWidth: width, clientHeight: height } = this.element;
    const margin = this.on.margin ?? 130;
    const room = [(width - 40) / (right - left + margin), (height - 110) / (bottom - top + margin)];
    const zoom = Math.max(0.1, Math.min(largest, ...room));
    const [x, y] = [(width - (left + right) * zoom) / 2, (height + 16 - (top + bottom) * zoom) / 2];
    this.#look({ x, y, zoom }, !width);
  }

  zoom(by, [cx, cy] = [this.element.clientWidth / 2, this.element.clientHeight / 2]) {
    const { x, y, zoom } = this.view;
    const factor = Math.min(5, Math.max(0.1, zoom * by)) / zoom;
    this.#look({ x: cx + (x - cx) * factor, y: cy + (y - cy) * factor, zoom: zoom * factor });
  }

  #pan([dx, dy]) {
    this.#look({ x: this.view.x + dx, y: this.view.y + dy });
  }

  // Brings hexes into sight, if they aren't.
  reveal(hexes) {
    const { x, y, zoom } = this.view;
    const [width, height, rim] = [this.element.clientWidth, this.element.clientHeight, 50 * zoom];
    const seen = ([a, b]) => a > rim && b > rim && a < width - rim && b < height - rim;
    if (!hexes.map(centre).every(([a, b]) => seen([a * zoom + x, b * zoom + y])))
      this.fit(hexes, zoom);
  }

  pointAt(hex) {
    if (!hex || same(hex, this.cursor)) return;
    this.cursor = hex;
    this.marker.setAttribute("d", outline(hex, 0.94));
    this.on.point(hex);
  }

  #wheel(event) {
    event.preventDefault();
    this.zoom(Math.exp(-Math.max(-120, Math.min(120, event.deltaY)) / 500), this.#spot(event));
  }

  #down(event) {
    if (event.button === 2) return;
    this.svg.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#spot(event));
    const tappable = this.#pointers.size === 1 && !event.button;
    this.#press = tappable ? { spot: this.#spot(event), hex: this.hexUnder(event) } : null;
    this.#hover(event);
  }

  #move(event) {
    const [before, spot] = [this.#pointers.get(event.pointerId), this.#spot(event)];
    if (!before) return this.#hover(event);
    if (this.#press) {
      const { spot: from, hex } = this.#press;
      if (Math.hypot(...minus(spot, from)) < DRAG) return;
      this.#press = null;
      if (hex && this.on.grab?.(hex, event)) return this.#pointers.delete(event.pointerId);
    }
    this.#pointers.set(event.pointerId, spot);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (!other) return this.#pan(minus(spot, before));
    this.zoom(
      Math.hypot(...minus(spot, other)) / (Math.hypot(...minus(before, other)) || 1),
      other,
    );
  }

  #up(event) {
    this.#pointers.delete(event.pointerId);
    if (this.#press?.hex && event.type === "pointerup") this.on.tap(this.#press.hex, false);
    this.#press = null;
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (ARROWS[event.key]) {
      this.pointAt(plus(this.cursor, ARROWS[event.key](this.cursor[1])));
      this.reveal([this.cursor]);
    } else if (event.key === "Enter" || event.key === " ") this.on.tap(this.cursor, true);
    else if ("+=-".includes(event.key)) this.zoom(event.key === "-" ? 0.8 : 1.25);
    else if (event.key === "0") this.fit();
    else return;
    event.preventDefault();
  }
}
