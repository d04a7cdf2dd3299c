// What is to be printed and how: the user's choices, and the request that they make.

import { get } from "../api.js";
import { documents } from "../files/document.js";
import { firstOwn, ownFiles, words } from "../project.js";
import { isQuestion } from "../ui/questions.js";
import { Part } from "../ui/state.js";

/** @import { Setting, Values } from "../ui/settings.js" */
/** @typedef {{title: string, controls: Setting[]}} Section */

/** Sends "change" whenever a choice does. */
export const orderEvents = new EventTarget();

/** What Python declares. It is empty until the tab is first shown. */
export const form = new Part("print form", {
  sections: /** @type {Section[]} */ ([]),
  of_source: /** @type {string[]} */ ([]),
  whole_game: /** @type {string[]} */ ([]),
});

export const selection = new Part(
  "print selection",
  {
    /** Each is a file's name, or a colon and the kind of a document that is being edited. */
    sources: /** @type {string[]} */ ([]),
    values: /** @type {Values} */ ({}),
    /** The names of the pieces ticked, or null for every piece. */
    ticked: /** @type {string[] | null} */ (null),
    /** The files that the sources were when last looked at. */
    files: /** @type {string[]} */ ([]),
    /** A sentence for each chosen file that has gone. */
    cleared: /** @type {string[]} */ ([]),
  },
  ["values", "ticked", "sources", "files", "cleared"],
);

export const controls = () => form.now.sections.flatMap((section) => section.controls);

/** @param {string} source */
export const documentOf = (source) =>
  source.startsWith(":") ? documents.get(source.slice(1)) : undefined;

/** @param {Partial<typeof selection.now>} changes */
function change(changes) {
  selection.set(changes);
  orderEvents.dispatchEvent(new Event("change"));
}

/** @type {Promise<void> | null} */
let starting = null;

/** Fetches the form, and takes up the choices from before a reload. It does so only once. */
export const start = () => (starting ??= load());

async function load() {
  const { ok, sections, of_source, whole_game } = await get("print/form");
  if (!ok) return void (starting = null);
  form.set({ sections, of_source, whole_game });
  if (selection.now.sources.length === 0)
    selection.set(startingOn(firstOwn("tiles", "cards") ?? words.default_game));
}

/**
 * The choices for printing something else. Those that were made for the last source go with it.
 * @param {string} source
 */
function startingOn(source) {
  const isSame = sourceFiles([source]).join("/") === selection.now.files.join("/");
  const kept = Object.entries(selection.now.values).filter(
    ([name]) => !form.now.of_source.includes(name) || (isSame && !isOfPieces(name)),
  );
  return { sources: [source], values: Object.fromEntries(kept), ticked: null };
}

/** @type {(source: string, ticked?: string[] | null) => void} */
export const choose = (source, ticked = null) => change({ ...startingOn(source), ticked });

/** The section that chooses pieces. */
export const piecesSection = () =>
  form.now.sections.find((section) => section.controls.some(({ name }) => name === "only"));

/** @param {string} name */
const isOfPieces = (name) => piecesSection()?.controls.some((each) => each.name === name);

/** @param {string[]} sources */
export const setSources = (sources) => change({ sources: [...new Set(sources)] });

/** @param {Values} changes */
export function setValues(changes) {
  const { values, ticked } = selection.now;
  // Pieces are picked either by ticks or by rules.
  change({ values: { ...values, ...changes }, ticked: "only" in changes ? null : ticked });
}

/** @type {(name: string, value: unknown) => void} */
export const setValue = (name, value) => setValues({ [name]: value });

/** @param {string[] | null} ticked */
export const setTicked = (ticked) =>
  change({ ticked, values: { ...selection.now.values, only: undefined } });

export const reset = () => change({ values: {}, ticked: null });

/**
 * Whether a setting would do anything. One that wouldn't is neither shown nor sent.
 * @param {Setting} control
 */
export function applies({ needs }) {
  /** @param {[string, string]} need */
  const isMet = ([name, value]) => {
    const given = [selection.now.values[name] || []].flat();
    return value ? given.includes(value) : given.length > 0;
  };
  return !needs || needs.some(isMet);
}

/** @param {readonly string[]} sources */
const sourceFiles = (sources) =>
  sources.flatMap((source) => {
    const doc = documentOf(source);
    return doc ? (doc.name ?? []) : source;
  });

/** Brings the choices in line with the folder: a chosen file may have gone, or been saved. */
export function followFiles() {
  const { sources, values, cleared } = selection.now;
  const gone = controls().filter(({ type, name, kind = "", choices = [] }) => {
    const listed = [...ownFiles(kind), ...choices.map(([value]) => value)];
    return type === "file" && values[name] && !listed.includes(values[name]);
  });
  /** @param {Setting} control */
  const sentence = ({ name, label }) =>
    `${values[name]} has been moved or can't be read, so "${label}" is no longer set.`;
  selection.set({
    files: sourceFiles(sources),
    values: { ...values, ...Object.fromEntries(gone.map(({ name }) => [name, undefined])) },
    cleared: [...cleared, ...gone.map(sentence)],
  });
}

/**
 * The name of the file that a document would have.
 * @param {import("../files/document.js").Document<any>} doc
 */
export const nameFor = ({ data, kind }) =>
  `${String(data.name || kind).replace(/[/\\]/g, "-")}.yaml`;

/** @param {string} source */
function sourceKeys(source) {
  const open = [...documents.values()].find((each) => each.name === source && each.unsaved);
  const doc = documentOf(source) ?? open;
  if (!doc) return { name: source };
  // What the page shows in place of a fault or an answer mustn't print. The file says why not.
  const isAssumed = doc.standIns.length > 0 || doc.problems.some(isQuestion);
  if (doc.name && isAssumed) return { name: doc.name };
  return { name: doc.name ?? nameFor(doc), document: doc.data, texts: doc.draft.texts };
}

/** The request for every piece, unless rules pick some. */
export function wholeRequest() {
  const { sources, values } = selection.now;
  const [first, ...others] = sources.map(sourceKeys);
  const settings = controls()
    .filter(applies)
    .map(({ name }) => [name, values[name]]);
  return { ...Object.fromEntries(settings), ...first, others };
}

export function request() {
  const { ticked } = selection.now;
  return ticked ? { ...wholeRequest(), only: ticked } : wholeRequest();
}

/** A request can't say this, since there an empty list stands for every piece. */
export const isNothingTicked = () => selection.now.ticked?.length === 0;
