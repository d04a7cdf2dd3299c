// The saved sets, maps and boards that depend on a game or a tile set: what saving it will do to
// them, and what it has done.

import { newest, post } from "../api.js";
import { workspace } from "../workspace.js";
import { frontDocument, go, tabFor } from "../tabs.js";
import { button, iconButton } from "../ui/controls.js";
import { placeOf } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";

/** @import { Problem } from "../types.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Document } from "./document.js" */

/**
 * @typedef {object} Dependent
 * @property {string} name
 * @property {string} kind
 * @property {string[]} changes Sentences.
 * @property {"sound" | "legal" | "illegal" | "broken"} standing
 * @property {boolean} is_worse Whether it has an error or a warning that it hadn't before.
 * @property {Problem | null} problem
 */

const STANDINGS = { sound: "In order", legal: "Legal", illegal: "Not legal", broken: "Broken" };

/** @param {Dependent} dependent */
function card({ name, kind, changes, standing, problem }) {
  const open = () => go(tabFor(kind) ?? "Print", { open: name });
  const label = h("b", {}, standing === "sound" && problem ? "Warning" : STANDINGS[standing]);
  const isOfItsSet = kind === "map" && problem?.file && problem.file !== name;
  const why = isOfItsSet ? "Its tiles must be mended first." : problem?.message;
  const verdict = h("span", {}, label, " ", why, problem && !isOfItsSet && placeOf(problem));
  return h(
    "li",
    { key: name, class: problem?.level },
    h("p", {}, h("strong", {}, name), changes.join(" "), verdict),
    button("Open", open, { "aria-label": `Open ${name}` }),
  );
}

/** @type {(title: string, cards: Dependent[], extra?: View) => View} */
const box = (title, cards, extra) =>
  cards.length > 0 &&
  h(
    "section",
    { class: "dependents", role: "status", "aria-label": title },
    h("div", {}, h("h2", {}, title), extra),
    h("ul", {}, cards.map(card)),
  );

/**
 * Keeps track of the document's dependents while its tab is in front.
 * @param {Document<any, any>} doc
 */
export function dependentsOf(doc) {
  const part = new Part(`dependents of ${doc.kind}`, {
    all: /** @type {Dependent[]} */ ([]),
    /** The step that was the saved one when they were asked for. */
    saved: doc.state.saved,
  });
  const ask = newest(
    async () => {
      const { saved, affected } = doc.state;
      const isUsed = workspace.files.some(({ uses }) => uses.includes(doc.name ?? ""));
      const isOfNote = doc.writable && isUsed && (doc.unsaved || affected.length > 0);
      const answer = isOfNote ? await post("dependents", doc.draft) : null;
      return { all: answer?.dependents ?? [], saved };
    },
    (found) => part.set(found),
  );
  const refresh = () => frontDocument() === doc && ask();
  doc.addEventListener("change", refresh);
  workspace.addEventListener("change", refresh);
  const current = () => (part.now.saved === doc.state.saved ? part.now.all : []);

  function view() {
    const coming = current().filter((each) => each.is_worse || each.changes.length > 0);
    const done = doc.state.affected
      .filter(({ name }) => coming.every((each) => each.name !== name))
      .map((then) => ({
        ...(current().find(({ name }) => name === then.name) ?? then),
        changes: then.changes,
      }));
    const dismiss = iconButton("close", "Dismiss", () => doc.set({ affected: [] }));
    return [box("Saving will change", coming), box("Since the save", done, dismiss)];
  }

  /** The names of those that the page's changes, or the last save, leave with a fault. */
  const harmed = () =>
    current()
      .filter(({ name, is_worse, problem }) => {
        return is_worse || (problem && doc.state.affected.some((each) => each.name === name));
      })
      .map(({ name }) => name);

  return { view, refresh, harmed };
}
