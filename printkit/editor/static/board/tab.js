// The Board tab: paint a whole map, and see it as it will print.

import { documentKeys, fileBar } from "../files/bar.js";
import { isSame } from "../files/history.js";
import { doc as project, openUsual } from "../project/document.js";
import { firstOwn, workspace } from "../workspace.js";
import { frontTab, go } from "../tabs.js";
import { button, isTyping } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { forgetArt } from "./art.js";
import { gridKey, gridView, redrawArt, stage } from "./grid.js";
import { panelView } from "./panel.js";
import { askReach, reach } from "./scenario.js";
import { askForBoard, startBoard } from "./starting.js";
import { doc, known, refresh, table, wet } from "./state.js";

/** @import { Tab, Wish } from "../tabs.js" */

/** @type {Promise<unknown> | null} Given once the tab has been shown or asked for. */
let started = null;
/** The file whose view this is, which a reload from the disk leaves alone. */
let shownFile = /** @type {string | null} */ (null);
/** The columns and rows that the view was last fitted to. */
let fitted = "";

async function follow() {
  if (frontTab() !== "Board" || !doc.isOpen) return;
  await openUsual();
  if (reach.now.start) askReach();
  await refresh();
  const { terrains = [], features = [], size } = known.now.verdict;
  const { terrain, feature, tool } = table.now;
  const isSettled = wet.now.waiting.length === 0 && known.now.isReadable;
  if (isSettled && terrains.every(({ name }) => name !== terrain))
    table.set({ terrain: (terrains[1] ?? terrains[0]).name });
  const held = features.find(({ name }) => name === feature);
  if (isSettled && ((tool === "Line" && !held?.runs) || (tool === "Sides" && !held?.lies)))
    table.set({ tool: "Select" });
  // Hexes that are brushed on or off mustn't move the board from under the pointer.
  if (!fitted || (String(size) !== fitted && tool !== "Add" && tool !== "Erase")) stage.fit();
  fitted = String(size);
  redrawArt();
}

function loaded() {
  if (doc.name && doc.name === shownFile) return;
  [shownFile, fitted] = [doc.name, ""];
  known.set({ verdict: { problems: [] }, cells: new Map(), about: null, isReadable: false });
  table.set({ player: 0, spot: null, picked: null, rubs: false });
  reach.set({ start: null, move: null });
  forgetArt();
  // Deleting its file leaves no keys, which can't be painted on.
  if (isSame(doc.data, doc.how.blank)) startBoard();
}

/** @param {boolean} resumes Whether to find a board to show, as nothing else is wished for. */
async function start(resumes) {
  doc.addEventListener("load", loaded);
  doc.addEventListener("saved", () => (shownFile = doc.name));
  doc.addEventListener("change", follow);
  project.addEventListener("change", follow);
  workspace.addEventListener("change", follow);
  if (!(await doc.resume(resumes ? firstOwn("board") : undefined)) && resumes) await startBoard();
}

/** @param {Wish} wish */
async function grant({ open, fresh }) {
  await (started ??= start(!open && !fresh));
  if (open && open !== doc.name && (await doc.mayLeave())) await doc.open(open);
  else if (fresh && (await doc.mayLeave())) await askForBoard();
  if (!doc.isOpen && !doc.state.refused) await startBoard();
}

function sheetNotice() {
  const fact = h("strong", {}, `${doc.about.sheet} is shown as it is, and is never changed.`);
  const offer = button("Make a board file of it", doc.saveAs);
  return h(
    "div",
    { class: "notice" },
    h("p", {}, fact, " What you paint needs a file of its own. ", offer),
  );
}

/** @type {Tab} */
export const boardTab = {
  doc,
  view: () => [
    fileBar(
      doc,
      { startNew: askForBoard },
      button("Print", () => go("Print", { open: ":board" })),
    ),
    doc.about.sheet && sheetNotice(),
    h("div", { class: "work board-work" }, gridView(), panelView()),
  ],
  grant,
  shown: () => (started ? follow() : (started = start(true))),
  key(event) {
    if (documentKeys(doc, event) || isTyping(event)) return;
    if (!event.ctrlKey && !event.metaKey && !event.altKey) gridKey(event);
  },
};
