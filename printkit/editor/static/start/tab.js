// The Start tab: the project, the main jobs, and the user's files.

import { documentKeys } from "../files/bar.js";
import { chooseFiles } from "../files/uploads.js";
import { openUploads } from "../files/dropping.js";
import { games } from "../print/games.js";
import { takeFiles } from "../project/adding.js";
import { doc, hasProject } from "../project/document.js";
import * as project from "../project/screen.js";
import { workspace, words } from "../workspace.js";
import { go } from "../tabs.js";
import { button, hint, listed } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { filesView } from "./files.js";

/** @import { Tab, TabName, Wish } from "../tabs.js" */

/** @typedef {{title: string, text: string, picture: string, tab: TabName, wish: Wish}} Job */

/** @returns {Job} */
function printingJob() {
  const [[open, ...along]] = games();
  const text =
    open === words.default_game
      ? "The battlefield's 12 sheets, its event cards and the reference cards."
      : `Your own: ${listed([open, ...along])}.`;
  return { title: "Print the game", text, picture: "print", tab: "Print", wish: { open, along } };
}

/** @type {Job[]} */
const JOBS = [
  {
    title: "Get tonight's map",
    text: "A legal, fair map for your number of players, with its setup sheet.",
    picture: "map",
    tab: "Map",
    wish: { generate: true },
  },
  {
    title: "Paint a board",
    text: "A whole map of numbered hexes, printed true to size.",
    picture: "board",
    tab: "Board",
    wish: { fresh: true },
  },
  {
    title: "Make tiles",
    text: "Paint your own hex tiles, for these games or one of your own.",
    picture: "tiles",
    tab: "Tiles",
    wish: { fresh: true },
  },
  {
    title: "Make cards",
    text: "Type a deck in, or drop the spreadsheet that you already have.",
    picture: "cards",
    tab: "Cards",
    wish: { fresh: true },
  },
];

/** @param {Job} job */
function jobButton({ title, text, picture, tab, wish }) {
  const content = [
    h("img", { src: `/static/start/${picture}.webp`, alt: "" }),
    h("strong", {}, title),
    h("span", {}, text),
  ];
  return button(content, () => go(tab, wish), { class: "job", "aria-label": title });
}

function yourFiles() {
  const add = async () =>
    openUploads(await chooseFiles(["table", "picture", "font", "yaml", "booklet", "pdf"], true));
  return h(
    "section",
    {},
    h("h2", {}, "Your files"),
    filesView(),
    h(
      "div",
      { class: "bring" },
      h(
        "p",
        {},
        "Drop spreadsheets, pictures, fonts, rules or whole folders anywhere on this page.",
      ),
      button("Choose files", add),
      hint(
        `They are copied into ${workspace.path}. Each may be up to ${words.largest_file / 1e6} MB, and a drop up to 2,000 files.`,
      ),
    ),
  );
}

const jobsView = () =>
  h(
    "section",
    {},
    h("h2", {}, hasProject() ? "Other jobs" : "Or make one thing"),
    h("div", { class: "jobs" }, [printingJob(), ...JOBS].map(jobButton)),
    project.builtInsView(),
  );

/** @type {Tab} */
export const startTab = {
  doc,
  view() {
    const sections = hasProject()
      ? [project.projectView(), yourFiles(), jobsView()]
      : [project.invitationView(), jobsView(), yourFiles()];
    return [project.barView(), h("div", { key: doc.name, class: "start" }, sections)];
  },
  shown: project.follow,
  takeFiles,
  key: (event) => hasProject() && documentKeys(doc, event),
  async grant({ open }) {
    if (open && open !== doc.name && (await doc.mayLeave())) await project.openProject(open);
  },
};
