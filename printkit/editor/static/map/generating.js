// Generating a map, completing one and rebalancing one.

import { post } from "../api.js";
import { followerOr } from "../files/opening.js";
import { fileChoices } from "../workspace.js";
import { button, capital, choice, field, folded, hint, section } from "../ui/controls.js";
import { ask, toast } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { fixing, settingsView } from "../ui/settings.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { offerFor } from "./checking.js";
import { mayStopDeal } from "./dealing.js";
import { tileNames } from "./pieces.js";
import { mayReplace, replaceMap } from "./replacing.js";
import { blankMap, doc, isLocked, known, pieces, players } from "./state.js";

/** @import { Answer, Field, FormSection, Problem } from "../types.js" */
/** @import { MapKeys, Offer } from "./types.js" */

const [GENERATE, COMPLETE, REBALANCE] = ["Generate", "Complete this map", "Rebalance"];
const OPEN_MAP = ":map"; // for the settings that name a map
const FAIRNESS = ["spread", "resource_spread"];

const form = new Part("map generating", {
  tileset: "",
  offer: /** @type {Offer | null} */ (null),
  values: /** @type {Record<string, any>} */ ({}),
  problems: /** @type {Problem[]} */ ([]),
  /** Ends the wait for a search, if there is one. */
  stop: /** @type {(() => void) | null} */ (null),
});

export const isSearching = () => Boolean(form.now.stop);

/** @type {(name: string, value: unknown) => void} */
const setValue = (name, value) => form.set({ values: { ...form.now.values, [name]: value } });

/** @param {string} name */
const isGiven = (name) => form.now.values[name] === true || form.now.values[name]?.length > 0;

/** @returns {FormSection[]} Without players there is nothing to be fair to. */
function sections() {
  const { offer, values } = form.now;
  const isOfUse = (/** @type {Field} */ { name }) => values.players || !FAIRNESS.includes(name);
  return (offer?.sections ?? []).map((each) => ({
    ...each,
    controls: each.controls.filter(isOfUse),
  }));
}

const controls = () => sections().flatMap((each) => each.controls);

/** @param {string} tileset */
async function chooseSet(tileset) {
  // Another set's settings would only be refused.
  const { players: count, ...others } = form.now.values;
  const kept = tileset === form.now.tileset ? others : {};
  form.set({ tileset, values: { ...kept, players: count } });
  const { offer, problems } = await offerFor(tileset);
  if (tileset !== form.now.tileset) return;
  form.set({ offer, problems });
  const { blank = "", choices = [] } = controls().find(({ name }) => name === "players") ?? {};
  const allowed = [...(blank ? [""] : []), ...choices.map(([value]) => value)];
  const usual = [String(players().length), count ?? ""].find((each) => allowed.includes(each));
  setValue("players", usual ?? allowed[0]);
}

/**
 * A set has too many tiles for a tick each, so they are picked from a list.
 * @param {Field} field
 */
function tilePicker({ name, label, choices }) {
  /** @type {string[]} */
  const chosen = form.now.values[name] ?? [];
  const others = choices.filter(([tile]) => !chosen.includes(tile));
  /** @param {string} tile */
  const chip = (tile) => {
    const without = chosen.filter((each) => each !== tile);
    return button(`${tile} ×`, () => setValue(name, without), { "aria-label": `Remove ${tile}` });
  };
  /** @param {string} tile */
  const add = (tile) => tile && setValue(name, [...chosen, tile]);
  return [
    field(label, choice([["", "Add a tile…"], ...others], "", add)),
    chosen.length > 0 && h("div", { class: "chips" }, chosen.map(chip)),
  ];
}

/** @param {FormSection} part */
function sectionView({ title, controls: all }) {
  const lists = all.filter(({ control }) => control === "ticks");
  const others = all.filter((each) => !lists.includes(each));
  const content = [settingsView(others, form.now.values, setValue), lists.map(tilePicker)];
  if (!title) return content;
  // What is in use or has been refused must not be out of sight. Then it is for the user to fold.
  /** @param {HTMLDetailsElement} element */
  const created = (element) =>
    (element.open = form.now.problems.length > 0 || all.some(({ name }) => isGiven(name)));
  return h("details", { created }, h("summary", {}, title), h("div", {}, content));
}

function settingsAndProblems() {
  const { values, problems } = form.now;
  const fix = fixing(controls(), values, setValue);
  return [sections().map(sectionView), problems.length > 0 && problemList(problems, { fix })];
}

/**
 * The server's answer, or null if the user stopped waiting or changed the map meanwhile.
 * @param {MapKeys} document
 * @param {object} more Settings that the form doesn't have.
 * @returns {Promise<Answer | null>}
 */
async function search(document, more) {
  const before = doc.data;
  const chosen = controls().filter(({ name }) => isGiven(name));
  const given = Object.fromEntries(chosen.map(({ name }) => [name, form.now.values[name]]));
  /** @type {Answer | null} */
  const answer = await new Promise((resolve) => {
    form.set({ stop: () => resolve(null) });
    post("generate", { document, ...given, ...more }).then(resolve);
  });
  form.set({ stop: null, problems: answer?.ok === false ? answer.problems : [] });
  return doc.data === before ? answer : null;
}

/**
 * @param {Answer} answer
 * @param {boolean} isAnother Whether it is another map altogether.
 */
function take({ document, seed, summary, problems, changes, changed }, isAnother) {
  replaceMap(document, isAnother);
  known.set({ outcome: { about: doc.data, seed, summary, problems, changes, changed } });
  if (!changes) toast(`Generated from seed ${seed}`);
}

async function openForm() {
  await chooseSet(doc.data.tileset);
  setValue("seed", "");
}

/** Those who were given names on this map are likely to play on the next one of its set. */
function typedNames() {
  const names = players().map(({ name }) => name);
  const isTyped = names.some((name) => !known.now.set?.game.names.includes(name));
  return isTyped && form.now.tileset === doc.data.tileset ? names : [];
}

export async function generate() {
  await openForm();
  const sets = () =>
    choice(fileChoices("tiles"), form.now.tileset, (name) => chooseSet(followerOr(name)));
  const question = () => [field("Tile set", sets()), settingsAndProblems()];
  const ways = pieces().length > 0 ? [GENERATE, COMPLETE] : [GENERATE];
  /** The way that the user has agreed to, who isn't asked again after a refusal. */
  let agreed = "";
  for (let way; (way = await ask("Generate a map", question, ...ways)); ) {
    const isAnother = way === GENERATE;
    if (way !== agreed && !(await (isAnother ? mayReplace() : mayStopDeal()))) return;
    agreed = way;
    // The map that is there can only be completed from its own set.
    if (!isAnother && form.now.tileset !== doc.data.tileset) await chooseSet(doc.data.tileset);
    const answer = await (isAnother
      ? search(blankMap(form.now.tileset), { names: typedNames() })
      : search(doc.data, { keep: OPEN_MAP }));
    if (answer?.ok !== false) return answer && take(answer, isAnother);
  }
}

export async function rebalance() {
  await openForm();
  const names = tileNames(doc.data);
  const lock = pieces()
    .filter(isLocked)
    .map(({ index }) => names[index]);
  const held =
    lock.length > 0
      ? `Locked, and so left alone: ${lock.join(", ")}.`
      : "To have a tile left alone, first select it and press the padlock.";
  const question = () => [
    hint(`This makes the map fair, changing as little as it can. ${held}`),
    settingsAndProblems(),
  ];
  while (await ask("Rebalance this map", question, REBALANCE)) {
    const answer = await search(doc.data, { rebalance: OPEN_MAP, lock });
    if (answer?.ok !== false) return answer && take(answer, false);
  }
}

export function searchingView() {
  const { stop } = form.now;
  const words = h("p", { role: "status" }, "Searching for a map…");
  return stop && h("div", { class: "map-searching" }, words, button("Stop", stop));
}

/** What the generator said, for as long as the map is the one that it made. */
export function outcomePanel() {
  const { outcome } = known.now;
  if (outcome?.about !== doc.data) return null;
  const { seed, summary, problems, changes } = outcome;
  const lines = changes?.map((line) => h("li", {}, `${capital(line)}.`));
  const shares = summary.map((line) => line.replace(/^ {2}/, "")).join("\n");
  return section(
    changes ? "What changed" : `From seed ${seed}`,
    lines && h("ul", { class: "map-changes" }, lines.length > 0 ? lines : h("li", {}, "Nothing.")),
    // The map's own problems are under its verdict.
    problemList(problems.filter(({ hexes }) => hexes.length === 0)),
    players().length > 0 && folded("Each player's share", h("p", { class: "map-shares" }, shares)),
  );
}
