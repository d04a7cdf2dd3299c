// What the set being edited has from other files: its game, and the tiles that it includes.

import { newest, post } from "../api.js";
import { project } from "../project.js";

/** @import { Document } from "../files/document.js" */
/** @import { Basis } from "../types.js" */

export class BasisKeeper {
  /** @type {Basis | null} The last that could be read, so that a broken game stops no work. */
  basis = null;
  /** @type {object[]} What was wrong when it was last asked for. */
  problems = [];
  #asked = "";

  /**
   * @param {Document} doc
   * @param {(pictures: object) => void} showSwatches Called once Python has drawn the brushes.
   */
  constructor(doc, showSwatches) {
    this.doc = doc;
    this.askSwatches = newest(() => post("swatches", { document: this.#keys }), showSwatches);
  }

  get #keys() {
    const { kind, rules, include } = this.doc.data;
    return { kind, rules, include };
  }

  forget() {
    Object.assign(this, { basis: null, problems: [] });
    this.#asked = "";
  }

  /**
   * Asks again if the set or the folder has changed.
   * @returns {Promise<boolean>} Whether the basis is now a different one.
   */
  async update() {
    const document = this.#keys;
    const question = JSON.stringify([document, project.stamp]);
    if (question === this.#asked) return false;
    const answer = await post("basis", { document });
    // Another set may have been opened meanwhile.
    if (JSON.stringify(document) !== JSON.stringify(this.#keys)) return false;
    this.#asked = question;
    this.problems = answer.problems;
    if (!answer.ok) return false;
    this.askSwatches();
    const differs = JSON.stringify(answer) !== JSON.stringify(this.basis);
    this.basis = answer;
    return differs;
  }
}
