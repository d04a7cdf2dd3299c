// What is to be printed and how: the user's choices, and the request that they make.

import { get, newest, post } from "../api.js";
import { documents } from "../files/document.js";
import { isSame } from "../files/history.js";
import { asPart, partFor, sizeAndShapeOf } from "../project/document.js";
import { firstOwn, onRename, ownFiles, words } from "../workspace.js";
import { forgetVisits, tabs, visitedTabs } from "../tabs.js";
import { toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { hasWork, isUntitled, sourceKeys, sourceOf } from "./documents.js";

/** @import { Field } from "../types.js" */
/** @import { Values } from "../ui/settings.js" */
/** @typedef {{title: string, controls: Field[]}} Section */

/** Sends "change" whenever a choice does. */
export const selectionEvents = new EventTarget();

/** What Python declares. It is empty until the tab is first shown. */
export const form = new Part("print form", {
  sections: /** @type {Section[]} */ ([]),
  of_source: /** @type {string[]} */ ([]),
  /** The settings that are kept with the folder, as it has them. */
  preferences: /** @type {Values} */ ({}),
});

export const selection = new Part(
  "print selection",
  {
    /** Each is a file's name, or for untitled work a colon and its kind. */
    sources: /** @type {string[]} */ ([]),
    values: /** @type {Values} */ ({}),
    /** Whether a project is being printed that names its paper. The folder's then gives way. */
    hasOwnPaper: false,
    /** The paper that has been chosen here for each such project, by its file. */
    papers: /** @type {Values} */ ({}),
    /** The names of the pieces ticked, or null for every piece. */
    ticked: /** @type {string[] | null} */ (null),
    /** A sentence for each chosen file that has gone, by its setting's name. */
    cleared: /** @type {Record<string, string>} */ ({}),
  },
  ["values", "ticked", "sources", "papers"],
);

export const controls = () => form.now.sections.flatMap((section) => section.controls);

/** @param {Partial<typeof selection.now>} changes */
function change(changes) {
  selection.set(changes);
  if (changes.values) keepPreferences();
  selectionEvents.dispatchEvent(new Event("change"));
}

/** @returns {Values} The settings as they are shown and sent. */
export function valuesInForce() {
  const { values, hasOwnPaper, papers, sources } = selection.now;
  const all = { ...fromTheProject(sources), ...values };
  return hasOwnPaper ? { ...all, paper: papers[sources[0]] } : all;
}

/**
 * A part that is printed alone has the size and the shape that it has in the project.
 * @param {readonly string[]} sources
 */
function fromTheProject([source, ...others]) {
  // A changed copy of a spreadsheet has taken those over as keys of its own.
  const isItsFile = source && others.length === 0 && !sourceKeys(source).document;
  return isItsFile ? sizeAndShapeOf(partFor(source)) : {};
}

/** @param {boolean} hasOwnPaper */
export function noteOwnPaper(hasOwnPaper) {
  if (hasOwnPaper !== selection.now.hasOwnPaper) change({ hasOwnPaper });
}

const sendPreferences = newest(
  () => post("print/preferences", form.now.preferences),
  toastProblems,
);

/** A profile that has gone stays the folder's, and so is told of again, until that has been seen. */
function keepPreferences() {
  const { values, cleared } = selection.now;
  const before = form.now.preferences;
  /** @param {string} name */
  const now = (name) => values[name] || (name in cleared ? before[name] : "");
  const preferences = Object.fromEntries(Object.keys(before).map((name) => [name, now(name)]));
  if (isSame(preferences, before)) return;
  form.set({ preferences });
  sendPreferences();
}

/** @type {Promise<void> | null} */
let starting = null;

/** Fetches the form, and takes up the choices from before a reload. It does so only once. */
export const start = () => (starting ??= load());

async function load() {
  const { ok, sections, of_source, preferences } = await get("print/form");
  if (!ok) return void (starting = null);
  form.set({ sections, of_source, preferences });
  const kept = Object.entries(preferences).filter(([, value]) => value);
  selection.set({ values: { ...selection.now.values, ...Object.fromEntries(kept) } });
}

/**
 * The choices for printing something else. Those that were made for the last source go with it.
 * @param {string[]} sources
 */
function startingOn(sources) {
  const stays = isSame(sources, selection.now.sources);
  const kept = Object.entries(selection.now.values).filter(
    ([name]) => !form.now.of_source.includes(name) || (stays && !isOfPieces(name)),
  );
  return { sources, values: Object.fromEntries(kept), ticked: null };
}

/** @type {(sources: string[], ticked?: string[] | null) => void} */
export function choose(sources, ticked = null) {
  forgetVisits();
  change({ ...startingOn(sources), ticked });
}

/** Turns to what was last worked on or looked at, unless something has been chosen here since. */
export function followWork() {
  const { sources } = selection.now;
  const shown = visitedTabs().map((name) => {
    const { doc, prints = () => doc && hasWork(doc) && sourceOf(doc) } = tabs.get(name) ?? {};
    return prints();
  });
  const wanted =
    shown.find(Boolean) || sources[0] || (firstOwn("tiles", "cards") ?? words.default_game);
  if (!sources.includes(wanted)) selection.set(startingOn([wanted]));
}

/** Has the choice follow each document to the file that it is saved or renamed as. */
export function followDocuments() {
  for (const doc of documents.values()) {
    let [source, loads] = [sourceOf(doc), doc.state.loads];
    doc.addEventListener("change", () => {
      const [old, isAnother] = [source, loads !== doc.state.loads];
      [source, loads] = [sourceOf(doc), doc.state.loads];
      if (!isAnother) replaceSource(old, source);
      else if (isUntitled(old) && selection.now.sources.includes(old))
        change(startingOn(selection.now.sources.filter((each) => each !== old)));
    });
  }
}

/** @type {(old: string, source: string) => void} The same pieces have another name. */
export function replaceSource(old, source) {
  const { sources } = selection.now;
  if (old !== source && sources.includes(old))
    change({ sources: [...new Set(sources.map((each) => (each === old ? source : each)))] });
}

onRename((old, name) => {
  const { sources, values } = selection.now;
  if (name) replaceSource(old, name);
  else if (sources.includes(old)) change(startingOn(sources.filter((each) => each !== old)));
  for (const [setting, value] of Object.entries(values))
    if (name && value === old) setValue(setting, name);
});

/** The section that chooses pieces. */
export const piecesSection = () =>
  form.now.sections.find((section) => section.controls.some(({ name }) => name === "only"));

/** @param {string} name */
const isOfPieces = (name) => piecesSection()?.controls.some((each) => each.name === name);

/** @param {string[]} sources Ticks would leave out all of a new one, or name a lost one's pieces. */
export function setSources(sources) {
  forgetVisits();
  change({ sources: [...new Set(sources)], ticked: null });
}

/** @param {Values} changes */
export function setValues(changes) {
  const { values, ticked, hasOwnPaper, papers, sources } = selection.now;
  if (hasOwnPaper && "paper" in changes) {
    selection.set({ papers: { ...papers, [sources[0]]: changes.paper } });
    changes = { ...changes, paper: values.paper };
  }
  // Pieces are picked either by ticks or by rules.
  change({ values: { ...values, ...changes }, ticked: "only" in changes ? null : ticked });
}

/** @type {(name: string, value: unknown) => void} */
export const setValue = (name, value) => setValues({ [name]: value });

/** @param {string[] | null} ticked */
export const setTicked = (ticked) =>
  change({ ticked, values: { ...selection.now.values, only: undefined } });

export const reset = () => change({ values: {}, papers: {}, ticked: null });

/**
 * Whether a setting would do anything. One that wouldn't is neither shown nor sent.
 * @param {Field} field
 */
export function applies({ needs }) {
  /** @param {[string, string]} need */
  const isMet = ([name, value]) => {
    const given = [selection.now.values[name] || []].flat();
    return value ? given.includes(value) : given.length > 0;
  };
  return !needs || needs.some(isMet);
}

/** Brings the choices in line with the folder: a chosen file may have gone. */
export function followFiles() {
  const { values, cleared } = selection.now;
  const gone = controls().filter(({ control, name, kind = "", choices }) => {
    const listed = [...ownFiles(kind), ...choices.map(([value]) => value)];
    return control === "file" && values[name] && !listed.includes(values[name]);
  });
  /** @param {Field} field */
  const sentence = ({ name, label }) =>
    `${values[name]} has been moved or can't be read, so "${label}" is no longer set.`;
  selection.set({
    values: { ...values, ...Object.fromEntries(gone.map(({ name }) => [name, undefined])) },
    cleared: Object.fromEntries([
      ...Object.entries(cleared).filter(([name]) => !values[name]),
      ...gone.map((each) => [each.name, sentence(each)]),
    ]),
  });
}

export function dismissCleared() {
  selection.set({ cleared: {} });
  keepPreferences();
}

/** The request for every piece, unless rules pick some. */
export function wholeRequest() {
  const [{ sources }, values] = [selection.now, valuesInForce()];
  const [first, ...others] = sources.map(sourceKeys);
  const settings = controls()
    .filter(applies)
    .map(({ name }) => [name, values[name]]);
  const alone = others.length === 0 && asPart(sources[0]);
  return { ...Object.fromEntries(settings), ...first, ...alone, others };
}

export function request() {
  const { ticked } = selection.now;
  return ticked ? { ...wholeRequest(), only: ticked } : wholeRequest();
}

/** A request can't say this, since there an empty list stands for every piece. */
export const isNothingTicked = () => selection.now.ticked?.length === 0;
