// The Game tab: a game's file in forms, with samples of what it prints.

import { get, post } from "../api.js";
import { documentKeys, fileBar } from "../files/bar.js";
import { relist, ownFiles, words } from "../workspace.js";
import { joinIfAwaited } from "../project/adding.js";
import { go } from "../tabs.js";
import { button } from "../ui/controls.js";
import { toast, toastProblems } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { doc, isFitToSave, refresh, state } from "./game.js";
import { otherFaults, pagesView, showError } from "./pages.js";
import { offerStarts, startFromTiles, startsView } from "./starting.js";
import { dependents } from "./users.js";

/** @import { Tab, Wish } from "../tabs.js" */
/** @import { Forms } from "./types.js" */

const visit = new Part("game visit", { hasBegun: false });

async function loadForms() {
  if (state.now.forms) return;
  const answer = await get("game/forms");
  if (answer.ok) state.set({ forms: /** @type {Forms} */ (/** @type {unknown} */ (answer)) });
}

/** @param {string} name */
async function open(name) {
  await doc.open(name);
  state.set({ isStarting: !doc.isOpen, remarks: [], chosen: {} });
}

async function makeTiles() {
  if (!(await isFitToSave())) return;
  if (showError()) return toast("Mend the game first: tiles can't be read by it yet.", "error");
  if ((doc.unsaved || !doc.writable) && !(await doc.save())) return;
  const answer = await post("game/new-set", { name: doc.name });
  if (!answer.ok) return toastProblems(answer);
  await relist();
  joinIfAwaited(answer.name);
  await go("Tiles", { open: answer.name });
}

async function print() {
  if (!(await isFitToSave())) return;
  await go("Print", { open: ":game" });
}

/** A second click, while the first is at work, must not make a second set. */
let making = /** @type {Promise<unknown> | null} */ (null);
const makeTilesOnce = () => (making ??= makeTiles().finally(() => (making = null)));

function view() {
  const { forms, isStarting, remarks } = state.now;
  if (isStarting) return startsView();
  if (!forms || !doc.isOpen) return null;
  const bar = fileBar(
    doc,
    { startNew: offerStarts, newLabel: "New game", open },
    button("Make tiles for this game", makeTilesOnce),
    button("Print", print, { title: "A sample of everything in the game" }),
  );
  const noted = remarks.length > 0 && [
    problemList(remarks),
    h(
      "p",
      {},
      button("Got it", () => state.set({ remarks: [] })),
    ),
  ];
  return [bar, h("div", { class: "notice" }, otherFaults(), noted), pagesView()];
}

/** @param {Wish} wish */
async function grant({ open: name, fresh }) {
  if (!name && !fresh) return;
  visit.set({ hasBegun: true });
  if (!fresh && name === doc.name) return state.set({ isStarting: false });
  if (!(await doc.mayLeave())) return;
  // A set or a board is asked for when its game is written within it.
  const holders = [...ownFiles("tiles"), ...ownFiles("board")];
  if (name && !fresh && holders.includes(name)) return startFromTiles(name);
  // A built-in can't be edited, but it can be copied or given house rules.
  if (!name || (!fresh && words.games.includes(name))) return offerStarts();
  await (fresh ? startFromTiles(name, true) : open(name));
}

async function shown() {
  loadForms();
  dependents.refresh();
  if (visit.now.hasBegun) return refresh();
  visit.set({ hasBegun: true });
  await doc.resume(ownFiles("game")[0]);
  if (!doc.isOpen) offerStarts();
}

// A file that couldn't be opened at first is loaded once it has been mended.
doc.addEventListener("load", () => doc.state.loads === 1 && state.set({ isStarting: false }));

/** @type {Tab} */
export const gameTab = {
  doc,
  view,
  shown,
  async grant(wish) {
    await grant(wish);
    if (wish.page) state.set({ page: wish.page });
  },
  key: (event) => !state.now.isStarting && documentKeys(doc, event),
};
