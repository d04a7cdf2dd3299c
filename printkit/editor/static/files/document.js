// A file being edited, of any kind: its content, its history, and how it stands with the disk.
// All of it outlasts a reload of the page.

import { post } from "../api.js";
import { folderOf, ownFiles, workspace, withWhatTheyUse } from "../workspace.js";
import { ask, toast, toastProblems } from "../ui/dialogs.js";
import { Part, recalled, remember } from "../ui/state.js";
import { commitTyping, h } from "../ui/view.js";
import { dataOf, isSame, pack, unpack, withEachChanged } from "./history.js";
import * as names from "./names.js";
import { CALLED, Saver } from "./saving.js";

/** @import { Answer, Problem } from "../types.js" */
/** @import { Dependent } from "./dependents.js" */
/** @import { Packed, Step } from "./history.js" */
/** @import { Named, Rename, When } from "./names.js" */

/**
 * All that differs between one kind of document and another.
 * @template T, N
 * @typedef {object} Kind
 * @property {string} kind
 * @property {T} blank
 * @property {N} [notes] Those that a document starts with.
 * @property {(data: T) => string} [stemFor] What to offer as the name of work that has no file yet.
 * @property {string[]} [endings] Those that its file may have, the usual one first, if not YAML's.
 * @property {(data: T) => Named[]} [namedIn] What it defines, that other files use by name.
 * @property {(data: T, name: string | null) => string[]} [uses] The files that it names, from the
 *   top of the workspace.
 * @property {(data: T, renames: Rename[]) => T} [renamed] The data with those files' new names.
 * @property {(file: string) => boolean} [lists] Whether it lists that file, and will drop it from
 *   its list if it is deleted.
 * @property {(all: T[]) => T} [merged] Data that names every file which any of these does, so that
 *   its history follows a renamed file that it names no longer.
 * @property {boolean} [savesItself] Whether each edit is written at once, without a word.
 * @property {() => Promise<unknown>} [settle] Resolves once every edit under way has been made.
 * @property {() => Promise<unknown> | null} [editing] While Python is making an edit, undo and
 *   redo wait for it.
 * @property {() => Promise<boolean>} [maySave] It may ask the user.
 * @property {() => Promise<boolean> | null} [mayLeave] While there are notes that saving wouldn't
 *   keep, it asks in place of the usual question. Otherwise it gives null.
 */

/**
 * The document of each kind.
 * @type {Map<string, Document<any, any>>}
 */
export const documents = new Map();

const KEEP_AFTER = 400; // milliseconds without a change

const NO_FILE = {
  name: /** @type {string | null} */ (null),
  version: /** @type {string | null} */ (null),
  /** Of the keys as they were last read, which other files bear on. Null takes any as the same. */
  edition: /** @type {string | null} */ (null),
  writable: false,
  problems: /** @type {Problem[]} */ ([]),
  /** What else is known of where it came from. Undo doesn't change this. */
  about: /** @type {Record<string, any>} */ ({}),
  /** The keys that say how its file is read, if the user has given others than the file's own. */
  reading: /** @type {Record<string, any> | null} */ (null),
  /** The file holds something else now. */
  stale: false,
  /** The file is no longer there. */
  gone: false,
  /** Another file, which couldn't be opened, and is tried again whenever the folder changes. */
  refused: /** @type {{name: string, problems: Problem[], about: Record<string, any>} | null} */ (
    null
  ),
  /** The other files that saving it has changed or harmed. */
  affected: /** @type {Dependent[]} */ ([]),
};

/** @param {Step} step */
const withNoHistory = (step) => ({
  step,
  saved: step,
  past: /** @type {Packed[]} */ ([]),
  future: /** @type {Packed[]} */ ([]),
  run: /** @type {string | null} */ (null),
});

/** @typedef {typeof NO_FILE & ReturnType<typeof withNoHistory> & {loads: number}} State */

/**
 * Sends "change" whenever anything does. "load" comes first when another document takes its place,
 * "travel" on undo and redo, and "saved" once it has been written and `name` is that file's.
 * @template {Record<string, any>} T The keys of its file.
 * @template {Record<string, any>} [N={}] Its notes.
 */
export class Document extends EventTarget {
  /** @type {Part<State>} */
  #part;
  #saver = new Saver(this);
  /** The step's data, with the names that the things of other files have now. */
  #data;
  #isEdited = false;
  #keeping = 0;
  /** @type {Step | null} The last that it tried to save by itself. A failure isn't tried again. */
  #tried = null;
  // An answer that comes late is dropped if one of these has gone up meanwhile, or `loads` has.
  #openings = 0;
  #rereads = 0;
  /** The folder's files of this kind when the open one was last seen among them. */
  #neighbours;

  /** @param {Kind<T, N>} how */
  constructor(how) {
    super();
    this.how = how;
    this.kind = how.kind;
    this.#data = how.blank;
    this.#neighbours = ownFiles(this.kind);
    const step = { data: how.blank, notes: how.notes ?? {}, ids: [], spelling: {} };
    const kept = recalled(`${this.kind} document`);
    const history = kept.step && { saved: unpack(kept.saved, kept.step) };
    // A run ends at a reload, since runs are then numbered from the start again.
    const state = { ...NO_FILE, ...withNoHistory(step), loads: 0, ...kept, ...history, run: null };
    this.#part = new Part(`open ${this.kind}`, state);
    this.#derive();
    documents.set(this.kind, this);
    workspace.addEventListener("disk", () => this.follow());
    addEventListener("pagehide", this.#keep);
    addEventListener("beforeunload", (event) => {
      commitTyping();
      if (this.unsaved) event.preventDefault();
    });
  }

  /** It is frozen: use `change`. */
  get data() {
    return this.#data;
  }

  /** @returns {Readonly<N>} */
  get notes() {
    return this.state.step.notes;
  }

  get state() {
    return this.#part.now;
  }

  get name() {
    return this.state.name;
  }

  get writable() {
    return this.state.writable;
  }

  get problems() {
    return this.state.problems;
  }

  get about() {
    return this.state.about;
  }

  /** Whether anything has been opened or started yet. */
  get isOpen() {
    return this.state.loads > 0;
  }

  /** The problems that tell of places which couldn't be read, and are shown as others. */
  get standIns() {
    return this.problems.filter(({ code }) => code === "stand-in" || code === "unplaced");
  }

  /** Whether the page has anything that the disk doesn't. */
  get unsaved() {
    return this.state.gone || this.#isEdited;
  }

  /** @returns {T} As it was opened, started or last saved. */
  get savedData() {
    return this.#shown(this.state.saved);
  }

  /** @returns {T | undefined} What Undo would bring back. */
  get previous() {
    const { past, step } = this.state;
    return past.length > 0 ? this.#shown(unpack(past[past.length - 1], step)) : undefined;
  }

  /** @returns {T[]} As it is, and as Undo and Redo could make it. */
  get everyData() {
    const { step, past, future } = this.state;
    return [this.data, ...[past, future].flatMap((steps) => dataOf(steps, step))];
  }

  /** What Python needs in order to save it, or to read it as if it were saved. */
  get draft() {
    const { name, version } = this.state;
    const own = { document: this.data, texts: this.notes.texts, renames: this.renames };
    return { name, version, source: name, source_version: version, ...own };
  }

  /** The new names that saving will carry into other files. */
  get renames() {
    return this.writable ? names.unsavedRenames(this.name) : [];
  }

  /** Whether it shows new names that their own file doesn't have yet. */
  get hasUnsavedNames() {
    return !isSame(this.data, this.#shown(this.state.step, "saved"));
  }

  /** The files that it is read with, directly or through others. */
  get builtOn() {
    return withWhatTheyUse(this.how.uses?.(this.data, this.name) ?? []);
  }

  /**
   * @param {Step} step
   * @param {When} when
   * @returns {T}
   */
  #shown({ data, spelling }, when = "now") {
    const { uses, renamed } = this.how;
    if (!uses || !renamed) return data;
    const renames = names.renamesSince(spelling, withWhatTheyUse(uses(data, this.name)), when);
    return renames.length > 0 ? renamed(data, renames) : data;
  }

  #derive() {
    const { step, saved } = this.state;
    const data = this.#shown(step);
    if (data === step.data || !isSame(data, this.#data)) this.#data = data;
    this.#isEdited = step !== saved && !isSame([data, step.notes], [this.savedData, saved.notes]);
  }

  /** @param {T} data */
  #named = (data) => (this.writable && this.how.namedIn?.(data)) || [];

  /**
   * @param {Partial<State>} changes
   * @param {...string} events
   */
  set(changes, ...events) {
    this.#part.set(changes);
    this.#derive();
    clearTimeout(this.#keeping);
    this.#keeping = setTimeout(this.#keep, KEEP_AFTER);
    if (this.how.namedIn) this.#passNamesOn();
    for (const event of [...events, "change"]) this.dispatchEvent(new Event(event));
    if (this.how.savesItself) this.#saveItself();
  }

  /** A file that has changed on disk, or gone, waits for the user to press Save. */
  #saveItself() {
    const { step, stale, gone, writable } = this.state;
    if (workspace.stopped || !this.#isEdited) this.#tried = null;
    else if (writable && !stale && !gone && step !== this.#tried) {
      this.#tried = step;
      this.save();
    }
  }

  #passNamesOn() {
    if (this.name) names.noteNames(this.name, this.#named(this.data), this.state.step.ids);
    for (const other of documents.values())
      if (other !== this && !isSame(other.#shown(other.state.step), other.data)) other.set({});
  }

  /** Storage may be too small for the history, or even the work. Leaving the page still asks. */
  #keep = () => {
    const { saved, step } = this.state;
    const all = { ...this.state, saved: pack(saved, step) };
    const choices = [all, { ...all, past: [], future: [] }, {}];
    choices.some((each) => remember(`${this.kind} document`, each));
  };

  /**
   * Puts another document in this one's place.
   * @param {T} data
   * @param {Partial<typeof NO_FILE>} file
   * @param {Partial<N>} notes
   */
  start(data, file = {}, notes = {}) {
    if (this.name) names.dropUnsaved(this.name);
    const named = (file.writable && this.how.namedIn?.(data)) || [];
    const ids = file.name ? names.noteSaved(file.name, named) : [];
    const spelling = names.spellingOf(file.name ? "saved" : "now");
    const step = { data, notes: { ...this.how.notes, ...notes }, ids, spelling };
    this.#neighbours = ownFiles(this.kind);
    this.set({ ...NO_FILE, ...file, ...withNoHistory(step), loads: this.state.loads + 1 }, "load");
  }

  /**
   * @param {(copy: T) => unknown} edit
   * @param {string | null} run Changes with one run, such as a name's letters, are undone together.
   */
  change(edit, run = null) {
    const data = structuredClone(this.data);
    edit(data);
    this.replace(data, run);
  }

  /**
   * @param {T} data
   * @param {string | null} run
   * @param {Partial<N>} changedNotes
   */
  replace(data, run = null, changedNotes = {}) {
    const notes = { ...this.notes, ...changedNotes };
    if (isSame([data, notes], [this.data, this.notes])) return;
    const { step: old, past } = this.state;
    const [before, after] = [this.data, data].map(this.#named);
    const ids = names.idsAfter(this.name ?? "", before, old.ids, after);
    const step = { data, notes, ids, spelling: names.spellingOf("now") };
    const last = run && run === this.state.run ? past.at(-1) : undefined;
    const earlier = last
      ? [...past.slice(0, -1), pack(unpack(last, old), step)]
      : [...past, pack(old, step)];
    this.set({ step, past: earlier, future: [], run });
  }

  /**
   * @param {Partial<N>} changes
   * @param {string | null} run
   */
  note = (changes, run = null) => this.replace(this.data, run, changes);

  undo = () => this.#travel("past", "future");
  redo = () => this.#travel("future", "past");

  /**
   * @param {"past" | "future"} from
   * @param {"past" | "future"} to
   */
  #travel(from, to) {
    const editing = this.how.editing?.();
    if (editing) return void editing.then(() => this.#travel(from, to));
    const { step: left, [from]: ahead, [to]: behind } = this.state;
    if (ahead.length === 0) return;
    const step = unpack(ahead[ahead.length - 1], left);
    const history = { [from]: ahead.slice(0, -1), [to]: [...behind, pack(left, step)] };
    this.set({ step, ...history, run: null }, "travel");
  }

  /** Whether the document may be replaced, once the user has been asked about unsaved changes. */
  async mayLeave() {
    commitTyping();
    await this.how.settle?.();
    await this.#saver.underWay;
    const asked = this.how.mayLeave?.();
    if (asked) return asked;
    if (!this.unsaved) return true;
    const fact = this.state.gone ? "is no longer on disk" : "has changes that are not saved";
    const title = this.data.name ?? this.about.starter;
    const untitled = `Your new ${CALLED[this.kind] ?? this.kind}${title ? ` "${title}"` : ""}`;
    const question = h("p", {}, `${this.name ?? this.about.bare ?? untitled} ${fact}.`);
    const answer = await ask("Save your changes?", question, "Save", "Discard");
    return answer === "Save" ? this.save() : answer === "Discard";
  }

  /** @returns {Promise<boolean>} Whether it was saved. */
  save = () => this.#saver.save();
  saveAs = () => this.#saver.saveAs();

  /**
   * Takes note that a step has been written, and of the files that followed its new names.
   * @param {Step} step
   * @param {T} data As that step was shown.
   * @param {Answer} answer
   */
  markSaved(step, data, { name, version, document, followed, affected }) {
    const others = [...documents.values()].filter((each) => each !== this);
    const leaning = others.filter((each) => each.builtOn.includes(name) && each.hasUnsavedNames);
    if (this.name && this.name !== name) names.dropUnsaved(this.name);
    const saved = { ...step, ids: names.noteSaved(name, this.how.namedIn?.(data) ?? [], step.ids) };
    for (const other of others) {
      const [, , after] = followed.find(
        (/** @type {string[]} */ [file, before]) =>
          file === other.name && before === other.state.version,
      ) ?? [null, null, null];
      if (after) other.set({ version: after, edition: null });
      // Its file hasn't followed, so it is read again and shows that.
      else if (leaning.includes(other)) other.set({ edition: "" });
    }
    const isCurrent = step === this.state.step;
    // In another folder its paths differ, and undoing would bring the old ones back.
    const moved = document && isCurrent && withNoHistory({ ...saved, data: document });
    const file = { ...NO_FILE, name, version, writable: true, affected };
    const run = this.how.savesItself ? this.state.run : null;
    const steps = { saved, ...(isCurrent && { step: saved }), run, ...moved };
    this.set({ ...file, ...steps }, "saved");
  }

  /**
   * Follows a file that it names to another name, in every step. This is no edit.
   * @param {(data: T) => T} withNewPaths
   * @param {string[][]} followed The files that were rewritten, with their old and new versions.
   */
  redirect(withNewPaths, followed) {
    const { name, version, step, saved, past, future } = this.state;
    const after = followed.find(([file, before]) => file === name && before === version)?.[2];
    if (!after && this.everyData.every((data) => withNewPaths(data) === data)) return;
    /** @param {Step} each */
    const change = (each) => ({ ...each, data: withNewPaths(each.data) });
    const now = change(step);
    this.set({
      step: now,
      saved: saved === step ? now : change(saved),
      past: withEachChanged(past, step, change),
      future: withEachChanged(future, step, change),
      version: after ?? version,
      edition: null,
    });
  }

  /**
   * Takes note that the editor has renamed a file, which may be its own.
   * @param {string} old
   * @param {string} name
   */
  fileRenamed(old, name) {
    const { refused, about } = this.state;
    if (refused?.name === old) this.set({ refused: { ...refused, name } });
    if (about.bare === old) this.set({ about: { ...about, bare: name } });
    if (this.name === old) this.set({ name, gone: false });
  }

  /**
   * @param {string} name
   * @param {Record<string, any> | null} reading
   */
  async open(name, reading = null) {
    const opening = ++this.#openings;
    const answer = await post("document", { name, kind: this.kind, reading });
    if (opening !== this.#openings) return;
    if (answer.status) this.#take(name, answer, reading);
    else toastProblems(answer);
  }

  /** Stops waiting for the file that couldn't be opened. */
  giveUp = () => this.set({ refused: null });

  /**
   * For when its tab is first shown: goes on with what was open before the page was reloaded, or
   * else opens that file, if any.
   * @param {string} [otherwise]
   * @returns {Promise<boolean>} Whether there was anything to open.
   */
  async resume(otherwise) {
    if (this.isOpen) {
      this.set({}, "load");
      return true;
    }
    if (otherwise) await this.open(otherwise);
    return Boolean(otherwise);
  }

  /**
   * @param {string} name
   * @param {Answer} answer
   * @param {Record<string, any> | null} reading
   */
  #take(name, { document, notes, version, edition, writable, problems, about = {} }, reading) {
    const file = { name, version, edition, writable, problems, about, reading };
    if (document?.kind === this.kind) this.start(document, file, notes);
    else if (name === this.name) this.set({ problems, refused: null, stale: true, gone: false });
    else this.set({ refused: { name, problems, about } });
  }

  /** Catches up with the disk. */
  async follow() {
    const turn = ++this.#rereads;
    // A save may rewrite the files of other documents too, and tells those when it is done.
    const isSaving = () => [...documents.values()].some((each) => each.#saver.underWay);
    /** @type {(name: string, reading?: Record<string, any> | null) => Promise<Answer | null>} */
    const lookAt = async (name, reading) => {
      const { loads, version } = this.state;
      const answer = await post("document", { name, kind: this.kind, reading });
      const isOvertaken = loads !== this.state.loads || version !== this.state.version;
      return answer.status && turn === this.#rereads && !isOvertaken && !isSaving() ? answer : null;
    };
    if (workspace.stopped || isSaving()) return;
    const { refused } = this.state;
    if (refused && !this.unsaved) {
      const answer = await lookAt(refused.name);
      if (answer && refused === this.state.refused && !this.unsaved)
        this.#take(refused.name, answer, null);
    }
    const { name, reading } = this.state;
    const answer = name && (await lookAt(name, reading));
    if (!answer) return;
    if (answer.ok) return this.#compare(name, answer);
    for (const other of ownFiles(this.kind).filter((each) => !this.#neighbours.includes(each))) {
      const found = await lookAt(other, reading);
      if (!found) return;
      if (found.version === this.state.version && this.#followTo(name, other, found)) return;
    }
    this.#neighbours = ownFiles(this.kind);
    this.set({ gone: true, stale: false, problems: [] });
  }

  /**
   * @param {string} name
   * @param {Answer} answer What the open file holds now.
   */
  #compare(name, answer) {
    this.#neighbours = ownFiles(this.kind);
    const { document, version, edition, problems, about } = answer;
    const { stale, reading } = this.state;
    if (version !== this.state.version)
      return this.#isEdited
        ? this.set({ stale: true, gone: false })
        : this.#take(name, answer, reading);
    // It is unchanged, but a file that it names may have been changed, broken or mended.
    const seen = this.state.edition ?? edition;
    if (document && seen !== edition && !this.#isEdited) return this.#take(name, answer, reading);
    const news = document ? { problems, about, edition: seen } : stale && { problems };
    this.set({ stale: false, gone: false, ...news });
  }

  /**
   * Takes the file's new name. It is read again if that has changed what it means: in another
   * folder its paths lead to other files, and without a title it goes by its file's name.
   * @param {string} before
   * @param {string} name
   * @param {Answer} answer What it holds under that name.
   * @returns {boolean} Whether that could be done without losing work.
   */
  #followTo(before, name, answer) {
    const hasMoved = folderOf(name) !== folderOf(before);
    if (hasMoved && this.#isEdited) return false;
    names.moveNames(before, name);
    this.set({ name, gone: false, stale: false });
    if (!this.#isEdited && (hasMoved || !isSame(answer.document, this.data)))
      this.#take(name, answer, this.state.reading);
    this.#neighbours = ownFiles(this.kind);
    toast(`${before} is now ${name}.`);
    return true;
  }
}
