// The Template tab: designing the look of a deck's cards, on the cards themselves.

import { get } from "../api.js";
import { documentKeys, fileBar } from "../files/bar.js";
import { doc as project, openUsual } from "../project/document.js";
import { fileChoices, ownFiles, workspace } from "../workspace.js";
import { frontTab } from "../tabs.js";
import { button, choice, field, hint, isTyping } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { h } from "../ui/view.js";
import { copy, duplicate, nudge, paste, remove, reorder } from "./actions.js";
import { doubtCheck, refresh } from "./asking.js";
import { canvas, page } from "./canvas.js";
import { designFor, handOver, listTemplates, open, showOn, startNew } from "./decks.js";
import { boxes, design, doc, select, selected } from "./design.js";
import { cancelDrag } from "./gestures.js";
import { tray } from "./layers.js";
import { panel } from "./panel.js";

/** @import { Tab, Wish } from "../tabs.js" */
/** @import { Forms, Pair } from "./types.js" */

let hasStarted = false;
let drawn = { data: doc.data, name: doc.name };

async function loadForms() {
  const answer = design.now.forms ? null : await get("template/forms");
  if (answer?.ok) design.set({ forms: /** @type {Forms} */ (/** @type {unknown} */ (answer)) });
  return Boolean(design.now.forms);
}

function redrawCard() {
  doubtCheck();
  if (doc.name && frontTab() === "Template") refresh();
}

doc.addEventListener("load", async () => {
  const name = doc.name ?? "";
  // The same file comes again when it has changed on disk.
  if (name !== drawn.name) design.set({ preview: null, misfits: [], selected: [], inherited: -1 });
  if (design.now.deckFor === name) return listTemplates();
  design.set({ deck: "", side: "boxes" });
  const { deck = "" } = await get("template/deck", { name });
  if (name === doc.name) showOn(deck);
});
doc.addEventListener("change", () => {
  if (doc.data === drawn.data && doc.name === drawn.name) return;
  drawn = { data: doc.data, name: doc.name };
  design.set({ deckFor: doc.name ?? "" });
  redrawCard();
});
workspace.addEventListener("change", () => {
  redrawCard();
  if (doc.name && frontTab() === "Template") listTemplates();
});

// It may give the deck another size or shape.
project.addEventListener("load", redrawCard);

async function shown() {
  openUsual();
  const isFirst = !hasStarted;
  hasStarted = true;
  if (doc.name) {
    refresh();
    listTemplates();
  }
  if ((await loadForms()) && isFirst) await doc.resume(ownFiles("template")[0]);
}

/** @param {Wish} wish */
async function grant(wish) {
  if (!hasStarted) doc.resume();
  hasStarted = true;
  if (!(await loadForms())) return;
  if (wish.deck) await designFor(wish.deck, wish.column);
  else if (wish.open && wish.open === doc.name) return;
  else if (await doc.mayLeave()) await (wish.open ? open(wish.open) : startNew());
}

/** @type {Record<string, Pair | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {KeyboardEvent} event
 * @returns {(() => unknown) | undefined}
 */
function actionOf({ key, ctrlKey, metaKey, shiftKey, altKey, repeat }) {
  const arrow = ARROWS[key];
  const step = shiftKey ? 5 : altKey ? 0.1 : 0.5;
  if (arrow && selected().length > 0)
    return () => nudge([arrow[0] * step, arrow[1] * step], repeat);
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions =
    ctrlKey || metaKey
      ? {
          c: String(getSelection()) ? undefined : copy,
          v: () => paste(),
          d: duplicate,
          a: () => select([...boxes().keys()]),
        }
      : {
          Delete: remove,
          Backspace: remove,
          Escape: () => select([]),
          "]": () => reorder(1),
          "[": () => reorder(-1),
          PageDown: () => page(1),
          PageUp: () => page(-1),
        };
  return actions[key];
}

/** @param {KeyboardEvent} event */
function key(event) {
  if (!design.now.preview || (event.key === "Escape" && cancelDrag())) return;
  const isInHeader = event.target instanceof Element && event.target.closest("header");
  if (documentKeys(doc, event) || isTyping(event) || (isInHeader && event.key in ARROWS)) return;
  const action = actionOf(event);
  if (action) event.preventDefault();
  action?.();
}

function welcome() {
  const decks = choice([["", "Choose a deck…"], ...fileChoices("cards")], "", designFor);
  const templates = choice([["", "Choose a template…"], ...ownFiles("template")], "", (name) =>
    open(name),
  );
  return h(
    "div",
    { class: "template-welcome" },
    h("strong", {}, "Design your cards' look"),
    hint("A template says where each column goes on a card, and how it looks."),
    field("Start from the look that a deck has now", decks),
    ownFiles("template").length > 0 && field("Open", templates),
    button("New template", () => grant({ fresh: true }), { class: "primary" }),
    problemList(doc.problems),
  );
}

function deckBar() {
  const { deck, templates } = design.now;
  const options = templates.map(({ name, use }) => [
    name,
    use === "back" ? `${name} (back)` : name,
  ]);
  const isAmong = templates.some(({ name }) => name === doc.name);
  /** @param {string} name */
  const change = async (name) => (await doc.mayLeave()) && open(name, deck);
  return [
    isAmong &&
      options.length > 1 &&
      h("label", { class: "template-on" }, "Design", choice(options, doc.name, change)),
    h(
      "label",
      { class: "template-on" },
      "Show on",
      choice([["", "A sample card"], ...fileChoices("cards")], deck, showOn),
    ),
    button("Edit the cards", () => handOver("Cards"), { disabled: !deck }),
    button("Print", () => handOver("Print"), { disabled: !deck }),
  ];
}

function view() {
  const { forms, preview, failure } = design.now;
  if (!forms) return null;
  if (!doc.name) return welcome();
  return [
    fileBar(doc, { startNew, newLabel: "New template", open: (name) => open(name) }, deckBar()),
    preview
      ? h("div", { class: "work template-work" }, tray(), canvas(), panel())
      : problemList(failure),
  ];
}

/** @type {Tab} */
export const templateTab = {
  doc,
  view,
  shown,
  key,
  grant,
  prints: () => (doc.name ? design.now.deck : ""),
};
