// The keys of the deck as a whole: its name, size, template, back, fonts and icons.

import { isYaml, ownFiles, pathFrom } from "../workspace.js";
import { askWhich, fontsField, iconsField } from "../ui/assets.js";
import { hint, listed, section } from "../ui/controls.js";
import { choiceField, sizeField } from "../ui/fields.js";
import { fieldsNamed, fieldsView } from "../ui/form.js";
import { h } from "../ui/view.js";
import { byView } from "./by.js";
import { setTemplate } from "./columns.js";
import { followed, home, known } from "./deck.js";
import { asPrinted, overruling, setAsPrinted } from "./project.js";
import { seen } from "./reading.js";
import { table } from "./sheet.js";

/** @import { Control, Subject } from "../ui/form.js" */

// The automatic template knows only the built-in names, so a font shows by taking one of those.
const USES = [
  ["fantasy", "Titles and flavour"],
  ["sans", "The other text"],
  ["", "Nothing yet: I will design the look"],
];

/**
 * The built-in font that a new one is to replace. Blank for none, and null for Cancel.
 * @param {string} file
 */
async function fontToReplace(file) {
  if (!table()?.is_auto) return "";
  const { way, chosen } = await askWhich(`The font ${file}`, "Use it for", USES, "Add it");
  return way ? chosen : null;
}

/** @type {Record<string, Control>} */
const CONTROLS = {
  size(slot) {
    const other = `${(seen.now.reading?.size ?? [63, 88]).join("x")}mm`;
    // Only a deck file can take its size from its template.
    const choices = slot.choices.filter(([name]) => name !== "template" || !overruling().size);
    return sizeField({ ...slot, usual: "poker", other, choices });
  },
  spreadsheet(slot) {
    const tables = ownFiles("cards").filter((name) => !isYaml(name));
    return choiceField(
      slot,
      tables.map((name) => pathFrom(name, home())),
    );
  },
  fonts: (slot) =>
    fontsField({ ...slot, choices: known.now.fonts.map((name) => [name, name]) }, fontToReplace),
  icons: iconsField,
};

/**
 * The basic template suits only a card, so counters and shaped pieces are laid out afresh.
 * @param {string} key
 * @param {Parameters<Subject["set"]>[1]} value
 */
function setKey(key, value) {
  const isSmall = key === "size" && Number.parseFloat(`${value}`) < 30 && /mm$/.test(`${value}`);
  const needsAuto = (isSmall || (key === "shape" && value)) && asPrinted().template === "basic";
  setAsPrinted({ [key]: value, ...(needsAuto && { template: "auto" }) });
}

export function settingsView() {
  const { form, fonts } = known.now;
  const overruled = listed(Object.keys(overruling()));
  /** @type {Subject} */
  const subject = {
    values: asPrinted(),
    set: (key, value) => (key === "template" ? setTemplate(value) : setKey(key, value)),
    from: home(),
    controls: CONTROLS,
  };
  /** @param {...unknown} names */
  const some = (...names) => fieldsView(fieldsNamed(form, ...names), subject);
  return h(
    "div",
    { class: "cards-settings" },
    section(
      "The deck",
      some("name", followed() && "cards", "size", "shape", "template", "back", "markup"),
      overruled &&
        hint(`The project gives this deck its ${overruled}. A change is saved there at once.`),
    ),
    section("Pictures", some("missing_pictures", "has_bleed")),
    section(
      "Fonts",
      hint(`A font with the name of a built-in one takes its place: ${fonts.join(", ")}.`),
      some("fonts"),
    ),
    section(
      "Icons",
      hint("In a card's text, an icon's name in braces prints it: {gold}."),
      some("icons"),
    ),
    byView(),
  );
}
