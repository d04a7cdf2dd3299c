// A file being edited: its content, its history, and how it stands with the disk.

import { get, post } from "../api.js";
import { relist, ownFiles, project } from "../project.js";
import { ask, askForText, toast, toastProblems } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { commitTyping, h } from "../ui/view.js";
import { keep, recall } from "./kept.js";

/** @import { Answer, Problem } from "../types.js" */

/**
 * The document of each kind.
 * @type {Map<string, Document<any>>}
 */
export const documents = new Map();

const KEEP_AFTER = 400; // milliseconds without a change

/** @type {Record<string, string | undefined>} The kinds that players have another word for. */
const CALLED = { tiles: "tile set", cards: "deck" };

const NO_FILE = {
  name: /** @type {string | null} */ (null),
  version: /** @type {string | null} */ (null),
  writable: false,
  problems: /** @type {Problem[]} */ ([]),
  /** The file holds something else now. */
  stale: false,
  /** The file is no longer there. */
  gone: false,
  /** Another file, which couldn't be opened, and is tried again whenever the folder changes. */
  refused: /** @type {{name: string, problems: Problem[]} | null} */ (null),
};

/**
 * Sends "change" whenever anything does. "load" comes first when another document takes its place,
 * "travel" on undo and redo, and "saved" once it has been written and `name` is that file's.
 * @template {Record<string, any>} T The keys of its file.
 */
export class Document extends EventTarget {
  #part;
  #stemFor;
  /** What was open before a reload, until that is taken up or something else is. */
  #waiting;
  #keeping = 0;
  /** @type {Promise<boolean> | null} */
  #saving = null;
  /** @type {Promise<boolean> | null} */
  #savingAs = null;
  // An answer that comes late is dropped if one of these has gone up meanwhile.
  #starts = 0;
  #openings = 0;
  #rereads = 0;
  /** The folder's files of this kind when the open one was last seen among them. */
  #neighbours = /** @type {string[]} */ ([]);

  /**
   * @param {string} kind
   * @param {T} data
   * @param {(data: any) => string} stemFor What to offer as the name of work that has no file yet.
   */
  constructor(kind, data, stemFor = () => "") {
    super();
    this.#stemFor = stemFor;
    this.kind = kind;
    this.#part = new Part(`${kind} document`, { ...NO_FILE, ...fresh(data) });
    this.#waiting = recall(kind);
    documents.set(kind, this);
    project.addEventListener("change", () => this.#follow());
    addEventListener("pagehide", this.#keep);
    addEventListener("beforeunload", (event) => {
      commitTyping();
      if (this.unsaved || this.#waiting?.work) event.preventDefault();
    });
  }

  /** It is frozen: use `change`. */
  get data() {
    return this.#part.now.data;
  }

  get name() {
    return this.#part.now.name;
  }

  get writable() {
    return this.#part.now.writable;
  }

  get problems() {
    return this.#part.now.problems;
  }

  /** The problems that tell of places which couldn't be read, and are shown as others. */
  get standIns() {
    return this.problems.filter(({ code }) => code === "stand-in" || code === "unplaced");
  }

  get stale() {
    return this.#part.now.stale;
  }

  get gone() {
    return this.#part.now.gone;
  }

  get refused() {
    return this.#part.now.refused;
  }

  get past() {
    return this.#part.now.past;
  }

  get future() {
    return this.#part.now.future;
  }

  /** Whether the page has anything that the disk doesn't. */
  get unsaved() {
    return this.gone || this.#isEdited;
  }

  get #isEdited() {
    const { data, saved } = this.#part.now;
    return !isSame(data, saved);
  }

  /**
   * @param {Partial<typeof NO_FILE & ReturnType<typeof fresh<T>>>} changes
   * @param {...string} events
   */
  #set(changes, ...events) {
    this.#part.set(changes);
    if (this.name || this.past.length > 0) this.#waiting = null;
    clearTimeout(this.#keeping);
    this.#keeping = setTimeout(this.#keep, KEEP_AFTER);
    for (const event of [...events, "change"]) this.dispatchEvent(new Event(event));
  }

  #keep = () => {
    if (this.#waiting) return;
    const { name, data, saved, version, writable } = this.#part.now;
    keep(this.kind, { name, ...(this.unsaved && { work: { data, saved, version, writable } }) });
  };

  /**
   * @param {T} data
   * @param {Partial<typeof NO_FILE>} file
   */
  start(data, file = {}) {
    this.#starts++;
    this.#neighbours = ownFiles(this.kind);
    this.#set({ ...NO_FILE, ...file, ...fresh(data) }, "load");
  }

  /**
   * @param {(copy: T) => unknown} edit
   * @param {string | null} run Changes with one run, such as a name's letters, are undone together.
   */
  change(edit, run = null) {
    const data = structuredClone(/** @type {T} */ (this.data));
    edit(data);
    this.replace(data, run);
  }

  /**
   * @param {T} data
   * @param {string | null} run
   */
  replace(data, run = null) {
    if (isSame(data, this.data)) return;
    const goesOn = run && run === this.#part.now.run;
    this.#set({ data, past: goesOn ? this.past : [...this.past, this.data], future: [], run });
  }

  undo = () => {
    const data = this.past.at(-1);
    const future = [...this.future, this.data];
    if (data) this.#set({ data, past: this.past.slice(0, -1), future, run: null }, "travel");
  };

  redo = () => {
    const data = this.future.at(-1);
    const past = [...this.past, this.data];
    if (data) this.#set({ data, past, future: this.future.slice(0, -1), run: null }, "travel");
  };

  /** Whether the document may be replaced, once the user has been asked about unsaved changes. */
  async mayLeave() {
    await this.#saving;
    this.#takeUpWork();
    if (!this.unsaved) return true;
    const fact = this.gone ? "is no longer on disk" : "has changes that are not saved";
    const question = h("p", {}, `${this.name ?? "This"} ${fact}.`);
    const answer = await ask("Save your changes?", question, "Save", "Discard");
    return answer === "Save" ? this.save() : answer === "Discard";
  }

  /** @param {string} name */
  async open(name) {
    const opening = ++this.#openings;
    const answer = await get("document", { name });
    if (opening !== this.#openings) return;
    if (answer.status) this.#take(name, answer);
    else toastProblems(answer);
  }

  /** Stops waiting for the file that couldn't be opened. */
  giveUp = () => this.#set({ refused: null });

  /**
   * Goes back to what was open before the page was reloaded, or else opens that file, if any.
   * @param {string | undefined} otherwise
   * @returns {Promise<boolean>} Whether there was anything to open.
   */
  async resume(otherwise) {
    if (this.#takeUpWork()) return true;
    const last = this.#waiting?.name;
    const name = last && (await get("document", { name: last })).ok ? last : otherwise;
    if (name) await this.open(name);
    this.#waiting = null;
    return Boolean(name);
  }

  /** Brings back the unsaved work from before a reload, if there is any. */
  #takeUpWork() {
    const { name = null, work } = this.#waiting ?? {};
    if (!work) return false;
    this.#waiting = null;
    this.#starts++;
    this.#neighbours = ownFiles(this.kind);
    const past = isSame(work.data, work.saved) ? [] : [work.saved];
    this.#set({ ...NO_FILE, ...fresh(work.data), ...work, name, past }, "load");
    this.#follow();
    return true;
  }

  /**
   * @param {string} name
   * @param {Answer} answer
   */
  #take(name, { document, version, writable, problems }) {
    if (document?.kind === this.kind) this.start(document, { name, version, writable, problems });
    else if (name === this.name) this.#set({ problems, refused: null, stale: true, gone: false });
    else this.#set({ refused: { name, problems } });
  }

  /** Catches up with the disk. */
  async #follow() {
    const turn = ++this.#rereads;
    /** @param {string} name */
    const lookAt = async (name) => {
      const starts = this.#starts;
      const answer = await get("document", { name });
      const isOvertaken = turn !== this.#rereads || starts !== this.#starts || this.#saving;
      return answer.status && !isOvertaken ? answer : null;
    };
    if (project.stopped || this.#saving) return;
    const { refused } = this;
    if (refused && !this.unsaved) {
      const answer = await lookAt(refused.name);
      if (answer && refused === this.refused && !this.unsaved) this.#take(refused.name, answer);
    }
    const { name } = this;
    const answer = name && (await lookAt(name));
    if (!answer) return;
    if (answer.ok) return this.#compare(name, answer);
    for (const other of ownFiles(this.kind).filter((each) => !this.#neighbours.includes(each))) {
      const found = await lookAt(other);
      if (!found) return;
      if (found.version === this.#part.now.version && this.#followTo(name, other, found)) return;
    }
    this.#neighbours = ownFiles(this.kind);
    this.#set({ gone: true, stale: false, problems: [] });
  }

  /**
   * @param {string} name
   * @param {Answer} answer What the open file holds now.
   */
  #compare(name, answer) {
    this.#neighbours = ownFiles(this.kind);
    const { document, version, problems } = answer;
    if (version !== this.#part.now.version)
      return this.#isEdited ? this.#set({ stale: true, gone: false }) : this.#take(name, answer);
    // It is unchanged, but a file that it names may have been broken, or mended.
    const isMended = document && hasErrors(this.problems) && !hasErrors(problems);
    if (isMended && !this.#isEdited && !isSame(document, this.data)) this.#take(name, answer);
    else this.#set({ stale: false, gone: false, ...((document || this.stale) && { problems }) });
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
    this.#set({ name, gone: false, stale: false });
    if (!this.#isEdited && (hasMoved || !isSame(answer.document, this.data)))
      this.#take(name, answer);
    this.#neighbours = ownFiles(this.kind);
    toast(`${before} is now ${name}.`);
    return true;
  }

  /** @returns {Promise<boolean>} Whether it was saved. */
  save = async () => {
    // The second click of a double click joins the first, unless more has been typed since.
    if (this.#saving) return (await this.#saving) && (!this.unsaved || this.save());
    const { name, writable, version } = this.#part.now;
    if (!writable || !name) return this.#alone(() => this.#writeAs());
    return this.#alone(async () => (await this.#acceptsStandIns()) && this.#write(name, version));
  };

  async #acceptsStandIns() {
    const { standIns } = this;
    if (standIns.length === 0) return true;
    const fact = h("p", {}, "Any that you haven't put right will be saved as they are shown.");
    return Boolean(await ask("Are these places right?", [problemList(standIns), fact], "Save"));
  }

  /** @returns {Promise<boolean>} */
  saveAs = () => (this.#savingAs ??= this.#saveAsNext().finally(() => (this.#savingAs = null)));

  /** A save that already shows as done may still be finishing. */
  async #saveAsNext() {
    while (this.#saving) await this.#saving;
    return this.#alone(() => this.#writeAs());
  }

  /** @param {() => Promise<boolean>} saving */
  #alone(saving) {
    commitTyping();
    this.#rereads++;
    return (this.#saving = saving().finally(() => {
      this.#saving = null;
      this.#follow();
    }));
  }

  /**
   * @param {{name: string, problems: Problem[]}} [refusal] The name that was just tried in vain.
   * @returns {Promise<boolean>}
   */
  async #writeAs(refusal) {
    const stem = this.name?.replace(/\.\w+$/, "") ?? this.kind;
    const own = this.name ? "" : this.#stemFor(this.data);
    const suggestion = refusal?.name ?? `${own || (this.writable ? stem : `my-${stem}`)}.yaml`;
    const title = `Save the ${CALLED[this.kind] ?? this.kind} in ${project.folder}`;
    const why = refusal && problemList(refusal.problems);
    const typed = await askForText(title, "File name", suggestion, "Save", why);
    if (!typed) return false;
    const name = /\.ya?ml$/i.test(typed) ? typed : `${typed}.yaml`;
    return this.#write(name, name === this.name && this.writable ? this.#part.now.version : null);
  }

  /**
   * @param {string} name
   * @param {string | null} version Of the file that may be replaced.
   * @returns {Promise<boolean>}
   */
  async #write(name, version) {
    const { data: document, name: source, version: sourceVersion } = this.#part.now;
    const [starts, isNews] = [this.#starts, this.unsaved || name !== source];
    // Another folder's editor may have taken this one's address, and mustn't get the file.
    await relist();
    const sent = { name, version, document, source, source_version: sourceVersion };
    const answer = project.stopped ? null : await post("save", sent);
    if (!answer?.status) {
      toast("Not saved: the editor has stopped. Start it again, and then save.", "error");
      return false;
    }
    if (answer.status === 409) return this.#settle(name, answer);
    if (!answer.ok && !version) return this.#writeAs({ name, problems: answer.problems });
    toastProblems(answer);
    if (!answer.ok) return false;
    if (starts === this.#starts) {
      const file = { name: answer.name, version: answer.version, writable: true };
      // In another folder its paths differ, and undoing would bring the old ones back.
      const moved = answer.document && this.data === document && fresh(answer.document);
      this.#set({ ...NO_FILE, ...file, saved: document, run: null, ...moved }, "saved");
    }
    await relist();
    if (isNews) toast(`Saved ${answer.name}`);
    return true;
  }

  /**
   * @param {string} name
   * @param {Answer} conflict
   */
  async #settle(name, { problems, version }) {
    const question = h("p", {}, `${problems[0].message} Replacing it loses what it holds now.`);
    const answer = await ask("Keep both?", question, "Save under another name", "Replace");
    return answer === "Replace" ? this.#write(name, version) : Boolean(answer) && this.#writeAs();
  }
}

/** @param {readonly Problem[]} problems */
const hasErrors = (problems) => problems.some(({ level }) => level === "error");

/** @param {string} name */
const folderOf = (name) => name.slice(0, name.lastIndexOf("/") + 1);

/**
 * @template T
 * @param {T} data
 * @returns {{data: T, saved: T, past: T[], future: T[], run: string | null}}
 */
const fresh = (data) => ({ data, saved: data, past: [], future: [], run: null });

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);
