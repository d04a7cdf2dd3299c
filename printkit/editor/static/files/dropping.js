// Files dropped anywhere on the page: they are brought in, and opened where they belong.

import { frontTab, tabs } from "../tabs.js";
import { counted } from "../ui/controls.js";
import { isAsking, toast } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { thingsIn } from "./dropped.js";
import { openFile } from "./opening.js";
import { progress, upload } from "./uploads.js";

/** @import { Upload } from "./uploads.js" */

// A deck or a map may come with the files that it names, and is the one to show.
const TO_SHOW = ["project", "cards", "map", "board", "tiles", "game", "template", "booklet"];
const part = new Part("dropping", { isOver: false });

/** @param {Upload[]} brought */
export function openUploads(brought) {
  if (brought.length === 0) return;
  const [top] = brought[0].name.split("/");
  const where = brought.every(({ name }) => name.startsWith(`${top}/`)) ? ` to ${top}` : "";
  toast(`Added ${brought.length > 1 ? counted(brought.length, "file") + where : brought[0].name}`);
  const tab = tabs.get(frontTab() || "Start");
  if (tab?.takeFiles?.(brought)) return;
  // In a folder, a text file is more often a note than a table.
  const likely = brought.filter(({ name }) => brought.length === 1 || !/\.txt$/i.test(name));
  const [file] = TO_SHOW.flatMap((kind) => likely.findLast((each) => each.kind === kind) ?? []);
  if (file) return openFile(file.name, file.kind);
  const pictures = brought.filter(({ kind }) => kind === "picture").map(({ name }) => name);
  tab?.takePictures?.(pictures);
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
  if (!isAsking()) openUploads(await upload(thingsIn(event)));
});

export function dropView() {
  const { done, all } = progress.now;
  const busy = all > 1 && `Adding file ${done + 1} of ${all}`;
  const text = part.now.isOver ? "Drop to add to your folder" : busy;
  return text && h("div", { id: "drop" }, h("p", {}, text));
}
