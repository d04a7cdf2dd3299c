// Saving a document, with each question that may have to be asked on the way.

import { post } from "../api.js";
import { freeName, workspace, relist } from "../workspace.js";
import { listed } from "../ui/controls.js";
import { ask, askForText, toast, toastProblems } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { commitTyping, h } from "../ui/view.js";
import { documents } from "./document.js";

/** @import { Answer, Problem } from "../types.js" */
/** @import { Dependent } from "./dependents.js" */
/** @import { Document } from "./document.js" */

/** @type {Record<string, string | undefined>} The kinds that players have another word for. */
export const CALLED = { tiles: "tile set", cards: "deck", booklet: "text" };

/** @param {Record<string, any>} data Its title is offered as the name of its file. */
export const stemOfTitle = ({ name }) =>
  typeof name === "string" ? name.replace(/[\\/:*?"<>|.~\s]+/g, " ").trim() : "";

/** Saves one document, once at a time. Each method resolves to whether it was saved. */
export class Saver {
  #doc;
  /** @type {Promise<boolean> | null} */
  underWay = null;
  /** @type {Promise<boolean> | null} */
  #savingAs = null;

  /** @param {Document<any, any>} doc */
  constructor(doc) {
    this.#doc = doc;
  }

  /** @returns {Promise<boolean>} */
  async save() {
    const doc = this.#doc;
    // The second click of a double click joins the first, unless more has been typed since.
    if (this.underWay) return (await this.underWay) && (!doc.unsaved || this.save());
    return this.#alone(async () => {
      const { name, writable, version } = doc.state;
      if (!writable || !name) return this.#writeAs();
      return (await this.#acceptsStandIns()) && this.#write(name, version);
    });
  }

  saveAs() {
    return (this.#savingAs ??= this.#saveAsNext().finally(() => (this.#savingAs = null)));
  }

  /** A save that already shows as done may still be finishing. */
  async #saveAsNext() {
    while (this.underWay) await this.underWay;
    return this.#alone(() => this.#writeAs());
  }

  /** @param {() => Promise<boolean>} write */
  #alone(write) {
    const { settle, savesItself, maySave = async () => true } = this.#doc.how;
    if (!savesItself) commitTyping();
    const saving = async () => {
      await settle?.();
      return (await maySave()) && (await this.#savesWhatItBuildsOn()) && write();
    };
    return (this.underWay = saving().finally(() => {
      this.underWay = null;
      for (const each of documents.values()) each.follow();
    }));
  }

  /** The page shows it with their changes, and its file alone might make no sense without them. */
  async #savesWhatItBuildsOn() {
    const doc = this.#doc;
    const others = doc.builtOn
      .toReversed()
      .flatMap((name) => [...documents.values()].filter((each) => each.name === name))
      .filter((each) => each !== doc && each.writable && each.unsaved);
    if (others.length === 0) return true;
    const files = listed(others.map(({ name }) => name ?? ""));
    const fact = `This ${CALLED[doc.kind] ?? doc.kind} is shown with your changes to ${files}.`;
    const all = others.length > 1 ? "Save them all" : "Save both";
    const ways = doc.hasUnsavedNames ? [all] : [all, "Save only this"];
    const way = await ask(`Save ${files} too?`, h("p", {}, fact), ...ways);
    for (const other of way === all ? others : []) if (!(await other.save())) return false;
    return Boolean(way);
  }

  async #acceptsStandIns() {
    const { standIns } = this.#doc;
    if (standIns.length === 0) return true;
    const fact = h("p", {}, "Any that you haven't put right will be saved as they are shown.");
    return Boolean(await ask("Are these places right?", [problemList(standIns), fact], "Save"));
  }

  /**
   * @param {{name: string, problems: Problem[]}} [refusal] The name that was just tried in vain.
   * @param {string} [taken] The name to find a free one like.
   * @returns {Promise<boolean>}
   */
  async #writeAs(refusal, taken) {
    const { name: own, writable, kind, how, data } = this.#doc;
    const stem = (taken ?? own)?.replace(/\.\w+$/, "");
    const wanted = taken || writable ? stem : own ? `my-${stem}` : how.stemFor?.(data);
    const { endings = [".yaml", ".yml"] } = how;
    const suggestion = refusal?.name ?? freeName(wanted || `my-${kind}`, endings[0]);
    const title = `Save the ${CALLED[kind] ?? kind} in ${workspace.folder}`;
    const why = refusal && problemList(refusal.problems);
    const typed = await askForText(title, "File name", suggestion, "Save", why);
    if (!typed) return false;
    const name = endings.some((each) => typed.toLowerCase().endsWith(each))
      ? typed
      : typed + endings[0];
    return this.#write(name, name === own && writable ? this.#doc.state.version : null);
  }

  /**
   * @param {string} name
   * @param {string | null} version Of the file that may be replaced.
   * @returns {Promise<boolean>}
   */
  async #write(name, version) {
    const doc = this.#doc;
    const { draft, data, state, unsaved } = doc;
    // Under another name, the files that use the old one stay with it.
    const isSameFile = name === state.name;
    const sent = { ...draft, name, version, renames: isSameFile ? draft.renames : [] };
    // Another folder's editor may have taken this one's address, and mustn't get the file.
    await relist();
    const answer = workspace.stopped ? null : await post("save", sent);
    if (!answer?.status) {
      toast("Not saved: the editor has stopped. Start it again, and then save.", "error");
      return false;
    }
    if (answer.status === 409) return this.#settle(name, answer);
    if (!answer.ok && !version) return this.#writeAs({ name, problems: answer.problems });
    toastProblems(answer);
    if (!answer.ok) return false;
    /** @type {Dependent[]} */
    const news = answer.affected.filter(
      (/** @type {Dependent} */ each) => each.is_worse || each.changes.length > 0,
    );
    const stillHarmed = answer.affected.filter(
      (/** @type {Dependent} */ each) =>
        each.problem &&
        !news.includes(each) &&
        state.affected.some((old) => old.name === each.name),
    );
    if (state.loads === doc.state.loads)
      doc.markSaved(state.step, data, { ...answer, affected: [...news, ...stillHarmed] });
    await relist();
    const harmed = news.filter((each) => each.is_worse).map((each) => each.name);
    if (harmed.length > 0) toast(`Saved ${answer.name}. Now mend ${listed(harmed)}.`, "warning");
    else if ((unsaved && !doc.how.savesItself) || !isSameFile) toast(`Saved ${answer.name}`);
    return true;
  }

  /**
   * @param {string} name
   * @param {Answer} conflict
   */
  async #settle(name, { problems, version }) {
    const question = h("p", {}, `${problems[0].message} Replacing it loses what it holds now.`);
    const answer = await ask("Keep both?", question, "Save under another name", "Replace");
    if (answer === "Replace") return this.#write(name, version);
    return Boolean(answer) && this.#writeAs(undefined, name);
  }
}
