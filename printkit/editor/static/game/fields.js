// The forms of the game and its entries, with the controls that only a game has.

import { fold } from "../files/names.js";
import { asText, spelt, valueAt } from "../keys.js";
import { button, capital, hint, iconButton, row } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { choiceField, colourField, parsedField, partsOf, uploadField } from "../ui/fields.js";
import { faultLines, formView, runOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { namesOf } from "./entries.js";
import { doc, faultsAt, state, workedOut } from "./game.js";

/** @import { Control, Slot, Subject } from "../ui/form.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Trail } from "./types.js" */

/** @param {string} table */
export const keysOf = (table) => state.now.forms?.tables[table] ?? [];

/**
 * The form of something with keys: a terrain, a unit, the style or the game itself.
 * @param {string} table
 * @param {Trail} trail
 * @param {(key: string, value: any, run: string | null) => unknown} set
 * @param {Omit<Subject, "set">} particulars
 * @param {View} [more] What else goes under "More".
 */
export function gameForm(table, trail, set, particulars, more) {
  const fields = keysOf(table);
  /** @type {Subject} */
  const subject = {
    set(key, value, isTyping) {
      // A choice that is put back to its usual value needs no key.
      const { choices = [], usual = "" } = fields.find(({ name }) => name === key) ?? {};
      const older = valueAt(particulars.inherited, key);
      const standard = older ? asText(older) : choices.length > 0 && usual;
      const isUsual = standard && fold(asText(value)) === fold(standard);
      set(key, isUsual ? undefined : value, runOf(isTyping, ...trail, key));
    },
    faults: (key) => faultsAt(...trail, key),
    from: doc.name,
    controls: controlsOf(table, String(trail[1])),
    showsFaults: true,
    showsHelp: true,
    ...particulars,
  };
  const known = [...fields.map(({ name }) => name), ...(subject.elsewhere ?? [])];
  // A fault in another file has no place, and is in the notice above every page.
  const others = faultsAt(...trail).filter(
    ({ at }) => at.length > 0 && !known.includes(spelt(String(at[trail.length]))),
  );
  return [faultLines(others), formView(fields, subject, more)];
}

/**
 * @param {string} part
 * @param {string} entry Its name.
 * @returns {Record<string, Control>}
 */
const controlsOf = (part, entry) => ({
  look: (slot) => galleryField(slot, "look", part, workedOut(part, entry, slot.name)),
  icon(slot) {
    const text = state.now.forms?.icons.includes(fold(slot.text)) ? "" : slot.text;
    return [
      galleryField(slot, "icon", part, workedOut(part, entry, slot.name)),
      slot.names_file && uploadField({ ...slot, label: "Own icon", text, usual: "" }, "picture"),
    ];
  },
  colour: (slot) =>
    row(
      colourField(
        { ...slot, usual: slot.usual || "A name, or #c8401e" },
        workedOut(part, entry, slot.name),
      ),
      iconButton("close", "Usual colour", () => slot.set(""), { disabled: !slot.text }),
    ),
  name(slot) {
    const { kind = "" } = slot;
    const names = kind === "moves" ? state.now.verdict.moves : namesOf(kind);
    return choiceField(
      slot,
      names.filter((name) => kind !== part || name !== entry),
    );
  },
  worths: (slot) => parsedField(slot, worthsIn),
  ramps: rampsField,
});

/** @param {string} text One worth, or one for each value, as in "6: 5, 8: 5". */
function worthsIn(text) {
  if (!text.includes(":")) return text;
  const pairs = partsOf(text).map((part) => part.split(/\s*:\s*(.*)/, 2));
  return Object.fromEntries(pairs.map(([value, worth = ""]) => [value, worth]));
}

/** @type {Control} */
function rampsField(slot) {
  const names = namesOf("terrains");
  const [pair, usual] = [slot.text || slot.usual, slot.usual].map((each) => partsOf(fold(each)));
  const ends = ["Ramps from", "down to"].map((label, end) => {
    /** @param {unknown} name */
    const set = (name) => {
      const other = pair[1 - end] || names.find((each) => each !== name) || name;
      slot.set(name && (end ? [other, name] : [name, other]));
    };
    const blank = slot.usual ? "" : "Not set";
    return choiceField(
      { ...slot, label, text: pair[end] ?? "", usual: usual[end] ?? "", blank, set },
      names,
    );
  });
  return row(ends);
}

/**
 * A look or an icon, chosen from pictures of them all.
 * @param {Slot} slot
 * @param {"look" | "icon"} key
 * @param {string} part
 * @param {string} suggested What Python has worked out from the entry's name.
 */
function galleryField({ label, text, usual, choices, marks, set }, key, part, suggested) {
  const names = key === "icon" ? (state.now.forms?.icons ?? []) : choices.map(([name]) => name);
  const route = key === "icon" ? "icon" : `game/look/${part}`;
  /** @param {string} name */
  const picture = (name) =>
    names.includes(fold(name)) &&
    h("img", {
      class: `game-${key}`,
      src: `/api/${route}/${fold(name)}`,
      alt: "",
      loading: "lazy",
    });
  const standard = usual || suggested;
  const blank = usual
    ? capital(usual)
    : standard
      ? `${capital(standard)}, by its name`
      : "Automatic";

  /** @param {string} name */
  const option = (name) => {
    /** @param {MouseEvent} event */
    const take = ({ target }) => {
      set(name);
      /** @type {Element} */ (target).closest("dialog")?.close();
    };
    const isChosen = fold(text) === name;
    const content = [picture(name || standard), h("span", {}, name ? capital(name) : blank)];
    return button(content, take, { "aria-pressed": String(isChosen), autofocus: isChosen });
  };
  const offer = () =>
    ask(`Choose ${key === "icon" ? "an icon" : "a look"}`, [
      h("div", { class: "game-gallery" }, ["", ...names].map(option)),
      key === "look" && hint("Any look can be given a colour of your own."),
    ]);

  const isBuiltIn = names.includes(fold(text));
  const called = isBuiltIn ? capital(text) : text || blank;
  const props = {
    class: "game-picked",
    "aria-label": `${label}: ${called}`,
    "aria-haspopup": "dialog",
    ...marks,
  };
  const current = button([picture(text || standard), h("span", {}, called)], offer, props);
  return h("div", { class: "field" }, h("span", {}, label), current);
}
