// The form of a box, a part or the card, with the controls that they have in common.

import { asList, oneOrList, setAt, textOf } from "../keys.js";
import { button, group, iconButton, row, tick } from "../ui/controls.js";
import { numberField, pathsTo, textField, uploadField } from "../ui/fields.js";
import { formView } from "../ui/form.js";
import { listFont } from "./actions.js";
import { colourOrColumn, namedColumns, proseField, wordOrColumn } from "./columns.js";
import { conditions } from "./conditions.js";
import { at, doc, faultsAt, forms, preview, put } from "./design.js";
import { halvesOf, written } from "./frames.js";

/** @import { Field } from "../types.js" */
/** @import { Slot } from "../ui/form.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Way } from "./types.js" */
/** @typedef {(slot: Slot, way: Way) => View} Control The way leads to the slot's value. */

/**
 * A list of values under a key that may hold just one. A lone blank stays, to be typed in.
 * @param {Slot} slot
 * @param {Way} way
 * @param {(slot: Slot) => View} control
 */
function several(slot, way, control) {
  const texts = asList(slot.value).map(textOf);
  return (texts.length > 0 ? texts : [""]).map((text, n, all) => {
    /** @type {Slot["set"]} */
    const set = (typed, isTyping) => {
      const changed = typed || all.length === 1 ? all.with(n, textOf(typed)) : all.toSpliced(n, 1);
      put(way, oneOrList(changed), isTyping);
    };
    return control({ ...slot, label: n > 0 ? `${slot.label} ${n + 1}` : slot.label, text, set });
  });
}

/**
 * @param {Slot} slot
 * @param {Way} way That of the pair, which may be within the slot's value.
 * @param {string[]} labels
 * @param {readonly number[]} usual What a half that is left blank stands for.
 */
export function pairFields(slot, way, labels, usual = [0, 0]) {
  const halves = halvesOf(at(way));
  return labels.map((label, n) => {
    /** @param {unknown} typed */
    const set = (typed) =>
      put(
        way,
        usual.map((each, m) => (m === n ? typed : halves[m]) || written(each)),
        true,
      );
    return numberField({ ...slot, label, text: halves[n] ?? "", usual: written(usual[n]), set });
  });
}

/** @type {Control} */
export function corners(slot, way) {
  const list = asList(slot.value);
  const middle = preview().size.map((side) => written(side / 2));
  const rows = list.map((_, n) =>
    row(
      pairFields(slot, [...way, n], [`X ${n + 1}`, `Y ${n + 1}`]),
      iconButton("close", `Remove point ${n + 1}`, () => put([...way, n], undefined)),
    ),
  );
  return group(
    slot.label,
    rows,
    button("Add a point", () => slot.set([...list, middle])),
  );
}

/** @type {Control} */
function fill(slot) {
  const [top = "", bottom] = asList(slot.value).map(textOf);
  /** @type {(first: unknown, second: unknown, isTyping?: boolean) => unknown} */
  const set = (first, second, isTyping) =>
    slot.set(second === undefined ? first : [first, second], isTyping);
  return [
    colourOrColumn({ ...slot, text: top, set: (typed, isTyping) => set(typed, bottom, isTyping) }),
    tick("Fade to a second colour", bottom !== undefined, (on) =>
      on ? set(top || "white", "transparent") : set(top, undefined),
    ),
    bottom !== undefined &&
      colourOrColumn({
        ...slot,
        label: "Second colour",
        text: bottom,
        set: (typed, isTyping) => set(top, typed, isTyping),
      }),
  ];
}

/** @type {Control} One of the fonts by its name, or a file, which then gets a name. */
function typeface(slot, way) {
  const { fonts } = preview();
  const listed = JSON.stringify(at(["fonts"]) ?? "");
  const files = pathsTo(slot, "font").filter((path) => !listed.includes(JSON.stringify(path)));
  /** @param {unknown} chosen */
  const set = (chosen) => {
    const name = String(chosen);
    if (name === slot.usual) slot.set("");
    else if (fonts.includes(name)) slot.set(name);
    else doc.change((keys) => setAt(keys, way, listFont(keys, name)));
  };
  return uploadField({ ...slot, set }, "font", [...fonts, { group: "Files", options: files }]);
}

/**
 * @param {Slot} slot
 * @param {readonly string[]} names Choices besides the files and the columns.
 */
function pictureField(slot, names = []) {
  const columns = namedColumns();
  // A dollar sign in a file's name is not a column.
  const set = (/** @type {any} */ path) =>
    slot.set(columns.includes(path) || path === slot.text ? path : path.replaceAll("$", "$$$$"));
  const options = [...new Set(names), ...columns, ...pathsTo(slot, "picture")];
  return uploadField({ ...slot, set }, "picture", options);
}

/** @type {Control} */
function drawing(slot, way) {
  const style = way.with(-1, "style");
  /** @param {unknown} name */
  const set = (name) =>
    doc.change((keys) => {
      setAt(keys, way, name);
      // Another drawing's style would be a fault.
      const suits =
        forms().drawings[String(name)]?.includes(at(style)) || textOf(at(style)).includes("$");
      if (!suits) setAt(keys, style, undefined);
    });
  return wordOrColumn({ ...slot, set }, Object.keys(forms().drawings));
}

/** @type {Record<string, Control>} */
const CONTROLS = {
  conditions,
  corners,
  drawing,
  fill,
  typeface,
  colour: colourOrColumn,
  text: (slot) => (slot.takes_columns ? proseField(slot) : textField(slot)),
  prose: (slot, way) => several(slot, way, (each) => proseField(each, { rows: 2 })),
  picture: (slot, way) => several(slot, way, pictureField),
  position: (slot, way) => row(pairFields(slot, way, ["Left", "Top"])),
  "box size": (slot, way) => row(pairFields(slot, way, ["Width", "Height"], preview().size)),
  icon(slot, way) {
    const names = [...preview().icons, ...slot.choices.map(([name]) => name), ...forms().icons];
    // A blank one keeps its key, which says what kind of box this is.
    return pictureField({ ...slot, set: (name) => put(way, name) }, names);
  },
  "drawing style"(slot, way) {
    const { drawings } = forms();
    const styles = drawings[textOf(at(way.with(-1, "drawing")))];
    return wordOrColumn(slot, styles ?? [...new Set(Object.values(drawings).flat())]);
  },
};

/**
 * @param {readonly Field[]} fields
 * @param {Way} way That of the mapping.
 * @param {Record<string, Control>} own Further controls, by their names.
 * @param {readonly string[]} elsewhere The keys that it may have besides.
 */
export function form(fields, way, own = {}, elsewhere = []) {
  const controls = Object.entries({ ...CONTROLS, ...own }).map(([name, control]) => [
    name,
    (/** @type {Slot} */ slot) => control(slot, [...way, slot.name]),
  ]);
  return formView(fields, {
    values: at(way),
    set: (key, value, isTyping) => put([...way, key], value, isTyping),
    faults: (key) => faultsAt([...way, key]),
    from: doc.name,
    controls: Object.fromEntries(controls),
    elsewhere,
    isLive: true,
  });
}
