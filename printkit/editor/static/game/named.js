// The pages of terrains, properties and sides: a sample of each, and the chosen one's form.

import { fold } from "../files/names.js";
import { takingDrops } from "../files/uploads.js";
import { pathFrom } from "../workspace.js";
import { button, field, hint, iconButton, row, textBox } from "../ui/controls.js";
import { faultLines, markOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import {
  addEntry,
  CALLED,
  choose,
  chosenIn,
  entriesOf,
  keyOf,
  moveEntry,
  removeEntry,
  renameEntry,
  setEntry,
  setKey,
} from "./entries.js";
import { gameForm, keysOf } from "./fields.js";
import { doc, faultsAt } from "./game.js";
import { samplePicture } from "./samples.js";
import { asText, isYes, valueAt, wordsIn } from "../keys.js";
import { usedBy } from "./users.js";

/** @import { View } from "../ui/view.js" */
/** @import { Entry } from "./entries.js" */

/** @type {Record<string, string>} */
const EXAMPLES = { terrains: "lava, ice", properties: "ore, roll", sides: "road, wall" };

const BY_NAME =
  "This game has built-in rules, under General, which know some of these by name. " +
  "Rename one, and its maps may be checked or generated differently.";

/**
 * A box for the names of new entries, with commas between.
 * @param {string} part
 * @param {(name: string) => boolean} add It says whether it could.
 */
export function adder(part, add = (name) => addEntry(part, name)) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (event.target.elements[0]);
    const names = box.value.split(",").flatMap((name) => name.trim() || []);
    box.value = names.filter((name) => !add(name)).join(", ");
    box.focus();
  };
  const placeholder = EXAMPLES[part] ? `Such as ${EXAMPLES[part]}` : "Its name";
  return h(
    "form",
    { class: "game-add", key: part, onsubmit },
    h("input", { "aria-label": `New ${CALLED[part]}`, placeholder, required: true }),
    h("button", {}, `Add ${CALLED[part]}`),
  );
}

/**
 * An entry's name with the way to remove it, or for an inherited one to take back its changes.
 * @param {string} part
 * @param {number} index
 */
export function nameRow(part, index) {
  const entries = entriesOf(part);
  const { typed, own, inherited } = entries[index];
  const isInherited = inherited !== undefined;
  const box = textBox(typed, (name) => renameEntry(part, index, name), { readonly: isInherited });
  const isLast = part === "terrains" && entries.length === 1;
  const reset = () => setEntry(part, index, undefined);
  return row(
    field(isInherited ? "Name (inherited)" : "Name", box),
    isInherited
      ? iconButton("undo", `Inherit all of ${typed}`, reset, { disabled: own === undefined })
      : iconButton("remove", `Remove ${typed}`, () => removeEntry(part, index), {
          disabled: isLast,
        }),
  );
}

/**
 * @param {string} part
 * @param {number} index
 */
function formerLook(part, index) {
  const { name, own } = entriesOf(part)[index];
  const names = wordsIn(valueAt(own, "formerly"));
  // The earlier names stay, since a spreadsheet may have them.
  const restart = () => setKey(part, index, "formerly", [name, ...names]);
  return (
    names.length > 0 &&
    names[0] !== name && [
      hint(`It still looks as it did as ${names[0]}, to match what you have printed.`),
      button("Let the new name choose its look", restart),
    ]
  );
}

/** @param {Entry} entry */
const mustMatch = (entry) => isYes(keyOf(entry, "must_match"));

/** @param {Entry} terrain */
const matchingSample = (terrain) =>
  mustMatch(terrain) && [
    samplePicture("matches", terrain.name, `Two hexes whose ${terrain.name} sides meet`),
    hint(
      `On a map, ${terrain.name} meets only ${terrain.name} from tile to tile, as it does here.`,
    ),
  ];

/** @param {Entry} entry */
const origin = ({ own, inherited }) =>
  inherited !== undefined && (own === undefined ? "Inherited" : "Inherited, changed");

/**
 * @param {string} part
 * @param {Entry} entry
 * @param {number} index
 */
function card(part, entry, index) {
  const mark = markOf(faultsAt(part, entry.name));
  // A dropped picture goes to the first key that names a file.
  const pictureKey = keysOf(part).find((key) => key.names_file)?.name;
  const drops = takingDrops((brought) => {
    const file = brought.find(({ kind }) => kind === "picture");
    if (file && pictureKey) setKey(part, index, pictureKey, pathFrom(file.name, doc.name));
    choose(part, index);
  });
  const isHidden = fold(asText(keyOf(entry, "badge"))) === "none";
  const trait = isHidden ? "Not printed" : mustMatch(entry) && "Must match";
  const note = mark === "error" ? "Needs mending" : origin(entry) || trait;
  const content = [samplePicture(part, entry.name), h("b", {}, entry.typed), h("small", {}, note)];
  return button(content, () => choose(part, index), {
    class: `game-card ${mark}`,
    "aria-label": entry.typed,
    "aria-pressed": String(index === chosenIn(part)),
    ...(pictureKey ? drops : {}),
  });
}

/** @param {string} part */
export const samplesOf = (part) => [
  faultLines(faultsAt(part).filter(({ at }) => typeof at[1] !== "string")),
  adder(part),
  h(
    "div",
    { class: "game-cards", key: part },
    entriesOf(part).map((entry, index) => card(part, entry, index)),
  ),
];

/** @param {string} part */
export function formOf(part) {
  const [entries, index] = [entriesOf(part), chosenIn(part)];
  if (entries.length === 0)
    return h("section", {}, hint(`The game has no ${CALLED[part]} yet. It can do without.`));
  const { name, own, inherited } = entries[index];
  /** @type {(label: string, step: number) => View} */
  const mover = (label, step) => {
    const other = entries[index + step];
    const disabled = !other || other.inherited !== undefined || inherited !== undefined;
    return button(label, () => moveEntry(part, index, step), { disabled });
  };
  const form = gameForm(
    part,
    [part, name],
    (key, value, run) => setKey(part, index, key, value, run),
    { values: own, inherited },
    row(mover("Move earlier", -1), mover("Move later", 1)),
  );
  return h(
    "section",
    { key: part },
    h("h2", {}, CALLED[part]),
    nameRow(part, index),
    usedBy(part, entries[index]),
    formerLook(part, index),
    doc.data.parts && hint(BY_NAME),
    form,
    part === "terrains" && matchingSample(entries[index]),
  );
}
