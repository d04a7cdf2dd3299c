// The set being edited. A file with faults opens too, so that they can be mended here.

import { post } from "../api.js";
import { Document } from "../files/document.js";
import { project, words } from "../project.js";
import { Part } from "../ui/state.js";

/** @import { Answer, TileSet } from "../types.js" */

/**
 * The spreadsheet that a set's tiles are in.
 * @typedef {object} Sheet
 * @property {string} set The file that was opened: the spreadsheet, or a set that names it.
 * @property {string} file
 * @property {string | null} version The set's.
 * @property {Record<string, any>} reading The keys that say how it is read.
 * @property {import("../types.js").Kept[]} answers
 */

export const source = new Part("tiles source", {
  sheet: /** @type {Sheet | null} */ (null),
  /** Keys that the user has given for reading the spreadsheet, in place of the file's own. */
  reading: /** @type {Record<string, any> | null} */ (null),
  /** The file, if it could be opened only for mending. */
  faulty: /** @type {string | null} */ (null),
  /** The file that was last asked for, until it has opened. */
  awaited: /** @type {string | null} */ (null),
});

/**
 * @param {string} rules A built-in game's name, or a game file's.
 * @returns {TileSet}
 */
export const emptySet = (rules) => ({ kind: "tiles", name: "My tiles", rules });

/** @extends {Document<TileSet>} */
class SetDocument extends Document {
  constructor() {
    super("tiles", emptySet(words.default_game));
    project.addEventListener("change", () => this.#readAgain());
    this.addEventListener("load", () => this.#forgetOtherFiles());
    this.addEventListener("saved", () => this.#forget());
  }

  #forget() {
    source.set({ sheet: null, reading: null, faulty: null, awaited: null });
  }

  #forgetOtherFiles() {
    if (!this.name) this.#forget();
    else if (this.name === source.now.awaited) source.set({ awaited: null });
  }

  /** @param {string} name */
  async open(name) {
    source.set({ awaited: name, reading: null });
    const answer = await post("set/open", { name });
    if (source.now.awaited === name) await this.#take(name, answer);
  }

  /**
   * Reads the spreadsheet again in another way.
   * @param {Record<string, any>} reading
   */
  async readAs(reading) {
    const name = source.now.sheet?.set;
    if (!name) return;
    source.set({ reading });
    const answer = await post("set/open", { name, reading });
    if (source.now.reading !== reading) return;
    // The tiles of the last reading would pass for those of this one.
    const document = answer.document ?? { ...this.data, name: name, tiles: [] };
    if (answer.ok) await this.#take(name, { ...answer, document });
  }

  /**
   * @param {string} name
   * @param {Answer} answer
   */
  async #take(name, { document, is_sound, version, writable, problems, sheet }) {
    const isFaulty = Boolean(document) && !is_sound;
    source.set({ sheet: sheet ? { ...sheet, set: name, version } : null });
    if (document) source.set({ faulty: isFaulty ? name : null });
    if (isFaulty) this.start(document, { name, version, writable, problems });
    else await super.open(name);
  }

  /** A change to the file, or to its game, may have broken it or mended it. */
  async #readAgain() {
    const { awaited, reading } = source.now;
    const [name, data] = [awaited ?? this.name, this.data];
    if (!name || this.unsaved) return;
    const answer = await post("set/open", { name, reading });
    const isOvertaken = name !== (source.now.awaited ?? this.name) || data !== this.data;
    if (isOvertaken || !answer.document) return;
    const wasFaulty = source.now.faulty === name;
    if (answer.is_sound && !wasFaulty && !answer.sheet) return;
    const isNew = JSON.stringify(answer.document) !== JSON.stringify(data);
    if (isNew || answer.is_sound || !wasFaulty || this.stale) await this.#take(name, answer);
  }
}

export const doc = new SetDocument();
