// The page: its header, the jobs as tabs, and whatever lies over them.

import * as answering from "./answering.js";
import { boardTab } from "./board/tab.js";
import { rulesTab } from "./booklet/tab.js";
import { cardsTab } from "./cards/tab.js";
import { dropView } from "./files/dropping.js";
import { gameTab } from "./game/tab.js";
import { mapTab } from "./map/tab.js";
import { followDocuments } from "./print/selection.js";
import { printTab } from "./print/tab.js";
import { joinOnceSaved } from "./project/adding.js";
import { workspace } from "./workspace.js";
import { startTab } from "./start/tab.js";
import { frontTab, go, tabs } from "./tabs.js";
import { templateTab } from "./template/tab.js";
import { tilesTab } from "./tiles/tab.js";
import { dialogsView, isAsking } from "./ui/dialogs.js";
import { keepAnswersWith } from "./ui/questions.js";
import { drawWith } from "./ui/state.js";
import { h, made, patch } from "./ui/view.js";

/** @import { TabName } from "./tabs.js" */

tabs.set("Start", startTab).set("Map", mapTab).set("Board", boardTab).set("Tiles", tilesTab);
tabs.set("Game", gameTab).set("Cards", cardsTab).set("Template", templateTab);
tabs.set("Rules", rulesTab).set("Print", printTab);
const names = [...tabs.keys()];
// A tab that is out of sight is not drawn again, but keeps its elements, and so its scrolling.
/** @type {Map<TabName, HTMLElement>} */
const panels = new Map(
  names.map((name) => [
    name,
    made(h("div", { class: "tab", role: "tabpanel", "aria-label": name })),
  ]),
);

/**
 * @param {TabName} name
 * @param {number} index
 */
function tabButton(name, index) {
  /** @param {KeyboardEvent & {target: Element}} event */
  const onkeydown = ({ key, target }) => {
    const next = index + Number(key === "ArrowRight") - Number(key === "ArrowLeft");
    if (next === index || !names[next]) return;
    go(names[next]);
    target.parentElement?.querySelectorAll("button")[next].focus();
  };
  const selected = String(name === frontTab());
  const unsaved = tabs.get(name)?.doc?.unsaved && { class: "unsaved", title: "Not saved" };
  return h(
    "button",
    { role: "tab", "aria-selected": selected, onclick: () => go(name), onkeydown, ...unsaved },
    name,
  );
}

function header() {
  return h(
    "header",
    { class: workspace.stopped && "stopped" },
    h("h1", {}, h("img", { src: "/api/icon/order", alt: "" }), "printkit"),
    h("nav", { role: "tablist", "aria-label": "Jobs" }, names.map(tabButton)),
    h("span", { id: "folder", title: workspace.path }, `Folder: ${workspace.folder}`),
  );
}

const page = /** @type {Element} */ (document.getElementById("page"));

function draw() {
  patch(page, [header(), h("main", {}, [...panels.values()]), dropView(), dialogsView()]);
  for (const [name, panel] of panels) {
    panel.hidden = name !== frontTab();
    if (!panel.hidden) patch(panel, tabs.get(name)?.view());
  }
}

addEventListener("keydown", (event) => {
  const name = frontTab();
  if (name && !isAsking()) tabs.get(name)?.key?.(event);
});
const followAddress = () =>
  go(names.find((name) => `#${name.toLowerCase()}` === location.hash) ?? "Start");
addEventListener("hashchange", followAddress);
keepAnswersWith(answering);
followDocuments();
joinOnceSaved();
followAddress();
// Their files may have changed since the page was last here.
for (const { doc } of tabs.values()) doc?.follow();
drawWith(draw);
