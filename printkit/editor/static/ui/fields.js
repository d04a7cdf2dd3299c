// The controls that any form may have. A form's own are mostly these, given a changed slot.

import { fold } from "../files/names.js";
import { chooseFiles, takingDrops } from "../files/uploads.js";
import { asKeys, asList, isYes } from "../keys.js";
import { ownFiles, pathFrom } from "../workspace.js";
import { choice, field, iconButton, row, textBox, tick } from "./controls.js";
import { h } from "./view.js";

/** @import { Upload } from "../files/uploads.js" */
/** @import { Option, OptionGroup } from "./controls.js" */
/** @import { Control, Slot } from "./form.js" */
/** @import { Props } from "./view.js" */
/** @typedef {readonly (Option | OptionGroup)[]} Options */

const AS_TYPED = { spellcheck: "false", autocomplete: "off" };

/**
 * @param {Slot} slot
 * @param {Props} [props]
 */
export function textField({ label, text, usual, blank, marks, set, subject }, props) {
  const { isLive = false } = subject;
  /** @param {string} typed */
  const change = (typed) => set(isLive ? typed : typed.trim(), isLive);
  const all = { live: isLive, placeholder: blank || usual, ...AS_TYPED, ...marks, ...props };
  return field(label, textBox(text, change, all));
}

/**
 * Text that counts once its box is left, since half of it would make no sense.
 * @param {Slot} slot
 * @param {(text: string) => unknown} parse
 * @param {Props} [props]
 */
export function parsedField(slot, parse, props) {
  const set = (/** @type {unknown} */ typed) => slot.set(typed && parse(String(typed)));
  return textField({ ...slot, set, subject: { ...slot.subject, isLive: false } }, props);
}

/** @type {(text: string, separator?: string) => string[]} */
export const partsOf = (text, separator = ",") =>
  text.split(separator).flatMap((part) => part.trim() || []);

/** @type {Control} The arrow keys step it. In a file of text it may have a unit. */
export function numberField(slot) {
  const { range, usual, set, subject } = slot;
  if (range && subject.hasTypes) {
    /** @type {Slot["set"]} */
    const setNumber = (typed, isTyping) => set(typed && Number(typed), isTyping);
    return textField({ ...slot, set: setNumber }, { type: "number", min: range[0], max: range[1] });
  }
  // What is usually small, such as a line's width, takes small steps.
  const step = range ? 1 : Number(usual) > 0 && Number(usual) <= 1 ? 0.1 : 0.5;
  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  function onkeydown(event) {
    const sign = Number(event.key === "ArrowUp") - Number(event.key === "ArrowDown");
    const now = Number(event.target.value || usual || 0);
    if (!sign || Number.isNaN(now)) return;
    event.preventDefault();
    set((event.target.value = String(Math.round((now + sign * step) * 100) / 100)), true);
  }
  return textField(slot, { onkeydown });
}

/** @type {Control} Of a key with choices, the first stands for no and the second for yes. */
function tickField({ label, text, usual, choices, inverted = false, set, subject }) {
  const [no, yes] = choices.map(([value]) => value);
  if (yes) return tick(label, fold(text || usual) !== no, (on) => set(on ? yes : no));
  /** @param {boolean} value */
  const change = (value) =>
    set(value === isYes(usual) ? "" : subject.hasTypes ? value : `${value}`);
  return tick(label, isYes(text || usual) !== inverted, (on) => change(on !== inverted));
}

/** @type {(options: Options) => string[]} */
const valuesIn = (options) =>
  options.flatMap((each) =>
    typeof each === "string" ? each : "group" in each ? valuesIn(each.options) : each[0],
  );

/**
 * A value that isn't among the options is still shown, for its fault to make sense.
 * @param {Slot} slot
 * @param {Options} options
 */
export function choiceField(slot, options = slot.choices) {
  const { label, text, usual, blank, marks, set } = slot;
  const offered = blank ? [["", blank], ...options] : options;
  const values = valuesIn(offered);
  /** @param {string} typed */
  const listed = (typed) =>
    values.includes(typed) ? typed : (values.find((each) => fold(each) === fold(typed)) ?? typed);
  const unset = blank ? "" : listed(usual);
  const chosen = text ? listed(text) : unset;
  const strays = [...new Set([unset || chosen, chosen])].filter((each) => !values.includes(each));
  const props = { "aria-label": label, ...marks };
  return field(
    label,
    choice([...strays, ...offered], chosen, (value) => set(value), props),
  );
}

/** @type {Control} One of the named sizes, or another that is typed. */
export function sizeField(slot) {
  const { text, choices, other = "" } = slot;
  const isOther = text && !choices.some(([name]) => name === fold(text));
  return [
    choiceField(isOther ? { ...slot, text: other } : slot, [...choices, [other, "Another size"]]),
    isOther && textField({ ...slot, label: "Width and height", blank: other }),
  ];
}

/**
 * The user's files of a kind, as the subject would name them.
 * @param {Slot} slot
 * @param {string} kind
 */
export const pathsTo = ({ subject: { from = null } }, kind) =>
  ownFiles(kind)
    .filter((name) => name !== from)
    .map((name) => pathFrom(name, from));

/** @type {Control} One of printkit's own kinds of file, or a built-in. */
const fileField = (slot) =>
  choiceField(slot, [
    { group: "Your files", options: pathsTo(slot, slot.kind ?? "") },
    { group: "Built in", options: slot.choices },
  ]);

/**
 * A choice of the workspace's pictures or fonts, with ways to bring another in.
 * @param {Slot} slot
 * @param {"picture" | "font"} sort
 * @param {Options} options
 */
export function uploadField(slot, sort, options = [...slot.choices, ...pathsTo(slot, sort)]) {
  const { label, usual, blank, set, subject } = slot;
  /** @param {Upload[]} brought */
  const take = (brought) => {
    const file = brought.find(({ kind }) => kind === sort);
    if (file) set(pathFrom(file.name, subject.from ?? null));
  };
  const list = choiceField({ ...slot, blank: blank || (usual ? "" : "None") }, options);
  const browse = async () => take(await chooseFiles([sort]));
  return h(
    "div",
    { class: "row file-field", ...takingDrops(take) },
    list,
    iconButton("folder", `Choose a file for ${label}`, browse),
  );
}

/** @type {Control} A picture or a template. */
export const backField = (slot) =>
  uploadField(slot, "picture", [
    ...slot.choices,
    ...pathsTo(slot, "template"),
    ...pathsTo(slot, "picture"),
  ]);

const painter = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);

/**
 * The colour as #rrggbb, if a browser can tell it. Tints and columns are for Python to work out.
 * @param {string} text
 */
function hexOf(text) {
  if (!CSS.supports("color", text)) return "";
  painter.fillStyle = text;
  return /^#/.test(String(painter.fillStyle)) ? String(painter.fillStyle) : "";
}

/**
 * @param {Slot} slot
 * @param {string} workedOut What the swatch shows, unless the text is a colour's number.
 */
export function colourField(slot, workedOut = "") {
  const hex = (!slot.text.startsWith("#") && workedOut) || hexOf(slot.text);
  const swatch = textBox(hex || "#808080", (picked) => slot.set(picked, true), {
    live: true,
    type: "color",
    class: hex ? "swatch" : "swatch unknown",
    "aria-label": `Pick ${slot.label}`,
  });
  return row(textField(slot), swatch);
}

/** @type {Control} */
function ticksField({ label, choices, usual, value, set }) {
  const chosen = asList(value?.length ? value : usual);
  const ticks = choices.map(([name, called]) =>
    tick(called, chosen.includes(name), (on) =>
      set(on ? [...chosen, name] : chosen.filter((each) => each !== name)),
    ),
  );
  return h("fieldset", {}, h("legend", {}, label), ticks);
}

/** @type {Control} Names and their values, as a line of "name = value" each. */
function pairsField(slot) {
  const lines = Object.entries(asKeys(slot.value)).map((pair) => pair.join(" = "));
  /** @param {string} text */
  const parse = (text) =>
    Object.fromEntries(partsOf(text, "\n").map((line) => line.split(/\s*[=:]\s*(.*)/, 2)));
  return parsedField({ ...slot, text: lines.join("\n") }, parse, { rows: 2 });
}

/** @type {Record<string, Control>} By the names that Python gives them. */
export const CONTROLS = {
  text: textField,
  number: numberField,
  tick: tickField,
  ticks: ticksField,
  choice: choiceField,
  size: sizeField,
  file: fileField,
  back: backField,
  colour: colourField,
  picture: (slot) => uploadField(slot, "picture"),
  font: (slot) => uploadField(slot, "font"),
  pairs: pairsField,
  list: (slot) => parsedField(slot, partsOf),
  lines: (slot) =>
    parsedField({ ...slot, text: asList(slot.value).join("\n") }, (text) => partsOf(text, "\n"), {
      rows: 2,
    }),
};
