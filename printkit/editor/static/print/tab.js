// The Print tab: choose the options, page through the real sheets, and download them.

import { get, newest, post } from "../api.js";
import { problemList } from "../dialogs.js";
import {
  button,
  capital,
  choice,
  counted,
  field,
  fill,
  h,
  hint,
  iconButton,
  isTyping,
  refill,
  row,
  section,
  tick,
} from "../dom.js";
import { fileOptions } from "../dom.js";
import { filesOf, ownFiles, project, words } from "../project.js";

// Python declares the settings, and says which have a control and in what section.
const { sections } = await get("print/form");
import { documents } from "../files/document.js";
const PER_ROW = 3;
// What is open in the other tabs prints as it stands, saved or not.
const OPEN = { ":map": "The map being edited", ":tiles": "The tiles being edited" };

function oldTab() {
  const options = { name: ownFiles("tiles")[0] ?? words.default_game };
  for (const { name, initial } of sections.flatMap(({ controls }) => controls))
    if (initial) options[name] = initial;
  const form = h("div");
  const result = h("section");
  const warnings = h("div");
  const sheet = h("div", { class: "sheet" });
  const strip = h("div", { class: "strip", "aria-label": "Sheets" });
  const work = h(
    "div",
    { class: "work" },
    strip,
    sheet,
    h("aside", { class: "panel" }, result, form, warnings),
  );
  const element = h("div", { class: "tab" }, work);
  let job = { pages: [] };
  let page = 0;
  let built = null;

  function request() {
    const doc = OPEN[options.name] && documents.get(options.name.slice(1));
    return doc
      ? { ...options, name: doc.name ?? doc.data.name ?? doc.kind, document: doc.data }
      : options;
  }

  const build = newest(
    () => post("print", request()),
    (answer) => {
      job = { pages: [], ...answer };
      page = Math.min(page, Math.max(0, job.pages.length - 1));
      const download = h(
        "a",
        { class: "primary download", href: `/api/print/${job.job}/pdf`, download: true },
        "Download the PDF",
      );
      const paper = `${counted(job.sheets, "sheet")} of ${capital(options.paper)} paper.`;
      const sides = options.backs.endsWith("edge") ? " on both sides" : " on one side";
      const advice = hint(`${paper} Print${sides} at 100%, and check the ruler on the first.`);
      const blocked = h("span", { class: "download" }, "Can't be printed yet");
      fill(result, job.ok ? [download, advice] : blocked);
      fill(
        warnings,
        job.ok && job.problems.length > 0 && section("Before you print", problemList(job.problems)),
      );
      sheet.classList.remove("waiting");
      drawPages();
    },
  );

  function refresh() {
    const wanted = JSON.stringify([request(), project.stamp]);
    if (element.hidden || (wanted === built && job.ok)) return;
    built = wanted;
    sheet.classList.add("waiting");
    fill(result, h("span", { class: "download" }, "Laying out the sheets…"));
    build();
  }

  function turnTo(number) {
    page = Math.max(0, Math.min(number, job.pages.length - 1));
    drawPages();
    strip.children[page]?.scrollIntoView({ block: "nearest" });
  }

  function drawPages() {
    const picture = (size, n, own) =>
      h("img", { src: `/api/print/${job.job}/${size}/${n}`, ...own });
    const thumbnail = (label, n) =>
      button([picture("thumbnail", n, { alt: "", loading: "lazy" }), label], () => turnTo(n), {
        "aria-pressed": `${n === page}`,
        "data-key": label,
      });
    refill(strip, job.pages.map(thumbnail));
    if (!job.ok) return fill(sheet, problemList(job.problems));
    refill(
      sheet,
      picture("page", page, { alt: job.pages[page] }),
      h(
        "div",
        { class: "float pager" },
        iconButton("previous", "Previous page", () => turnTo(page - 1)),
        `${job.pages[page]} of ${job.sheets}`.replace(/(, back)(.*)/, "$2$1"),
        iconButton("next", "Next page", () => turnTo(page + 1)),
      ),
    );
  }

  function set(name, value) {
    options[name] = value;
    if (name === "name") page = 0;
    refresh();
  }

  const typed = (name) => ({ onchange: ({ target }) => set(name, target.value), "data-key": name });

  function pick(name, label, choices) {
    const change = (value) => set(name, value);
    return field(label, choice(choices, options[name], change, { "data-key": name }));
  }

  const widgets = {
    lines() {},
    ticks() {},
    choice: ({ name, label, choices }) => pick(name, label, choices),
    text: ({ name, label, blank }) =>
      field(label, h("input", { value: options[name], placeholder: blank, ...typed(name) })),
    tick: ({ name, label, inverted }) =>
      tick(label, Boolean(options[name]) !== inverted, (on) => set(name, on !== inverted)),
    file({ name, label, kind, blank }) {
      const files = filesOf(kind).map((file) => file.name);
      return files.length > 0 && pick(name, label, [["", blank], ...files]);
    },
  };

  // The small fields share rows at the top. Ticks and then files follow, a line each.
  function drawControls(controls) {
    const drawn = (...types) =>
      controls.filter(({ type }) => types.includes(type)).map((each) => widgets[each.type](each));
    const small = drawn("choice", "text");
    const rows = [];
    while (small.length > 0) rows.push(row(small.splice(0, PER_ROW)));
    return [rows, drawn("tick"), drawn("file")];
  }

  function whatToPrint() {
    const open = Object.entries(OPEN).map(([value, label]) =>
      h("option", { value, selected: value === options.name }, label),
    );
    const files = fileOptions(["tiles", "game", "cards", "map"], options.name);
    return field(
      "What to print",
      h("select", typed("name"), files, h("optgroup", { label: "Open here" }, open)),
    );
  }

  function drawForm() {
    refill(
      form,
      sections.map(({ title, controls }, n) =>
        section(title, n === 0 && whatToPrint(), drawControls(controls)),
      ),
    );
  }

  function shown() {
    drawForm();
    refresh();
  }

  function key(event) {
    const by =
      !isTyping(event) &&
      !event.target.matches("[role=tab]") &&
      { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by && job.ok) turnTo(page + by);
  }

  project.addEventListener("change", shown);
  const choose = (name) => ([options.name, page] = [name, 0]);
  return { element, shown, key, choose };
}

const own = oldTab();
own.element.className = "unported";
export const printTab = { view: () => own.element, shown: () => own.shown?.(), key: (event) => own.key?.(event), grant: ({ open }) => own.choose(open) };
