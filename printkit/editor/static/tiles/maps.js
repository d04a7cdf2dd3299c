// The saved maps that use the set: warned of before a save, renamed with it, and reported after.

import { post } from "../api.js";
import { documents } from "../files/document.js";
import { relist, project } from "../project.js";
import { frontTab, go } from "../tabs.js";
import { button, iconButton } from "../ui/controls.js";
import { toast } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { asking } from "./answers.js";
import { changesBetween, differsAsAWhole } from "./changes.js";
import { doc } from "./document.js";
import { inherited } from "./editing.js";
import { entriesOf, folded, nameOf } from "./set.js";

/** @import { Problem, TileSet } from "../types.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Change } from "./changes.js" */
/** @typedef {{name: string, tiles: string[], followed?: string[]}} Use A map, and its tiles. */
/** @typedef {{name: string, standing: "legal" | "illegal" | "broken", problem?: Problem}} Standing */
/** @typedef {{name: string, set: string, sentences: string[]}} Told What saving a set did to a map. */

/**
 * @typedef {object} Save
 * @property {string} name The set's file.
 * @property {Change[]} changes
 * @property {boolean} isSweeping Whether maps that use none of those tiles may have changed too.
 */

const SWEEPING = "The set's game, water or included sets";
const STANDINGS = { legal: "Legal", illegal: "Not legal", broken: "Broken" };
const LEVELS = { legal: "", illegal: "error", broken: "error" };

const part = new Part(
  "tiles maps",
  {
    /** The set as its file has it, which is what the maps were laid with. */
    saved: /** @type {{name: string | null, set: TileSet}} */ ({ name: null, set: doc.data }),
    uses: /** @type {Use[]} */ ([]),
    /** The saves that the maps have yet to follow, the earliest first. */
    owed: /** @type {Save[]} */ ([]),
    isFollowing: false,
    /** Why they couldn't. */
    failure: /** @type {Problem | null} */ (null),
    told: /** @type {Told[]} */ ([]),
    standings: /** @type {Standing[]} */ ([]),
  },
  ["owed", "failure", "told"],
);

const included = () => inherited.now.basis?.included ?? [];

const askUses = asking(
  "set-maps",
  () => {
    const { name, set } = part.now.saved;
    const names = entriesOf(set, included()).map(({ tile }) => nameOf(tile));
    return name && doc.writable ? { name, names: names.filter(Boolean) } : null;
  },
  ({ maps }, { name }) => maps && name === part.now.saved.name && part.set({ uses: maps }),
);
const askStandings = asking(
  "set-maps/standings",
  () => (part.now.told.length > 0 ? { maps: part.now.told.map(({ name }) => name) } : null),
  ({ maps }) => maps && part.set({ standings: maps }),
  // The same maps may be told of again, after their standings were forgotten.
  () => part.now.standings.length,
);

export function refreshMaps() {
  if (frontTab() !== "Tiles") return;
  askUses();
  askStandings();
}

/**
 * @param {Use} map
 * @param {readonly Change[]} changes
 */
const changesTo = (map, changes) => changes.filter(({ name }) => map.tiles.includes(name));

/**
 * @param {Use} map
 * @param {Save} save
 * @returns {Told}
 */
function toldOf(map, { name: set, changes, isSweeping }) {
  const sentences = changesTo(map, changes).flatMap(({ name, renamed, harm }) => {
    const hasFollowed = map.followed?.includes(name);
    return [
      renamed && `${hasFollowed ? "Followed" : "Could not follow"} ${name} to ${renamed}.`,
      harm && `Uses ${(hasFollowed && renamed) || name}, which ${harm}.`,
    ];
  });
  const all = [...sentences, isSweeping && "Its tile set has changed as a whole."];
  return { name: map.name, set, sentences: all.filter((each) => typeof each === "string") };
}

/**
 * A map that is being edited would otherwise bring the old names back when it is saved.
 * @param {Save} save
 * @param {readonly Use[]} maps
 */
function followInMapTab({ name, changes }, maps) {
  const map = documents.get("map");
  if (!map?.unsaved) return;
  const saved = maps.find((each) => each.name === map.name);
  const isOfTheSet = map.data.tileset === name;
  const followed = changes.filter((each) => isOfTheSet || saved?.followed?.includes(each.name));
  map.change(({ tiles = [] }) => {
    for (const tile of tiles)
      tile.name = followed.find((each) => folded(each) === folded(tile))?.renamed ?? tile.name;
  });
}

/** @param {Save} save */
async function followOne(save) {
  const { name, changes } = save;
  const renames = changes.flatMap(({ name: old, renamed }) =>
    renamed ? { old, new: renamed } : [],
  );
  const names = changes.map((each) => each.name);
  const { ok, maps, problems } = await post("set-maps/follow", { name, names, renames });
  if (!ok) return part.set({ failure: problems[0] });
  followInMapTab(save, maps);
  const news = /** @type {Use[]} */ (maps)
    .map((map) => toldOf(map, save))
    .filter(({ sentences }) => sentences.length > 0);
  const older = part.now.told.filter((each) => news.every((map) => map.name !== each.name));
  part.set({ owed: part.now.owed.slice(1), told: [...news, ...older], standings: [] });
  if (news.length > 0 && frontTab() !== "Tiles")
    toast(`Saving ${name} bears on your maps: see the Tiles tab.`, "warning");
}

async function follow() {
  if (part.now.isFollowing) return;
  part.set({ isFollowing: true, failure: null });
  while (part.now.owed.length > 0 && !part.now.failure) await followOne(part.now.owed[0]);
  part.set({ isFollowing: false });
  await relist();
  refreshMaps();
}

/** What an earlier save did may have been undone by this one. A map's standing is kept current. */
function stillOfNote() {
  const { told, standings } = part.now;
  const legal = standings.filter(({ standing }) => standing === "legal").map(({ name }) => name);
  return told.filter(({ name }) => !legal.includes(name)).map((map) => ({ ...map, sentences: [] }));
}

doc.addEventListener("load", () => {
  const uses = doc.name === part.now.saved.name ? part.now.uses : [];
  part.set({ saved: { name: doc.name, set: doc.data }, uses });
});
doc.addEventListener("saved", () => {
  const { saved: before, uses, owed } = part.now;
  const [name, set] = [doc.name ?? "", doc.data];
  // Under another name, the maps stay with the old file. Any of a file that it replaces are told.
  const isSameFile = name === before.name;
  const changes = isSameFile ? changesBetween(before.set, set, included()) : [];
  const isSweeping = !isSameFile || differsAsAWhole(before.set, set);
  part.set({ saved: { name, set }, uses: isSameFile ? uses : [], told: stillOfNote() });
  if (changes.length > 0 || isSweeping)
    part.set({ owed: [...owed, { name, changes, isSweeping }] });
  follow();
});
doc.addEventListener("change", refreshMaps);
project.addEventListener("change", refreshMaps);

/**
 * @param {string} name
 * @param {string} level
 * @param {...View} words
 */
function mapCard(name, level, ...words) {
  const open = button("Open", () => go("Map", { open: name }), { "aria-label": `Open ${name}` });
  const text = h("p", {}, h("strong", {}, name), words);
  return h("li", { key: name, class: `tiles-map ${level}` }, text, open);
}

function warnings() {
  const { saved, uses } = part.now;
  if (uses.length === 0 || !doc.unsaved) return [];
  const changes = changesBetween(saved.set, doc.data, included());
  const isSweeping = differsAsAWhole(saved.set, doc.data);
  return uses.flatMap((map) => {
    const own = changesTo(map, changes);
    const sentences = own.flatMap(({ name, renamed, harm }) => [
      renamed && `Will follow ${name} to ${renamed}. `,
      harm && `Uses ${name}, which ${harm}. `,
    ]);
    const level = isSweeping || own.some(({ harm }) => harm) ? "warning" : "note";
    const sweeping = isSweeping && `${SWEEPING} will change.`;
    return own.length > 0 || isSweeping ? mapCard(map.name, level, sentences, sweeping) : [];
  });
}

/** @param {Told} told */
function toldCard({ name, sentences }) {
  const { standing, problem } = part.now.standings.find((each) => each.name === name) ?? {};
  const verdict = standing && h("span", {}, h("b", {}, STANDINGS[standing]), " ", problem?.message);
  return mapCard(name, standing ? LEVELS[standing] : "note", sentences.join(" "), verdict);
}

/** @param {Problem} failure */
function failureCard({ message }) {
  const words = `The set is saved, but no map has followed it yet. ${message}`;
  return h("li", { class: "tiles-map error" }, h("p", {}, words), button("Try again", follow));
}

export function mapsView() {
  const { failure } = part.now;
  const told = part.now.told.filter(({ set }) => set === doc.name);
  const coming = warnings();
  const dismiss = () => part.set({ told: [], owed: failure ? [] : part.now.owed, failure: null });
  /** @type {(title: string, cards: View, extra?: View) => View} */
  const box = (title, cards, extra) =>
    h(
      "section",
      { class: "tiles-maps", role: "status", "aria-label": title },
      h("div", {}, h("h2", {}, title), extra),
      h("ul", {}, cards),
    );
  const cards = [failure && failureCard(failure), told.map(toldCard)];
  return [
    coming.length > 0 && box("Maps that saving will change", coming),
    (failure || told.length > 0) &&
      box("Maps since the save", cards, iconButton("close", "Dismiss", dismiss)),
  ];
}
