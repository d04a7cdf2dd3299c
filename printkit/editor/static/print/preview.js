// The real sheets, to page through.

import { newest, pagePicture, post } from "../api.js";
import { doc as projectDoc, giveToPart } from "../project/document.js";
import { workspace } from "../workspace.js";
import { button, hint, iconButton } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { fixing } from "../ui/settings.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import {
  controls,
  isNothingTicked,
  selection,
  request,
  setValue,
  setValues,
  valuesInForce,
  wholeRequest,
} from "./selection.js";
import { listPieces } from "./pieces.js";

/** @import { Problem, Value } from "../types.js" */
/** @typedef {{title: string, label: string, size: [number, number]}} Page Its size is in mm. */

// The pixels along a picture's longer side.
const [LARGE, SMALL] = [1640, 240];
const NO_SHEETS = {
  ok: false,
  job: "",
  pages: /** @type {Page[]} */ ([]),
  sheets: 0,
  on_paper: true,
  advice: "",
  is_one_pdf: false,
  holds_paths: false,
  problems: /** @type {Problem[]} */ ([]),
};

export const preview = new Part("print preview", {
  ...NO_SHEETS,
  waiting: true,
  page: 0,
  /** What the sheets, and the list of pieces, were last asked for with. */
  asked: "",
  listed: "",
  /** Whether they were just made again for want of a picture, which mustn't go on for ever. */
  isRetry: false,
});

const layOut = newest(
  async () => (isNothingTicked() ? { ...NO_SHEETS, ok: true } : post("print", request())),
  (answer) => {
    const sheets = { ...NO_SHEETS, ...answer };
    const page = Math.max(0, Math.min(preview.now.page, sheets.pages.length - 1));
    preview.set({ ...sheets, page, waiting: false });
  },
);

/** Asks again for whatever the choices or the files have outdated. */
export function refresh() {
  const files = [workspace.stamp, workspace.stopped];
  const listed = JSON.stringify([wholeRequest(), files]);
  const asked = JSON.stringify([listed, selection.now.ticked]);
  if (listed !== preview.now.listed) listPieces();
  if (asked === preview.now.asked) return;
  preview.set({ asked, listed, waiting: true, isRetry: false });
  layOut();
}

/** The editor keeps only its last few sheets, and none from before it was restarted. */
function remake() {
  const { waiting, isRetry } = preview.now;
  if (waiting || isRetry) return;
  preview.set({ waiting: true, isRetry: true });
  layOut();
}

/** @param {number} number */
export function turnTo(number) {
  const page = Math.max(0, Math.min(number, preview.now.pages.length - 1));
  preview.set({ page, isRetry: false });
  document.querySelectorAll(".print-strip button")[page]?.scrollIntoView({ block: "nearest" });
}

/** @param {Value[]} settings */
export const asValues = (settings) =>
  Object.fromEntries(settings.map(({ name, value }) => [name, value]));

/**
 * @param {readonly Problem[]} problems
 * @param {import("../ui/questions.js").Applier} answer
 */
export function problemsWithFixes(problems, answer = (given) => () => setValues(asValues(given))) {
  const [values, { ticked }] = [valuesInForce(), selection.now];
  const ofAll = fixing(controls(), ticked ? { ...values, only: ticked } : values, setValue);
  /** @param {import("../types.js").Fix} each */
  const fix = (each) => {
    const { project, part } = each;
    if (part === undefined) return ofAll(each);
    return project === projectDoc.name && (() => giveToPart(part, [each]));
  };
  return problemList(problems, { fix, answer });
}

/**
 * @param {number} number
 * @param {number} pixels
 * @param {import("../ui/view.js").Props} props
 */
function picture(number, pixels, props) {
  const { job, pages } = preview.now;
  const src = pagePicture(job, number, pages[number].size, pixels);
  return h("img", { ...props, src, onerror: remake });
}

export function stripView() {
  const { pages, page } = preview.now;
  const hasSeveral = pages.some(({ title }) => title !== pages[0].title);
  /** @type {(each: Page, n: number) => import("../ui/view.js").View} */
  const thumbnail = ({ title, label, size }, n) => {
    const style = { aspectRatio: size.join(" / ") };
    const small = picture(n, SMALL, { alt: "", loading: "lazy", style });
    return [
      hasSeveral && title !== pages[n - 1]?.title && h("h3", {}, title),
      button([small, h("span", {}, label.replace(/^(Sheet \d+) of \d+/, "$1"))], () => turnTo(n), {
        "aria-pressed": String(n === page),
      }),
    ];
  };
  const props = { class: "print-strip", role: "group", "aria-label": "Pages" };
  return pages.length > 1 && h("div", props, pages.map(thumbnail));
}

function shownPage() {
  const { ok, pages, page, problems, waiting } = preview.now;
  if (!ok)
    return waiting && problems.length === 0
      ? hint("Laying out the sheets…")
      : problemsWithFixes(problems);
  if (isNothingTicked() && pages.length === 0) return hint("Tick the pieces to print.");
  if (pages.length === 0)
    return hint(
      selection.now.values.changed ? "Nothing has changed." : "There is nothing to print.",
    );
  const { label } = pages[page];
  return [
    picture(page, LARGE, { alt: label }),
    h(
      "div",
      { class: "float print-pager" },
      iconButton("previous", "Previous page", () => turnTo(page - 1), { disabled: page === 0 }),
      h("span", {}, label),
      iconButton("next", "Next page", () => turnTo(page + 1), {
        disabled: page === pages.length - 1,
      }),
    ),
  ];
}

export const sheetView = () =>
  h("div", { class: "print-sheet", "aria-busy": String(preview.now.waiting) }, shownPage());
