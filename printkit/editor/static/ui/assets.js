// The controls for a deck's or a template's own fonts and icons: files, each under a name.

import { fold } from "../files/names.js";
import { chooseFiles, takingDrops } from "../files/uploads.js";
import { asKeys, asText, isKeys, valueAt, withValue } from "../keys.js";
import { ownFiles, pathFrom } from "../workspace.js";
import { button, choice, field, folded, iconButton, suggestions, textBox } from "./controls.js";
import { ask, askForText, toast } from "./dialogs.js";
import { uploadField } from "./fields.js";
import { fieldsView } from "./form.js";
import { h } from "./view.js";

/** @import { Upload } from "../files/uploads.js" */
/** @import { Control, Slot } from "./form.js" */
/** @import { View } from "./view.js" */
/** @typedef {"font" | "picture"} Sort */

/**
 * A question with one list. Its answer is the button pressed, and what the list then showed.
 * @param {string} title
 * @param {string} label
 * @param {import("./controls.js").Option[]} options
 * @param {...string} ways
 */
export async function askWhich(title, label, options, ...ways) {
  let [chosen] = [options[0]].flat();
  /** @param {string} value */
  const change = (value) => (chosen = value);
  const body = () => field(label, choice(options, chosen, change));
  const way = await ask(title, body, ...ways);
  return { way, chosen };
}

/**
 * One that is in the folder already, or any number from the computer.
 * @param {string} title
 * @param {Sort} sort
 * @param {(file: string) => boolean} isUsed
 */
async function filesToAdd(title, sort, isUsed) {
  const isDrawing = (/** @type {string} */ file) => Number(/\.svg$/i.test(file));
  const own = ownFiles(sort)
    .filter((file) => !isUsed(file))
    .toSorted((a, b) => isDrawing(b) - isDrawing(a));
  if (own.length > 0) {
    const { way, chosen } = await askWhich(title, "In your folder", own, "Use it", "Choose a file");
    if (way !== "Choose a file") return way ? [chosen] : [];
  }
  return namesOf(await chooseFiles([sort], true), sort);
}

/** @type {(brought: Upload[], sort: Sort) => string[]} */
const namesOf = (brought, sort) =>
  brought.filter(({ kind }) => kind === sort).map(({ name }) => name);

/**
 * A name for a font or an icon, after its file.
 * @param {string} file
 * @param {readonly string[]} taken
 */
export function nameFor(file, taken) {
  const stem = fold(file.replace(/^.*\/|\.\w+$/g, ""));
  let name = stem;
  for (let n = 2; taken.map(fold).includes(name); n++) name = `${stem} ${n}`;
  return name;
}

/**
 * @param {Slot} slot Its choices are the built-in names.
 * @param {"font" | "icon"} thing
 * @param {(entry: Slot) => View} files
 * @param {(file: string) => Promise<string | null> | string} askName Blank names it after its file,
 *   and null is Cancel.
 * @param {View} [more] Further buttons.
 */
function namedFiles(slot, thing, files, askName, more) {
  const sort = thing === "font" ? "font" : "picture";
  const title = thing === "font" ? "Add a font" : "Add an icon";
  const entries = Object.entries(asKeys(slot.value));
  const builtIn = slot.choices.map(([name]) => name);
  /** @param {string} file */
  const pathTo = (file) => pathFrom(file, slot.subject.from ?? null);
  /** @param {string[]} chosen */
  async function add(chosen) {
    let all = asKeys(slot.value);
    for (const file of chosen) {
      const name = await askName(file);
      if (name === null) return;
      all = withValue(all, name || nameFor(file, [...Object.keys(all), ...builtIn]), pathTo(file));
      slot.set(all);
    }
  }
  /** @param {string} file */
  const isUsed = (file) => entries.some(([, value]) => value === pathTo(file));
  const rows = entries.map(([name, value], index) => {
    /** @param {[string, unknown][]} entry */
    const replace = (...entry) => {
      const all = entries.toSpliced(index, 1, ...entry);
      slot.set(all.length > 0 ? Object.fromEntries(all) : "");
    };
    /** @param {string} typed */
    const rename = (typed) => {
      if (entries.some(([each], n) => n !== index && fold(each) === fold(typed)))
        toast(`Another ${thing} is called ${typed.trim()}.`, "error");
      else if (typed.trim()) replace([typed.trim(), value]);
    };
    /** @param {unknown} changed */
    const set = (changed) => (changed ? replace([name, changed]) : replace());
    return h(
      "div",
      { class: "named-file" },
      field(`Name of the ${thing}`, textBox(name, rename, { list: `${thing}-names` })),
      files({ ...slot, value, text: asText(value), choices: [], marks: {}, set }),
      iconButton("remove", `Remove the ${thing} ${name}`, () => replace()),
    );
  });
  return h(
    "div",
    { class: "group", ...takingDrops((brought) => add(namesOf(brought, sort))) },
    rows,
    builtIn.length > 0 && suggestions(`${thing}-names`, builtIn),
    h(
      "div",
      { class: "buttons" },
      button(title, async () => add(await filesToAdd(title, sort, isUsed))),
      more,
    ),
  );
}

/** @type {Control} A font that has only its regular file is just that file's name. */
function familyField({ value, fields = [], set, subject: { from } }) {
  const values = isKeys(value) ? value : { regular: value };
  /** @type {import("./form.js").Subject} */
  const subject = {
    values,
    from,
    set(style, path) {
      const family = withValue(values, style, path);
      const regular = valueAt(family, "regular");
      set(regular && (Object.keys(family).length > 1 ? family : regular));
    },
  };
  const others = folded("Bold and italic", fieldsView(fields.slice(1), subject));
  return h("div", {}, fieldsView(fields.slice(0, 1), subject), others);
}

/**
 * @param {Slot} slot
 * @param {Parameters<typeof namedFiles>[3]} askName
 */
export function fontsField(slot, askName = () => "") {
  async function addInstalled() {
    const name = await askForText(
      "A font on this computer",
      "Its name, such as Georgia",
      "",
      "Add",
    );
    if (name) slot.set(withValue(slot.value, name.toLowerCase(), name));
  }
  const more = button("Add an installed font", addInstalled);
  return namedFiles(slot, "font", familyField, askName, more);
}

/** @type {Control} */
export const iconsField = (slot) =>
  namedFiles(
    slot,
    "icon",
    (entry) => uploadField({ ...entry, label: "Icon file" }, "picture"),
    () => "",
  );
