// Questions, brief messages and lists of problems.

import { button, h } from "./dom.js";

// Resolves to the label of the button pressed, or to "" for Cancel. Enter presses the first.
export function ask(title, body, ...labels) {
  return new Promise((resolve) => {
    const answers = labels.map((label, n) =>
      h("button", { value: label, class: !n && "primary" }, label),
    );
    const cancel = button("Cancel", () => dialog.close());
    const form = h(
      "form",
      { method: "dialog" },
      h("h2", {}, title),
      body,
      h("footer", {}, answers, cancel),
    );
    const onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue);
    };
    const dialog = h("dialog", { onclose, "aria-label": title }, form);
    document.body.append(dialog);
    dialog.showModal();
  });
}

export { toast, toastProblems } from "./ui/dialogs.js";

const MOST_LISTED = 60;

// `action` gives what clicking a problem does, if anything, and `extra` what goes under it.
export function problemList(problems, action = () => null, extra = () => null) {
  const entry = (problem, n) => {
    const { level, message, file, line } = problem;
    const place = file && h("small", {}, line ? `${file}, line ${line}` : file);
    const words = [h("b", {}, level), " ", message, place];
    const onclick = action(problem);
    const own = { class: `problem ${level}`, "data-key": `problem ${n}` };
    return h(
      "li",
      {},
      onclick ? h("button", { type: "button", onclick, ...own }, words) : h("div", own, words),
      extra(problem),
    );
  };
  const more = problems.length - MOST_LISTED;
  const rest = more > 0 && h("li", {}, `… and ${more} more.`);
  return h("ul", { class: "problems" }, problems.slice(0, MOST_LISTED).map(entry), rest);
}
