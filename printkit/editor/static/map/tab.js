// The Map tab: its frame, and what it does when it is shown or asked for.

import { documentKeys, fileBar } from "../files/bar.js";
import { ownFiles, project, words } from "../project.js";
import { frontTab, go } from "../tabs.js";
import { button, isTyping } from "../ui/controls.js";
import { isAsking } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { refresh } from "./checking.js";
import { changeDeal, setUpGame } from "./dealing.js";
import { generate, isSearching, searchingView } from "./generating.js";
import { fitMap, gridKey, gridView } from "./grid.js";
import { cancel } from "./hand.js";
import { panelView } from "./panel.js";
import { askReach, reach } from "./reach.js";
import { newMap } from "./replacing.js";
import { leaveTable, returnToTable } from "./resuming.js";
import { openCode } from "./sharing.js";
import { blankMap, doc, known, table } from "./state.js";
import { trayView } from "./tray.js";

/** @import { Tab, Wish } from "../tabs.js" */

/** @type {Promise<unknown> | null} Given once the tab has been shown or asked for. */
let started = null;
/** The file whose locks and view these are, which a reload from the disk leaves alone. */
let shownFile = /** @type {string | null} */ (null);

function follow() {
  refresh();
  if (reach.now.start) askReach();
}

function loaded() {
  table.set({ held: null, selected: null, deal: null });
  if (doc.name && doc.name === shownFile) return;
  shownFile = doc.name;
  table.set({ player: 0, spot: null, locks: [] });
  returnToTable();
  reach.set({ start: null, move: null });
  fitMap();
}

/** @param {ClipboardEvent} event */
function pasted(event) {
  const text = event.clipboardData?.getData("text") ?? "";
  const isOurs = frontTab() === "Map" && !isTyping(event) && !isAsking();
  if (isOurs && /^\s*pk/i.test(text)) openCode(text);
}

/** @param {boolean} resumes Whether to open the last map, as nothing else is wished for. */
async function start(resumes) {
  doc.addEventListener("load", loaded);
  doc.addEventListener("saved", () => (shownFile = doc.name));
  doc.addEventListener("travel", () => {
    cancel();
    changeDeal({ waits: false });
  });
  doc.addEventListener("change", follow);
  project.addEventListener("change", follow);
  addEventListener("paste", pasted);
  addEventListener("pagehide", leaveTable);
  if (await doc.resume(resumes ? ownFiles("map")[0] : undefined)) return refresh();
  doc.start(blankMap(ownFiles("tiles")[0] ?? words.default_game));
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
