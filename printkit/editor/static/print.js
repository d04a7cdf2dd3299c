// The Print tab: choose the options, page through the real sheets, and download them.

import { get, newest, post } from "./api.js";
import { problemList } from "./dialogs.js";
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
} from "./dom.js";
import { fileOptions, filesOf, project } from "./project.js";

const { papers } = await get("print/form");
const BACKS = [
  ["none", "None"],
  ["long-edge", "Both sides, long edge"],
  ["short-edge", "Both sides, short edge"],
  ["fold", "Across a fold"],
];
// What is open in the other tabs prints as it stands, saved or not.
const OPEN = { ":map": "The map being edited", ":tiles": "The tiles being edited" };

export function printTab(docs) {
  const options = { name: "battlefield", paper: "a4", backs: "none", expansions: true };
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
    const doc = OPEN[options.name] && docs[options.name.slice(1)];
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
      const sides = options.backs.endsWith("edge") ? " on both sides" : "";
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

  function drawForm() {
    const set = (key) => (value) => {
      options[key] = value;
      if (key === "name") page = 0;
      refresh();
    };
    const typed = (key) => ({ onchange: ({ target }) => set(key)(target.value), "data-key": key });
    const pick = (label, key, list) =>
      field(label, choice(list, options[key], set(key), { "data-key": key }));
    const length = (label, key, placeholder) =>
      field(label, h("input", { value: options[key], placeholder, ...typed(key) }));
    const flag = (label, key) => tick(label, options[key], set(key));
    const open = Object.entries(OPEN).map(([value, label]) =>
      h("option", { value, selected: value === options.name }, label),
    );
    const profiles = filesOf("printer").map(({ name }) => name);
    refill(
      form,
      section(
        "Sheets",
        field(
          "What to print",
          h(
            "select",
            typed("name"),
            fileOptions(["tiles", "cards", "map"], options.name),
            h("optgroup", { label: "Open here" }, open),
          ),
        ),
        row(
          pick(
            "Paper",
            "paper",
            papers.map((name) => [name, capital(name)]),
          ),
          pick("Backs", "backs", BACKS),
        ),
        flag("With the expansions' tiles", "expansions"),
        flag("Save ink", "ink_saver"),
      ),
      section(
        "Sizes",
        row(
          length("Hex size", "hex_size", "the set's"),
          length("Bleed", "bleed", "1.5mm"),
          length("Margin", "margin", "6.35mm"),
        ),
        flag("Split pieces too large for the paper", "split"),
        profiles.length > 0 && pick("Printer profile", "printer", [["", "None"], ...profiles]),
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
