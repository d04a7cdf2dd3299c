// A form from Python's list of fields, with the controls that boxes and the card have in common.

import { chooseFiles, fileField, takingDrops } from "../files/uploads.js";
import { ownFiles, pathFrom } from "../project.js";
import {
  button,
  capital,
  choice,
  field,
  folded,
  iconButton,
  textBox,
  tick,
} from "../ui/controls.js";
import { h } from "../ui/view.js";
import { listFont } from "./actions.js";
import { conditions } from "./conditions.js";
import { doc, forms, preview, put } from "./design.js";
import { written } from "./frames.js";
import {
  at,
  colourField,
  group,
  line,
  liveBox,
  marked,
  numberBox,
  pairBoxes,
  proseField,
  putting,
  remover,
  wordField,
} from "./inputs.js";
import { isKeys, listOf, named, oneOrList, setAt, textOf } from "./keys.js";

/** @import { Upload } from "../files/uploads.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Field, Way } from "./types.js" */
/** @typedef {(field: Field, way: Way) => View} Control */

const NARROW = new Set(["number", "flag", "choice"]);
/** @type {Record<string, number | undefined>} */
const STEPS = { opacity: 0.1, line: 0.1, turn: 1 };

/** @param {Way} way */
const holder = (way) => way.slice(0, -1);

/**
 * A list of values under a key that may hold just one. A blank one stays, to be typed in.
 * @param {Field} field
 * @param {Way} way
 * @param {(label: string, value: string, change: import("./inputs.js").Change) => View} control
 */
function several({ label }, way, control) {
  const values = listOf(at(way)).map(textOf);
  return (values.length > 0 ? values : [""]).map((value, n, all) => {
    /** @type {import("./inputs.js").Change} */
    const change = (text, isTyping) =>
      put(
        way,
        oneOrList(text || all.length === 1 ? all.with(n, text) : all.toSpliced(n, 1)),
        isTyping,
      );
    return control(n > 0 ? `${label} ${n + 1}` : label, value, change);
  });
}

/** @type {Control} */
function word({ label, columns, default: placeholder }, way) {
  const props = { placeholder, ...marked(way) };
  return columns
    ? proseField(label, at(way), putting(way), props)
    : field(label, liveBox(at(way), putting(way), props));
}

/** @type {Control} */
function fill({ label }, way) {
  const [top = "", bottom] = listOf(at(way)).map(textOf);
  /** @type {(colours: (string | undefined)[], isTyping?: boolean) => void} */
  const set = (colours, isTyping) =>
    put(way, colours[1] === undefined ? colours[0] || undefined : colours, isTyping);
  return [
    colourField(label, top, (text, isTyping) => set([text, bottom], isTyping), marked(way)),
    tick("Fade to a second colour", bottom !== undefined, (on) =>
      set(on ? [top || "white", "transparent"] : [top]),
    ),
    bottom !== undefined &&
      colourField("Second colour", bottom, (text, isTyping) => set([top, text], isTyping)),
  ];
}

/** @type {Control} */
function font({ label, default: usual }, way) {
  const value = textOf(at(way)) || usual;
  const listed = JSON.stringify(at(["fonts"]) ?? "");
  const files = ownFiles("font")
    .map((name) => pathFrom(name, doc.name))
    .filter((path) => !listed.includes(JSON.stringify(path)));
  /** @param {string} path */
  const useFile = (path) => doc.change((keys) => setAt(keys, way, listFont(keys, path)));
  /** @param {Upload[]} brought */
  const take = (brought) =>
    brought
      .filter(({ kind }) => kind === "font")
      .forEach(({ name }) => useFile(pathFrom(name, doc.name)));
  /** @param {string} name */
  const change = (name) =>
    files.includes(name) ? useFile(name) : put(way, name === usual ? undefined : name);
  const options = [...new Set([...preview().fonts, value]), { group: "Files", options: files }];
  const browse = iconButton("folder", `Choose a file for ${label}`, async () =>
    take(await chooseFiles(["font"])),
  );
  return h(
    "div",
    { class: "template-line", ...takingDrops(take) },
    field(label, choice(options, value, change, marked(way))),
    browse,
  );
}

/**
 * @param {string} label
 * @param {string} value
 * @param {(text: string) => unknown} change
 * @param {readonly string[]} names Choices besides the files and the columns.
 */
function pictureField(label, value, change, names = []) {
  const columns = Object.keys(preview().columns).map(named);
  const others = [["", "None"], ...names, ...columns];
  const from = doc.name;
  // A dollar sign in a file's name is not a column.
  return fileField(label, { sort: "picture", value, from, others }, (path = "") =>
    change(columns.includes(path) || path === value ? path : path.replaceAll("$", "$$$$")),
  );
}

/** @type {Control} */
function points({ label }, way) {
  const list = listOf(at(way));
  const middle = preview().size.map((side) => written(side / 2));
  const rows = list.map((_, n) =>
    line(
      pairBoxes([...way, n], [`X ${n + 1}`, `Y ${n + 1}`]),
      remover(`Remove point ${n + 1}`, () => put([...way, n], undefined)),
    ),
  );
  return group(
    label,
    rows,
    button("Add a point", () => put(way, [...list, middle])),
  );
}

/** @type {Record<string, Control | undefined>} */
export const CONTROLS = {
  conditions,
  fill,
  font,
  points,
  number({ name, label, default: placeholder }, way) {
    const props = { placeholder, step: STEPS[name], ...marked(way) };
    return field(label, numberBox(at(way), putting(way), props));
  },
  flag({ label, default: usual }, way) {
    const isOn = /^(true|yes|y|on|1|x)$/i.test(textOf(at(way)) || usual);
    return tick(label, isOn, (on) => put(way, String(on) === usual ? undefined : String(on)));
  },
  choice({ label, choices, default: usual }, way) {
    const value = textOf(at(way)).toLowerCase().replace("center", "centre");
    const options = [...new Set(["", ...choices, value])].map((each) => [
      each,
      capital(each) || "As usual",
    ]);
    return field(
      label,
      choice(options, value, (chosen) => put(way, chosen || undefined), {
        title: usual && `Usually ${usual}`,
        ...marked(way),
      }),
    );
  },
  pair: ({ name, label }, way) =>
    line(
      name === "size"
        ? pairBoxes(way, ["Width", "Height"], preview().size)
        : pairBoxes(way, name === "at" ? ["Left", "Top"] : [`${label} across`, `${label} down`]),
    ),
  colour: ({ label }, way) => colourField(label, at(way), putting(way), marked(way)),
  text: (each, way) =>
    several(each, way, (label, value, change) =>
      proseField(label, value, change, { rows: 2, ...marked(way) }),
    ),
  image: (each, way) =>
    several(each, way, (label, value, change) =>
      pictureField(label, value, (text) => change(text, false)),
    ),
  icon: ({ label }, way) =>
    pictureField(label, textOf(at(way)), (text) => put(way, text), [
      ...new Set([
        ...preview().icons,
        ...(way.includes("stats") ? ["none"] : []),
        ...forms().icons,
      ]),
    ]),
  drawing: ({ label }, way) =>
    wordField(label, way, Object.keys(forms().drawings), (text) =>
      doc.change((keys) => {
        setAt(keys, way, text);
        // Another drawing's style would be a fault.
        if (
          !forms().drawings[text]?.includes(at([...holder(way), "style"])) &&
          !/\$/.test(textOf(at([...holder(way), "style"])))
        )
          setAt(keys, [...holder(way), "style"], undefined);
      }),
    ),
  style({ label }, way) {
    const styles = forms().drawings[textOf(at([...holder(way), "drawing"]))];
    return wordField(label, way, styles ?? [...new Set(Object.values(forms().drawings).flat())]);
  },
  words({ label }, way) {
    /** @param {string} text */
    const change = (text) =>
      put(
        way,
        text.match(/[^,\s][^,]*/g)?.map((each) => each.trim()),
      );
    return field(label, textBox(listOf(at(way)).map(textOf).join(", "), change, marked(way)));
  },
};

/**
 * The keys that are given but that the form has no field for, each to be taken out.
 * @param {readonly Field[]} fields
 * @param {Way} way
 * @param {readonly string[]} besides
 */
export function strays(fields, way, besides = []) {
  const known = [...fields.map(({ name }) => name), ...besides];
  const names = Object.keys(isKeys(at(way)) ? at(way) : {});
  return names
    .filter((name) => !known.includes(name.toLowerCase().replace(/^color$/, "colour")))
    .map((name) =>
      button(`Take out “${name}”, which does nothing here`, () => put([...way, name], undefined), {
        class: "template-stray",
      }),
    );
}

/**
 * The common fields, and then the rest folded away under the names of those that are given.
 * @param {readonly Field[]} fields
 * @param {Way} way That of the mapping.
 * @param {Record<string, Control | undefined>} own Further controls, by their names.
 */
export function form(fields, way, own = {}) {
  /** @param {Field} each */
  function view(each) {
    const control = own[each.control] ?? CONTROLS[each.control] ?? word;
    const props = {
      key: each.name,
      class: NARROW.has(each.control) ? each.control : "wide",
      title: each.help,
    };
    return h("div", props, control(each, [...way, each.name]));
  }
  /** @param {readonly Field[]} some */
  const grid = (some) => h("div", { class: "template-form" }, some.map(view));
  const rest = fields.filter((each) => !each.common);
  const given = rest
    .filter(({ name }) => at([...way, name]))
    .map(({ label }) => label.toLowerCase());
  const title = given.length > 0 ? `More: ${given.join(", ")}` : "More";
  return [grid(fields.filter((each) => each.common)), rest.length > 0 && folded(title, grid(rest))];
}
