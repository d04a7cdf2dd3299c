// The form for the whole set: its name and sizes, its back, its game, and the sets it includes.

import { ownFiles, words } from "../project.js";
import { go } from "../tabs.js";
import { button, choice, field, iconButton, row, section } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { answers } from "./answers.js";
import { doc, shownSheet, inherited } from "./document.js";
import { changeSet } from "./editing.js";
import { isFaulty } from "./faults.js";
import { fieldsOf } from "./fields.js";
import { readSheetWith } from "./sheet.js";
import { gameChoices } from "./starting.js";

/** @returns {string[]} */
const includes = () => [doc.data.include ?? []].flat();

/** @param {string} value Blank leaves the game to an included set, or to the usual one. */
function changeGame(value) {
  // Which of a spreadsheet's columns count is for the game to say.
  if (shownSheet()?.set === doc.name && !doc.unsaved) readSheetWith("rules", value);
  else changeSet("rules", value || undefined);
}

function gameFields() {
  const { rules = "" } = doc.data;
  const file = inherited.now.basis?.game_file;
  const isNamed = typeof rules === "string";
  const builtIn = isNamed && words.games.includes(rules.toLowerCase());
  const now = isNamed ? (builtIn ? rules.toLowerCase() : rules) : " ";
  const unnamed = includes().length > 0 ? "As the included set" : "The usual one";
  const isListed = !now || builtIn || ownFiles("game").includes(now);
  const options = [
    ...(isListed ? [] : [[now, isNamed ? now : "Written in this set"]]),
    ...(!now || includes().length > 0 ? [["", unnamed]] : []),
    ...gameChoices(),
  ];
  const props = { "aria-invalid": isFaulty(null, null, "rules") && "true" };
  // A game that can't be read has no basis, and is the one most in need of opening.
  const open = isNamed && now ? now : file;
  return [
    field("Game", choice(options, now, changeGame, props)),
    row(
      button("Edit the game", () => open && go("Game", { open }), { disabled: !open }),
      button("New game", () => go("Game", { fresh: true })),
    ),
  ];
}

function includeFields() {
  const now = includes();
  /** @param {string[]} names */
  const include = (names) => changeSet("include", names.length > 0 ? names : undefined);
  /** @param {string[]} names */
  const others = (names) => names.filter((name) => name !== doc.name && !now.includes(name));
  const options = [
    ["", "Add a set's tiles…"],
    { group: "Your files", options: others(ownFiles("tiles")) },
    { group: "Built in", options: others(words.games) },
  ];
  const listed = now.map((name) => {
    const remove = () => include(now.filter((each) => each !== name));
    const leave = iconButton("close", `Stop including ${name}`, remove);
    return h("li", { key: name }, h("span", {}, name), leave);
  });
  return [
    field(
      "Include",
      choice(options, "", (name) => name && include([...now, name])),
    ),
    listed.length > 0 && h("ul", { class: "tiles-includes" }, listed),
  ];
}

export function setForm() {
  const { basis } = inherited.now;
  const { text, number, picture } = fieldsOf(
    doc.data,
    (key, value, isTyped) => changeSet(key, value, isTyped ? `set ${key}` : null),
    (key) => isFaulty(null, null, key),
  );
  const backs = [
    ["", includes().length > 0 ? "As the included set" : "Each tile's own"],
    ["plain", "Plain"],
    ...ownFiles("template"),
  ];
  const { art } = answers.now.back;
  const back = art && h("img", { src: art, alt: "The back of a tile" });
  const hasOrder = basis?.has_order || "order_size" in doc.data;
  const hasWater = basis?.game.has_water || "water" in doc.data;
  return section(
    "Set",
    text("Set name", "name"),
    row(
      text("Hex size", "hex_size", { placeholder: basis?.hex_size }),
      hasOrder && text("Order size", "order_size", { placeholder: "usual" }),
      hasWater && number("Water hexes", "water", { placeholder: basis?.water }),
    ),
    h("div", { class: "tiles-back" }, picture("Back of every tile", "back", backs), back),
    gameFields(),
    includeFields(),
  );
}
