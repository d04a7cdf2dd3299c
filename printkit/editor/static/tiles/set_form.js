// The form for the whole set: its name and sizes, its back, its game, and the sets it includes.

import { isKeys } from "../keys.js";
import { hexSizeHint } from "../project/hex_size.js";
import { ownFiles, relist, words } from "../workspace.js";
import { go } from "../tabs.js";
import { button, iconButton, row, section } from "../ui/controls.js";
import { backField, choiceField } from "../ui/fields.js";
import { fieldsNamed, fieldsView, runOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { answers } from "./answers.js";
import { doc, shownFile, shownSheet, inherited } from "./document.js";
import { changeSet } from "./editing.js";
import { subjectAt } from "./faults.js";
import { readSheetWith } from "./sheet.js";
import { gameChoices } from "./starting.js";

/** @import { Control } from "../ui/form.js" */

const WRITTEN = "Written in this set";

/** @returns {string[]} */
const includes = () => [doc.data.include ?? []].flat();

/** @param {string} value Blank leaves the game to an included set, or to the usual one. */
function changeGame(value) {
  // Which of a spreadsheet's columns count is for the game to say.
  if (shownSheet()?.set === doc.name && !doc.unsaved) readSheetWith("rules", value);
  else changeSet("rules", value || undefined);
}

/** The rules are moved out of the file that has them, so the set is saved first. */
async function editWrittenGame() {
  if ((doc.unsaved || !doc.writable) && !(await doc.save())) return;
  await relist();
  if (doc.name) await go("Game", { open: doc.name });
}

/** @type {Control} */
function gameField(slot) {
  const isWritten = isKeys(slot.value);
  const unnamed = includes().length > 0 ? "As the included set" : slot.text ? "" : "The usual one";
  const text = isWritten ? WRITTEN : slot.text;
  /** @param {unknown} value */
  const set = (value) => value !== WRITTEN && changeGame(String(value));
  // A game that can't be read has no basis, and is the one most in need of opening.
  const open = (!isWritten && text) || inherited.now.basis?.game_file;
  const edit = () => (open ? go("Game", { open }) : editWrittenGame());
  const title = open ? "" : "Moves its rules into a game file of their own, and opens that";
  return [
    choiceField({ ...slot, text, blank: unnamed, set }, gameChoices()),
    row(
      button("Edit the game", edit, {
        title,
        disabled: !open && !isWritten && !inherited.now.basis,
      }),
      button("New game", () => go("Game", { fresh: true })),
    ),
  ];
}

/** @type {Control} */
function includeField(slot) {
  const now = includes();
  /** @param {string[]} names */
  const include = (names) => slot.set(names.length > 0 ? names : "");
  /** @param {string[]} names */
  const others = (names) => names.filter((name) => name !== doc.name && !now.includes(name));
  const options = [
    { group: "Your files", options: others(ownFiles("tiles")) },
    { group: "Built in", options: others(slot.choices.map(([name]) => name)) },
  ];
  /** @param {unknown} name */
  const set = (name) => include([...now, String(name)]);
  const listed = now.map((name) => {
    const remove = () => include(now.filter((each) => each !== name));
    const leave = iconButton("close", `Stop including ${name}`, remove);
    return h("li", { key: name }, h("span", {}, name), leave);
  });
  return [
    choiceField({ ...slot, text: "", blank: "Add a set's tiles…", set }, options),
    listed.length > 0 && h("ul", { class: "tiles-includes" }, listed),
  ];
}

/** @type {Control} */
function backWithPicture(slot) {
  const { art } = answers.now.back;
  const blank = includes().length > 0 ? "As the included set" : slot.blank;
  const picture = art && h("img", { src: art, alt: "The back of a tile" });
  return h("div", { class: "tiles-back" }, backField({ ...slot, blank }), picture);
}

export function setForm() {
  const { basis } = inherited.now;
  const fields = fieldsNamed(
    words.set_form,
    "name",
    "hex_size",
    (basis?.has_order || "order_size" in doc.data) && "order_size",
    (basis?.game.has_water || "water" in doc.data) && "water",
    "back",
    "rules",
    "include",
  );
  const form = fieldsView(fields, {
    ...subjectAt(null, null),
    values: doc.data,
    inherited: { hex_size: basis?.hex_size, water: basis?.water },
    set: (key, value, isTyping) => changeSet(key, value, runOf(isTyping, "set", key)),
    controls: { back: backWithPicture, file: gameField, sets: includeField },
  });
  return section("Set", form, hexSizeHint(shownFile()));
}
