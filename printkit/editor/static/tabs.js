// Which job is in front, and how one job hands over to another.

import { shareDraftsWith } from "./files/drafts.js";
import { Part } from "./ui/state.js";

/** @import { View } from "./ui/view.js" */
/** @typedef {"Start" | "Map" | "Board" | "Tiles" | "Cards" | "Template" | "Game" | "Rules" | "Print"} TabName */

/**
 * @typedef {object} Tab
 * @property {import("./files/document.js").Document<any, any>} [doc] What is edited in it.
 * @property {() => View} view Its content, from the state. This must change nothing.
 * @property {() => string} [prints] The file that Print should turn to, if not its document.
 * @property {() => unknown} [shown] Called when it comes to the front.
 * @property {(event: KeyboardEvent) => unknown} [key]
 * @property {(files: string[]) => unknown} [takePictures] Those dropped while it is in front.
 * @property {(brought: import("./files/uploads.js").Upload[]) => boolean} [takeFiles] The same
 *   for files of any kind. Unless it says that it has taken them, they go their usual way.
 * @property {(wish: Wish) => unknown} [grant] Does what another job has asked of it.
 */

/**
 * @typedef {object} Wish
 * @property {string} [open] A file to open, or in Print what to print. There, a document's kind
 *   after a colon, as in ":map", stands for the one being edited.
 * @property {string[]} [along] In Print, what to print with it.
 * @property {boolean} [fresh] Start a new map, board, set, deck, template, game or booklet.
 * @property {string} [starter] With that, which of the tab's samples to start from.
 * @property {Record<string, any>} [keys] The settings to read a bare spreadsheet or a booklet with.
 * @property {number} [line] In Rules, the line to select.
 * @property {boolean} [changed] In Print, whether to print only what has changed.
 * @property {boolean} [generate] In Map, offer to generate one.
 * @property {string} [page] In Game, the key whose page is to be shown.
 * @property {string[]} [only] In Print, just the pieces with these names.
 * @property {string} [deck] In Template, the deck whose cards are to be shown and given the look.
 *   ":cards" stands for the one being edited.
 * @property {string} [column] With that, one of its columns to give a box.
 */

/** @type {Map<TabName, Tab>} */
export const tabs = new Map();
const front = new Part(
  "tabs",
  { name: /** @type {TabName | ""} */ (""), visited: /** @type {TabName[]} */ ([]) },
  ["visited"],
);

export const frontTab = () => front.now.name;

/** The tabs that have been in front since something was chosen in Print, the latest first. */
export const visitedTabs = () => front.now.visited;

export const forgetVisits = () => front.set({ visited: [] });

export const frontDocument = () => (front.now.name ? tabs.get(front.now.name)?.doc : undefined);

/** @param {string} kind Of a file. */
export const tabFor = (kind) => [...tabs].find(([, { doc }]) => doc?.kind === kind)?.[0];

/**
 * @param {TabName} name
 * @param {Wish} [wish]
 */
export async function go(name, wish) {
  const tab = tabs.get(name);
  front.set({ name, visited: [...new Set([name, ...visitedTabs()])] });
  shareDraftsWith(tab?.doc);
  history.replaceState(null, "", `#${name.toLowerCase()}`);
  // What is wished for comes first, so that the tab doesn't start on something else.
  const granted = wish && tab?.grant?.(wish);
  tab?.shown?.();
  await granted;
}
