// The Map tab: its frame, and what it does when it is shown or asked for.

import { documentKeys, fileBar } from "../files/bar.js";
import { ownFiles, workspace, words } from "../workspace.js";
import { frontTab, go } from "../tabs.js";
import { button, isTyping } from "../ui/controls.js";
import { isAsking } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { refresh } from "./checking.js";
import { setUpGame } from "./dealing.js";
import { generate, isSearching, searchingView } from "./generating.js";
import { fitMap, gridKey, gridView } from "./grid.js";
import { cancel } from "./hand.js";
import { panelView } from "./panel.js";
import { newMap } from "./replacing.js";
import { askReach, reach } from "./scenario.js";
import { openCode } from "./sharing.js";
import { blankMap, doc, known, table } from "./state.js";
import { trayView } from "./tray.js";

/** @import { Tab, Wish } from "../tabs.js" */

/** @type {Promise<unknown> | null} Given once the tab has been shown or asked for. */
let started = null;
/** The file whose locks and view these are, which a reload from the disk leaves alone. */
let shownFile = /** @type {string | null} */ (null);
/** The deal of a saved map, which goes on if the file is read again by itself. */
let savedDeal = /** @type {import("./types.js").Deal | null} */ (null);

function follow() {
  savedDeal = doc.unsaved ? null : doc.notes.deal;
  refresh();
  if (reach.now.start) askReach();
}

function loaded() {
  cancel();
  if (doc.name && doc.name === shownFile) return doc.note({ deal: savedDeal });
  shownFile = doc.name;
  known.set({ about: null, verdict: { ok: true, problems: [] } });
  table.set({ player: 0, spot: null, locks: [] });
  reach.set({ start: null, move: null });
  fitMap();
}

/** @param {ClipboardEvent} event */
function pasted(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const isInBox = event.target instanceof Element && event.target.matches(".map-code");
  const isOurs = frontTab() === "Map" && (isInBox || !isTyping(event)) && !isAsking();
  if (isOurs && /\bpk[\dil]/i.test(text)) openCode(text);
}

/** @param {boolean} resumes Whether to open the last map, as nothing else is wished for. */
async function start(resumes) {
  doc.addEventListener("load", loaded);
  doc.addEventListener("saved", () => (shownFile = doc.name));
  doc.addEventListener("travel", cancel);
  doc.addEventListener("change", follow);
  workspace.addEventListener("change", follow);
  addEventListener("paste", pasted);
  if (doc.isOpen) {
    // It has outlasted a reload of the page, and so have its locks.
    shownFile = doc.name;
    follow();
    return fitMap();
  }
  const [first] = resumes ? ownFiles("map") : [];
  if (!first) return doc.start(blankMap(ownFiles("tiles")[0] ?? words.default_game));
  await doc.open(first);
  return refresh();
}

/** @param {Wish} wish */
async function grant({ open, fresh, generate: generates }) {
  await (started ??= start(!open && !fresh));
  const isOpen = open === doc.name;
  if (open && !isOpen && (await doc.mayLeave())) await doc.open(open);
  else if (fresh && (await doc.mayLeave())) await newMap();
  if (generates) await generate();
}

function view() {
  const actions = [
    Boolean(known.now.offer?.deals.length) && button("Set up a game", setUpGame),
    button("Generate", generate),
    button("Print", () => go("Print", { open: ":map" }), { class: "map-shortcut" }),
  ];
  return [
    fileBar(doc, { startNew: newMap }, actions),
    h("div", { class: "work map-work" }, trayView(), gridView(), panelView()),
    searchingView(),
  ];
}

/** @type {Tab} */
export const mapTab = {
  doc,
  view,
  grant,
  shown: () => (started ??= start(true)),
  key(event) {
    if (isSearching() || documentKeys(doc, event) || isTyping(event)) return;
    if (!event.ctrlKey && !event.metaKey && !event.altKey) gridKey(event);
  },
};
