// The strip above a document: open, new, save, undo and redo, and what is wrong with its file.

import { problemList } from "./dialogs.js";
import { button, h, iconButton, isTyping, refill } from "./dom.js";
import { fileOptions } from "./dom.js";
import { project } from "./project.js";

export function fileBar(doc, startNew, ...extras) {
  const bar = h("div", { class: "bar" });
  const notice = h("div", { class: "notice" });
  const leaving = (action) => async () => {
    if (await doc.mayLeave()) await action();
    draw();
  };
  const opener = () => {
    const onchange = ({ target: { value } }) => leaving(() => doc.open(value))();
    const untitled = !doc.name && h("option", { selected: true, disabled: true }, "Untitled");
    const own = { onchange, "aria-label": "Open", "data-key": "open" };
    return h("select", own, untitled, fileOptions([doc.kind], doc.name));
  };
  function draw() {
    refill(
      bar,
      opener(),
      button("New", leaving(startNew)),
      button("Save", doc.save, { class: doc.unsaved && "primary" }),
      button("Save as", doc.saveAs),
      iconButton("undo", "Undo", doc.undo, { disabled: !doc.past.length }),
      iconButton("redo", "Redo", doc.redo, { disabled: !doc.future.length }),
      h("span", { class: "state" }, doc.unsaved ? "Not saved" : doc.writable && "Saved"),
      extras,
    );
    const reload = button(
      "Load it",
      leaving(() => doc.open(doc.name)),
    );
    refill(
      notice,
      doc.stale && h("p", {}, `${doc.name} has changed on disk. `, reload),
      doc.problems.length > 0 && problemList(doc.problems),
    );
  }
  doc.addEventListener("change", draw);
  project.addEventListener("change", draw);
  draw();
  return [bar, notice];
}

export function documentKeys(doc, event) {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  const history = isTyping(event) ? {} : { z: event.shiftKey ? doc.redo : doc.undo, y: doc.redo };
  const action = { s: doc.save, ...history }[key];
  if (!action) return false;
  event.preventDefault();
  // What is being typed counts only once its box is left.
  if (isTyping(event)) event.target.blur();
  action();
  return true;
}
