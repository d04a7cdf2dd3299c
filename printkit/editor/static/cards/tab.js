// The Cards tab: a deck's table and settings, beside its cards as they will print.

import { documentKeys, fileBar } from "../files/bar.js";
import { doc as project, openUsual } from "../project/document.js";
import { workspace } from "../workspace.js";
import { frontTab, go } from "../tabs.js";
import { button, tick } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { chartsView } from "./charts.js";
import { bareFile, doc, isShowing, learnWords, open, resume, shownFile, startNew } from "./deck.js";
import { giveByTitle } from "./pictures.js";
import { followView, previewView, revealCard } from "./preview.js";
import { asItsPart, hasBacks } from "./project.js";
import { read, seen, showBacks } from "./reading.js";
import { settingsView } from "./settings.js";
import { activeCard, backToTheTop, sheet } from "./sheet.js";
import { tableView } from "./table.js";
import { focusTable } from "./typing.js";

/** @import { Tab } from "../tabs.js" */
/** @import { Deck } from "./types.js" */

const PANES = ["Table", "Deck settings"];

const part = new Part("cards tab", {
  pane: PANES[0],
  showsCharts: false,
  /** Whether anything has been asked for yet, and whether it has come. */
  stage: /** @type {"unused" | "opening" | "open"} */ ("unused"),
  /** What was last sent to be read. */
  asked: /** @type {{data: Deck, name: string | null, stamp: string} | null} */ (null),
});

/** Has the deck read again, if it or any file has changed. */
async function refresh() {
  const { stage, asked } = part.now;
  const stamp = JSON.stringify([
    workspace.stamp,
    workspace.stopped,
    project.data,
    asItsPart(),
    hasBacks(),
  ]);
  const now = { data: doc.data, name: doc.name, stamp };
  const isSame = asked?.data === now.data && asked.name === now.name && asked.stamp === now.stamp;
  if (stage !== "open" || frontTab() !== "Cards" || isSame) return;
  part.set({ asked: now });
  const wasShown = activeCard() >= 0;
  await Promise.all([read(), learnWords()]);
  if (!seen.now.reading?.tables[sheet.now.table]) sheet.set({ table: 0 });
  // A row that has just become a card has one to show.
  if (!wasShown || sheet.now.typing) queueMicrotask(revealCard);
  followView();
}

doc.addEventListener("load", () => part.set({ asked: null }));
doc.addEventListener("change", refresh);
project.addEventListener("change", refresh);
workspace.addEventListener("change", refresh);

/** @param {() => unknown} load */
async function change(load) {
  if (part.now.stage === "unused") part.set({ stage: "opening" });
  await Promise.all([load(), openUsual()]);
  part.set({ stage: "open", pane: PANES[0] });
  backToTheTop();
  refresh();
}

/** @param {string} [starter] */
async function begin(starter) {
  await change(() => startNew(starter));
  focusTable();
}

/** @type {(name: string, keys?: Record<string, any>) => Promise<void>} */
const show = (name, keys) => change(() => open(name, keys));

/** Its number picks it, unless a column gives other numbers or several tabs have the same. */
function printCard() {
  const { cards = [], tables = [] } = seen.now.reading ?? {};
  const index = activeCard();
  const { name } = cards[index];
  const isShared = cards.some((card, n) => n !== index && card.name === name);
  const isNumbered =
    tables.length === 1 && !tables[0].columns.some(({ heading }) => /^number$/i.test(heading));
  const number = cards.slice(0, index + 1).filter(({ count }) => count).length;
  go("Print", {
    open: ":cards",
    only: [isShared && isNumbered ? String(number) : name],
  });
}

function bar() {
  const card = seen.now.reading?.cards[activeCard()];
  return fileBar(
    doc,
    { startNew: begin, newLabel: "New deck", open: show, name: shownFile() },
    button("New counters", async () => (await doc.mayLeave()) && begin("counters")),
    tick("Show the backs", seen.now.backs, showBacks),
    button("Design the look", () => go("Template", { deck: ":cards" })),
    button("Print this card", printCard, { disabled: !card?.count }),
    button("Print", () => go("Print", { open: ":cards" })),
  );
}

function editor() {
  const { pane } = part.now;
  const panes = PANES.map((name) =>
    button(name, () => part.set({ pane: name }), { "aria-pressed": String(name === pane) }),
  );
  const charts = tick("Show charts", part.now.showsCharts, (on) => part.set({ showsCharts: on }));
  return h(
    "div",
    { class: "cards-editor" },
    h("div", { class: "cards-panes" }, panes, charts),
    h("div", { class: "cards-pane", hidden: pane !== PANES[0] }, tableView()),
    pane === PANES[1] && settingsView(),
    part.now.showsCharts && chartsView(),
  );
}

/** @type {Tab} */
export const cardsTab = {
  doc,
  takePictures: giveByTitle,
  view: () =>
    part.now.stage === "open" && [
      bar(),
      h("div", { class: "cards-work" }, editor(), previewView()),
    ],
  shown: () => (part.now.stage === "unused" ? change(resume) : refresh()),
  key: (event) => event.defaultPrevented || documentKeys(doc, event),
  async grant({ open: name, fresh, starter, keys }) {
    if (!name && !fresh) return;
    // A newer copy of the spreadsheet that the deck follows is no reason to leave the deck.
    if (name && doc.isOpen && isShowing(name) && !(keys && bareFile())) return;
    if (part.now.stage === "unused") part.set({ stage: doc.isOpen ? "open" : "opening" });
    if (await doc.mayLeave()) await (name ? show(name, keys) : begin(starter));
  },
};
