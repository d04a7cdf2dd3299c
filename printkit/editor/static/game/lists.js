// The pages of units and of players. A game's own list takes the place of an inherited one.

import { fold } from "../files/names.js";
import { button, field, hint, iconButton, textBox } from "../ui/controls.js";
import { toast } from "../ui/dialogs.js";
import { faultLines, markOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { addEntry, CALLED, entriesOf, setEntry } from "./entries.js";
import { gameForm } from "./fields.js";
import { doc, faultsAt, state } from "./game.js";
import { adder, nameRow } from "./named.js";
import { asKeys, asList, asText, valueAt, withValue } from "../keys.js";

/** @import { View } from "../ui/view.js" */
/** @import { Keys, Value } from "./types.js" */
/** @typedef {"units" | "players"} Part */

/** @param {Part} part */
export const listOf = (part) => asList(doc.data[part] || state.now.verdict.inherited[part]);

/** @type {(entry: Value) => Keys} A name alone will do in the file. */
const inFull = (entry) => (typeof entry === "string" ? { name: entry } : asKeys(entry));

/** @type {(part: Part, list: Value[]) => void} */
function setList(part, list) {
  const isNeeded = list.length > 0 || state.now.verdict.inherited[part];
  doc.replace(withValue(doc.data, part, isNeeded ? list : undefined));
}

/** @type {(part: Part, index: number, key: string, value: unknown) => void} */
function change(part, index, key, value) {
  const list = [...listOf(part)];
  const keys = withValue(inFull(list[index]), key, value);
  const isBare = typeof list[index] === "string" && Object.keys(keys).join() === "name";
  list[index] = isBare ? asText(keys.name) : keys;
  setList(part, list);
}

/** @type {(part: Part, entry: Value, index: number) => View} */
function entryRow(part, entry, index) {
  const own = inFull(entry);
  const name = asText(valueAt(own, "name"));
  const trail = Array.isArray(doc.data[part]) || !doc.data[part] ? [part, index] : [part];
  const form = gameForm(part, trail, (key, value) => change(part, index, key, value), {
    values: own,
    showsHelp: false,
  });
  const raise = () => {
    const list = [...listOf(part)];
    list.splice(index - 1, 0, ...list.splice(index, 1));
    setList(part, list);
  };
  const remove = () =>
    setList(
      part,
      listOf(part).filter((_, n) => n !== index),
    );
  return h(
    "div",
    { class: `game-box ${markOf(faultsAt(...trail))}`, role: "group", "aria-label": name },
    h(
      "div",
      { class: "game-line" },
      h("div", {}, form),
      iconButton("up", `Move ${name} up`, raise, { disabled: index === 0 }),
      iconButton("remove", `Remove ${name}`, remove),
    ),
  );
}

/** @param {Part} part */
export function listPage(part) {
  const list = listOf(part);
  const hasInherited = Boolean(state.now.verdict.inherited[part]);
  /** @param {string} name */
  const add = (name) => {
    const taken = listOf(part).map((each) => fold(asText(valueAt(inFull(each), "name"))));
    if (taken.includes(fold(name)))
      toast(`There is already a ${CALLED[part]} called ${name}.`, "error");
    else setList(part, [...listOf(part), name]);
    return !taken.includes(fold(name));
  };
  const inherit = () => doc.replace(withValue(doc.data, part, undefined));
  return [
    adder(part, add),
    hasInherited && doc.data[part] && h("div", {}, button("As inherited", inherit)),
    hasInherited &&
      !doc.data[part] &&
      hint("These are inherited. A change makes the whole list your own."),
    list.map((entry, index) => entryRow(part, entry, index)),
  ];
}

export function flagsView() {
  const part = "player_flags";
  const rows = entriesOf(part).map(({ name, own, inherited }, index) => {
    /** @param {string} text */
    const word = (text) => setEntry(part, index, text.trim() || (inherited ? undefined : name));
    const wording = field(
      "Wording",
      textBox(asText(own), word, { placeholder: asText(inherited) }),
    );
    const faults = faultsAt(part, name);
    return h(
      "div",
      { class: `game-box ${markOf(faults)}` },
      nameRow(part, index),
      wording,
      faultLines(faults),
    );
  });
  return [
    h("h3", {}, "Player flags"),
    hint(state.now.forms?.help[part]),
    faultLines(faultsAt(part).filter(({ at }) => at.length === 1)),
    adder(part, (name) => addEntry(part, name, name)),
    rows,
  ];
}
