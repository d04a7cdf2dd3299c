// The pages of groups, and of which terrain connects to which.

import { fold } from "../files/names.js";
import { button, hint, row, tick } from "../ui/controls.js";
import { faultLines, markOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { addEntry, entriesOf, keyOf, namesOf, setEntry, setKey } from "./entries.js";
import { doc, faultsAt, state } from "./game.js";
import { adder, nameRow } from "./named.js";
import { samplePicture } from "./samples.js";
import { asList, asText, isYes, withValue, wordsIn } from "../keys.js";

/** @import { View } from "../ui/view.js" */
/** @import { Entry } from "./entries.js" */
/** @import { Value } from "./types.js" */

/**
 * The terrains that these terrains, groups or "any" stand for.
 * @param {Value | undefined} value
 * @returns {string[]}
 */
function terrainsIn(value) {
  const groups = new Map(entriesOf("groups").map((g) => [g.name, wordsIn(g.own ?? g.inherited)]));
  const words = wordsIn(value).flatMap((word) => groups.get(word) ?? word);
  return namesOf("terrains").filter((name) => words.includes(name) || words.includes("any"));
}

/** @param {number} index */
function groupView(index) {
  const { name, typed, own, inherited } = entriesOf("groups")[index];
  const members = terrainsIn(own ?? inherited);
  const faults = faultsAt("groups", name);
  /** @param {string} terrain */
  const member = (terrain) =>
    tick(terrain, members.includes(terrain), (on) => {
      const after = namesOf("terrains").filter((t) => (t === terrain ? on : members.includes(t)));
      setEntry("groups", index, after);
    });
  return h(
    "div",
    { class: `game-box ${markOf(faults)}` },
    nameRow("groups", index),
    h("fieldset", { "aria-label": `Terrains of ${typed}` }, namesOf("terrains").map(member)),
    faultLines(faults),
    faults.some(({ at }) => at.length > 2) &&
      button("Keep only the ticked terrains", () => setEntry("groups", index, members)),
  );
}

export const groupsPage = () => [
  faultLines(faultsAt("groups").filter(({ at }) => at.length === 1)),
  adder("groups", (name) => addEntry("groups", name, [])),
  entriesOf("groups").map((_, index) => groupView(index)),
];

/**
 * The game's pairs, in whichever form they were typed. Null stands for every pair.
 * @returns {Value[][] | null}
 */
function pairs() {
  const value = doc.data.connects || state.now.verdict.inherited.connects;
  const listed = asList(value);
  if (!value || (listed.length === 1 && typeof listed[0] === "string")) return null;
  return listed.some((each) => typeof each === "string") ? [listed] : listed.map(asList);
}

/** @type {(pair: Value[], one: string, other: string) => boolean} */
function covers(pair, one, other) {
  const [ones, others] = [terrainsIn(pair[0]), terrainsIn(pair[1])];
  return (
    (ones.includes(one) && others.includes(other)) || (ones.includes(other) && others.includes(one))
  );
}

/**
 * What is left of a pair of groups or lists without those two terrains.
 * @param {Value[]} pair
 * @param {string} one
 * @param {string} other
 */
function less(pair, one, other) {
  if (!covers(pair, one, other)) return [pair];
  const names = namesOf("terrains");
  return names.flatMap((first, n) => {
    const partners = names
      .slice(n)
      .filter((second) => covers(pair, first, second) && !covers([one, other], first, second));
    return partners.length > 0 ? [[first, partners.length > 1 ? partners : partners[0]]] : [];
  });
}

/** @param {Value | undefined} value */
const setConnects = (value) => doc.replace(withValue(doc.data, "connects", value));

/** @type {(one: string, other: string, on: boolean) => void} */
function connect(one, other, on) {
  const before = pairs() ?? [["any", "any"]];
  setConnects(on ? [...before, [one, other]] : before.flatMap((pair) => less(pair, one, other)));
}

function grid() {
  const names = entriesOf("terrains")
    .filter((entry) => !isYes(keyOf(entry, "loose")))
    .map(({ name }) => name);
  const listed = pairs()?.map((pair) => [terrainsIn(pair[0]), terrainsIn(pair[1])]);
  /** @type {(one: string, other: string) => boolean} */
  const leads = (one, other) =>
    !listed || listed.some(([a, b]) => a.includes(one) && b.includes(other));
  /** @type {(name: string, scope: string) => View} */
  const heading = (name, scope) =>
    h(
      "th",
      { scope },
      h("div", {}, samplePicture("terrains", name), h("span", { title: name }, name)),
    );
  /** @type {(one: string, other: string) => View} */
  const cell = (one, other) => {
    const isOn = leads(one, other) || leads(other, one);
    const props = { "aria-label": `${one} connects to ${other}` };
    return h(
      "td",
      {},
      tick("", isOn, (on) => connect(one, other, on), props),
    );
  };
  const rows = names.map((one) =>
    h(
      "tr",
      {},
      heading(one, "row"),
      names.map((other) => cell(one, other)),
    ),
  );
  const top = h(
    "tr",
    {},
    h("td"),
    names.map((name) => heading(name, "col")),
  );
  return h("div", { class: "game-grid" }, h("table", {}, top, rows));
}

/** @type {(entry: Entry, index: number) => View} */
const connectingSide = (entry, index) =>
  tick(entry.typed, isYes(keyOf(entry, "connects")), (on) => {
    const isUsual = on === isYes(keyOf({ ...entry, own: undefined }, "connects"));
    setKey("sides", index, "connects", isUsual ? undefined : String(on));
  });

export function connectionsPage() {
  const { inherited } = state.now.verdict;
  const sides = entriesOf("sides");
  const byTouch = fold(asText(doc.data.joined_by || inherited.joined_by)) === "touch";
  const idle = faultsAt("sides").filter(({ code }) => code === "idle-connects");
  return [
    faultLines(faultsAt("connects")),
    byTouch && hint("This game is joined by touch, so only its moves heed these connections."),
    inherited.connects && !doc.data.connects && hint("These are inherited."),
    grid(),
    h(
      "div",
      { class: "game-buttons" },
      button("Tick all", () => setConnects(inherited.connects ? "any" : undefined)),
      button("Only like to like", () => setConnects(namesOf("terrains").map((t) => [t, t]))),
      button("Tick none", () => setConnects([])),
      doc.data.like && button("As inherited", () => setConnects(undefined)),
    ),
    sides.length > 0 &&
      row(
        h(
          "fieldset",
          {},
          h("legend", {}, "Tiles also connect where these meet"),
          sides.map(connectingSide),
        ),
      ),
    faultLines(idle),
  ];
}
