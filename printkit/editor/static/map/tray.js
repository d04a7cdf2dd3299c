// What can be laid: the whole set's tiles and tokens, or each player's hand.

import { h } from "../ui/view.js";
import { drag } from "./dragging.js";
import { stage } from "./grid.js";
import { moveTo, takeFromTray } from "./hand.js";
import { kindNamed } from "./pieces.js";
import { doc, inHand, known, pieces, players } from "./state.js";
import { holdToken, moveTokenTo, tokens } from "./tokens.js";

/** @import { Props, View } from "../ui/view.js" */
/** @import { TokenKind } from "../scenario/types.js" */
/** @import { Kind, TraySet, Turn } from "./types.js" */

/** @param {Kind | TokenKind} kind */
const nameOf = (kind) => ("poses" in kind ? kind.name : kind.title);

/** @param {Kind | TokenKind} kind */
function lifting(kind) {
  const take = () =>
    "poses" in kind ? takeFromTray(kind) : holdToken({ kind, index: -1, at: null });
  /** @param {PointerEvent & {currentTarget: Element}} event */
  const onpointerdown = (event) => {
    if (event.button) return;
    take();
    drag(stage, event, event.currentTarget.closest(".tray"));
  };
  /** @param {PointerEvent} event With no pointer, it is Enter or Space. */
  const onclick = (event) => {
    if (event.detail || event.pointerType) return;
    take();
    stage.svg.focus();
    moveTo(stage.cursor);
    moveTokenTo(stage.cursor);
  };
  return { onpointerdown, onclick, "data-drags": true };
}

/**
 * @param {Kind | TokenKind} kind
 * @param {Props} props
 * @param {View} count
 */
function entry(kind, props, count = null) {
  const name = nameOf(kind);
  const held = inHand();
  const pressed = String(held?.index === -1 && nameOf(held.kind) === name);
  return h(
    "button",
    {
      key: name,
      type: "button",
      "aria-label": name,
      "aria-pressed": pressed,
      title: name,
      ...props,
    },
    h("img", { src: kind.art, alt: "", draggable: "false", loading: "lazy" }),
    h("span", {}, name),
    count,
  );
}

/** @type {(title: View, entries: View[], style?: string) => View} */
const group = (title, entries, style = "kinds") => [
  h("h2", {}, title),
  h("div", { class: style }, entries),
];

/** @param {TraySet} set */
function wholeSet(set) {
  const twoSided = new Map(known.now.verdict.two_sided);
  /** @type {Map<Kind | TokenKind, number>} */
  const laid = new Map();
  for (const { kind } of [...pieces(), ...tokens()]) laid.set(kind, (laid.get(kind) ?? 0) + 1);
  /** @param {Kind | TokenKind} kind */
  const counted = (kind) => {
    const shared = "poses" in kind ? twoSided.get(kind.name) : undefined;
    const left = shared ?? Math.max(0, kind.count - (laid.get(kind) ?? 0));
    const props = { class: left === 0 && "used", ...lifting(kind) };
    return entry(kind, props, (kind.count !== 1 || left > 1) && h("i", {}, left));
  };
  const kinds = [set.water, ...set.tiles].filter((kind) => kind.count || twoSided.has(kind.name));
  const tiles = [...new Set(kinds.map((kind) => kind.expansion))].map((title) =>
    group(title || "Tiles", kinds.filter((kind) => kind.expansion === title).map(counted)),
  );
  return [
    tiles,
    set.tokens.length > 0 && group("Tokens", set.tokens.map(counted), "kinds map-tokens"),
  ];
}

/**
 * @param {TraySet} set
 * @param {Turn} turn
 */
function hands(set, turn) {
  return turn.hands.map((hand, seat) => {
    const isDue = turn.step === "tile" && turn.seat === seat;
    const kinds = hand.flatMap((name) => kindNamed(set, name) ?? []);
    const background = known.now.verdict.colours?.[seat];
    const title = [h("i", { class: "map-dot", style: { background } }), players()[seat]?.name];
    const entries = kinds.map((kind) =>
      entry(kind, isDue ? { ...lifting(kind), class: "map-due" } : { "aria-disabled": "true" }),
    );
    /** @param {Element} element */
    const created = (element) => element.scrollIntoView({ block: "nearest" });
    // A hand whose turn comes is made anew, and so scrolls into sight.
    const props = { key: `${seat} ${isDue}`, class: "map-hand", created: isDue && created };
    return hand.length > 0 && h("div", props, group(title, entries));
  });
}

export function trayView() {
  const { set, turn } = known.now;
  const content = set && (doc.notes.deal ? turn && hands(set, turn) : wholeSet(set));
  return h("aside", { class: "tray", "aria-label": "Tray" }, content);
}
