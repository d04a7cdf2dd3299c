// The Game tab's pages, and the list that leads to them.

import { go } from "../tabs.js";
import { button, listed, hint, section } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { markOf } from "../ui/form.js";
import { h } from "../ui/view.js";
import { connectionsPage, groupsPage } from "./connections.js";
import { entriesOf } from "./entries.js";
import { gameForm } from "./fields.js";
import { doc, faultsAt, state } from "./game.js";
import { flagsView, listOf, listPage } from "./lists.js";
import { formOf, samplesOf } from "./named.js";
import { samplePicture } from "./samples.js";
import { countOf, textHelp, textPage } from "./texts.js";
import { asList, asText, withValue } from "../keys.js";
import { dependents } from "./users.js";

/** @import { View } from "../ui/view.js" */
/** @import { Section } from "./types.js" */

/**
 * @typedef {object} Page
 * @property {string} key The game's key that it is for. Blank for those that have no page.
 * @property {string} title
 * @property {string} about
 * @property {() => View} main
 * @property {() => View} [side]
 * @property {() => number} [count]
 */

function stylePage() {
  /** @type {(key: string, value: unknown) => void} */
  const set = (key, value) => {
    const style = withValue(doc.data.style, key, value);
    doc.replace(withValue(doc.data, "style", asText(style) ? style : undefined));
  };
  const inherited = state.now.verdict.inherited.style;
  return gameForm("style", ["style"], set, { values: doc.data.style, inherited });
}

const generalPage = () =>
  gameForm("game", [], (key, value) => doc.replace(withValue(doc.data, key, value)), {
    values: doc.data,
    inherited: withValue(state.now.verdict.inherited, "like", undefined),
    elsewhere: [...PAGES.map(({ key }) => key), "player_flags", "kind", "format"],
  });

function wholeTile() {
  const { users } = state.now;
  return [
    section("Sample tile", samplePicture("style", "front", "A sample tile")),
    state.now.page === "style" &&
      section(
        "Its back",
        h("div", { class: "game-back" }, samplePicture("style", "back", "A tile's back")),
      ),
    users.length > 0 &&
      section(
        "Tile sets of this game",
        users.map(({ name }) => button(name, () => go("Tiles", { open: name }))),
      ),
  ];
}

/** @type {(key: string, title: string, about: string) => Page} */
const drawn = (key, title, about) => ({
  key,
  title,
  about,
  main: () => samplesOf(key),
  side: () => formOf(key),
  count: () => entriesOf(key).length,
});

/** @type {(key: Section, title: string, about: string) => Page} */
const typed = (key, title, about) => ({
  key,
  title,
  about,
  main: () => textPage(key),
  side: () => textHelp(key),
  count: () =>
    key === "moves"
      ? entriesOf(key).length
      : countOf(key) + asList(state.now.verdict.inherited[key]).length,
});

/** @type {Page[]} */
const PAGES = [
  drawn(
    "terrains",
    "Terrains",
    "The kinds of hex. Each gets the look that its name suggests, or one that you choose.",
  ),
  drawn(
    "properties",
    "Properties",
    "What else a hex may have, such as a resource or a number. Each prints as a badge.",
  ),
  drawn("sides", "Sides", "What a hex's sides may have, such as roads, rivers and walls."),
  {
    key: "groups",
    title: "Groups",
    about: "A group is one name for several terrains, to use in moves and checks.",
    main: groupsPage,
    side: wholeTile,
    count: () => entriesOf("groups").length,
  },
  {
    key: "connects",
    title: "Connections",
    about:
      "A map's tiles must all be connected. Tick the terrains that connect two tiles where they touch.",
    main: connectionsPage,
  },
  typed(
    "moves",
    "Moves",
    "The ways in which pieces move: a line for each, with a name of your choosing.",
  ),
  typed(
    "checks",
    "Checks",
    "What else a map must meet to be legal: a line for each, starting with a dash.",
  ),
  {
    key: "units",
    title: "Units",
    about: "The units that a map may have. If you list none, any name will do.",
    main: () => listPage("units"),
    count: () => listOf("units").length,
  },
  {
    key: "players",
    title: "Players",
    about: "The players of a generated map. If you list none, they are named after colours.",
    main: () => [listPage("players"), flagsView()],
    count: () => listOf("players").length,
  },
  {
    key: "style",
    title: "Style",
    about: "How the tiles are dressed.",
    main: stylePage,
    side: wholeTile,
  },
  { key: "", title: "General", about: "The game as a whole.", main: generalPage, side: wholeTile },
];

/** @param {unknown} key One of the game's. */
const pageFor = (key) =>
  PAGES.find((page) => page.key === (key === "player_flags" ? "players" : key))?.key ?? "";

/** @param {Page} page */
function pageButton({ key, title, count }) {
  const mark = markOf(faultsAt().filter(({ at }) => at.length > 0 && pageFor(at[0]) === key));
  const content = [h("span", { class: `marked ${mark}` }, title), h("small", {}, count?.() || "")];
  return button(content, () => state.set({ page: key }), {
    "aria-label": title,
    "aria-description": mark && `Has ${mark === "error" ? "an error" : "a warning"}`,
    "aria-pressed": String(state.now.page === key),
  });
}

/** Problems that are no entry's own, such as those of the game that this one is like. */
export function otherFaults() {
  const faults = [...state.now.failures, ...faultsAt().filter(({ at }) => at.length === 0)];
  return faults.length > 0 && problemList(faults);
}

/** Shows the first entry that has an error, and says whether there is any error. */
export function showError() {
  const error = faultsAt().find(({ level }) => level === "error");
  if (!error || error.at.length === 0) return Boolean(error);
  const page = pageFor(error.at[0]);
  const index = entriesOf(page).findIndex(({ name }) => name === error.at[1]);
  state.set({ page, chosen: { ...state.now.chosen, [page]: index } });
  return true;
}

function verdictView() {
  const errors = faultsAt().filter(({ level }) => level === "error").length;
  if (errors > 0) return button(`${errors} to mend`, showError, { class: "game-verdict error" });
  const harmed = dependents.harmed();
  if (harmed.length > 0) return h("p", { class: "game-verdict error" }, `Breaks ${listed(harmed)}`);
  const isKnown = state.now.verdict.samples && state.now.failures.length === 0;
  return isKnown && h("p", { class: "game-verdict" }, "Ready");
}

export function pagesView() {
  const { title, about, main, side, key } =
    PAGES.find((page) => page.key === state.now.page) ?? PAGES[0];
  const like = asText(doc.data.like);
  return h(
    "div",
    { class: "work game-work" },
    h(
      "div",
      { class: "game-pages", role: "group", "aria-label": "Parts of the game" },
      PAGES.map(pageButton),
      like && hint(`Inherits from ${like}`),
      verdictView(),
    ),
    h(
      "div",
      { class: "game-main", key },
      h("h3", {}, title),
      hint(about),
      main(),
      dependents.view(),
    ),
    side && h("div", { class: "panel game-side" }, side()),
  );
}
