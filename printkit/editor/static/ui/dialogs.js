// Questions and brief messages.

import { button, field, textBox } from "./controls.js";
import { isQuestion, questionView } from "./questions.js";
import { Part, redraw } from "./state.js";
import { h } from "./view.js";

/** @import { View } from "./view.js" */
/** @import { Problem } from "../types.js" */
/** @typedef {{id: number, title: string, body: () => View, labels: string[], resolve: (label: string) => void}} Question */
/** @typedef {{id: number, text: string, level: string}} Toast */

const shown = new Part("dialogs", {
  questions: /** @type {Question[]} */ ([]),
  toasts: /** @type {Toast[]} */ ([]),
});
let lastId = 0;

/**
 * Resolves to the label of the button pressed, or to "" for Cancel. Enter presses the first.
 * @param {string} title
 * @param {View | (() => View)} body A function is called whenever the page is drawn.
 * @param {...string} labels
 * @returns {Promise<string>}
 */
export function ask(title, body, ...labels) {
  return new Promise((resolve) => {
    const view = typeof body === "function" ? body : () => body;
    const question = { id: ++lastId, title, body: view, labels, resolve };
    shown.set({ questions: [...shown.now.questions, question] });
  });
}

/**
 * Asks for one line of text. The suggestion is selected, but for a file's ending.
 * @param {string} title
 * @param {string} label
 * @param {string} suggestion
 * @param {string} verb What the button says.
 * @param {View} note What goes under the box.
 * @returns {Promise<string>} Blank for Cancel.
 */
export async function askForText(title, label, suggestion, verb, note = null) {
  let text = suggestion;
  /** @param {HTMLInputElement} box */
  const created = (box) => box.setSelectionRange(0, suggestion.replace(/\.\w{3,4}$/, "").length);
  /** @param {string} typed */
  const change = (typed) => (text = typed);
  const props = { live: true, required: true, created };
  const body = () => [field(label, textBox(text, change, props)), note];
  return (await ask(title, body, verb)) ? text.trim() : "";
}

export const isAsking = () => shown.now.questions.length > 0;

/** @param {Question} question */
function dialog({ id, title, body, labels, resolve }) {
  /** @param {{target: HTMLDialogElement}} event */
  const onclose = ({ target }) => {
    shown.set({ questions: shown.now.questions.filter((each) => each.id !== id) });
    resolve(target.returnValue);
  };
  const answers = labels.map((label, n) =>
    h("button", { value: label, class: n === 0 && "primary" }, label),
  );
  const cancel = button(labels.length > 0 ? "Cancel" : "Close", ({ target }) =>
    /** @type {Element} */ (target).closest("dialog")?.close(),
  );
  /** @param {HTMLDialogElement} element */
  const created = (element) => {
    element.showModal();
    // Typing takes the place of a suggestion, or of the part of it that is already selected.
    const box = document.activeElement;
    if (box instanceof HTMLInputElement && box.selectionStart === box.selectionEnd) box.select();
  };
  return h(
    "dialog",
    { key: id, onclose, created, "aria-label": title },
    h("form", { method: "dialog" }, h("h2", {}, title), body(), h("footer", {}, answers, cancel)),
  );
}

/**
 * @param {string} text
 * @param {string} level
 */
export function toast(text, level = "note") {
  const id = ++lastId;
  shown.set({
    toasts: [...shown.now.toasts.filter((each) => each.text !== text), { id, text, level }],
  });
  const remove = () => shown.set({ toasts: shown.now.toasts.filter((each) => each.id !== id) });
  setTimeout(remove, level === "note" ? 4000 : 10000);
}

/**
 * A question can't be answered in passing, and so gets a dialog.
 * @param {{problems: readonly Problem[]}} answer
 */
export function toastProblems({ problems }) {
  const asked = problems.find(isQuestion);
  if (asked) ask("Before going on", () => questionView(asked));
  else for (const { message, level } of problems.slice(0, 3)) toast(message, level);
}

addEventListener("pointerdown", () => shown.now.toasts.length > 0 && shown.set({ toasts: [] }));
// A question's body may show what its own controls have changed, outside the state.
addEventListener("input", () => isAsking() && redraw());

export function dialogsView() {
  const { questions, toasts } = shown.now;
  const notes = toasts.map(({ id, text, level }) => h("p", { key: id, class: level }, text));
  return [questions.map(dialog), h("div", { id: "toasts", role: "status" }, notes)];
}
