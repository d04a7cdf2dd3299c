// The page's one state. It is frozen: a change makes a new one, and the page is then drawn from it.

import { firstListing } from "../api.js";

/** @type {Readonly<Record<string, any>>} */
let state = Object.freeze({});
let draw = () => {};
let isDue = false;
let isPressing = false;

/**
 * @template T
 * @param {T} value Its plain objects and lists are frozen, all the way down.
 * @returns {T}
 */
function frozen(value) {
  const isPlain = value instanceof Object && Object.getPrototypeOf(value) === Object.prototype;
  if ((isPlain || Array.isArray(value)) && !Object.isFrozen(value)) {
    Object.freeze(value);
    Object.values(value).forEach(frozen);
  }
  return value;
}

/**
 * One part of the state, which the module that declares it looks after.
 * @template {object} T
 */
export class Part {
  #name;
  #remembered;

  /**
   * @param {string} name
   * @param {T} initial
   * @param {(keyof T)[]} remembered The keys that outlast a reload of the page.
   */
  constructor(name, initial, remembered = []) {
    this.#name = name;
    this.#remembered = remembered;
    state = frozen({ ...state, [name]: { ...initial, ...recalled(name) } });
  }

  /** @returns {Readonly<T>} */
  get now() {
    return state[this.#name];
  }

  /** @param {Partial<T>} changes */
  set(changes) {
    state = frozen({ ...state, [this.#name]: { ...this.now, ...changes } });
    if (this.#remembered.some((key) => key in changes))
      remember(this.#name, Object.fromEntries(this.#remembered.map((key) => [key, this.now[key]])));
    redraw();
  }
}

// A browser may have storage turned off, or full. The page then only forgets more.

/** @param {string} name Another folder's editor may get the same address. */
const keyOf = (name) => `${name} in ${firstListing.path}`;

/** @param {string} name */
export function recalled(name) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(name)) ?? "{}");
  } catch {
    return {};
  }
}

/**
 * @param {string} name
 * @param {object} values
 * @returns {boolean} Whether they could be stored.
 */
export function remember(name, values) {
  try {
    sessionStorage.setItem(keyOf(name), JSON.stringify(values));
    return true;
  } catch {
    return false;
  }
}

/** Has the page drawn again, once whatever is running now has made all of its changes. */
export function redraw() {
  if (!isDue) queueMicrotask(drawIfDue);
  isDue = true;
}

function drawIfDue() {
  if (!isDue || isPressing) return;
  isDue = false;
  draw();
}

/** @param {() => void} drawPage */
export function drawWith(drawPage) {
  draw = drawPage;
  draw();
}

// While a button is held down, nothing may move it from under the pointer. One that starts a drag
// says so with data-drags.
const PRESSABLE = ":is(button, a, summary, label.tick):not([data-drags], [data-drags] *)";

/** @param {PointerEvent} event */
function press({ target, button }) {
  isPressing = button === 0 && target instanceof Element && Boolean(target.closest(PRESSABLE));
}

function release() {
  isPressing = false;
  drawIfDue();
}

addEventListener("pointerdown", press, true);
for (const end of ["pointerup", "pointercancel", "keydown"]) addEventListener(end, release, true);
addEventListener("blur", release);
// A box goes back to showing the state if what was typed in it wasn't taken.
for (const end of ["change", "focusout"]) addEventListener(end, redraw);
