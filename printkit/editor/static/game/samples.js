// The game's sample tiles. Python draws one at a time, those in sight first.

import { post } from "../api.js";
import { isYes } from "../keys.js";
import { frontTab } from "../tabs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { chosenIn, entriesOf, keyOf, namesOf } from "./entries.js";
import { doc, ON_HEXES, state, verdicts } from "./game.js";

/** @import { Fault } from "./types.js" */
/** @typedef {{version: string, art: string, problems: Fault[]}} Sample */

const drawn = new Part("game samples", { samples: /** @type {Record<string, Sample>} */ ({}) });
let isDrawing = false;

/** Every sample, the most wanted first. */
function wanted() {
  const { page } = state.now;
  const all = ON_HEXES.flatMap((part) => namesOf(part).map((entry) => ({ part, entry })));
  all.push({ part: "style", entry: "front" }, { part: "style", entry: "back" });
  const inSight = all.filter(({ part }) => part === (ON_HEXES.includes(page) ? page : "style"));
  const chosen = ON_HEXES.includes(page) ? inSight.slice(chosenIn(page)).slice(0, 1) : [];
  const matching = entriesOf("terrains").filter((each) => isYes(keyOf(each, "must_match")));
  const matches = matching.map(({ name }) => ({ part: "matches", entry: name }));
  return [...chosen, ...inSight, ...matches, ...all];
}

/** @param {{part: string, entry: string}} sample */
const idOf = ({ part, entry }) => `${part}/${entry}`;

async function draw() {
  if (isDrawing) return;
  isDrawing = true;
  while (frontTab() === "Game") {
    const { verdict, judged } = state.now;
    const version = verdict.samples;
    const current = Object.values(drawn.now.samples).filter((each) => each.version === version);
    const faults = current.flatMap(({ problems }) => problems);
    state.set({ artFaults: [...new Map(faults.map((f) => [`${f.at} ${f.message}`, f])).values()] });
    const next = wanted().find((each) => drawn.now.samples[idOf(each)]?.version !== version);
    if (!next || !version) break;
    const { ok, art, problems } = await post("game/sample", { ...judged, ...next });
    if (!ok) break;
    const sample = { version, art, problems: /** @type {Fault[]} */ (problems) };
    drawn.set({ samples: { ...drawn.now.samples, [idOf(next)]: sample } });
  }
  isDrawing = false;
}

verdicts.addEventListener("verdict", draw);

let shownFile = doc.name;
doc.addEventListener("saved", () => (shownFile = doc.name));
doc.addEventListener("load", () => {
  // The same file, read again, keeps its pictures until the new ones come.
  if (!doc.name || doc.name !== shownFile) drawn.set({ samples: {} });
  shownFile = doc.name;
});

/**
 * @param {string} part
 * @param {string} entry
 * @param {string} alt
 */
export function samplePicture(part, entry, alt = "") {
  const sample = drawn.now.samples[idOf({ part, entry })];
  const isOld = sample?.version !== state.now.verdict.samples;
  return sample?.art
    ? h("img", { class: `game-sample ${isOld ? "old" : ""}`, src: sample.art, alt })
    : h("div", { class: "game-sample blank" });
}
