// The panel beside the board: its verdict, and the forms for the chosen hex and for the board.

import { fold } from "../files/names.js";
import { same } from "../hexes.js";
import { asKeys, asList, asText, isKeys, setValue, textOf } from "../keys.js";
import { hexSizeHint } from "../project/hex_size.js";
import { ownFiles, pathFrom, words } from "../workspace.js";
import { button, capital, folded, hint, section } from "../ui/controls.js";
import { askForText } from "../ui/dialogs.js";
import { choiceField, parsedField, partsOf, textField } from "../ui/fields.js";
import { fieldsNamed, fieldsView } from "../ui/form.js";
import { problemList } from "../ui/problems.js";
import { h } from "../ui/view.js";
import { art } from "./art.js";
import { stage } from "./grid.js";
import { costsPanel, forcesPanel, playersPanel, reachPanel, tokensPanel } from "./scenario.js";
import { cellAt, doc, editBoard, game, hasOwnGame, known, table, wet } from "./state.js";

/** @import { Field, Problem } from "../types.js" */
/** @import { Slot } from "../ui/form.js" */
/** @import { Cell } from "./types.js" */

const IN_SIGHT = ["name", "rules", "size", "hex_size", "numbering", "title", "key"];
const FOLDED = ["shifted", "image", "legend", "rows"];

/** @param {Problem} problem */
function showProblem(problem) {
  table.set({ picked: problem });
  stage.reveal(problem.hexes);
}

/** @returns {[string, string]} The verdict in a word or two, and its style. */
function headline() {
  const { about, isReadable, verdict } = known.now;
  if (!about) return ["…", ""];
  if (!isReadable) return ["Can't be read", "bad"];
  return verdict.legal ? ["In order", "good"] : ["Has faults", "bad"];
}

/**
 * An entry that has a fault isn't drawn, and so can't be rubbed out or taken off.
 * @param {Problem & {at?: (string | number)[]}} problem
 */
function takeOutButton({ level, at: [key, index, inner] = [] }) {
  const entry = typeof index === "number" && key !== "rows" && asList(doc.data[key])[index];
  const takeOut = () =>
    doc.change((board) => {
      const entries = asList(board[key]);
      const isOneKey = key === "hexes" && isKeys(entry) && inner in entry && inner !== "hex";
      if (isOneKey) delete entries[Number(index)][inner];
      else entries.splice(Number(index), 1);
      setValue(board, key, entries.length > 0 ? entries : undefined);
    });
  const isCurrent = known.now.about === doc.data;
  const props = { class: "mend", title: asText(entry), disabled: !isCurrent };
  return level === "error" && entry && button("Take that out", takeOut, props);
}

function verdictPanel() {
  const { verdict, about, isReadable } = known.now;
  const [words, style] = headline();
  const room = isReadable && verdict.table;
  const size = room && h("small", {}, `${room.map(Math.ceil).join(" × ")} mm of hexes`);
  const ofArt = art.now.problems.filter((a) =>
    verdict.problems.every((b) => a.message !== b.message),
  );
  /** @param {Problem} problem */
  const action = (problem) => problem.hexes.length > 0 && (() => showProblem(problem));
  const isBusy = about !== doc.data || wet.now.waiting.length > 0;
  return h(
    "section",
    { "aria-busy": String(isBusy) },
    h("p", { class: `verdict ${style}`, role: "status" }, h("strong", {}, words), size),
    problemList([...verdict.problems, ...ofArt], { action, extra: takeOutButton }),
  );
}

async function addProperty() {
  const note = hint("A number on some hexes, such as points or supply.");
  const name = await askForText("Add a property", "Name", "supply", "Add", note);
  if (name) editBoard({ action: "declare", new_in: "properties", name: fold(name) });
}

const propertyButton = () => hasOwnGame() && button("Add a property", addProperty);

/** @param {Cell} cell */
function hexForm({ at, number, terrain, values }) {
  const all = game()?.hex_form ?? [];
  const own = all.filter(
    ({ name, control }) => control !== "sides" && !["at", "label", "terrain"].includes(name),
  );
  const choices = known.now.verdict.terrains?.map(({ name }) => [name, capital(name)]);
  const terrainField = fieldsNamed(all, "terrain").map((each) => ({ ...each, control: "terrain" }));
  const coming = wet.now.waiting
    .filter(({ action, hexes }) => action === "set" && same(hexes?.[0], at))
    .map(({ name, value }) => [name, value]);
  const form = fieldsView([...fieldsNamed(all, "label"), ...terrainField, ...own], {
    values: { ...values, terrain, ...Object.fromEntries(coming) },
    from: doc.name,
    set: (name, value) =>
      editBoard(
        name === "terrain"
          ? { action: "paint", hexes: [at], name: value }
          : { action: "set", hexes: [at], name, value },
      ),
    controls: { terrain: (slot) => choiceField(slot, choices) },
  });
  // The key keeps what is being typed from passing to another hex.
  return section(`Hex ${number}`, h("div", { key: number }, form), propertyButton());
}

/** @param {Slot} slot */
function gameField(slot) {
  const files = ownFiles("game").map((name) => pathFrom(name, doc.name));
  const builtIn = words.games.map((/** @type {string} */ name) => [name, capital(name)]);
  return choiceField({ ...slot, text: textOf(slot.value) }, [
    { group: "Your games", options: files },
    { group: "Built in", options: builtIn },
  ]);
}

/** @param {Slot} slot A sign may be = or :, so only the first word of a line is one. */
function legendField(slot) {
  const legend = asKeys(slot.value);
  const lineOf = (/** @type {string} */ sign) => `${sign} ${asText(legend[sign])}`;
  /** @param {string} line One that is as it was keeps all the keys of its hex. */
  const entry = (line) => {
    const [sign, terrain = ""] = line.split(/\s+(.*)/, 2);
    return [sign, line === lineOf(sign) ? legend[sign] : terrain];
  };
  const text = Object.keys(legend).map(lineOf).join("\n");
  const parse = (/** @type {string} */ typed) =>
    Object.fromEntries(partsOf(typed, "\n").map(entry));
  // The board's own game gets any terrain that is new to it.
  /** @type {Slot["set"]} */
  const set = (value) =>
    isKeys(doc.data.rules) && Object.keys(asKeys(value)).length > 0
      ? editBoard({ action: "legend", value })
      : slot.set(value);
  return parsedField({ ...slot, text, set }, parse, { rows: 5, class: "board-signs" });
}

/** @param {Slot} slot */
function rowsField(slot) {
  const lines = asList(slot.value).map((row) => asList(row).join(" "));
  const props = { rows: 8, class: "board-signs", wrap: "off" };
  return parsedField({ ...slot, text: lines.join("\n") }, (typed) => `${typed}\n`, props);
}

/** @param {Slot} slot */
function sizeField(slot) {
  const { verdict, isReadable } = known.now;
  const sized = { ...slot, label: "Columns × rows", blank: "22x17" };
  if (!isReadable) return textField(sized);
  const set = (/** @type {unknown} */ size) =>
    size && editBoard({ action: "resize", size: `${size}` });
  return textField({ ...sized, text: verdict.size?.join("x") ?? "", set });
}

function boardForm() {
  const controls = { rules: gameField, size: sizeField, legend: legendField, rows: rowsField };
  /** @param {string[]} names */
  const form = (names) => {
    /** @type {Field[]} */
    const fields = fieldsNamed(known.now.fields, ...names).map((each) =>
      each.name in controls ? { ...each, control: each.name } : each,
    );
    return fieldsView(fields, {
      values: doc.data,
      from: doc.name,
      set: (key, value) => doc.change((board) => setValue(board, key, value)),
      faults: (key) => known.now.verdict.problems.filter(({ at }) => at?.[0] === key),
      controls,
    });
  };
  return section(
    "Board",
    form(IN_SIGHT),
    hexSizeHint(doc.name ?? ""),
    folded("Own picture, and the signs as text", form(FOLDED)),
  );
}

export function panelView() {
  const { tool, spot } = table.now;
  const cell = tool === "Select" && spot && cellAt(spot);
  return h(
    "aside",
    { class: "panel board-panel", "aria-label": "Verdict and settings" },
    cell && hexForm(cell),
    tool === "Forces" && forcesPanel(),
    tool === "Tokens" && [tokensPanel(), hasOwnGame() && h("section", {}, propertyButton())],
    tool === "Reach" && [reachPanel(), costsPanel()],
    verdictPanel(),
    boardForm(),
    playersPanel(),
  );
}
