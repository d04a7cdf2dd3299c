// A problem that has answers, as a choice among them.

import { button, capital, hint, tick } from "./controls.js";
import { Part } from "./state.js";
import { h } from "./view.js";

/** @import { Choice, Problem, Value } from "../types.js" */
/** @typedef {(settings: Value[]) => (() => unknown) | false | null} Applier */

/**
 * What saves the answers that a file keeps.
 * @typedef {object} Keeper
 * @property {(asked: Problem) => string} where A sentence that says where one would go.
 * @property {(asked: Problem, settings: Value[]) => Promise<unknown>} save
 */

/** @type {Keeper} */
let keeper;
const part = new Part("questions", {
  isSaving: false,
  /** The question whose tabs are being ticked, and their numbers among its answers. */
  ticking: "",
  ticked: /** @type {number[]} */ ([]),
});

/** @param {Keeper} given */
export const keepAnswersWith = (given) => (keeper = given);

/** @param {Problem} problem */
export const isQuestion = ({ answers = [] }) => answers.length > 0;

/**
 * @param {Problem} asked
 * @param {Value[]} settings
 */
async function keep(asked, settings) {
  // The second click of a double click would make a second deck.
  if (part.now.isSaving) return;
  part.set({ isSaving: true });
  await keeper.save(asked, settings).finally(() => part.set({ isSaving: false, ticking: "" }));
}

/**
 * @param {Problem} asked
 * @param {Applier} [apply] What takes an answer that no file keeps, if that can be done here.
 */
export function questionView(asked, apply) {
  const { answers = [], message, file, line } = asked;
  const identity = `${file} ${message}`;
  const ticked = part.now.ticking === identity ? part.now.ticked : [];
  /** @type {(label: string, action: () => unknown, props?: object) => import("./view.js").View} */
  const offer = (label, action, props) => {
    /** @param {MouseEvent} event */
    const onclick = ({ target }) => {
      /** @type {Element} */ (target).closest("dialog")?.close();
      action();
    };
    return button(label, onclick, props);
  };
  /** @param {Choice} each */
  const alone = ({ meaning, settings, is_kept }) => {
    const action = is_kept ? () => keep(asked, settings) : apply?.(settings);
    return action && offer(capital(meaning), action);
  };
  /** @type {(each: Choice, n: number) => import("./view.js").View} */
  const tab = ({ meaning, combines }, n) =>
    combines &&
    tick(capital(meaning), ticked.includes(n), (on) =>
      part.set({ ticking: identity, ticked: on ? [...ticked, n] : ticked.filter((m) => m !== n) }),
    );
  const picked = answers.flatMap(({ settings }, n) => (ticked.includes(n) ? settings : []));
  const tabs = answers.some(({ combines }) => combines) && [
    h("fieldset", {}, answers.map(tab)),
    offer("Use the ticked tabs", () => keep(asked, picked), {
      class: "primary",
      disabled: picked.length === 0,
    }),
  ];
  const place = file && h("small", {}, line ? `${file}, line ${line}` : file);
  return h(
    "div",
    { class: "question", role: "group", "aria-label": "Question", "aria-busy": part.now.isSaving },
    h("p", {}, h("b", {}, "Question"), " ", message, place),
    h("div", { class: "choices" }, tabs, answers.filter(({ combines }) => !combines).map(alone)),
    answers.some(({ is_kept }) => is_kept) && hint(keeper.where(asked)),
  );
}
