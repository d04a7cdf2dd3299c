// Describing what the page should show, and bringing the page in line with that in place.
// An element that is still wanted is kept, and with it the focus, the caret and a click under way.
// Text only ever goes in as text, so nothing that a user typed becomes HTML.

/**
 * Attributes, and these: `key` tells an element from its siblings when they come, go or move;
 * `style` is an object; `onclick` and the like are listeners; `value` and `checked` are kept up to
 * date; `created` is called with the element once it is on the page.
 * @typedef {Record<string, any>} Props
 */

/**
 * A real Node is shown as it is. Whatever is false or missing shows nothing, but holds its place.
 * @typedef {Tag | Node | string | number | boolean | null | undefined | readonly any[]} View
 */

class Tag {
  /**
   * @param {string} name
   * @param {Props} props
   * @param {View[]} children
   * @param {boolean} isSvg
   */
  constructor(name, props, children, isSvg) {
    this.name = name;
    this.props = props;
    this.children = children;
    this.isSvg = isSvg;
  }
}

/** @type {(name: string, props?: Props | null, ...children: View[]) => Tag} */
export const h = (name, props, ...children) => new Tag(name, props ?? {}, children, false);

/** @type {(name: string, props?: Props | null, ...children: View[]) => Tag} */
export const svg = (name, props, ...children) => new Tag(name, props ?? {}, children, true);

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "created", "value", "checked", "style"]);
const FOCUSABLE = "button, a[href], input, select, textarea, summary, [tabindex]";

/** @type {WeakMap<Element, Props>} */
const propsOf = new WeakMap();
/** @type {WeakMap<Element, Map<unknown, Node>>} */
const childrenOf = new WeakMap();
/** The controls that the user has changed, and that have yet to say so with `change`. */
const typedIn = new WeakSet();

/** @param {Event} event */
const noteTyping = ({ target }) => target && typedIn.add(target);
/** @param {Event} event */
const endTyping = ({ target }) => target && typedIn.delete(target);
addEventListener("input", noteTyping, true);
addEventListener("change", endTyping, true);
addEventListener("focusout", endTyping, true);

/** Makes what is being typed count, as if its box had been left. */
export function commitTyping() {
  const box = document.activeElement;
  if (box && typedIn.has(box)) box.dispatchEvent(new Event("change", { bubbles: true }));
}

/**
 * Makes the element's content what the view describes.
 * @param {Element} element
 * @param {View} view
 */
export function patch(element, view) {
  const focused = document.activeElement;
  const trail = focused && focused !== element && element.contains(focused) && trailOf(focused);
  patchChildren(element, view);
  if (trail && document.activeElement === document.body) refocus(trail);
}

/**
 * A real element, for a part of the page that looks after itself.
 * @param {Tag} tag
 * @returns {any}
 */
export function made(tag) {
  const element = tag.isSvg
    ? document.createElementNS(SVG, tag.name)
    : document.createElement(tag.name);
  update(element, tag);
  if (tag.props.created) queueMicrotask(() => tag.props.created(element));
  return element;
}

/**
 * Each thing to show, with what identifies it: its key, or else its place in the nested lists.
 * @param {View} view
 * @param {string} list
 * @param {number} index
 * @returns {Generator<[unknown, Tag | Node | string]>}
 */
function* identified(view, list = "", index = 0) {
  if (Array.isArray(view)) {
    for (const [n, each] of view.entries()) yield* identified(each, `${list}/${index}`, n);
  } else if (view instanceof Node) yield [view, view];
  else if (view instanceof Tag) {
    const { key, type = "" } = view.props;
    yield [`${list} ${key === undefined ? index : `=${key}`} ${view.name} ${type}`, view];
  } else if (typeof view === "number" || (typeof view === "string" && view))
    yield [`${list} ${index}`, String(view)];
}

/**
 * @param {Element} parent
 * @param {View} view
 */
function patchChildren(parent, view) {
  const before = childrenOf.get(parent) ?? new Map();
  /** @type {Map<unknown, Node>} */
  const after = new Map();
  for (const [identity, wanted] of identified(view)) {
    let unique = identity;
    while (after.has(unique)) unique += "'";
    after.set(unique, nodeFor(wanted, before.get(unique)));
  }
  childrenOf.set(parent, after);
  const kept = new Set(after.values());
  for (const child of [...parent.childNodes]) if (!kept.has(child)) child.remove();
  let next = parent.firstChild;
  for (const node of kept) {
    if (node === next) next = next.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Tag | Node | string} wanted
 * @param {any} old The node that had the same identity, if any did.
 * @returns {Node}
 */
function nodeFor(wanted, old) {
  if (wanted instanceof Node) return wanted;
  if (!old) return typeof wanted === "string" ? new Text(wanted) : made(wanted);
  if (typeof wanted !== "string") update(old, wanted);
  else if (old.data !== wanted) old.data = wanted;
  return old;
}

/** @param {Event} event */
function dispatch(event) {
  propsOf.get(/** @type {Element} */ (event.currentTarget))?.[`on${event.type}`]?.(event);
}

/**
 * @param {any} element
 * @param {Tag} tag
 */
function update(element, { props, children }) {
  const old = propsOf.get(element) ?? {};
  propsOf.set(element, props);
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (name.startsWith("on")) {
      if (!(name in old)) element.addEventListener(name.slice(2), dispatch);
    } else if (value === old[name] || NOT_ATTRIBUTES.has(name)) continue;
    else if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  for (const name of Object.keys({ ...old.style, ...props.style })) {
    const value = props.style?.[name];
    if (value !== old.style?.[name]) element.style[name] = value ?? "";
  }
  patchChildren(element, children);
  // A tick box sends `input` before `change`, and a redraw between them mustn't put it back.
  if (typedIn.has(element)) return;
  // These come last, since a list can only show a choice that is among its options.
  if ("checked" in props) element.checked = Boolean(props.checked);
  const value = String(props.value ?? "");
  if ("value" in props && element.value !== value) element.value = value;
}

/**
 * The element and its ancestors, each with the element's rank among the controls within it.
 * @param {Element} focused
 * @returns {[Element, number][]}
 */
function trailOf(focused) {
  /** @type {[Element, number][]} */
  const trail = [[focused, 0]];
  for (let each = focused.parentElement; each && trail.length < 6; each = each.parentElement)
    trail.push([each, [...each.querySelectorAll(FOCUSABLE)].indexOf(focused)]);
  return trail;
}

/**
 * Gives the focus back to a control that was moved, or to whatever has taken a removed one's place.
 * @param {[Element, number][]} trail
 */
function refocus(trail) {
  for (const [element, rank] of trail) {
    if (!element.isConnected) continue;
    const controls = element.matches(FOCUSABLE) ? [element] : element.querySelectorAll(FOCUSABLE);
    const control = controls[Math.min(rank, controls.length - 1)];
    if (control instanceof HTMLElement || control instanceof SVGElement)
      return control.focus({ preventScroll: true });
  }
}
