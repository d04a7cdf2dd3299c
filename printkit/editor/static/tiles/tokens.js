// The form for the set's loose tokens.

import { fold } from "../files/names.js";
import { asKeys, asList, asText, isKeys, oneOrList, valueAt, withValue, wordsIn } from "../keys.js";
import { button, capital, choice, field, hint, iconButton } from "../ui/controls.js";
import { row, section, textBox, tick } from "../ui/controls.js";
import { partsOf } from "../ui/fields.js";
import { faultLines, markOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { answers } from "./answers.js";
import { doc } from "./document.js";
import { changeSet, game } from "./editing.js";

/** @import { Keys } from "../keys.js" */
/** @import { Property } from "../types.js" */

/** @returns {[string, Keys][]} By property. In a file, a list alone will do for the values. */
const supplies = () =>
  Object.entries(asKeys(doc.data.tokens)).map(([name, each]) => [
    name,
    isKeys(each) ? each : { values: each },
  ]);

/**
 * @param {string} name
 * @param {Keys | undefined} supply Without one, the set has no such tokens.
 */
function setSupply(name, supply) {
  const all = withValue(doc.data.tokens, name, supply);
  changeSet("tokens", Object.keys(all).length > 0 ? all : undefined);
}

/** @param {Property} property */
function firstValues({ type, min, max }) {
  if (type === "number") return [1, 2, 3].map((each) => Math.max(min, Math.min(max, each)));
  return type === "flag" ? [true] : ["A", "B", "C"];
}

/** The game's properties that the set has no tokens of its own for. */
function spareProperties() {
  const used = supplies().map(([name]) => fold(name));
  return game()?.properties.filter(({ name }) => !used.includes(name)) ?? [];
}

/** @param {string} name The property's. The tokens of included sets are among them. */
function pictures(name) {
  const faces = answers.now.tokens.filter((each) => each.name === fold(name));
  const shown = faces.map(({ art, title, count }) =>
    h("li", { key: title }, h("img", { src: art, alt: title }), count > 1 && `×${count}`),
  );
  return h("ul", { class: "tiles-tokens" }, shown);
}

/**
 * @param {string} name
 * @param {Keys} supply
 */
function terrainTicks(name, supply) {
  const given = wordsIn(valueAt(supply, "terrain")).filter((each) => each !== "any");
  const { terrains = [], groups = [] } = game() ?? {};
  // One that has left the game is listed too, so that it can be unticked.
  const all = new Set([...groups, ...terrains.map((each) => each.name), ...given]);
  const ticks = [...all].map((terrain) =>
    tick(capital(terrain), given.includes(terrain), (on) => {
      const list = on ? [...given, terrain] : given.filter((each) => each !== terrain);
      setSupply(name, withValue(supply, "terrain", oneOrList(list)));
    }),
  );
  const title = `They lie on ${given.join(", ") || "any terrain"}`;
  return h("details", {}, h("summary", {}, title), h("div", { class: "tiles-ticks" }, ticks));
}

/** @param {[string, Keys]} entry */
function supplyForm([name, supply]) {
  const faults = answers.now.faults.filter((each) => each.token === fold(name));
  /** @param {string} other */
  const giveTo = (other) => {
    const entries = Object.entries(doc.data.tokens);
    const moved = entries.map(([each, keys]) => [each === name ? other : each, keys]);
    changeSet("tokens", Object.fromEntries(moved));
  };
  const names = [name, ...spareProperties().map((each) => each.name)];
  const options = names.map((each) => [each, capital(each)]);
  /** @param {string} text */
  const setValues = (text) => {
    const isText = game()?.properties.some((p) => p.name === fold(name) && p.type === "text");
    setSupply(name, withValue(supply, "values", partsOf(isText ? text : text.replace(/\s/g, ","))));
  };
  const values = textBox(asText(asList(valueAt(supply, "values"))), setValues, {
    placeholder: "Such as 2, 3, 3, 4",
    "aria-label": `Values of the ${name} tokens`,
    "aria-invalid": markOf(faults) === "error" && "true",
    "data-mark": markOf(faults),
  });
  return h(
    "div",
    { class: "form tiles-supply", role: "group", "aria-label": `${capital(name)} tokens` },
    row(
      field("Property", choice(options, name, giveTo)),
      iconButton("remove", `Remove the ${name} tokens`, () => setSupply(name, undefined)),
    ),
    field("Values, one for each token", values),
    faultLines(faults),
    pictures(name),
    terrainTicks(name, supply),
  );
}

export function tokensForm() {
  const [own, spare] = [supplies(), spareProperties()];
  const included = spare.filter(({ name }) => answers.now.tokens.some((t) => t.name === name));
  const adders = spare.map((each) =>
    button(capital(each.name), () => setSupply(each.name, { values: firstValues(each) }), {
      "aria-label": `Add ${each.name} tokens`,
    }),
  );
  return (
    own.length + spare.length > 0 &&
    section(
      "Tokens",
      own.length === 0 &&
        hint("Loose round pieces. Each gives a value to the hex that it lies on."),
      own.map(supplyForm),
      included.map(({ name }) => [hint(`${capital(name)}, from an included set`), pictures(name)]),
      adders.length > 0 && h("div", { class: "tiles-ticks" }, "Add:", adders),
    )
  );
}
