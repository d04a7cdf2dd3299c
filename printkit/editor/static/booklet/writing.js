// The booklet's text, and the buttons that write its Markdown.

import { chooseFiles } from "../files/uploads.js";
import { ownFiles, pathFrom } from "../workspace.js";
import { askWhich } from "../ui/assets.js";
import { button, selectLine, textBox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { runOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { doc } from "./document.js";

const PAUSE = 1000; // milliseconds without a key, after which typing is a new step of undo
const TABLE = "| Heading | Heading |\n| --- | --- |\n| Cell | Cell |\n| Cell | Cell |";
const LINE_MARK = /^(#{1,6}|[-*+]|\d+[.)]) +/;

let [run, lastTyped] = [0, 0];

const box = () => /** @type {HTMLTextAreaElement} */ (document.querySelector(".booklet-text"));

/** @param {string} text */
function type(text) {
  if (Date.now() - lastTyped > PAUSE) run++;
  lastTyped = Date.now();
  doc.replace({ ...doc.data, text }, runOf(true, "text", run));
}

/**
 * Puts text in place of a stretch of the booklet's, and selects that much of it.
 * @type {(text: string, start: number, end: number, selected?: number[]) => void}
 */
function put(text, start, end, [from, to] = [text.length, text.length]) {
  box().setRangeText(text, start, end);
  box().focus();
  box().setSelectionRange(start + from, start + to);
  doc.replace({ ...doc.data, text: box().value });
}

/** @param {string} sign It goes round the selected words, or is taken off if it is there. */
function wrap(sign) {
  const { value, selectionStart, selectionEnd } = box();
  // A double click may take in a space, and a sign beside a space is only a sign.
  const selected = value.slice(selectionStart, selectionEnd);
  const start = selectionEnd - selected.trimStart().length;
  const end = start + selected.trim().length;
  const [words, n] = [value.slice(start, end) || "words", sign.length];
  if (value.slice(0, start).endsWith(sign) && value.startsWith(sign, end))
    put(words, start - n, end + n, [0, words.length]);
  else put(sign + words + sign, start, end, [n, n + words.length]);
}

/** @param {(index: number) => string} mark It starts each selected line, or is taken off them. */
function markLines(mark) {
  const { value, selectionStart, selectionEnd } = box();
  const start = value.slice(0, selectionStart).lastIndexOf("\n") + 1;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionStart, selectionEnd - 1));
  const lines = value.slice(start, end).split("\n");
  const isMarked = lines.every((line, n) => line.startsWith(mark(n)));
  const marked = lines.map((line, n) =>
    (isMarked || (!line && lines.length > 1) ? "" : mark(n)).concat(line.replace(LINE_MARK, "")),
  );
  put(marked.join("\n"), start, end);
}

/** @type {(block: string, selected?: number[]) => void} It goes below the caret's line, set apart. */
function putBlock(block, selected = [block.length, block.length]) {
  const { value, selectionEnd } = box();
  const end = `${value}\n`.indexOf("\n", selectionEnd);
  const start = value.slice(0, end).trimEnd().length;
  const before = start > 0 ? "\n\n" : "";
  const after = value.startsWith("\n\n", end) ? "" : "\n";
  put(
    before + block + after,
    start,
    end,
    selected.map((n) => n + before.length),
  );
}

/** @param {string[]} files */
export function putPictures(files) {
  const paths = files.map((file) => pathFrom(file, doc.writable ? doc.name : null));
  const lines = paths.map((path) => `![](${/[\s()]/.test(path) ? `<${path}>` : path})`);
  if (lines.length > 0) putBlock(lines.join("\n\n"));
}

async function askForPicture() {
  const own = ownFiles("picture");
  if (own.length > 0) {
    const ways = ["Use it", "Choose a file"];
    const { way, chosen } = await askWhich("Add a picture", "In your folder", own, ...ways);
    if (way !== ways[1]) return putPictures(way ? [chosen] : []);
  }
  putPictures((await chooseFiles(["picture"])).map(({ name }) => name));
}

/** @type {(icons: readonly string[], own: readonly string[]) => Promise<void>} */
async function askForIcon(icons, own) {
  // Each is a button of the dialog's form, and so closes it with its own name.
  const buttons = [...new Set([...own, ...icons])].map((name) => {
    const picture = h("img", { src: `/api/icon/${encodeURIComponent(name)}`, alt: "" });
    return h("button", { value: name }, !own.includes(name) && picture, name);
  });
  const name = await ask("Add an icon", h("div", { class: "booklet-icons" }, buttons));
  if (name) put(`{${name}}`, box().selectionStart, box().selectionEnd);
}

/** @param {number} line The first is 1. */
export const showLine = (line) => selectLine(box(), line);

/** @param {KeyboardEvent} event Undo is the document's, since the buttons' edits aren't the box's. */
function onkeydown(event) {
  const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = {
    z: event.shiftKey ? doc.redo : doc.undo,
    y: doc.redo,
    b: () => wrap("**"),
    i: () => wrap("_"),
  };
  if (!actions[key]) return;
  event.preventDefault();
  // While a box counts as being typed in, the page leaves its text alone.
  box().dispatchEvent(new Event("change"));
  actions[key]();
}

/** @type {(icons: readonly string[], own: readonly string[]) => import("../ui/view.js").View} */
export const writingView = (icons, own) => [
  h(
    "div",
    { class: "booklet-tools", role: "toolbar", "aria-label": "Formatting" },
    button("Heading", () => markLines(() => "## ")),
    button(h("b", {}, "Bold"), () => wrap("**")),
    button(h("i", {}, "Italic"), () => wrap("_")),
    button("List", () => markLines(() => "- ")),
    button("Steps", () => markLines((n) => `${n + 1}. `)),
    button("Table", () => putBlock(TABLE, [2, 9])),
    button("Picture", askForPicture),
    button("Icon", () => askForIcon(icons, own)),
  ),
  textBox(doc.data.text, type, {
    // Another document gets another box, whatever was being typed in this one.
    key: doc.state.loads,
    live: true,
    rows: 12,
    class: "booklet-text",
    "aria-label": "Text",
    dir: "auto",
    onkeydown,
  }),
];
