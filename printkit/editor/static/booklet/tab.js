// The Rules tab: a booklet's text, beside its pages as they will print.

import { newest, pagePicture, post } from "../api.js";
import { documentKeys, fileBar } from "../files/bar.js";
import { valueAt } from "../keys.js";
import { joinerOf } from "../project/adding.js";
import { fileOf, openUsual, partFor, partOf, parts, withOnly } from "../project/document.js";
import { ownFiles, workspace } from "../workspace.js";
import { frontTab, go } from "../tabs.js";
import { button, hint } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { doc, startBooklet } from "./document.js";
import { putPictures, showLine, writingView } from "./writing.js";

/** @import { Tab, Wish } from "../tabs.js" */
/** @import { Problem } from "../types.js" */

const PIXELS = 1400; // along a page's longer side
const PIXELS_PER_MM = 4.4; // on the screen, where there is room

const seen = new Part("booklet", {
  asked: "",
  job: "",
  /** In mm. They are the last that could be drawn. */
  pages: /** @type {[number, number][]} */ ([]),
  about: "",
  icons: /** @type {string[]} */ ([]),
  /** Those of the project's decks. */
  own_icons: /** @type {string[]} */ ([]),
  problems: /** @type {Problem[]} */ ([]),
});

const fileName = () => doc.name ?? "Untitled.md";

/** The booklet as a part: the project's own if it has one, or the one that it is to become. */
const asPart = () => partFor(fileName()) ?? partOf(fileName(), joinerOf("booklet")?.settings);

const request = () => ({ ...withOnly(asPart()), file: fileName(), booklet: doc.data });

const draw = newest(
  () => post("booklet", request()),
  ({ job, pages, about, own_icons, icons = seen.now.icons, problems }) =>
    seen.set({ icons, problems, ...(job && { job, pages, about, own_icons }) }),
);

function refresh() {
  if (frontTab() !== "Rules" || !doc.isOpen) return;
  const asked = JSON.stringify([request(), workspace.stamp, workspace.stopped]);
  if (asked === seen.now.asked) return;
  seen.set({ asked });
  draw();
}

doc.addEventListener("load", () => seen.set({ asked: "", pages: [], about: "", problems: [] }));
doc.addEventListener("change", refresh);
workspace.addEventListener("change", refresh);

/** @type {Promise<unknown> | null} */
let granting = null;

/** @param {Wish} wish */
async function grant({ open, fresh, starter, line }) {
  if (open && open !== doc.name && (await doc.mayLeave())) await doc.open(open);
  else if (fresh && (await doc.mayLeave())) startBooklet(starter);
  if (line && open === doc.name) requestAnimationFrame(() => showLine(line));
}

function firstBooklet() {
  const own = ownFiles("booklet");
  return (
    parts()
      .map(fileOf)
      .find((file) => own.includes(file)) ?? own[0]
  );
}

async function shown() {
  await Promise.all([granting, openUsual()]);
  if (!doc.isOpen && !doc.state.refused && !(await doc.resume(firstBooklet()))) startBooklet();
  // The pages that were last drawn may no longer be kept.
  seen.set({ asked: "" });
  refresh();
}

function pagesView() {
  const { job, pages, about, problems } = seen.now;
  const pictures = pages.map(([width, height], n) =>
    h("img", {
      src: pagePicture(job, n, [width, height], PIXELS),
      alt: `Page ${n + 1}`,
      loading: "lazy",
      style: { width: `${width * PIXELS_PER_MM}px`, aspectRatio: `${width} / ${height}` },
    }),
  );
  const isOutdated = problems.some(({ level }) => level === "error");
  return h("div", { class: "booklet-pages", "data-outdated": isOutdated }, hint(about), pictures);
}

function view() {
  /** @param {Problem} problem */
  const action = ({ file, line }) => (line && file === fileName() ? () => showLine(line) : null);
  const { icons, own_icons, problems } = seen.now;
  // Print knows the size of one that is a part already.
  const keys = partFor(fileName()) ? undefined : { size: valueAt(asPart(), "size") };
  const print = () => go("Print", { open: ":booklet", keys });
  return [
    fileBar(doc, { startNew: () => startBooklet() }, button("Print", print)),
    doc.isOpen &&
      h(
        "div",
        { class: "booklet-work" },
        h(
          "div",
          { class: "booklet-writing" },
          writingView(icons, own_icons),
          problemList(problems, { action }),
        ),
        pagesView(),
      ),
  ];
}

/** @type {Tab} */
export const rulesTab = {
  doc,
  view,
  shown,
  grant: (wish) => (granting = grant(wish)),
  takePictures: putPictures,
  key: (event) => event.defaultPrevented || documentKeys(doc, event),
};
