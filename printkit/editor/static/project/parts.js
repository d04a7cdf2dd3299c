// The project's parts, each with its picture, its count and its problems.

import { post } from "../api.js";
import { openFile } from "../files/opening.js";
import { asText, valueAt } from "../keys.js";
import { workspace } from "../workspace.js";
import { frontTab, go, tabFor } from "../tabs.js";
import { button, iconButton } from "../ui/controls.js";
import { markOf } from "../ui/form.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { openPart } from "./adding.js";
import { doc, fileOf, giveToPart, hasProject, movePart, parts, removePart } from "./document.js";
import { withOnly } from "./document.js";
import { askForPart, settingsInWords } from "./settings.js";

/** @import { Keys } from "../keys.js" */
/** @import { Fault } from "./settings.js" */

/**
 * @typedef {object} Summary
 * @property {string} asked All that it was worked out from.
 * @property {string} [title]
 * @property {string} [count] Such as "24 counters of 16 mm".
 * @property {string} [size] Of its pieces or pages, as it would be typed.
 * @property {string[]} [pictures]
 * @property {"fan" | "rows"} [spread] How its pictures are laid out.
 * @property {Fault[]} problems
 */

const MOST_PROBLEMS = 2;

const known = new Part("project parts", {
  /** By the part's keys. */
  summaries: /** @type {Record<string, Summary | undefined>} */ ({}),
  /** The problems of the project's own keys. */
  own: /** @type {Summary} */ ({ asked: "", problems: [] }),
});
let isLoading = false;

/** @param {object} request */
const askedBy = (request) => JSON.stringify([request, workspace.stamp]);

/** @param {Keys} part */
const summaryOf = (part) => known.now.summaries[JSON.stringify(part)];

/** @param {Keys} part */
const isOutdated = (part) => summaryOf(part)?.asked !== askedBy(withOnly(part));

export const ownFaults = () => known.now.own.problems;

/** All of them, once each part's is known. */
export const summaries = () => parts().flatMap((part) => summaryOf(part) ?? []);

/** @returns {Promise<boolean>} Whether there was anything to ask, and an answer came. */
async function loadNext() {
  const whole = { name: doc.name, document: doc.data };
  const part = askedBy(whole) === known.now.own.asked && parts().find(isOutdated);
  if (part === undefined) return false;
  const request = part ? withOnly(part) : whole;
  const asked = askedBy(request);
  const answer = await post(part ? "project/part" : "project", request);
  if (!answer.status) return false;
  const summary = { ...answer, asked };
  const kept = parts().map((each) => [JSON.stringify(each), summaryOf(each)]);
  const all = { ...Object.fromEntries(kept), [JSON.stringify(part)]: summary };
  known.set(part ? { summaries: all } : { own: summary });
  return true;
}

/** One part at a time, so that the first show soon and no other tab has long to wait. */
export async function refresh() {
  if (isLoading) return;
  isLoading = true;
  try {
    while (frontTab() === "Start" && hasProject() && (await loadNext()));
  } finally {
    isLoading = false;
  }
}

/** @type {(part: Keys, index: number, all: Keys[]) => import("../ui/view.js").View} */
export function partView(part, index, all) {
  const file = fileOf(part);
  const summary = summaryOf(part);
  const { count, pictures = [], spread, problems = [] } = summary ?? {};
  // A folder of pictures is not listed, and is a deck that no tab edits.
  const kind = workspace.files.find(({ name }) => name === file)?.kind;
  const title = asText(valueAt(part, "name")) || summary?.title || file;
  const faults = () => summaryOf(parts()[index])?.problems ?? [];
  const settings = () => askForPart(index, title, kind ?? "cards", faults, summary?.size);
  const open = kind && tabFor(kind) ? () => openPart(index, kind) : settings;
  /** @param {Fault} problem */
  const action = ({ file: at, line, key }) => {
    if (key !== undefined) return settings;
    if (at === file && kind === "booklet")
      return () => go("Rules", { open: file, line: line ?? 0 });
    return at && at !== file ? () => openFile(at) : open;
  };
  /** @type {(given: readonly import("../types.js").Value[]) => () => void} */
  const answer = (given) => () => giveToPart(index, given);
  /** @param {import("../types.js").Fix} given */
  const fix = (given) => answer([given]);
  // Python was shown this part alone.
  const listed = problems
    .slice(0, MOST_PROBLEMS)
    .map((each) => (each.asked_part === 0 ? { ...each, asked_part: index } : each));
  const more = problems.length - MOST_PROBLEMS;
  const face = [
    h(
      "span",
      { class: `part-picture ${spread ?? ""}`, "aria-busy": String(isOutdated(part)) },
      pictures.map((src) => h("img", { src, alt: "" })),
    ),
    h("strong", {}, title),
    h("span", {}, count ?? (summary ? "Can't be printed yet" : "Drawing…")),
    h("small", {}, [file, ...settingsInWords(part)].join(" · ")),
  ];
  return h(
    "li",
    { key: file, class: `part ${markOf(problems)}`, "aria-label": file },
    button(face, open, { class: "part-face", title: `Open ${file}` }),
    problems.length > 0 && problemList(listed, { action, fix, answer }),
    more > 0 && button(`… and ${more} more`, open, { class: "part-more" }),
    h(
      "footer",
      {},
      button("Settings", settings),
      iconButton("previous", "Move earlier", () => movePart(index, index - 1), {
        disabled: index === 0,
      }),
      iconButton("next", "Move later", () => movePart(index, index + 1), {
        disabled: index === all.length - 1,
      }),
      iconButton("close", "Take out of the project", () => removePart(index)),
    ),
  );
}
