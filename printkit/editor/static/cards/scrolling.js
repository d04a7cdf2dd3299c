// A list so long that only the part in view is put on the page.

import { Part } from "../ui/state.js";

export class Scroller {
  #part;
  /** @type {HTMLElement | null} */
  #element = null;

  /**
   * @param {string} name
   * @param {() => unknown} moved Called when another part has come into view.
   */
  constructor(name, moved = () => {}) {
    this.#part = new Part(name, { top: 0, width: 0, height: 0 });
    const measure = () => {
      const { scrollTop = 0, clientWidth = 0, clientHeight = 0 } = this.#element ?? {};
      // A tab that is out of sight has no size.
      if (clientHeight > 0)
        this.#part.set({ top: scrollTop, width: clientWidth, height: clientHeight });
      moved();
    };
    const observer = new ResizeObserver(measure);
    this.props = {
      onscroll: measure,
      /** @param {HTMLElement} element */
      created: (element) => {
        this.#element = element;
        observer.disconnect();
        observer.observe(element);
      },
    };
  }

  get width() {
    return this.#part.now.width;
  }

  get element() {
    return this.#element;
  }

  /**
   * The first and the last of the rows in view.
   * @param {number} pitch From one row to the next, in pixels.
   * @param {number} count
   * @param {number} spare How many more to take on each side.
   */
  rows(pitch, count, spare) {
    const { top, height } = this.#part.now;
    const last = Math.min(count - 1, Math.floor((top + height) / pitch) + spare);
    return { first: Math.max(0, Math.min(last, Math.floor(top / pitch) - spare)), last };
  }

  /**
   * Scrolls no further than it takes to show from `top` to `bottom`.
   * @param {number} top
   * @param {number} bottom
   */
  reveal(top, bottom) {
    const element = this.#element;
    if (!element) return;
    element.scrollTop = Math.min(top, Math.max(element.scrollTop, bottom - element.clientHeight));
  }
}
