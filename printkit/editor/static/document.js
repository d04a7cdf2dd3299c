// The map or tile set being edited: its history, and its file.

import { get, post } from "./api.js";
import { ask, toast, toastProblems } from "./dialogs.js";
import { field, h } from "./dom.js";
import { look, project } from "./project.js";

// Sends "change" whenever anything does, and "load" first when another document takes its place.
export class Document extends EventTarget {
  constructor(kind, data) {
    super();
    this.kind = kind;
    this.start(data);
    project.addEventListener("change", () => this.#follow());
    addEventListener("beforeunload", (event) => this.unsaved && event.preventDefault());
  }

  get unsaved() {
    return JSON.stringify(this.data) !== this.saved;
  }

  #tell(...events) {
    for (const event of events) this.dispatchEvent(new Event(event));
  }

  start(data, file = {}) {
    Object.assign(
      this,
      { name: null, version: null, writable: false, problems: [], stale: false, awaited: null },
      file,
    );
    Object.assign(this, { data, saved: JSON.stringify(data), past: [], future: [], run: null });
    this.#tell("load", "change");
  }

  // Changes with one `run`, such as the letters of a name, are undone together.
  change(edit, run = null) {
    const data = structuredClone(this.data);
    edit(data);
    this.replace(data, run);
  }

  replace(data, run = null) {
    if (JSON.stringify(data) === JSON.stringify(this.data)) return;
    if (!run || run !== this.run) this.past.push(this.data);
    Object.assign(this, { data, future: [], run });
    this.#tell("change");
  }

  #travel(from, to) {
    if (!from.length) return;
    to.push(this.data);
    Object.assign(this, { data: from.pop(), run: null });
    this.#tell("travel", "change");
  }

  undo = () => this.#travel(this.past, this.future);

  redo = () => this.#travel(this.future, this.past);

  async mayLeave() {
    if (!this.unsaved) return true;
    const question = h("p", {}, `${this.name ?? "This"} has changes that are not saved.`);
    const answer = await ask("Save your changes?", question, "Save", "Discard");
    return answer === "Save" ? this.save() : answer === "Discard";
  }

  async open(name) {
    this.#take(name, await get("document", { name }));
  }

  #take(name, { document, version, writable, problems }) {
    if (document?.kind === this.kind)
      return this.start(document, { name, version, writable, problems });
    this.problems = problems;
    this.awaited = name === this.name ? null : name;
    this.stale ||= name === this.name;
    this.#tell("change");
  }

  async #follow() {
    // A file that couldn't be opened is tried again, since it or its game may have been mended.
    if (this.awaited && !this.unsaved) {
      const { awaited } = this;
      const answer = await get("document", { name: awaited });
      if (awaited === this.awaited && !this.unsaved && answer.status) this.#take(awaited, answer);
    }
    const { name, version } = this;
    if (!name || this.saving) return;
    const answer = await get("document", { name });
    const overtaken = name !== this.name || version !== this.version || this.saving;
    if (overtaken || !answer.status) return;
    if (answer.version === version) {
      if (this.stale) Object.assign(this, { stale: false, problems: answer.problems });
    } else if (this.unsaved) this.stale = true;
    else return this.#take(name, answer);
    this.#tell("change");
  }

  save = () => (this.writable ? this.#write(this.name, this.version) : this.saveAs());

  saveAs = async () => {
    const stem = this.name?.replace(/\.\w+$/, "") ?? this.kind;
    const input = h("input", {
      value: `${this.writable ? stem : `my-${stem}`}.yaml`,
      required: true,
    });
    if (!(await ask(`Save in ${project.folder}`, field("File name", input), "Save"))) return false;
    const name = input.value.trim();
    return this.#write(/\.ya?ml$/i.test(name) ? name : `${name}.yaml`, null);
  };

  async #write(name, version) {
    const document = this.data;
    this.saving = true;
    const answer = await post("save", { name, version, document, source: this.name });
    this.saving = false;
    if (answer.status === 409) return this.#settle(name, answer);
    toastProblems(answer);
    if (!answer.ok) return false;
    const saved = JSON.stringify(document);
    Object.assign(this, {
      name: answer.name,
      version: answer.version,
      writable: true,
      stale: false,
    });
    Object.assign(this, { saved, problems: [], awaited: null });
    await look();
    this.#tell("change");
    toast(`Saved ${answer.name}`);
    return true;
  }

  async #settle(name, { problems, version }) {
    const question = h("p", {}, `${problems[0].message} Replacing it loses what it holds now.`);
    const answer = await ask("Keep both?", question, "Save under another name", "Replace");
    return answer === "Replace" ? this.#write(name, version) : !!answer && this.saveAs();
  }
}
