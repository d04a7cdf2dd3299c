// The forms for the project's own keys, and for those of one part.

import { get } from "../api.js";
import { asText, valueAt } from "../keys.js";
import { ask } from "../ui/dialogs.js";
import { choiceField } from "../ui/fields.js";
import { fieldsNamed, fieldsView, formView, runOf } from "../ui/form.js";
import { Part } from "../ui/state.js";
import { sourceChoices } from "./adding.js";
import { doc, fileOf, partOf, parts, setOfPart, setOfProject } from "./document.js";

/** @import { Keys } from "../keys.js" */
/** @import { Field, Problem } from "../types.js" */
/** @typedef {Problem & {key?: string}} Fault With the key of the project or part that it is in. */

const TITLES = ["name", "version", "credit"];
const USUAL = ["name", "file", "copies"];
const PAGE_SIZE = { label: "Size of the pages", blank: "The paper's", hint: "" };
/** @type {[string, string][]} */
const COUNTER_SIZES = ["12.7", "16", "19", "25"].map((mm) => [`${mm}mm`, `Counters, ${mm} mm`]);
/** @type {Record<string, string[] | undefined>} The settings that are in sight, by a part's kind. */
const COMMON = {
  project: ["paper", "backs", "language", "ink_saver"],
  booklet: [...USUAL, "size"],
  pdf: USUAL,
  cards: [...USUAL, "backs", "size", "shape", "language"],
};
const OF_OTHERS = [...USUAL, "backs", "hex_size"];

const forms = new Part("project forms", {
  project: /** @type {Field[]} */ ([]),
  part: /** @type {Field[]} */ ([]),
});

export async function learnForms() {
  if (forms.now.part.length > 0) return;
  const { ok, project, part } = await get("project/form");
  if (ok) forms.set({ project, part });
}

/** @type {(faults: readonly Fault[]) => (key: string) => Fault[]} */
const byKey = (faults) => (key) => faults.filter((each) => each.key === key);

/** @param {readonly Fault[]} faults */
export const titlesView = (faults) =>
  fieldsView(fieldsNamed(forms.now.project, ...TITLES), {
    values: doc.data,
    set: (key, value, isTyping) => setOfProject(key, value, runOf(isTyping, key)),
    faults: byKey(faults),
    isLive: true,
  });

/** @type {(fields: readonly Field[], common: string[]) => Field[]} */
const withCommon = (fields, common) => [
  ...fieldsNamed(fields, ...common).map((each) => ({ ...each, is_common: true })),
  ...fields.filter(({ name }) => !common.includes(name)).map((f) => ({ ...f, is_common: false })),
];

const settings = () => forms.now.project.filter(({ name }) => !TITLES.includes(name));

/** @param {() => readonly Fault[]} faults */
export const askForProject = (faults) =>
  ask("Settings for every part", () =>
    formView(withCommon(settings(), COMMON.project ?? []), {
      values: doc.data,
      set: (key, value) => setOfProject(key, value),
      faults: byKey(faults()),
      from: doc.name,
      elsewhere: ["kind", "format", "parts", "columns", ...TITLES],
      showsFaults: true,
    }),
  );

/** @type {import("../ui/form.js").Control} */
const fileField = (slot) =>
  choiceField(
    slot,
    sourceChoices().map(({ group, options }) => ({
      group,
      options: options.map((name) => partOf(String(name)).file),
    })),
  );

/** @type {(index: number, title: string, kind: string, faults: () => readonly Fault[], size?: string) => unknown} */
export function askForPart(index, title, kind, faults, size) {
  const isWorkbook = /\.(xls.?|f?ods)$/i.test(fileOf(parts()[index]));
  const usual = [...(COMMON[kind] ?? OF_OTHERS), ...(isWorkbook ? ["sheet"] : [])];
  const common = [...new Set([...usual, ...faults().flatMap(({ key }) => key || [])])];
  const fields = forms.now.part.map((each) => {
    if (each.name !== "size") return each;
    const own = kind === "booklet" ? PAGE_SIZE : { choices: [...each.choices, ...COUNTER_SIZES] };
    return { ...each, ...own, other: size ?? each.other };
  });
  return ask(`Settings of ${title}`, () =>
    formView(withCommon(fields, common), {
      values: parts()[index],
      inherited: Object.fromEntries(settings().map(({ name }) => [name, valueAt(doc.data, name)])),
      set: (key, value) => setOfPart(index, { [key]: value }),
      faults: byKey(faults()),
      from: doc.name,
      controls: { source: fileField },
      elsewhere: ["columns"],
      showsFaults: true,
    }),
  );
}

/**
 * Each setting that these keys give, as its control would show it.
 * @param {Keys} keys
 * @param {readonly Field[]} fields
 */
export const settingsInWords = (keys, fields = forms.now.part) =>
  fields.flatMap(({ name, label, control, choices }) => {
    const text = asText(valueAt(keys, name));
    if (!text || name === "file" || name === "name") return [];
    const shown = choices.find(([value]) => value === text)?.[1] ?? text;
    if (name === "size") return shown;
    return control === "tick" && text === "true" ? label : `${label}: ${shown}`;
  });
