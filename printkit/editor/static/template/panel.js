// The side panel: the form of whatever is selected, and under it what is wrong.

import { doc as cards } from "../cards/deck.js";
import { setAt, valueAt } from "../keys.js";
import { go } from "../tabs.js";
import { button, counted, field, hint, section, textBox } from "../ui/controls.js";
import { choiceField } from "../ui/fields.js";
import { problemList } from "../ui/problems.js";
import { h } from "../ui/view.js";
import { giveBox, paste } from "./actions.js";
import { show } from "./asking.js";
import { cardForm } from "./card_form.js";
import { assign } from "./decks.js";
import {
  boxes,
  design,
  doc,
  forms,
  inherited,
  kindOf,
  preview,
  select,
  selected,
} from "./design.js";
import { form } from "./form.js";
import { asOwn, cornersOf, frameOf, hasPoints, setPair, setPoints } from "./frames.js";
import { kindLabel, titleOf } from "./layers.js";
import { parts } from "./stack.js";

/** @import { Control } from "./form.js" */
/** @import { Fault, Inherited, Keys, Side, Way } from "./types.js" */

/**
 * A polygon and a line are placed by their corners, and other shapes by a frame.
 * @param {Keys} box It is changed.
 * @param {string} shape
 */
function reshape(box, shape) {
  const frame = { ...frameOf(box), turn: 0 };
  const [a, b, c, d] = cornersOf(frame);
  setAt(box, ["shape"], shape);
  setPair(box, "at", a);
  setPair(box, "size", [Math.max(1, frame.width), Math.max(1, frame.height)]);
  if (!hasPoints(box)) return setAt(box, ["points"], undefined);
  const middle = frame.y + frame.height / 2;
  setPoints(
    box,
    shape === "line"
      ? [
          [a[0], middle],
          [b[0], middle],
        ]
      : [[(a[0] + b[0]) / 2, a[1]], c, d],
  );
  if (shape === "line" && !valueAt(box, "stroke")) setAt(box, ["stroke"], "black");
}

/** @type {Control} */
function shape(slot, way) {
  /** @param {unknown} chosen */
  const set = (chosen) =>
    doc.change((keys) => reshape(valueAt(keys, ...way.slice(0, -1)), String(chosen)));
  return choiceField({ ...slot, set });
}

/** @param {number} index */
function boxSection(index) {
  const box = boxes()[index];
  const kind = kindOf(box, forms().boxes);
  const all = forms().boxes[kind] ?? [];
  const unused = hasPoints(box) ? ["at", "size"] : ["points"];
  const fields = all.filter(({ name }) => !unused.includes(name));
  const way = [design.now.side, index];
  return h(
    "section",
    { key: way.join() },
    h(
      "div",
      { class: "template-heading" },
      h("h2", {}, kindLabel(kind, forms().boxes)),
      button("Whole card", () => select([])),
    ),
    selected().length > 1 &&
      hint(`${selected().length} boxes move together. This is the last one picked.`),
    form(fields, way, { parts, shape }, unused),
  );
}

/** @param {Inherited} box */
function inheritedSection(box) {
  const isBuiltIn = forms().built_ins.includes(box.from);
  return section(
    titleOf(box.keys, forms().boxes),
    hint(
      `This box comes from ${isBuiltIn ? "the built-in " : ""}${box.from}, so it can't be changed here.`,
    ),
    !isBuiltIn && button(`Open ${box.from}`, () => go("Template", { open: box.from })),
    design.now.side === "boxes" && button("Copy it into this template", () => paste([asOwn(box)])),
    button("Whole card", () => select([])),
  );
}

/** The deck may have been given this template only on the page. */
const unsavedDeck = () =>
  cards.unsaved &&
  cards.name === design.now.deck &&
  h(
    "section",
    {},
    hint(`${cards.name} has changes that are not saved.`),
    button("Save the deck", cards.save),
  );

function deckNotes() {
  const { use, size, card_size: deckSize } = preview();
  const { deck } = design.now;
  if (use === "tried")
    return section(
      "Only tried on",
      hint(`${deck} doesn't use this template.`),
      button("Use it for this deck", () => assign("template")),
      button("Use it as the deck's back", () => assign("back")),
    );
  const isStretched = use === "front" && size.join() !== deckSize.join();
  return (
    isStretched &&
    section(
      "Stretched",
      hint(`The cards of ${deck} are ${deckSize.join(" × ")} mm.`),
      button("Give the deck this size", () => assign("size")),
    )
  );
}

function sampleSection() {
  const { cells } = design.now;
  const rows = Object.entries({ ...preview().cells, ...cells }).filter(
    ([column]) => column in preview().cells,
  );
  return section(
    "Sample card",
    hint("These cells are only for trying the template out."),
    rows.map(([column, text]) =>
      field(
        column,
        textBox(text, (typed) => show({ cells: { ...cells, [column]: typed } }), { live: true }),
        { key: column },
      ),
    ),
  );
}

/**
 * What clicking a problem does: it shows the card, and selects the box.
 * @param {Fault} fault
 */
function leadingTo({ ways, card = design.now.card }) {
  const [side, index, key, part] = /** @type {Way} */ (ways[0] ?? []);
  const isBox = (side === "boxes" || side === "back") && typeof index === "number";
  if (!side && card === design.now.card) return null;
  return () => {
    show({ card, ...(isBox && { side: /** @type {Side} */ (side) }) });
    select(isBox ? [index] : []);
    if (key === "stack" && typeof part === "number") design.set({ part });
  };
}

function verdict() {
  const { failure, misfits, isChecked } = design.now;
  const { problems, names, card, use } = preview();
  const here = new Set(problems.map(({ message }) => message));
  // What was found on this card's other side is told too. Its own side's problems are fresher.
  const others = misfits.filter(
    (each) => !here.has(each.message) && (isChecked || each.card !== card),
  );
  const all = failure.length > 0 ? failure : [...problems, ...others];
  const errors = all.filter(({ level }) => level === "error");
  const cards = new Set(misfits.filter(({ level }) => level === "error").map((each) => each.card));
  const isKnown = isChecked || use === "sample";
  let words = isKnown ? "Ready" : "Checking…";
  if (errors.length > 0) words = "Needs mending";
  const count = counted(names.length, "card");
  const tally = cards.size > 0 ? `${cards.size} of ${count}` : count;
  return h(
    "section",
    { class: "template-verdict" },
    h(
      "div",
      { class: `verdict ${errors.length > 0 ? "bad" : isKnown ? "good" : ""}` },
      h("strong", {}, failure.length > 0 ? "Can't be shown" : words),
      use !== "sample" && h("small", {}, tally),
    ),
    problemList([...errors, ...all.filter(({ level }) => level !== "error")], {
      action: leadingTo,
      extra: ({ code, columns = [] }) =>
        code === "unused-column" &&
        design.now.side === "boxes" &&
        columns.map((each) =>
          button(`Give "${each}" a box`, () => giveBox(each), { class: "mend" }),
        ),
    }),
  );
}

export function panel() {
  const index = selected().at(-1);
  const looked = inherited()[design.now.inherited];
  let content;
  if (index !== undefined) content = boxSection(index);
  else if (looked) content = inheritedSection(looked);
  else content = [section("Whole card", cardForm()), preview().use === "sample" && sampleSection()];
  return h(
    "div",
    { class: "panel template-panel" },
    h("div", {}, unsavedDeck(), deckNotes(), content),
    verdict(),
  );
}
