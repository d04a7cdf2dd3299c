// Choosing what to print.

import { keptView } from "../files/answers.js";
import { followerOr } from "../files/opening.js";
import { fileChoices } from "../workspace.js";
import { button, choice, field, hint, iconButton, listed } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { hasWork, isUntitled, labelOf, sourceOf, unsavedDocuments } from "./documents.js";
import { games } from "./games.js";
import { choose, selection, setSources } from "./selection.js";
import { contents } from "./pieces.js";

const KINDS = ["project", "tiles", "game", "cards", "map", "board", "booklet", "pdf"];

/** @param {readonly string[]} leftOut */
function options(leftOut) {
  const untitled = unsavedDocuments().filter(hasWork).map(sourceOf).filter(isUntitled);
  const open = { group: "Not saved yet", options: untitled.map((each) => [each, labelOf(each)]) };
  return [open, ...fileChoices(...KINDS)].map(({ group, options: own }) => ({
    group,
    options: own.filter((each) => !leftOut.includes([each].flat()[0])),
  }));
}

/** Names the sources, and the files that they are read with, that have unsaved changes. */
export function unsavedView() {
  const { sources } = selection.now;
  const isRead = (/** @type {string} */ source) => contents.now.read.includes(source);
  const names = unsavedDocuments()
    .filter((doc) => sources.includes(sourceOf(doc)) || (doc.writable && isRead(sourceOf(doc))))
    .map((doc) => labelOf(sourceOf(doc)));
  return names.length > 0 && hint(`With your unsaved changes to ${listed(names)}.`);
}

export function sourcesView() {
  const { sources } = selection.now;
  const [first, ...others] = sources;
  const isListed = options([]).some((group) => group.options.flat().includes(first));
  /** @param {string} source */
  const change = (source) =>
    others.length > 0 ? setSources([followerOr(source), ...others]) : choose([followerOr(source)]);
  /** @param {string} source */
  const other = (source) => {
    const remove = () => setSources(sources.filter((each) => each !== source));
    const label = labelOf(source);
    return h(
      "li",
      { key: source },
      h("span", {}, label),
      iconButton("close", `Don't print ${label}`, remove),
    );
  };
  const game = games().find(([tiles]) => tiles === first) ?? [];
  const lacksSome = game.some((name) => !sources.includes(name));
  const more = [["", "Print something with it…"], ...options(sources)];
  return h(
    "section",
    {},
    field(
      "What to print",
      choice([...(isListed ? [] : [[first, labelOf(first)]]), ...options(others)], first, change, {
        "aria-label": "What to print",
      }),
    ),
    h("ul", { class: "print-others" }, others.map(other)),
    lacksSome && button("Add its cards and the rest", () => setSources([...sources, ...game])),
    choice(more, "", (source) => source && setSources([...sources, followerOr(source)]), {
      "aria-label": "Also print",
    }),
    keptView(contents.now.answers),
  );
}
