// The template being designed, and how it is being looked at.

import { Document } from "../files/document.js";
import { setAt, valueAt } from "../keys.js";
import { onRename } from "../workspace.js";
import { markOf, runOf } from "../ui/form.js";
import { Part } from "../ui/state.js";

/** @import { DeckTemplate, Fault, Forms, Keys, Preview, Side, Way } from "./types.js" */

/** @type {Document<Keys>} */
export const doc = new Document({
  kind: "template",
  blank: /** @type {Keys} */ ({ kind: "template" }),
});

export const design = new Part(
  "template",
  {
    forms: /** @type {Forms | null} */ (null),
    preview: /** @type {Preview | null} */ (null),
    /** Why there is no preview of the template as it is now. */
    failure: /** @type {Fault[]} */ ([]),
    /** The deck that it is shown on, which was chosen for the template `deckFor`. */
    deck: "",
    deckFor: "",
    templates: /** @type {DeckTemplate[]} */ ([]),
    cells: /** @type {Record<string, string>} */ ({}),
    card: 0,
    side: /** @type {Side} */ ("boxes"),
    /** Indexes of the template's own boxes. The last is the one whose form shows. */
    selected: /** @type {number[]} */ ([]),
    /** The index of the inherited box that is looked at instead, if one is. */
    inherited: -1,
    part: -1,
    snaps: true,
    showsZone: true,
    guides: { x: /** @type {number[]} */ ([]), y: /** @type {number[]} */ ([]) },
    /** The faults of all the cards, as last found, and whether that was after the last edit. */
    misfits: /** @type {Fault[]} */ ([]),
    isChecked: false,
    clipboard: /** @type {Keys[]} */ ([]),
  },
  ["deck", "deckFor", "card", "side", "snaps", "showsZone"],
);

onRename((old, name) => {
  /** @param {string} file */
  const renamed = (file) => (file === old ? (name ?? "") : file);
  const { deck, deckFor, templates } = design.now;
  const own = templates.map((each) => ({ ...each, name: renamed(each.name) }));
  design.set({
    deck: renamed(deck),
    deckFor: renamed(deckFor),
    templates: own.filter((each) => each.name),
  });
});

// Nothing of the designer is drawn or can be used until Python has sent both of these.
export const forms = () => /** @type {Forms} */ (design.now.forms);
export const preview = () => /** @type {Preview} */ (design.now.preview);

/** @returns {readonly Keys[]} Those on the side that shows. */
export function boxes() {
  const list = valueAt(doc.data, design.now.side);
  return Array.isArray(list) ? list : [];
}

/** The boxes from other files. A back that has boxes of its own inherits none. */
export const inherited = () => (preview().side === design.now.side ? preview().inherited : []);

export const selected = () => design.now.selected.filter((index) => index < boxes().length);

/** @param {number[]} indexes */
export const select = (indexes) => design.set({ selected: indexes, inherited: -1, part: -1 });

/**
 * @param {number} index
 * @param {boolean} adds Whether it joins the selection or leaves it, rather than replacing it.
 */
export function pick(index, adds) {
  const others = selected().filter((each) => each !== index);
  if (!adds) select([index]);
  else select(others.length < selected().length ? others : [...others, index]);
}

/**
 * Which of the kinds a box or a part is: the one whose key it has, even if that is still blank.
 * @param {unknown} keys
 * @param {Record<string, unknown>} kinds
 */
export function kindOf(keys, kinds) {
  const had = Object.keys(kinds).filter((kind) => valueAt(keys, kind) !== undefined);
  return had.find((kind) => valueAt(keys, kind) !== "") ?? had[0] ?? "";
}

/** @param {Way} way */
export const at = (way) => valueAt(doc.data, ...way);

/**
 * @param {Way} way
 * @param {unknown} value Blank takes the key out.
 * @param {boolean} isTyping If so, all that goes into one control is undone together.
 */
export function put(way, value, isTyping = false) {
  doc.change((keys) => setAt(keys, way, value), runOf(isTyping, ...way));
}

/**
 * @param {(list: Keys[]) => unknown} edit
 * @param {string | null} run
 */
export function changeBoxes(edit, run = null) {
  const list = structuredClone([...boxes()]);
  edit(list);
  const { side } = design.now;
  const value = side === "back" && list.length === 0 ? undefined : list;
  doc.change((keys) => setAt(keys, [side], value), run);
}

/**
 * The faults at or under a key, on the card that shows.
 * @param {Way} way
 */
export const faultsAt = (way) =>
  preview().problems.filter(({ ways }) =>
    ways.some((each) => way.every((step, n) => each[n] === step)),
  );

/** @param {Way} way */
export const levelAt = (way) => markOf(faultsAt(way));
