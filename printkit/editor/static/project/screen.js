// The project on the Start tab: its titles and parts, or else the ways to begin one.

import { post } from "../api.js";
import { fileBar } from "../files/bar.js";
import { filesOf, freeName, ownFiles, relist, workspace } from "../workspace.js";
import { frontTab, go } from "../tabs.js";
import { button, capital, counted, hint } from "../ui/controls.js";
import { toast, toastProblems } from "../ui/dialogs.js";
import { markOf } from "../ui/form.js";
import { problemList } from "../ui/problems.js";
import { h } from "../ui/view.js";
import { addView, joinersView, offersView } from "./adding.js";
import { doc, hasProject, open, openUsual, parts } from "./document.js";
import { ownFaults, partView, refresh, summaries } from "./parts.js";
import { askForProject, learnForms, titlesView } from "./settings.js";

const EXAMPLE = "heron-bridge";

/** @type {Promise<void> | null} The second click of a double click would make a second project. */
let making = null;

function update() {
  if (frontTab() !== "Start" || !hasProject()) return;
  learnForms();
  refresh();
}

/** Opens the folder's project if none is open, and brings what is shown of it up to date. */
export function follow() {
  if (frontTab() === "Start") openUsual();
  update();
}

doc.addEventListener("change", update);
workspace.addEventListener("change", follow);

/** @type {(route: string, values: object) => Promise<void>} */
function make(route, values) {
  const write = async () => {
    const answer = await post(route, values);
    toastProblems(answer);
    if (!answer.ok) return;
    await open(answer.name);
    await relist();
    toast(`Saved ${answer.name}`);
    // The button that was pressed has gone, and the focus would fall on the list of projects.
    await learnForms();
    requestAnimationFrame(() => {
      const box = /** @type {HTMLInputElement | null} */ (document.querySelector(".project input"));
      box?.focus();
      box?.select();
    });
  };
  return (making ??= write().finally(() => (making = null)));
}

function startProject() {
  const name = capital(workspace.folder.replace(/[-_]+/g, " "));
  const keys = { kind: "project", format: "1", name, version: "v1" };
  return make("save", { name: freeName("project", ".yaml"), document: keys });
}

const copyExample = async () => (await doc.mayLeave()) && make("project/copy", { name: EXAMPLE });

/** @param {string} name A built-in has no screen: it is printed as it is. */
export const openProject = (name) =>
  ownFiles("project").includes(name) ? open(name) : go("Print", { open: name });

export const barView = () =>
  (hasProject() || doc.state.refused) &&
  fileBar(doc, { startNew: startProject, newLabel: "New project", open: openProject });

function inAll() {
  const known = summaries();
  const broken = known.filter(({ count }) => !count).length;
  if (parts().length === 0) return "Add its first part below.";
  if (markOf(ownFaults()) === "error") return "The project's settings need mending first.";
  if (broken > 0) return `${counted(broken, "part needs", "parts need")} mending first.`;
  return known.length === parts().length && "They print in this order, after a cover.";
}

export function projectView() {
  const disabled = parts().length === 0;
  /** @param {boolean} changed */
  const print = (changed) => () => go("Print", { open: ":project", changed });
  const settings = () => askForProject(ownFaults);
  return h(
    "section",
    { class: "project", "aria-label": "Project" },
    h(
      "div",
      { class: "project-head" },
      titlesView(ownFaults()),
      h(
        "div",
        { class: "project-print" },
        button("Print the whole game", print(false), { class: "primary", disabled }),
        button("Print only what has changed", print(true), { disabled }),
      ),
    ),
    ownFaults().length > 0 && problemList(ownFaults(), { action: () => settings }),
    h(
      "div",
      { class: "project-sum" },
      h("h2", {}, "Parts"),
      hint(inAll()),
      button("Settings for every part", settings),
    ),
    h("ul", { class: "parts" }, parts().map(partView), joinersView(), addView()),
    offersView(),
  );
}

export const invitationView = () =>
  h(
    "section",
    { class: "invitation" },
    h("img", { src: "/static/start/project.webp", alt: "" }),
    h(
      "div",
      {},
      h("h2", {}, "Make a whole game"),
      h(
        "p",
        {},
        "A project keeps your board, counters, cards and rules together, and prints them as one PDF.",
      ),
      h(
        "div",
        { class: "chips" },
        button("Start a project", startProject, { class: "primary" }),
        button("Copy the example", copyExample),
      ),
    ),
  );

export function builtInsView() {
  const names = filesOf("project").flatMap(({ name, built_in }) => (built_in ? name : []));
  return h(
    "div",
    { class: "chips" },
    hint("Whole games, ready to print:"),
    names.map((name) => button(name, () => openProject(name), { title: `Print ${name}` })),
    hasProject() && button("Copy the example", copyExample),
  );
}
