// Following a pointer that carries the held piece or token, until it is let go.

import { DRAG } from "../stage.js";
import { h, made } from "../ui/view.js";
import { cancel, dropOn, moveTo, remove } from "./hand.js";
import { inHand, table } from "./state.js";
import { dropTokenOn, moveTokenTo, removeToken } from "./tokens.js";

/** @import { Stage } from "../stage.js" */

/** @param {PointerEvent} event */
const isOverTray = ({ clientX, clientY }) =>
  Boolean(document.elementFromPoint(clientX, clientY)?.closest(".tray"));

/**
 * A mere tap in the tray leaves the piece in hand.
 * @param {Stage} stage
 * @param {PointerEvent} first
 * @param {Element | null} tray If the piece comes from there.
 */
export function drag(stage, first, tray = null) {
  const isToken = Boolean(table.now.token);
  const [carry, drop, putAway] = isToken
    ? [moveTokenTo, dropTokenOn, removeToken]
    : [moveTo, dropOn, remove];
  const style = isToken ? "carried map-small" : "carried";
  /** @type {HTMLElement} */
  const image = made(h("img", { class: style, src: inHand()?.kind.art, alt: "" }));
  // A browser that scrolled the tray would take any steep drag for that. So the page does it, for
  // as long as the finger stays there.
  let scrolled = first.pointerType === "mouse" ? null : tray;
  let last = first;
  let moved = !tray;

  /** @param {PointerEvent} event */
  function follow(event) {
    if (event.pointerId !== first.pointerId) return;
    const { clientX, clientY } = event;
    moved ||= Math.hypot(clientX - first.clientX, clientY - first.clientY) > DRAG;
    if (!isOverTray(event)) scrolled = null;
    scrolled?.scrollBy(last.clientX - clientX, last.clientY - clientY);
    last = event;
    const hex = stage.hexUnder(event);
    stage.pointAt(hex);
    carry(hex);
    Object.assign(image.style, { left: `${clientX}px`, top: `${clientY}px` });
    if (moved && !hex && !scrolled && inHand()) document.body.append(image);
    else image.remove();
  }

  /** @param {PointerEvent} event */
  function end(event) {
    if (event.pointerId !== first.pointerId) return;
    listening.abort();
    image.remove();
    if (event.type === "pointercancel") return cancel();
    if (!moved) return;
    const hex = stage.hexUnder(event);
    if (hex) {
      drop(hex);
      stage.svg.focus({ preventScroll: true });
    } else if (isOverTray(event)) putAway();
    else cancel();
  }

  const listening = new AbortController();
  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", end, { signal });
  addEventListener("pointercancel", end, { signal });
}
