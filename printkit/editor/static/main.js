// The four jobs, as tabs.

import { cardsTab } from "./cards.js";
import { fill, h } from "./dom.js";
import { mapTab } from "./map/tab.js";
import { printTab } from "./print.js";
import { project } from "./project.js";
import { tilesTab } from "./tiles/tab.js";

function print(what) {
  tabs.Print.choose(what);
  show("Print");
}

const tabs = { Map: mapTab(print), Tiles: tilesTab(print), Cards: cardsTab(print) };
tabs.Print = printTab({ map: tabs.Map.doc, tiles: tabs.Tiles.doc });
const names = Object.keys(tabs);
let current;

function show(name) {
  current = tabs[name];
  history.replaceState(null, "", `#${name.toLowerCase()}`);
  for (const each of names) {
    tabs[each].element.hidden = each !== name;
    tabs[each].button.setAttribute("aria-selected", each === name);
  }
  current.shown?.();
}

for (const [n, name] of names.entries()) {
  const onkeydown = ({ key }) => {
    const next = names[n + { ArrowLeft: -1, ArrowRight: 1 }[key]];
    if (!next) return;
    show(next);
    tabs[next].button.focus();
  };
  tabs[name].button = h("button", { role: "tab", onclick: () => show(name), onkeydown }, name);
  tabs[name].element.setAttribute("role", "tabpanel");
  tabs[name].element.setAttribute("aria-label", name);
}
fill(
  document.querySelector("nav"),
  names.map((name) => tabs[name].button),
);
fill(
  document.querySelector("main"),
  names.map((name) => tabs[name].element),
);
fill(document.getElementById("folder"), `Folder: ${project.folder}`);
addEventListener("keydown", (event) => document.querySelector("dialog") || current.key?.(event));
show(names.find((name) => `#${name.toLowerCase()}` === location.hash) ?? "Map");
