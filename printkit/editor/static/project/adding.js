// Adding parts to the project: new things, the folder's files, built-ins, and what is dropped.

import { get } from "../api.js";
import { documents } from "../files/document.js";
import { followerOr } from "../files/opening.js";
import { chooseFiles } from "../files/uploads.js";
import { openUploads } from "../files/dropping.js";
import { asText, valueAt } from "../keys.js";
import { fileChoices, filesOf, folderOf, isWithin, ownFiles } from "../workspace.js";
import { frontTab, go, tabFor } from "../tabs.js";
import { button, choice, glyph, hint } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { addParts, doc, fileOf, hasProject, indexFor, opened } from "./document.js";
import { partFor, partOf, parts, setOfPart, settingOf } from "./document.js";

/** @import { Upload } from "../files/uploads.js" */
/** @import { Keys } from "../keys.js" */
/** @import { Wish } from "../tabs.js" */

/**
 * Work that has no file yet, and joins the project once it has one.
 * @typedef {object} Joiner
 * @property {number} loads Tells it from later documents of its kind.
 * @property {string} label
 * @property {Keys} settings Those that its part will have.
 * @property {string} [replaces] The spreadsheet or built-in whose place it takes.
 */

const KINDS = ["booklet", "pdf", "board", "map", "tiles", "cards"];
/** @type {[label: string, kind: string, glyph: string, starter?: string, settings?: Keys][]} */
const NEW = [
  ["New board", "board", "M3 5h18v14H3zM8 9l2.5-1.5L13 9v3l-2.5 1.5L8 12zM13 12l2.5 1.5V17"],
  ["New tiles", "tiles", "M12 3l8 4.5v9L12 21l-8-4.5v-9z"],
  ["New cards", "cards", "M9 3h11v15H9zM6 6H4v15h11"],
  [
    "New counters",
    "cards",
    "M4 4h16v16H4zM8 8h8v5H8zM8 8l8 5M16 8l-8 5M8 16.5h8",
    "counters",
    { backs: "long-edge" },
  ],
  [
    "New rules",
    "booklet",
    "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
    "rules",
  ],
  ["New aid", "booklet", "M5 3h14v18H5zM5 9h14M5 15h14M11 9v12", "aid"],
];

// The deck that is made of a spreadsheet takes these over from its part.
const NOW_ITS_OWN = { size: undefined, shape: undefined, sheet: undefined };

const waiting = new Part(
  "joining",
  {
    joiners: /** @type {Record<string, Joiner>} */ ({}),
    /** Whether New tiles has led to a new game, whose tiles are yet to be made. */
    awaitsTiles: false,
  },
  ["joiners", "awaitsTiles"],
);

/** @param {string} kind */
export function joinerOf(kind) {
  const joiner = waiting.now.joiners[kind];
  return hasProject() && joiner?.loads === documents.get(kind)?.state.loads ? joiner : undefined;
}

/** @type {(kind: string, joiner?: Joiner) => void} */
const setJoiner = (kind, joiner) =>
  waiting.set({ joiners: { ...waiting.now.joiners, [kind]: /** @type {Joiner} */ (joiner) } });

/**
 * Turns to the tab for that kind. If work with no file of its own starts there, it is to join the project.
 * @type {(kind: string, wish: Wish, joiner: Omit<Joiner, "loads">) => Promise<void>}
 */
async function startJoining(kind, wish, joiner) {
  const [tab, other] = [tabFor(kind), documents.get(kind)];
  if (!tab || !other) return;
  const before = other.state.loads;
  await go(tab, wish);
  if (kind === "tiles") waiting.set({ awaitsTiles: frontTab() === "Game" });
  const { loads, writable } = other.state;
  if (frontTab() !== tab) return;
  if (loads !== before && !writable) setJoiner(kind, { ...joiner, loads });
}

/** @param {string} name The tile set that has just been made for a game. */
export function joinIfAwaited(name) {
  if (waiting.now.awaitsTiles && hasProject() && !partFor(name)) addParts(partOf(name));
  waiting.set({ awaitsTiles: false });
}

export function joinOnceSaved() {
  for (const other of documents.values())
    other.addEventListener("saved", () => {
      const [joiner, name] = [joinerOf(other.kind), other.name];
      if (!joiner || !name) return;
      setJoiner(other.kind);
      const index = indexFor(joiner.replaces);
      if (index >= 0)
        setOfPart(index, { ...(other.kind === "cards" && NOW_ITS_OWN), ...partOf(name) });
      else if (!partFor(name)) addParts(partOf(name, joiner.settings));
    });
}

/** The user's files that could be parts and aren't. One that another is read with is part of that. */
function leftOut() {
  const used = filesOf("tiles", "cards", "board").flatMap(({ uses }) => uses);
  const home = folderOf(doc.name ?? "");
  return ownFiles(...KINDS).filter(
    (name) => !partFor(name) && !used.includes(name) && isWithin(name, home),
  );
}

/**
 * Adds what has been dropped on the project's screen.
 * @param {Upload[]} brought
 * @returns {boolean} Whether it was the project's to take.
 */
export function takeFiles(brought) {
  if (!hasProject() || brought.some(({ kind }) => kind === "project")) return false;
  const [folder, ...others] = new Set(brought.map(({ name }) => folderOf(name)));
  // Loose pictures land in art, and are for cards to use.
  const isDeck =
    brought.every(({ kind }) => kind === "picture") && !others.length && !/(^|\/)art$/.test(folder);
  const names = brought.map(({ name }) => followerOr(name));
  const added = isDeck ? [folder] : leftOut().filter((name) => names.includes(name));
  addParts(...added.filter((name) => name && !partFor(name)).map((name) => partOf(name)));
  return isDeck || brought.some(({ kind }) => KINDS.includes(kind));
}

/** New things that were started here, and have yet to be saved. */
export const joinersView = () =>
  [...documents.keys()].map((kind) => {
    const [joiner, tab] = [joinerOf(kind), tabFor(kind)];
    if (!joiner || !tab || (joiner.replaces && !documents.get(kind)?.unsaved)) return null;
    const words = [h("strong", {}, joiner.label), hint("It joins the project once it is saved.")];
    return h(
      "li",
      { key: kind, class: "part-add" },
      words,
      button("Save it", () => documents.get(kind)?.save(), { class: "primary" }),
      button("Go back to it", () => go(tab)),
    );
  });

/** All that a part may be. */
export function sourceChoices() {
  const [own, builtIn] = fileChoices(...KINDS);
  const folders = [...new Set(ownFiles("picture").map(folderOf))].filter(Boolean);
  return [own, { group: "Folders of pictures", options: folders }, builtIn];
}

/** Two of an aid's pages fit a sheet of the project's paper. */
async function aidSettings() {
  const { size } = await get("project/half-sheet", { paper: asText(valueAt(doc.data, "paper")) });
  return size ? { size } : {};
}

export function addView() {
  const news = NEW.map(([label, kind, d, starter, settings = {}]) =>
    button([glyph(d), label], async () =>
      startJoining(
        kind,
        { fresh: true, starter },
        { label, settings: starter === "aid" ? await aidSettings() : settings },
      ),
    ),
  );
  const options = [["", "Add what you have…"], ...sourceChoices()];
  /** @param {string} name */
  const add = (name) => name && addParts(partOf(followerOr(name)));
  const browse = async () =>
    openUploads(await chooseFiles(["booklet", "pdf", "table", "yaml"], true));
  return h(
    "li",
    { key: "add", class: "part-add" },
    h("strong", {}, "Add a part"),
    h("div", { class: "part-news" }, news),
    choice(options, "", add, { "aria-label": "Add what you have" }),
    button("Add a file from elsewhere", browse),
  );
}

export function offersView() {
  const names = leftOut().slice(0, 12);
  const offers = names.map((name) => button(`Add ${name}`, () => addParts(partOf(name))));
  return names.length > 0 && h("div", { class: "chips" }, hint("Not in the project:"), offers);
}

/**
 * Opens a part where it is edited. A bare spreadsheet is shown as the project would read it.
 * @param {number} index
 * @param {string} kind
 */
export function openPart(index, kind) {
  const part = parts()[index];
  const [open, tab] = [fileOf(part), tabFor(kind)];
  if (tab && joinerOf(kind)?.replaces === open && documents.get(kind)?.unsaved) return go(tab);
  opened.set({ index });
  const given = Object.keys(NOW_ITS_OWN).flatMap((key) => {
    const value = settingOf(part, key);
    return value ? [[key, value]] : [];
  });
  const joiner = { label: `Your changed copy of ${open}`, settings: {}, replaces: open };
  return startJoining(kind, { open, keys: Object.fromEntries(given) }, joiner);
}
