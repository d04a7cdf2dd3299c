// The keys of the deck as a whole: its name, size, template, back, fonts and icons.

import { fileField } from "../files/uploads.js";
import { ownFiles, pathFrom } from "../project.js";
import { button, capital, choice, field, hint, iconButton } from "../ui/controls.js";
import { row, section, textBox, tick } from "../ui/controls.js";
import { toast } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { filesToAdd, fontToReplace } from "./adding.js";
import { freeHeading } from "./blocks.js";
import { byView } from "./by.js";
import { setTemplate } from "./columns.js";
import { doc, followed, home, known, setKeys } from "./deck.js";
import { seen } from "./reading.js";
import { isMapping } from "./rows.js";

/** @import { Option, OptionGroup } from "../ui/controls.js" */

const OTHER = "(other)";
const STYLES = [
  ["bold", "Bold"],
  ["italic", "Italic"],
  ["bold_italic", "Bold italic"],
];

/** @param {string} key */
const textOf = (key) => (typeof doc.data[key] === "string" ? doc.data[key] : "");

/** @type {(key: string) => (value: string | undefined) => void} */
const setter = (key) => (value) => setKeys({ [key]: value?.trim() });

const ownTemplates = () => ownFiles("template").map((name) => pathFrom(name, home()));

function sizeFields() {
  const { sizes } = known.now;
  const size = textOf("size") || "poker";
  const isNamed = size in sizes || size === "template";
  const options = [
    ...Object.entries(sizes).map(([name, mm]) => [name, `${capital(name)}, ${mm.join(" × ")} mm`]),
    ["template", "As the template"],
    [OTHER, "Another size"],
  ];
  const now = `${(seen.now.reading?.size ?? sizes.poker ?? []).join("x")}mm`;
  /** @param {string} name */
  const change = (name) => setKeys({ size: name === OTHER ? now : name });
  return row(
    field("Size", choice(options, isNamed ? size : OTHER, change, { "aria-label": "Size" })),
    !isNamed && field("Width and height", textBox(size, setter("size"), { placeholder: now })),
  );
}

function templateField() {
  const template = textOf("template") || "basic";
  const listed = ["auto", ...known.now.templates, ...ownTemplates()];
  /** @type {(Option | OptionGroup)[]} */
  const options = [
    ["auto", "Automatic, to suit the columns"],
    ...(listed.includes(template) ? [] : [template]),
    { group: "Your files", options: ownTemplates() },
    { group: "Built in", options: known.now.templates },
  ];
  const list = choice(options, template, setTemplate, { "aria-label": "Template" });
  return field("Template", list);
}

function sourceField() {
  const tables = ownFiles("cards").filter((name) => !/\.ya?ml$/i.test(name));
  const files = new Set([followed(), ...tables.map((name) => pathFrom(name, home()))]);
  return field("Spreadsheet", choice([...files], followed(), setter("cards")));
}

/**
 * Rows of things under names of the user's choosing.
 * @param {"fonts" | "icons"} key
 * @param {"font" | "picture"} sort
 * @param {(name: string, value: any, change: (value: any) => void) => import("../ui/view.js").View} files
 */
function namedFiles(key, sort, files) {
  const thing = key.slice(0, -1);
  const now = () => Object.entries(isMapping(doc.data[key]) ? doc.data[key] : {});
  /** @type {(index: number, ...entry: [string, any][]) => void} */
  const replace = (index, ...entry) => {
    const entries = now();
    entries.splice(index, 1, ...entry);
    setKeys({ [key]: Object.fromEntries(entries) });
  };
  const title = `Add ${key === "fonts" ? "a font" : "an icon"}`;
  /** @param {string} file */
  const isUsed = (file) => now().some(([, value]) => value === pathFrom(file, home()));
  const add = async () => {
    for (const file of await filesToAdd(title, sort, isUsed)) {
      const replaced = sort === "font" ? await fontToReplace(file) : "";
      if (replaced === null) return;
      const taken = now().map(([each]) => each);
      const stem = file.replace(/^.*\/|\.\w+$/g, "").toLowerCase();
      replace(taken.length, [replaced || freeHeading(stem, taken), pathFrom(file, home())]);
    }
  };
  const entries = now().map(([name, value], index) => {
    /** @param {string} typed */
    const rename = (typed) => {
      const wanted = typed.trim();
      if (now().some(([each], n) => n !== index && each.toLowerCase() === wanted.toLowerCase()))
        toast(`Another ${thing} is called ${wanted}.`, "error");
      else if (wanted) replace(index, [wanted, value]);
    };
    const list = key === "fonts" && "cards-font-names";
    return h(
      "div",
      { class: "cards-named" },
      field(`Name of the ${thing}`, textBox(name, rename, { list })),
      files(name, value, (changed) => (changed ? replace(index, [name, changed]) : replace(index))),
      iconButton("remove", `Remove the ${thing} ${name}`, () => replace(index)),
    );
  });
  return [entries, h("div", {}, button(title, add))];
}

/** @type {Parameters<typeof namedFiles>[2]} */
function fontFiles(_, value, change) {
  /** @type {Record<string, string | undefined>} */
  const family = isMapping(value) ? value : { regular: value };
  /** @type {(style: string, label: string) => import("../ui/view.js").View} */
  const one = (style, label) =>
    fileField(label, { sort: "font", value: family[style], from: home() }, (path) => {
      const given = Object.entries({ ...family, [style]: path }).filter(([, each]) => each);
      const { regular, ...others } = Object.fromEntries(given);
      change(regular && (given.length > 1 ? { regular, ...others } : regular));
    });
  const others = STYLES.map(([style, label]) => one(style, label));
  const more = h("details", {}, h("summary", {}, "Bold and italic"), h("div", {}, others));
  return h("div", {}, one("regular", "Font file"), more);
}

/** @type {Parameters<typeof namedFiles>[2]} */
const iconFile = (_, value, change) =>
  fileField("Icon file", { sort: "picture", value: String(value), from: home() }, change);

export function settingsView() {
  const { fonts } = known.now;
  const backs = [["", "The template's own"], ...ownTemplates()];
  const back = { sort: /** @type {const} */ ("picture"), value: textOf("back"), from: home() };
  return h(
    "div",
    { class: "cards-settings" },
    section(
      "The deck",
      row(
        field("Name", textBox(textOf("name"), setter("name"), { placeholder: "As its file" })),
        followed() && sourceField(),
      ),
      sizeFields(),
      row(templateField(), fileField("Back", { ...back, others: backs }, setter("back"))),
      tick("Rich text: *italics*, <b>, <i> and <br>", textOf("markup") === "rich", (on) =>
        setKeys({ markup: on ? "rich" : "basic" }),
      ),
    ),
    section(
      "Pictures",
      tick(
        "Print cards whose pictures are missing",
        ["blank", "placeholder"].includes(textOf("missing_pictures")),
        (on) => setKeys({ missing_pictures: on ? "placeholder" : "" }),
      ),
      field(
        "Bleed in the pictures",
        textBox(textOf("has_bleed"), setter("has_bleed"), { placeholder: "As found, or 3mm" }),
      ),
    ),
    section(
      "Fonts",
      hint(`A font with the name of a built-in one takes its place: ${fonts.join(", ")}.`),
      namedFiles("fonts", "font", fontFiles),
      h(
        "datalist",
        { id: "cards-font-names" },
        fonts.map((value) => h("option", { value })),
      ),
    ),
    section(
      "Icons",
      hint("In a card's text, an icon's name in braces prints it: {gold}."),
      namedFiles("icons", "picture", iconFile),
    ),
    byView(),
  );
}
