// Files dropped anywhere on the page: they are brought in, and opened where they belong.

import { go } from "../tabs.js";
import { counted } from "../ui/controls.js";
import { isAsking, toast } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { upload } from "./uploads.js";

/** @import { TabName } from "../tabs.js" */
/** @import { Upload } from "./uploads.js" */

/** @type {Record<string, TabName | undefined>} */
const TAB_FOR = { cards: "Cards", map: "Map", tiles: "Tiles", game: "Game", template: "Template" };
const part = new Part("dropping", { isOver: false });

/** @param {Upload[]} brought */
export function openUploads(brought) {
  if (brought.length === 0) return;
  toast(`Added ${brought.length > 1 ? counted(brought.length, "file") : brought[0].name}`);
  // A deck or a map may come with the files that it names, and is the one to show.
  for (const [kind, tab] of Object.entries(TAB_FOR)) {
    const file = brought.findLast((each) => each.kind === kind);
    if (file && tab) return go(tab, { open: file.name });
  }
}

/** @param {DragEvent} event */
const hasFiles = (event) => Boolean(event.dataTransfer?.types.includes("Files"));

/** @param {boolean} isOver */
const show = (isOver) => isOver !== part.now.isOver && part.set({ isOver });

addEventListener("dragover", (event) => {
  if (!hasFiles(event)) return;
  // Left to itself, the browser would show the file in place of the page.
  event.preventDefault();
  show(true);
});
addEventListener("dragleave", (event) => event.relatedTarget || show(false));
addEventListener("drop", async (event) => {
  show(false);
  if (!hasFiles(event) || event.defaultPrevented) return;
  event.preventDefault();
  if (!isAsking()) openUploads(await upload([...(event.dataTransfer?.files ?? [])]));
});

export const dropView = () =>
  part.now.isOver && h("div", { id: "drop" }, h("p", {}, "Drop to add to your folder"));
