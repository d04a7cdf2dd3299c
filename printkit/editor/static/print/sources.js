// Choosing what to print.

import { keptView } from "../files/answers.js";
import { fileChoices, project } from "../project.js";
import { button, choice, field, iconButton } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { choose, documentOf, form, selection, setSources } from "./selection.js";
import { contents } from "./pieces.js";

const KINDS = ["tiles", "game", "cards", "map"];
// What is open in the other tabs prints as it stands, saved or not.
const OPEN = [
  [":map", "The map being edited"],
  [":tiles", "The tiles being edited"],
  [":cards", "The cards being edited"],
  [":game", "The game being edited"],
];

/** @param {string} source */
const labelOf = (source) => OPEN.find(([value]) => value === source)?.[1] ?? source;

/** @param {readonly string[]} leftOut */
function options(leftOut) {
  const open = { group: "Open here", options: OPEN.filter(([value]) => documentOf(value)) };
  return [...fileChoices(...KINDS), open].map(({ group, options: own }) => ({
    group,
    options: own.filter((each) => !leftOut.includes([each].flat()[0])),
  }));
}

export function sourcesView() {
  const { sources } = selection.now;
  const [first, ...others] = sources;
  const isListed = documentOf(first) || project.files.some(({ name }) => name === first);
  /** @param {string} source */
  const change = (source) => (others.length > 0 ? setSources([source, ...others]) : choose(source));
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
  const game = form.now.whole_game;
  const lacksSome = first === game[0] && game.some((name) => !sources.includes(name));
  const more = [["", "Print something with it…"], ...options(sources)];
  return h(
    "section",
    {},
    field(
      "What to print",
      choice([...(isListed ? [] : [first]), ...options(others)], first, change, {
        "aria-label": "What to print",
      }),
    ),
    h("ul", { class: "print-others" }, others.map(other)),
    lacksSome && button("Add its cards and the rest", () => setSources([...sources, ...game])),
    choice(more, "", (source) => source && setSources([...sources, source]), {
      "aria-label": "Also print",
    }),
    keptView(contents.now.answers),
  );
}
