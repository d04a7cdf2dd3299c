// The list of the folder's files, where each can be opened, renamed or deleted.

import { openFile } from "../files/opening.js";
import { deleteButton, renameButton } from "../files/renaming.js";
import { filesOf } from "../workspace.js";
import { button } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";

/** @import { ListedFile } from "../types.js" */

const KINDS = {
  project: "Projects",
  booklet: "Rules",
  pdf: "PDFs",
  cards: "Cards",
  template: "Templates",
  tiles: "Tiles",
  game: "Games",
  map: "Maps",
  board: "Boards",
  printer: "Printers",
  picture: "Pictures",
  font: "Fonts",
};
const WITH_NO_TAB = ["printer", "picture", "font"];
const FEW = 12;

/** The kinds that are listed in full, however many they are. */
const part = new Part("start files", { unfolded: /** @type {string[]} */ ([]) });

/** @param {ListedFile} file */
function fileRow({ name, kind, follows }) {
  // Where there is too little room, it is the folders that give way.
  const folders = name.replace(/[^/]*$/, "");
  const words = [h("small", {}, folders), h("b", {}, name.slice(folders.length))];
  const label = WITH_NO_TAB.includes(kind)
    ? h("span", { title: name }, words)
    : button(words, () => openFile(name), {
        "aria-label": name,
        title: follows ? `Follows ${follows}` : name,
      });
  return h("li", { key: name }, label, renameButton(name), deleteButton(name));
}

/** @param {[string, string]} kind With its title. */
function filesOfKind([kind, title]) {
  const files = filesOf(kind).filter((each) => !each.built_in);
  const isFolded = files.length > FEW && !part.now.unfolded.includes(kind);
  const unfold = () => part.set({ unfolded: [...part.now.unfolded, kind] });
  const rows = [
    (isFolded ? files.slice(0, FEW - 1) : files).map(fileRow),
    isFolded && h("li", { class: "more" }, button(`Show all ${files.length}`, unfold)),
  ];
  return files.length > 0 && h("div", { class: "own" }, h("h3", {}, title), h("ul", {}, rows));
}

export const filesView = () => Object.entries(KINDS).map(filesOfKind);
