// A game being edited: its keys, and beside them the text that its moves and checks are typed as.
// The keys hold what that text last parsed as, so they are always fit to print or to save.

import { get, post } from "../api.js";
import { Document } from "../files/document.js";
import { look } from "../project.js";
import { toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { withValue } from "./typed.js";

/** @import { Keys, Section, Texts, Value } from "./types.js" */
/** @typedef {{data: Keys, texts: Texts | null}} Step */

const NO_TEXTS = { moves: "", checks: "" };
/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @extends {Document<Keys>} */
export class GameDocument extends Document {
  #part = new Part("game texts", {
    /** Null until those of an opened file have come. */
    texts: /** @type {Texts | null} */ (NO_TEXTS),
    saved: /** @type {Texts | null} */ (NO_TEXTS),
    past: /** @type {Step[]} */ ([]),
    future: /** @type {Step[]} */ ([]),
    run: /** @type {string | null} */ (null),
    /** How many games have been loaded, so that a late answer can tell that its own has gone. */
    loads: 0,
  });
  #isCatchingUp = false;
  #textsWritten = Promise.resolve(true);

  /** @param {() => Promise<boolean>} isFitToSave It brings the keys in line with the texts. */
  constructor(isFitToSave) {
    super("game", { kind: "game" });
    /** @param {() => Promise<boolean>} save */
    const withTexts = (save) => async () =>
      (await isFitToSave()) && (await save.call(this)) && this.#textsWritten;
    this.save = withTexts(this.save);
    this.saveAs = withTexts(this.saveAs);
    this.addEventListener("saved", () => (this.#textsWritten = this.#writeTexts()));
    this.addEventListener("load", () => this.#isCatchingUp || this.#loadTexts());
  }

  get texts() {
    return this.#part.now.texts;
  }

  get loads() {
    return this.#part.now.loads;
  }

  get unsaved() {
    return super.unsaved || !isSame(this.texts, this.#part.now.saved);
  }

  // A comment changes no key, and yet is a step to undo. So the history is kept here.

  get past() {
    return this.#part.now.past.map(({ data }) => data);
  }

  get future() {
    return this.#part.now.future.map(({ data }) => data);
  }

  /**
   * @param {Keys} data
   * @param {string | null} run
   * @param {Texts | null} texts
   */
  replace(data, run = null, texts = this.texts) {
    if (isSame(data, this.data) && isSame(texts, this.texts)) return;
    const { past, run: before } = this.#part.now;
    const goesOn = run && run === before;
    this.#part.set({ past: goesOn ? past : [...past, this.#step], future: [], run });
    this.#show({ data, texts });
  }

  undo = () => {
    const { past, future } = this.#part.now;
    const step = past.at(-1);
    if (!step) return;
    this.#part.set({ past: past.slice(0, -1), future: [...future, this.#step], run: null });
    this.#show(step);
  };

  redo = () => {
    const { past, future } = this.#part.now;
    const step = future.at(-1);
    if (!step) return;
    this.#part.set({ past: [...past, this.#step], future: future.slice(0, -1), run: null });
    this.#show(step);
  };

  get #step() {
    return { data: this.data, texts: this.texts };
  }

  /** @param {Step} step */
  #show({ data, texts }) {
    this.#part.set({ texts: texts ?? this.#part.now.saved });
    super.replace(data);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Section} section
   * @param {string} text
   * @param {string | null} run
   */
  type(section, text, run = null) {
    if (this.texts) this.replace(this.data, run, { ...this.texts, [section]: text });
  }

  /**
   * Gives the keys what the texts have been found to mean.
   * @param {Partial<Record<Section, Value>>} parsed
   */
  settle(parsed) {
    let data = this.data;
    for (const [section, value] of /** @type {[Section, Value][]} */ (Object.entries(parsed))) {
      if (isSame(value, data[section] ?? "")) continue;
      data = withValue(data, section, this.texts?.[section].trim() ? value : undefined);
    }
    super.replace(data);
  }

  /**
   * @param {Keys} data
   * @param {Texts} texts
   */
  begin(data, texts = NO_TEXTS) {
    this.start(data);
    this.#part.set({ texts, saved: texts });
  }

  async #loadTexts() {
    const { name } = this;
    const loads = this.loads + 1;
    const texts = name ? null : NO_TEXTS;
    this.#part.set({ texts, saved: texts, past: [], future: [], run: null, loads });
    if (!name) return;
    const answer = await get("game/texts", { name });
    if (loads !== this.loads || !answer.ok) return;
    this.#part.set({ texts: answer.texts, saved: answer.texts });
    this.dispatchEvent(new Event("change"));
  }

  /** Once the keys are in the file, its moves and checks are worded as they were typed. */
  async #writeTexts() {
    const { name, data, texts, loads } = this;
    if (!texts) return true;
    // Until this is done the game counts as unsaved, and so isn't reloaded as the file changes.
    this.#part.set({ saved: null, run: null });
    const answer = await post("game/texts", { name, texts });
    toastProblems(answer);
    if (!answer.ok || loads !== this.loads) return answer.ok;
    const newest = this.data;
    this.#isCatchingUp = true;
    this.start(data, { name, version: answer.version, writable: true });
    this.#isCatchingUp = false;
    super.replace(newest);
    this.#part.set({ saved: texts });
    await look();
    return true;
  }
}
