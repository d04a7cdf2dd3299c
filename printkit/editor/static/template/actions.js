// Adding, copying, deleting, reordering and nudging boxes.

import { columnName } from "../cards/rows.js";
import { isKeys, setAt, valueAt } from "../keys.js";
import { nameFor } from "../ui/assets.js";
import { chooseFiles } from "../files/uploads.js";
import { pathFrom } from "../workspace.js";
import { toast } from "../ui/dialogs.js";
import { named } from "./columns.js";
import {
  boxes,
  changeBoxes,
  design,
  doc,
  forms,
  inherited,
  kindOf,
  preview,
  select,
  selected,
} from "./design.js";
import { asOwn, hasPoints, move, ownFrame, setPair, written } from "./frames.js";

/** @import { Upload } from "../files/uploads.js" */
/** @import { Keys, Pair } from "./types.js" */

const LONGEST_STAT = 6; // in letters

/** @param {string} column */
const holdsPictures = (column) => preview().pictures.includes(column);

/**
 * What a new box or part of a stack starts with.
 * @param {string} kind
 * @returns {Keys}
 */
export function firstKeys(kind) {
  /** @type {Record<string, Keys | undefined>} */
  const starts = {
    text: { text: "Text" },
    icon: { icon: "star" },
    image: { image: named(Object.keys(preview().columns).find(holdsPictures) ?? "image") },
    shape: { shape: "rectangle", fill: "#d9b25a" },
    drawing: { drawing: "medallion" },
    stack: { stack: [{ text: "$name", bold: "true" }] },
    stats: { stats: [{ value: "1", label: "Stat" }] },
  };
  return starts[kind] ?? { [kind]: "" };
}

/**
 * Puts boxes over all the others, and selects them.
 * @param {Keys[]} added
 */
function append(added) {
  const first = boxes().length;
  changeBoxes((list) => list.push(...added));
  select(added.map((_, n) => first + n));
}

/**
 * @param {Keys} keys
 * @param {Pair} [centre] By default, the card's.
 */
function add(keys, centre) {
  const [width, height] = preview().size;
  const unit = Math.min(width, height);
  /** @type {Record<string, Pair | undefined>} */
  const shares = { text: [0.7, 0.22], icon: [0.2, 0.2], shape: [0.4, 0.25], stack: [0.7, 0.6] };
  const size = (shares[kindOf(keys, forms().boxes)] ?? [0.5, 0.5]).map((share) =>
    Math.round(share * unit),
  );
  const [x, y] = centre ?? [width / 2, height / 2];
  const at = [x - size[0] / 2, y - size[1] / 2].map((each) => Math.round(each * 2) / 2);
  append([{ ...keys, at: at.map(written), size: size.map(written) }]);
}

/** @param {string} kind */
export async function addKind(kind) {
  if (kind !== "image" || Object.keys(preview().columns).some(holdsPictures)) add(firstKeys(kind));
  else takeFiles(await chooseFiles(["picture"]));
  // The box's form is on the page only after the redraw that adding it has asked for.
  if (kind === "text") queueMicrotask(typeOver);
}

/** Lets the next keys replace the selected box's text. */
function typeOver() {
  const box = document.querySelector(".template-panel textarea");
  if (!(box instanceof HTMLTextAreaElement)) return;
  box.focus();
  box.select();
}

/** @param {string} column */
export const addColumn = (column) =>
  add({ [holdsPictures(column) ? "image" : "text"]: named(column) });

/**
 * Prints a column that the template has no box for. A stack makes room for it, so it goes there.
 * @param {string} heading
 */
export function giveBox(heading) {
  const column = columnName(heading);
  const index = boxes().findIndex((box) => Array.isArray(valueAt(box, "stack")));
  if (index < 0) return addColumn(column);
  const [value, label] = [named(column), heading.replaceAll("$", "$$$$")];
  const values = preview().columns[column] ?? [];
  const isStat = values.length > 0 && values.every((each) => each.length <= LONGEST_STAT);
  const parts = valueAt(boxes()[index], "stack");
  const count = (/** @type {(part: Keys) => boolean} */ test) => parts.filter(test).length;
  /** @type {[number, Keys]} */
  let added = [count((part) => valueAt(part, "pin") !== "bottom"), { text: value }];
  if (holdsPictures(column))
    added = [count((part) => valueAt(part, "pin") === "top"), { image: value, pin: "top" }];
  else if (isStat) added[1] = { stats: [{ value, label }], pin: "bottom", bold: "true" };
  changeBoxes((list) => valueAt(list[index], "stack").splice(added[0], 0, added[1]));
  select([index]);
  design.set({ part: added[0] });
}

/**
 * Lists a font's file under `fonts`, unless it is there.
 * @param {Keys} keys The template, which is changed.
 * @param {string} path
 * @returns {string} The name that boxes know it by.
 */
export function listFont(keys, path) {
  const listed = Object.entries(isKeys(valueAt(keys, "fonts")) ? valueAt(keys, "fonts") : {});
  const known = listed.find(([, font]) => font === path || valueAt(font, "regular") === path);
  if (known) return known[0];
  const name = nameFor(path, preview().fonts);
  setAt(keys, ["fonts", name], path);
  return name;
}

/**
 * A picture becomes a box, and a font that of the selected text.
 * @param {Upload[]} brought
 * @param {Pair} [centre]
 */
export function takeFiles(brought, centre) {
  const texts = selected().filter((index) => kindOf(boxes()[index], forms().boxes) === "text");
  for (const { name, kind } of brought) {
    const path = pathFrom(name, doc.name);
    if (kind === "picture") add({ image: path.replaceAll("$", "$$$$"), fit: "contain" }, centre);
    if (kind !== "font") continue;
    doc.change((keys) => {
      const font = listFont(keys, path);
      for (const index of texts) setAt(keys, [design.now.side, index, "font"], font);
    });
    if (texts.length === 0) toast(`${name} is now among the choices under Font.`);
  }
}

const chosen = () =>
  selected()
    .toSorted((a, b) => a - b)
    .map((index) => boxes()[index]);

export const copy = () => selected().length > 0 && design.set({ clipboard: chosen() });

/** @param {readonly Keys[]} originals Each copy lies a little aside, if its original is here. */
export function paste(originals = design.now.clipboard) {
  const here = boxes().map((box) => JSON.stringify(box));
  const copies = structuredClone([...originals]);
  while (copies.some((box) => isKeys(box) && here.includes(JSON.stringify(box))))
    for (const box of copies) shift(box);
  if (copies.length > 0) append(copies);
}

/** @param {Keys} box */
function shift(box) {
  move(box, [2, 2]);
  // A polygon with no corners yet would never come to differ from its original.
  if (hasPoints(box) && !(valueAt(box, "points")?.length > 0))
    setPair(box, "at", [ownFrame(box).x + 2, 0]);
}

export const duplicate = () => paste(chosen());

export function remove() {
  const gone = selected();
  changeBoxes((list) => list.splice(0, list.length, ...list.filter((_, n) => !gone.includes(n))));
  select([]);
}

/** @param {number} step 1 to bring the selected boxes forward, and -1 to send them backward. */
export function reorder(step) {
  const indexes = selected();
  if (indexes.some((index) => !(index + step in boxes()))) return;
  changeBoxes((list) => {
    for (const index of indexes.toSorted((a, b) => (b - a) * step))
      list.splice(index + step, 0, ...list.splice(index, 1));
  });
  design.set({ selected: indexes.map((index) => index + step) });
}

/**
 * @param {number} from
 * @param {number} to
 */
export function restack(from, to) {
  changeBoxes((list) => list.splice(to, 0, ...list.splice(from, 1)));
  select([to]);
}

let nudges = 0;

/**
 * @param {Pair} by
 * @param {boolean} isHeld A key that is held down makes one step of undo.
 */
export function nudge(by, isHeld) {
  if (!isHeld) nudges++;
  changeBoxes((list) => selected().forEach((index) => move(list[index], by)), `nudge ${nudges}`);
}

/** Makes the back that shows the template's own, so that it can be changed. */
export const adoptBack = () => changeBoxes((list) => list.push(...inherited().map(asOwn)));
