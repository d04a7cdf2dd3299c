// The parts of a stack, in the order in which they print, and the stats in a part.

import { asList, isKeys, setAt, textOf, valueAt } from "../keys.js";
import { button, choice, group, iconButton, row } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { firstKeys } from "./actions.js";
import { at, design, forms, kindOf, levelAt, put } from "./design.js";
import { form } from "./form.js";
import { kindGlyph, kindLabel, titleOf } from "./layers.js";

/** @import { Control } from "./form.js" */
/** @import { Keys, Way } from "./types.js" */

const PINS = ["top", "middle", "bottom"];

/** @param {Keys} part */
const pinOf = (part) =>
  PINS.find((pin) => pin === textOf(valueAt(part, "pin")).toLowerCase()) ?? "middle";

/**
 * Moves a part past its neighbour. One that is pinned elsewhere takes it to its own place.
 * @param {Way} way
 * @param {number} index
 * @param {number} neighbour
 * @param {number} step
 */
function pass(way, index, neighbour, step) {
  const parts = structuredClone(asList(at(way)));
  const [part, other] = [parts[index], parts[neighbour]];
  if (isKeys(part)) setAt(part, ["pin"], valueAt(other, "pin"));
  parts.splice(index, 1);
  const place = neighbour - Number(index < neighbour) + Number(step > 0);
  put(way, parts.toSpliced(place, 0, part));
  if (design.now.part >= 0) design.set({ part: place });
}

/** @type {Control} */
function stats({ label }, way) {
  const list = asList(at(way));
  const entries = list.map((stat, n) =>
    group(
      `Stat ${n + 1}`,
      form(forms().stat, [...way, n]),
      row(
        iconButton(
          "up",
          `Move stat ${n + 1} earlier`,
          () => put(way, list.toSpliced(n - 1, 2, stat, list[n - 1])),
          { disabled: n === 0 },
        ),
        iconButton("remove", `Remove stat ${n + 1}`, () => put([...way, n], undefined)),
      ),
    ),
  );
  return [
    entries,
    button("Add a stat", () => put(way, [...list, ...firstKeys("stats").stats]), { title: label }),
  ];
}

/** @type {Control} */
export function parts({ label }, way) {
  const kinds = forms().parts;
  const list = asList(at(way));
  const order = [...list.keys()].sort(
    (a, b) => PINS.indexOf(pinOf(list[a])) - PINS.indexOf(pinOf(list[b])),
  );
  const rows = order.map((index, rank) => {
    const [part, isOpen] = [list[index], design.now.part === index];
    const [kind, title] = [kindOf(part, kinds), titleOf(part, kinds)];
    const props = {
      class: `template-layer ${levelAt([...way, index])}`,
      "aria-expanded": String(isOpen),
    };
    const pin = pinOf(part) !== "middle" && h("small", {}, pinOf(part));
    /** @type {(name: string, step: number) => import("../ui/view.js").View} */
    const mover = (name, step) =>
      iconButton(name, `Move ${title} ${name}`, () => pass(way, index, order[rank + step], step), {
        disabled: !(rank + step in order),
      });
    function remove() {
      put([...way, index], undefined);
      design.set({ part: -1 });
    }
    const fields = kinds[kind] ?? [];
    return h(
      "li",
      { key: index },
      h(
        "div",
        { class: "template-heading" },
        button(
          [kindGlyph(kind), h("span", {}, title), pin],
          () => design.set({ part: isOpen ? -1 : index }),
          props,
        ),
        mover("up", -1),
        mover("down", 1),
        iconButton("remove", `Remove ${title}`, remove),
      ),
      isOpen && h("div", { class: "template-part" }, form(fields, [...way, index], { stats })),
    );
  });
  /** @param {string} kind */
  function add(kind) {
    put(way, [...list, firstKeys(kind)]);
    design.set({ part: list.length });
  }
  const options = [
    ["", "Add a part…"],
    ...Object.keys(kinds).map((kind) => [kind, kindLabel(kind, kinds)]),
  ];
  return group(
    label,
    h("ul", { "aria-label": label }, rows),
    choice(options, "", add, { "aria-label": "Add a part" }),
  );
}
