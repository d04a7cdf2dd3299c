// A game being edited: its keys, and beside them what those can't hold. That is the text that its
// moves and checks are typed as, and the renames that its tile sets are to follow.
// The keys hold what the text last parsed as, so they are always fit to print or to save.

import { get, post } from "../api.js";
import { Document } from "../files/document.js";
import { relist, project } from "../project.js";
import { toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { commitTyping } from "../ui/view.js";
import { withValue } from "./typed.js";

/** @import { Keys, Rename, Section, Texts, Value } from "./types.js" */
/** @typedef {{data: Keys, texts: Texts | null, renames: Rename[]}} Step */

const NO_TEXTS = { moves: "", checks: "" };
const NO_HISTORY = {
  past: /** @type {Step[]} */ ([]),
  future: /** @type {Step[]} */ ([]),
  run: /** @type {string | null} */ (null),
};
/** @type {(one: unknown, other: unknown) => boolean} */
const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/**
 * @extends {Document<Keys>}
 */
export class GameDocument extends Document {
  #part = new Part(
    `game texts in ${project.path}`,
    {
      /** Null until those of an opened file have come. */
      texts: /** @type {Texts | null} */ (NO_TEXTS),
      savedTexts: /** @type {Texts | null} */ (NO_TEXTS),
      /** Each one since the game was loaded, in order. */
      renames: /** @type {Rename[]} */ ([]),
      savedRenames: /** @type {Rename[]} */ ([]),
      ...NO_HISTORY,
      /** How many games have been loaded, so that a late answer can tell that its own has gone. */
      loads: 0,
      /** The file has changed, while only the text had changed here. */
      isBehind: false,
    },
    ["texts", "savedTexts", "renames", "savedRenames"],
  );
  #openings = 0;
  #underWay = Promise.resolve();
  /** @type {Promise<boolean> | null} */
  #saving = null;
  /** The keys that are being saved. */
  #written = this.data;
  #isCatchingUp = false;

  /**
   * @param {() => Promise<boolean>} isFitToSave It brings the keys in line with the texts.
   * @param {(renames: Rename[]) => Promise<unknown>} followRenames Once they are in the file.
   */
  constructor(isFitToSave, followRenames) {
    super("game", { kind: "game" });
    /** @param {() => Promise<boolean>} saveKeys */
    const whole = (saveKeys) => {
      const saveAll = async () => {
        if (!(await isFitToSave())) return false;
        const [{ name, loads, unsavedRenames }, step] = [this, this.#step];
        this.#written = step.data;
        if (!(await saveKeys())) return false;
        this.#part.set({ isBehind: false, run: null });
        const isSaved = await this.#writeTexts(step.texts);
        if (name === this.name && unsavedRenames.length > 0) await followRenames(unsavedRenames);
        if (loads === this.loads) this.#part.set({ savedRenames: step.renames });
        await relist();
        return isSaved;
      };
      return () => (this.#saving ??= saveAll().finally(() => (this.#saving = null)));
    };
    const save = whole(this.save);
    // A second click joins the first, unless more has been typed since.
    this.save = async () => (this.#saving ? (await save()) && (!this.unsaved || save()) : save());
    this.saveAs = whole(this.saveAs);
    this.addEventListener("saved", () => this.#noteSave());
    this.addEventListener("load", () => this.#isCatchingUp || this.#loadTexts());
  }

  get texts() {
    return this.#part.now.texts;
  }

  get loads() {
    return this.#part.now.loads;
  }

  get unsaved() {
    const { texts, savedTexts, renames, savedRenames, loads } = this.#part.now;
    return super.unsaved || (loads > 0 && !isSame([texts, renames], [savedTexts, savedRenames]));
  }

  get stale() {
    return super.stale || this.#part.now.isBehind;
  }

  /**
   * What leads from the names in the file to those on the page. A saved one may have been undone.
   * @returns {Rename[]}
   */
  get unsavedRenames() {
    const { renames, savedRenames } = this.#part.now;
    let shared = 0;
    while (shared < renames.length && isSame(renames[shared], savedRenames[shared])) shared++;
    const undone = savedRenames.slice(shared).reverse();
    const back = undone.map(({ part, old, name }) => ({ part, old: name, name: old }));
    return [...back, ...renames.slice(shared)];
  }

  /**
   * For a change that needs an answer from Python. Such changes take turns.
   * @param {() => Promise<void>} change
   */
  inTurn(change) {
    this.#underWay = this.#underWay.then(change, change);
  }

  /** Resolves once all that the user has typed is in the game. */
  async settled() {
    commitTyping();
    await this.#underWay;
  }

  async mayLeave() {
    await this.settled();
    await this.#saving;
    return super.mayLeave();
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
   * @param {Partial<Step>} also
   */
  replace(data, run = null, also = {}) {
    const step = { ...this.#step, data, ...also };
    if (isSame(step, this.#step)) return;
    const { past, run: before } = this.#part.now;
    const goesOn = run && run === before;
    this.#part.set({ past: goesOn ? past : [...past, this.#step], future: [], run });
    this.#show(step);
  }

  /**
   * @param {Keys} data
   * @param {Texts} texts
   * @param {Rename} rename What has made them so.
   */
  rename(data, texts, rename) {
    this.replace(data, null, { texts, renames: [...this.#part.now.renames, rename] });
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
    return { data: this.data, texts: this.texts, renames: this.#part.now.renames };
  }

  /** @param {Step} step */
  #show({ data, texts, renames }) {
    this.#part.set({ texts: texts ?? this.#part.now.savedTexts, renames });
    super.replace(data);
    this.dispatchEvent(new Event("change"));
  }

  /**
   * @param {Section} section
   * @param {string} text
   * @param {string | null} run
   */
  type(section, text, run = null) {
    if (this.texts) this.replace(this.data, run, { texts: { ...this.texts, [section]: text } });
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

  /** @param {string} name */
  async open(name) {
    this.#openings++;
    await super.open(name);
    this.#openings--;
  }

  /**
   * @param {Keys} data
   * @param {Parameters<Document<Keys>["start"]>[1]} file
   * @param {Texts | null} texts A file's are fetched.
   */
  start(data, file = {}, texts = file.name ? null : NO_TEXTS) {
    // A file that changes on disk is loaded if the keys are untouched, but the text may not be.
    const isUnasked = file.name && this.#openings === 0;
    if (isUnasked && this.#saving) return;
    if (isUnasked && this.unsaved) return this.#part.set({ isBehind: true });
    this.#part.set({ texts, savedTexts: texts, renames: [], savedRenames: [], isBehind: false });
    super.start(data, file);
  }

  /** Work from before a reload comes without a `start`, and so keeps the texts that it had. */
  async #loadTexts() {
    const loads = this.loads + 1;
    this.#part.set({ ...NO_HISTORY, loads });
    if (this.texts) return;
    const answer = await get("game/texts", { name: this.name });
    if (loads !== this.loads || !answer.ok) return;
    this.#part.set({ texts: answer.texts, savedTexts: answer.texts });
    this.dispatchEvent(new Event("change"));
  }

  #noteSave() {
    if (super.unsaved || isSame(this.data, this.#written)) return;
    // In another folder its paths differ, and undoing would bring the old ones back.
    this.#written = this.data;
    this.#part.set(NO_HISTORY);
  }

  /**
   * Once the keys are in the file, its moves and checks are worded as they were typed.
   * @param {Texts | null} texts
   */
  async #writeTexts(texts) {
    const { name, loads } = this;
    if (!texts) return true;
    const answer = await post("game/texts", { name, texts });
    toastProblems(answer);
    if (!answer.ok || loads !== this.loads) return answer.ok;
    // The file has a new version, and yet nothing has been loaded.
    const newest = this.data;
    this.#isCatchingUp = true;
    super.start(this.#written, { name, version: answer.version, writable: true });
    this.#isCatchingUp = false;
    super.replace(newest);
    this.#part.set({ savedTexts: texts });
    return true;
  }
}
