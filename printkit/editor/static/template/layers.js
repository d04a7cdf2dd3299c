// The tray: what can be added, the boxes from the top one down, and the deck's columns.

import { asList, textOf, valueAt } from "../keys.js";
import { button, capital, hint, iconButton } from "../ui/controls.js";
import { h, svg } from "../ui/view.js";
import { addColumn, addKind, adoptBack, duplicate, remove, reorder, restack } from "./actions.js";
import {
  boxes,
  design,
  forms,
  inherited,
  kindOf,
  levelAt,
  pick,
  preview,
  selected,
} from "./design.js";

/** @import { Field } from "../types.js" */
/** @import { Inherited, Keys } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const GLYPHS = {
  text: "M5 7V5h14v2M12 5v14M9 19h6",
  icon: "m12 4 2.5 5.3 5.5.7-4 4 1 6-5-3-5 3 1-6-4-4 5.5-.7z",
  image: "M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01",
  shape: "M4 10h10v10H4zM9.5 7A5.5 5.5 0 1 1 17 14.5",
  drawing: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  stack: "M4 4h16v4H4zM4 12h16M4 16h16M4 20h10",
  stats: "M4 8h6v8H4zM14 8h6v8h-6z",
};

/** @param {string} kind */
export const kindGlyph = (kind) =>
  svg(
    "svg",
    { class: "template-glyph", viewBox: "0 0 24 24" },
    svg("path", { d: GLYPHS[kind] ?? "M5 5h14v14H5z" }),
  );

/**
 * What a box or a part of a stack is listed as.
 * @param {Keys} keys
 * @param {Record<string, Field[]>} kinds
 */
export function titleOf(keys, kinds) {
  const kind = kindOf(keys, kinds);
  const entries = asList(valueAt(keys, kind));
  if (kind === "stack") return "Stack";
  if (kind === "stats")
    return (
      entries.map((each) => textOf(valueAt(each, "label") || valueAt(each, "value"))).join(", ") ||
      "Stats"
    );
  const words = entries.map(textOf).join(" · ");
  return (kind === "shape" || kind === "drawing" ? capital(words) : words) || "Empty";
}

/** @type {(kind: string, kinds: Record<string, Field[]>) => string} */
export const kindLabel = (kind, kinds) =>
  kind === "stack" ? "Stack" : (kinds[kind]?.[0].label ?? "Box");

/**
 * @param {Keys} keys
 * @param {boolean} isHidden
 */
function summary(keys, isHidden) {
  const isConditional = valueAt(keys, "if") || valueAt(keys, "unless");
  const note = isConditional && h("small", {}, isHidden ? "not on this card" : "if");
  return [
    kindGlyph(kindOf(keys, forms().boxes)),
    h("span", {}, titleOf(keys, forms().boxes)),
    note,
  ];
}

const DRAGGED = "application/x-printkit-box";

/**
 * @param {Keys} box
 * @param {number} index
 */
function layer(box, index) {
  const isHidden = preview().hidden.includes(index);
  const level = levelAt([design.now.side, index]);
  const props = {
    class: `template-layer ${isHidden ? "absent" : ""} ${level}`,
    "aria-pressed": String(selected().includes(index)),
    "aria-invalid": level === "error" && "true",
  };
  const dragging = {
    draggable: "true",
    /** @param {DragEvent} event */
    ondragstart: (event) => event.dataTransfer?.setData(DRAGGED, String(index)),
    /** @param {DragEvent} event */
    ondragover: (event) => event.dataTransfer?.types.includes(DRAGGED) && event.preventDefault(),
    /** @param {DragEvent} event */
    ondrop(event) {
      const from = event.dataTransfer?.getData(DRAGGED);
      if (from) restack(Number(from), index);
    },
  };
  /** @param {MouseEvent} event */
  const onclick = (event) => pick(index, event.shiftKey || event.ctrlKey || event.metaKey);
  return h("li", { key: index, ...dragging }, button(summary(box, isHidden), onclick, props));
}

/**
 * @param {Inherited} box
 * @param {number} index
 * @param {readonly Inherited[]} all
 */
function inheritedLayer({ keys, from, hidden }, index, all) {
  const props = {
    class: `template-layer inherited ${hidden ? "absent" : ""}`,
    "aria-pressed": String(design.now.inherited === index),
  };
  return h(
    "li",
    {},
    all[index + 1]?.from !== from && h("h2", {}, `From ${from}`),
    button(summary(keys, hidden), () => design.set({ selected: [], inherited: index }), props),
  );
}

function backNotes() {
  if (design.now.side !== "back") return null;
  return [
    preview().has_other_back &&
      hint("The deck gives this card another back, which prints in place of this one."),
    boxes().length === 0 && [
      hint("Add a box to start a back of your own, or:"),
      button("Change this back", adoptBack),
    ],
  ];
}

export function tray() {
  const kinds = forms().boxes;
  const adders = Object.keys(kinds).map((kind) => {
    const label = kindLabel(kind, kinds);
    return button([kindGlyph(kind), label], () => addKind(kind), {
      "aria-label": `Add ${label.toLowerCase()}`,
    });
  });
  const disabled = selected().length === 0;
  const columns = Object.keys(preview().columns).map((column) =>
    button(column, () => addColumn(column), {
      key: column,
      "aria-label": `Add the column ${column}`,
    }),
  );
  return h(
    "div",
    { class: "template-tray" },
    h("div", { class: "template-adders" }, adders),
    h(
      "div",
      { class: "template-heading" },
      h("h2", {}, "Boxes"),
      iconButton("up", "Bring forward", () => reorder(1), { disabled }),
      iconButton("down", "Send backward", () => reorder(-1), { disabled }),
      iconButton("copy", "Copy box", duplicate, { disabled }),
      iconButton("remove", "Delete box", remove, { disabled }),
    ),
    backNotes(),
    h(
      "ul",
      { class: "template-layers", "aria-label": "Boxes" },
      boxes().map(layer).reverse(),
      inherited().map(inheritedLayer).reverse(),
    ),
    h("h2", {}, "Add a column"),
    h("div", { class: "template-columns" }, columns),
  );
}
