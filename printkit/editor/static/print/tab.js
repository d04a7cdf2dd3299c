// The Print tab: choose what to print and how, page through the real sheets, and get the files.

import { documents } from "../files/document.js";
import { openUsual } from "../project/document.js";
import { workspace } from "../workspace.js";
import { frontTab } from "../tabs.js";
import { button, hint, isTyping, section } from "../ui/controls.js";
import { isChanged, settingsView } from "../ui/settings.js";
import { h } from "../ui/view.js";
import { calibrationView } from "./calibration.js";
import { changesView, delivery, deliveryView, receiptView, warningsView } from "./delivery.js";
import { isUntitled, sourceOf } from "./documents.js";
import { foldedSection } from "./folded.js";
import {
  applies,
  choose,
  controls,
  dismissCleared,
  followFiles,
  followWork,
  form,
  selection,
  selectionEvents,
  piecesSection,
  reset,
  setTicked,
  setValue,
  setValues,
  start,
  valuesInForce,
} from "./selection.js";
import { contents, piecesView } from "./pieces.js";
import { preview, refresh, sheetView, stripView, turnTo } from "./preview.js";
import { asForProject, projectView } from "./project.js";
import { sourcesView } from "./sources.js";

/** @import { Tab, Wish } from "../tabs.js" */
/** @import { Section } from "./selection.js" */

const isStarted = () => form.now.sections.length > 0;

function update() {
  if (frontTab() !== "Print" || !isStarted()) return;
  followWork();
  followFiles();
  refresh();
}

async function shown() {
  // A remedy for one of its parts is written to it.
  openUsual();
  await start();
  // The same listener is only ever added once.
  for (const doc of documents.values()) doc.addEventListener("change", update);
  update();
}

workspace.addEventListener("change", () => frontTab() === "Print" && shown());
selectionEvents.addEventListener("change", () => {
  delivery.set({ receipt: null });
  update();
});

/** @param {Wish} wish */
async function grant({ open, along = [], only, changed, keys }) {
  await start();
  if (!isStarted()) return;
  const ticked = only?.length ? only : null;
  contents.set({ search: "" });
  preview.set({ page: 0 });
  const doc = open && isUntitled(open) && documents.get(open.slice(1));
  if (open) choose([doc ? sourceOf(doc) : open, ...along], ticked);
  else if (ticked) setTicked(ticked);
  if (changed || keys) setValues({ ...keys, changed });
}

/** @param {Section} section */
function rarerSection({ title, controls: own }) {
  const hasProfile = own.some(({ kind }) => kind === "printer");
  return foldedSection(title, own, hasProfile && calibrationView());
}

function otherWays() {
  // The ticks have this setting's own name, so its box for text needs another.
  const own = (piecesSection()?.controls ?? []).map((each) =>
    each.name === "only" ? { ...each, label: "Pick by rule" } : each,
  );
  return foldedSection("Other ways to choose", own);
}

function settingsPanel() {
  const values = valuesInForce();
  const [usual, ...rarer] = form.now.sections.filter((each) => each !== piecesSection());
  const disabled = !controls().some((each) => isChanged(each, values));
  const offered = usual.controls
    .filter(applies)
    .filter(({ name }) => name !== "no_expansion" || contents.now.has_tiles)
    .map(asForProject);
  return h(
    "aside",
    { class: "panel print-settings" },
    deliveryView(),
    section(usual.title, settingsView(offered, values, setValue, contents.now.project)),
    projectView(),
    warningsView(),
    rarer.map(rarerSection),
    h("section", {}, button("Reset every setting", reset, { disabled })),
  );
}

function notices() {
  const cleared = Object.values(selection.now.cleared);
  const gone = h(
    "div",
    { class: "print-notice" },
    h("p", {}, cleared.join(" ")),
    button("OK", dismissCleared),
  );
  return h("div", { class: "notice" }, cleared.length > 0 && gone);
}

function view() {
  if (!isStarted() || selection.now.sources.length === 0)
    return workspace.stopped && hint("The editor has stopped. Start it again.");
  return [
    notices(),
    h(
      "div",
      { class: "print-work" },
      h(
        "aside",
        { class: "panel print-what" },
        sourcesView(),
        changesView(),
        piecesView(),
        otherWays(),
      ),
      h(
        "div",
        { class: "print-middle" },
        receiptView(),
        h("div", { class: "print-pages" }, stripView(), sheetView()),
      ),
      settingsPanel(),
    ),
  ];
}

/** @param {KeyboardEvent} event */
function key(event) {
  const isOnTabs = event.target instanceof Element && event.target.matches("[role=tab]");
  const by = Number(event.key === "ArrowRight") - Number(event.key === "ArrowLeft");
  if (by && !isOnTabs && !isTyping(event)) turnTo(preview.now.page + by);
}

/** @type {Tab} */
export const printTab = { view, shown, grant, key };
