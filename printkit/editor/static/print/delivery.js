// Getting the files: as a download or in the output folder, and what there is to say of them.

import { post } from "../api.js";
import { relist } from "../workspace.js";
import { toast } from "../ui/dialogs.js";
import { button, capital, counted, hint, iconButton, section } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { commitTyping, h } from "../ui/view.js";
import { sourceOf, unsavedDocuments } from "./documents.js";
import {
  controls,
  isNothingTicked,
  selection,
  request,
  setValues,
  valuesInForce,
} from "./selection.js";
import { contents } from "./pieces.js";
import { asValues, preview, problemsWithFixes } from "./preview.js";
import { unsavedView } from "./sources.js";

/** @import { Answer, Problem } from "../types.js" */
/** @typedef {{title: string, lines: string[], problems: Problem[]}} Receipt */

/** @typedef {{address: string, name: string}} Offer A file that Python keeps for a while. */

export const delivery = new Part(
  "print delivery",
  {
    isBusy: false,
    receipt: /** @type {Receipt | null} */ (null),
    /** The last download of just the changes, which can't be made again now that they count. */
    reprint: /** @type {Offer | null} */ (null),
  },
  ["reprint"],
);

/** @param {Offer | Answer} offer */
export function download({ address, name }) {
  Object.assign(document.createElement("a"), { href: address, download: name }).click();
}

/** @param {Offer} offer */
async function downloadAgain(offer) {
  const found = await fetch(offer.address, { method: "HEAD" }).catch(() => null);
  if (found?.ok) return download(offer);
  toast(`${offer.name} is no longer kept. Look among your downloads, or tick its pieces.`, "error");
}

/**
 * The files are made afresh, so they are right whatever has become of the preview.
 * @param {"pack" | "write"} way
 * @param {object} once Settings for this time only.
 */
async function deliver(way, once = {}) {
  if (delivery.now.isBusy) return;
  commitTyping();
  delivery.set({ isBusy: true, receipt: null });
  const { changed } = selection.now.values;
  const answer = await post(`print/${way}`, { ...request(), ...once });
  const { ok, summary: lines = [], address, name, folder } = answer;
  if (address) {
    download(answer);
    delivery.set({ reprint: changed ? { address, name } : null });
  }
  const done = name ? `Downloaded ${name}` : `Saved in ${folder}`;
  const title = !ok ? "No files were made" : lines.length > 0 ? done : "There was nothing to print";
  // What the preview has said is already on the page.
  const known = preview.now.ok ? preview.now.problems.map(({ message }) => message) : [];
  const problems = answer.problems.filter(({ message }) => !known.includes(message));
  delivery.set({ isBusy: false, receipt: { title, lines, problems } });
  relist();
}

/**
 * Writing asks before it replaces a file. Another folder is remembered, and leave to replace isn't.
 * @type {import("../ui/questions.js").Applier}
 */
const writeWith = (settings) => () => {
  const { force, ...others } = asValues(settings);
  if (Object.keys(others).length > 0) setValues(others);
  deliver("write", { force });
};

function paperWords() {
  const { sheets, on_paper } = preview.now;
  if (!on_paper) return `${counted(sheets, "piece")}.`;
  const values = valuesInForce();
  const [paper, printer] = ["paper", "printer"].map(
    (name) => values[name] || contents.now.project[name],
  );
  const size = paper || controls().find(({ name }) => name === "paper")?.usual;
  const profile = printer ? `corrected by ${printer}` : "with no printer profile";
  return `${counted(sheets, "sheet")} of ${capital(size)} paper, ${profile}.`;
}

export function deliveryView() {
  const { ok, waiting, pages, advice, is_one_pdf, holds_paths } = preview.now;
  const { isBusy, reprint } = delivery.now;
  const hasPages = ok && pages.length > 0 && !isNothingTicked();
  // A press that ends some typing must count, though that sets the preview waiting.
  const disabled = isBusy || !hasPages;
  let label = is_one_pdf ? "Download the PDF" : "Download the files";
  if (!hasPages) label = ok ? "Nothing to print" : "Can't be printed yet";
  if (!hasPages && waiting) label = "Laying out the sheets…";
  if (isBusy) label = "Making the files…";
  /** @param {Event} event */
  const onclick = (event) => {
    event.preventDefault();
    if (!disabled) deliver("pack");
  };
  const link = { href: "#print", onclick, "aria-disabled": disabled && "true" };
  const saving = holds_paths && isBusy ? label : "Save in the output folder";
  return h(
    "section",
    { class: "print-delivery" },
    !holds_paths && h("a", { class: "print-main", ...link }, label),
    button(saving, () => deliver("write"), { disabled, class: holds_paths && "print-main" }),
    reprint &&
      selection.now.values.changed &&
      button(`Download ${reprint.name} again`, () => downloadAgain(reprint), { class: "mend" }),
    hasPages && hint(`${paperWords()} ${advice}`),
    unsavedView(),
    holds_paths &&
      hint(
        "The game finds these files by their place on this computer, so they can't be downloaded or moved.",
      ),
  );
}

export function warningsView() {
  const { sources } = selection.now;
  // Python reads an edited map as it is shown, and so can't tell that some places are only guessed.
  const guessed = unsavedDocuments().flatMap((doc) =>
    sources.includes(sourceOf(doc)) ? doc.standIns : [],
  );
  const all = preview.now.ok ? [...guessed, ...preview.now.problems] : [];
  const problems = all.filter((each) => !isChange(each));
  return problems.length > 0 && section("Before you print", problemsWithFixes(problems));
}

/** @param {Problem} problem */
const isChange = ({ code }) => code === "changed";

export function changesView() {
  const changes = preview.now.problems.filter(isChange);
  return changes.length > 0 && section("What has changed", problemsWithFixes(changes));
}

export function receiptView() {
  const { receipt } = delivery.now;
  const close = () => delivery.set({ receipt: null });
  const content = receipt && [
    h(
      "div",
      { class: "print-heading" },
      h("strong", {}, receipt.title),
      iconButton("close", "Close", close),
    ),
    h(
      "ul",
      {},
      receipt.lines.map((line) => h("li", {}, line)),
    ),
    receipt.problems.length > 0 && problemsWithFixes(receipt.problems, writeWith),
  ];
  return h("div", { class: "print-receipt", role: "status" }, content);
}
