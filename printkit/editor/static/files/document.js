// A file being edited: its content, its history, and how it stands with the disk.

import { get, post } from "../api.js";
import { look, project } from "../project.js";
import { ask, askForText, toast, toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";

/** @import { Answer, Problem } from "../types.js" */

/**
 * The document of each kind.
 * @type {Map<string, Document<any>>}
 */
export const documents = new Map();

const NO_FILE = {
  name: /** @type {string | null} */ (null),
  version: /** @type {string | null} */ (null),
  writable: false,
  problems: /** @type {Problem[]} */ ([]),
  stale: false,
  /** A file that couldn't be opened, and is tried again whenever the folder changes. */
  awaited: /** @type {string | null} */ (null),
};

/**
 * Sends "change" whenever anything does. "load" comes first when another document takes its place,
 * "travel" on undo and redo, and "saved" once it has been written and `name` is that file's.
 * @template {Record<string, any>} T The keys of its file.
 */
export class Document extends EventTarget {
  #part;
  #kept;
  #saving = false;

  /**
   * @param {string} kind
   * @param {T} data
   */
  constructor(kind, data) {
    super();
    this.kind = kind;
    this.#part = new Part(`${kind} document`, { ...NO_FILE, ...fresh(data) });
    this.#kept = new Part(`${kind} kept`, { path: "", name: "" }, ["path", "name"]);
    documents.set(kind, this);
    project.addEventListener("change", () => this.#follow());
    addEventListener("beforeunload", (event) => this.unsaved && event.preventDefault());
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

  get stale() {
    return this.#part.now.stale;
  }

  get past() {
    return this.#part.now.past;
  }

  get future() {
    return this.#part.now.future;
  }

  get unsaved() {
    const { data, saved } = this.#part.now;
    return !isSame(data, saved);
  }

  /**
   * @param {Partial<typeof NO_FILE & ReturnType<typeof fresh<T>>>} changes
   * @param {...string} events
   */
  #set(changes, ...events) {
    this.#part.set(changes);
    if ("name" in changes) this.#kept.set({ path: project.path, name: changes.name ?? "" });
    for (const event of [...events, "change"]) this.dispatchEvent(new Event(event));
  }

  /**
   * @param {T} data
   * @param {Partial<typeof NO_FILE>} file
   */
  start(data, file = {}) {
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
    if (!this.unsaved) return true;
    const question = h("p", {}, `${this.name ?? "This"} has changes that are not saved.`);
    const answer = await ask("Save your changes?", question, "Save", "Discard");
    return answer === "Save" ? this.save() : answer === "Discard";
  }

  /** @param {string} name */
  async open(name) {
    this.#take(name, await get("document", { name }));
  }

  /**
   * Opens the file that was open before the page was reloaded, or else that one, if there is one.
   * @param {string | undefined} otherwise
   * @returns {Promise<boolean>} Whether there was a file to open.
   */
  async resume(otherwise) {
    const { path, name } = this.#kept.now;
    const isThere = path === project.path && project.files.some((file) => file.name === name);
    const file = isThere ? name : otherwise;
    if (file) await this.open(file);
    return Boolean(file);
  }

  /**
   * @param {string} name
   * @param {Answer} answer
   */
  #take(name, { document, version, writable, problems }) {
    if (document?.kind === this.kind) this.start(document, { name, version, writable, problems });
    else if (name === this.name) this.#set({ problems, awaited: null, stale: true });
    else this.#set({ problems, awaited: name });
  }

  async #follow() {
    const { awaited } = this.#part.now;
    if (awaited && !this.unsaved) {
      const answer = await get("document", { name: awaited });
      const stillWanted = awaited === this.#part.now.awaited && !this.unsaved;
      if (stillWanted && answer.status) this.#take(awaited, answer);
    }
    const { name, version } = this.#part.now;
    if (!name || this.#saving) return;
    const answer = await get("document", { name });
    const overtaken = name !== this.name || version !== this.#part.now.version || this.#saving;
    if (overtaken || !answer.status) return;
    if (answer.version === version)
      this.#set(this.stale ? { stale: false, problems: answer.problems } : {});
    else if (this.unsaved) this.#set({ stale: true });
    else this.#take(name, answer);
  }

  /** @returns {Promise<boolean>} Whether it was saved. */
  save = () =>
    this.writable && this.name ? this.#write(this.name, this.#part.now.version) : this.saveAs();

  /** @returns {Promise<boolean>} */
  saveAs = async () => {
    const stem = this.name?.replace(/\.\w+$/, "") ?? this.kind;
    const suggestion = `${this.writable ? stem : `my-${stem}`}.yaml`;
    const name = await askForText(`Save in ${project.folder}`, "File name", suggestion, "Save");
    return Boolean(name) && this.#write(/\.ya?ml$/i.test(name) ? name : `${name}.yaml`, null);
  };

  /**
   * @param {string} name
   * @param {string | null} version
   * @returns {Promise<boolean>}
   */
  async #write(name, version) {
    const document = this.data;
    this.#saving = true;
    const answer = await post("save", { name, version, document, source: this.name });
    this.#saving = false;
    if (answer.status === 409) return this.#settle(name, answer);
    toastProblems(answer);
    if (!answer.ok) return false;
    const file = { name: answer.name, version: answer.version, writable: true };
    this.#set({ ...NO_FILE, ...file, saved: document }, "saved");
    await look();
    toast(`Saved ${answer.name}`);
    return true;
  }

  /**
   * @param {string} name
   * @param {Answer} conflict
   */
  async #settle(name, { problems, version }) {
    const question = h("p", {}, `${problems[0].message} Replacing it loses what it holds now.`);
    const answer = await ask("Keep both?", question, "Save under another name", "Replace");
    return answer === "Replace" ? this.#write(name, version) : Boolean(answer) && this.saveAs();
  }
}

/**
 * @template T
 * @param {T} data
 * @returns {{data: T, saved: T, past: T[], future: T[], run: string | null}}
 */
const fresh = (data) => ({ data, saved: data, past: [], future: [], run: null });

/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => one === other || JSON.stringify(one) === JSON.stringify(other);
