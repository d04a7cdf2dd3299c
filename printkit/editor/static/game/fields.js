// A control for each of a game's keys, chosen by what Python's table says of that key.

import { fold } from "../files/names.js";
import { fileField } from "../files/uploads.js";
import { ownFiles, pathFrom, words } from "../project.js";
import {
  button,
  capital,
  choice,
  field,
  hint,
  iconButton,
  row,
  textBox,
  tick,
} from "../ui/controls.js";
import { h } from "../ui/view.js";
import { namesOf } from "./entries.js";
import { doc, faultsAt, markOf, state, workedOut } from "./game.js";
import { pictureChoice } from "./picking.js";
import { asText, isYes, valueOf } from "./typed.js";

/** @import { Option } from "../ui/controls.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Problem } from "../types.js" */
/** @import { KeyForm, Keys, Trail, Value } from "./types.js" */

/**
 * Something with keys: a terrain, a unit, the style or the game itself.
 * @typedef {object} Subject
 * @property {string} table
 * @property {Trail} trail
 * @property {Value | undefined} own
 * @property {Value} [inherited]
 * @property {(changes: Keys, run?: string) => unknown} set
 */

/**
 * One key of a subject, ready to show.
 * @typedef {object} Slot
 * @property {string} label
 * @property {string} text Its own value.
 * @property {string} usual What it is without one.
 * @property {string} suggested What Python has worked out for it.
 * @property {(value: Value | undefined, run?: string) => unknown} set
 */

/** @type {Record<string, string>} Where the key's own name would say too little. */
const LABELS = {
  image: "Own picture",
  called: "Called in messages",
  loose: "Only as loose hexes",
  min: "Least",
  max: "Most",
  title: "Label",
  columns: "Other headings",
  connects: "Connects tiles",
  names: "Print names",
  labels: "Print labels",
  like: "Starts from",
  parts: "Built-in rules",
  moves: "Move",
};
/** @type {Record<string, string>} */
const CHOICES = { flag: "Yes or no", nonzero: "Unless it is 0", given: "Wherever it is given" };

/** @param {string} key */
export const labelOf = (key) => LABELS[key] ?? capital(key.replaceAll("_", " "));

/** @param {string} table */
export const keysOf = (table) => state.now.forms?.tables[table] ?? [];

/** @param {readonly Problem[]} faults */
export const faultLines = (faults) =>
  faults.map(({ level, message }) => h("p", { class: `game-fault ${level}` }, message));

/**
 * @param {Subject} subject
 * @param {KeyForm} key
 * @param {boolean} isBrief Without its help, as in a table's row.
 */
export function keyField(subject, key, isBrief = false) {
  const { table, trail, own, inherited } = subject;
  const older = asText(valueOf(inherited, key.name));
  /** @type {Slot} */
  const slot = {
    label: labelOf(key.name),
    text: asText(valueOf(own, key.name)),
    usual: older || key.usual,
    suggested: workedOut(table, String(trail[1]), key.name),
    set: (value, run) => subject.set({ [key.name]: value || undefined }, run),
  };
  const faults = faultsAt(...trail, key.name);
  const source = older && (slot.text ? ` Inherited was ${older}.` : " Inherited.");
  return h(
    "div",
    { key: key.name, class: `game-key ${markOf(faults)}`, title: isBrief && key.help },
    control(subject, key, slot),
    faultLines(faults),
    !isBrief && hint(key.help, source && h("i", {}, source)),
  );
}

/**
 * Keys that the subject's table lacks, each with a way to be rid of it.
 * @param {Subject} subject
 * @param {readonly string[]} others Keys that are shown elsewhere.
 */
export function strayFaults(subject, others = []) {
  const known = [...keysOf(subject.table).map(({ name }) => name), ...others];
  const depth = subject.trail.length;
  return faultsAt(...subject.trail)
    .filter(({ at }) => !known.includes(String(at[depth])))
    .map((fault) => {
      const key = String(fault.at[depth]);
      const remove = () => subject.set({ [key]: undefined });
      return [faultLines([fault]), fault.code === "unknown-key" && button(`Remove ${key}`, remove)];
    });
}

/**
 * @param {Subject} subject
 * @param {KeyForm} key
 * @param {Slot} slot
 * @returns {View}
 */
function control({ table, trail }, { name, type, choices }, slot) {
  const { label, text, usual, set } = slot;
  if (name === "look" || name === "icon") return pictureChoice(table, name, choices, slot);
  if (name === "image") {
    const others = [["", usual || "None"]];
    return fileField(label, { sort: "picture", value: text, from: doc.name, others }, set);
  }
  if (name === "ramps") return rampsField(slot);
  if (type === "colour") return colourField(slot, trail.join());
  if (type === "flag")
    return tick(label, isYes(text || usual), (on) => set(on === isYes(usual) ? "" : String(on)));
  const options = type === "choice" ? choices.map(asOption) : namesFor(name, trail);
  if (options) return field(label, listOf(options, slot));
  /** @param {string} typed */
  const change = (typed) => set(parsed(typed.trim(), type));
  return field(label, textBox(text, change, { placeholder: usual }));
}

/** @param {string} value */
const asOption = (value) => [value, CHOICES[value] ?? capital(value)];

/**
 * The choices of a key that names something else, or null for any other key.
 * @param {string} key
 * @param {Trail} trail
 * @returns {Option[] | null}
 */
function namesFor(key, trail) {
  const { forms, verdict } = state.now;
  /** @param {string} kind */
  const files = (kind) =>
    ownFiles(kind)
      .filter((name) => name !== doc.name)
      .map((name) => pathFrom(name, doc.name));
  if (key === "counts_as") return namesOf("properties").filter((name) => name !== trail[1]);
  if (key === "moves" || key === "usual_move") return verdict.moves;
  if (key === "template") return [...files("template"), ...(forms?.templates ?? [])];
  if (key === "like") return [...words.games.map(asOption), ...files("game")];
  return key === "parts" ? (forms?.parts.map(asOption) ?? []) : null;
}

/**
 * A value that isn't among the options is still shown, for its fault to make sense.
 * @param {Option[]} options
 * @param {Pick<Slot, "text" | "usual" | "set">} slot
 * @param {object} [props]
 */
function listOf(options, { text, usual, set }, props) {
  const pairs = options.map((each) => (typeof each === "string" ? [each, each] : each));
  /** @param {string} typed */
  const find = (typed) => pairs.find(([value]) => fold(value) === fold(typed));
  const standard = find(usual);
  const blank = ["", standard?.[1] ?? (usual || "Not set")];
  const chosen = find(text);
  const stray = text && !chosen ? [text] : [];
  const all = [blank, ...stray, ...pairs.filter((each) => each !== standard)];
  return choice(all, chosen && chosen === standard ? "" : (chosen?.[0] ?? text), set, props);
}

/**
 * @param {string} text
 * @param {KeyForm["type"]} type
 * @returns {Value}
 */
function parsed(text, type) {
  const parts = text.split(",").flatMap((part) => part.trim() || []);
  if (type === "list") return parts.length > 1 ? parts : (parts[0] ?? "");
  if (type !== "by value" || !text.includes(":")) return text;
  return Object.fromEntries(
    parts.map((part) => {
      const [value, ...worth] = part.split(":");
      return [value.trim(), worth.join(":").trim()];
    }),
  );
}

/**
 * @param {Slot} slot
 * @param {string} run
 */
function colourField({ label, text, usual, suggested, set }, run) {
  const value = /^#[\da-f]{6}$/i.test(text) ? text.toLowerCase() : suggested || "#808080";
  const props = { type: "color", live: true, "aria-label": "Pick a colour" };
  return row(
    field(
      label,
      textBox(text, (typed) => set(typed.trim()), { placeholder: usual || "A name, or #c8401e" }),
    ),
    textBox(value, (picked) => set(picked, `colour of ${run}`), props),
    iconButton("close", "Usual colour", () => set(undefined), { disabled: !text }),
  );
}

/** @param {Slot} slot */
function rampsField({ text, usual, set }) {
  const names = namesOf("terrains");
  const pair = (text || usual).split(",").map(fold);
  /** @param {number} end */
  const list = (end) => {
    /** @param {Value | undefined} name */
    const change = (name) => {
      const other = pair[1 - end] || names.find((each) => each !== name) || name;
      set(name && other && (end ? [other, name] : [name, other]));
    };
    const slot = { text: pair[end] ?? "", usual: usual.split(",")[end]?.trim() ?? "", set: change };
    return field(end ? "down to" : "Ramps from", listOf(names, slot));
  };
  return row(list(0), list(1));
}
