// The Tiles tab: shape a tile on the grid, and see it as it will print.

import { documentKeys, fileBar } from "../files/bar.js";
import { dependentsOf } from "../files/dependents.js";
import { followerOr } from "../files/opening.js";
import { openUsual } from "../project/document.js";
import { firstOwn, ownFiles } from "../workspace.js";
import { go } from "../tabs.js";
import { button } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { refresh } from "./answers.js";
import { doc } from "./document.js";
import { easelKey, easelView } from "./easel.js";
import { chosenEntry, game } from "./editing.js";
import { faultsView } from "./faults.js";
import { hexForm, tileForm } from "./forms.js";
import { listView } from "./list.js";
import { nameOf } from "./set.js";
import { setForm } from "./set_form.js";
import { sheetForm } from "./sheet.js";
import { askForSet, startSet, usualGame } from "./starting.js";
import { tokensForm } from "./tokens.js";

/** @import { Tab, Wish } from "../tabs.js" */

const part = new Part("tiles tab", { hasBegun: false });
const dependents = dependentsOf(doc);

function printButtons() {
  const entry = chosenEntry();
  const only = entry && nameOf(entry.tile) ? [nameOf(entry.tile)] : [];
  const printOne = () => go("Print", { open: ":tiles", only });
  return [
    button("Print this tile", printOne, { disabled: only.length === 0 }),
    button("Print", () => go("Print", { open: ":tiles" })),
  ];
}

function panel() {
  const [entry, rules] = [chosenEntry(), game()];
  const ofTile = entry && rules && [tileForm(entry, rules), hexForm(entry, rules)];
  // What comes and goes is kept below the forms, so that it moves none of them.
  return h(
    "aside",
    { class: "panel tiles-panel" },
    h("div", { class: "tiles-forms" }, ofTile, setForm(), tokensForm(), sheetForm()),
    h("div", { class: "tiles-news" }, faultsView(), dependents.view()),
  );
}

async function begin() {
  part.set({ hasBegun: true });
  if (!(await doc.resume(firstOwn("tiles")))) await startSet(usualGame());
}

/** @param {Wish} wish With a game file to open, a set is started for that game. */
async function grant({ open, fresh }) {
  if (!open && !fresh) return;
  if (!part.now.hasBegun) doc.resume();
  part.set({ hasBegun: true });
  if ((!fresh && open === doc.name) || !(await doc.mayLeave())) return;
  if (open && (fresh || ownFiles("game").includes(open))) await startSet(open);
  else if (open) await doc.open(open);
  else if (!(await askForSet()) && !doc.isOpen) await begin();
}

/** @type {Tab} */
export const tilesTab = {
  doc,
  view: () => [
    fileBar(doc, { startNew: askForSet }, printButtons()),
    h("div", { class: "work tiles-work" }, listView(), easelView(), panel()),
  ],
  shown() {
    openUsual();
    if (!part.now.hasBegun) return begin();
    // A set may have been made for the spreadsheet that is shown.
    const follower = followerOr(doc.name ?? "");
    if (doc.name && follower !== doc.name && !doc.unsaved) doc.open(follower);
    refresh();
    dependents.refresh();
  },
  key: (event) => documentKeys(doc, event) || easelKey(event),
  grant,
};
