// Moves and checks to start from, in the game's own words.

import { fold } from "../files/names.js";
import { entriesOf, keyOf, namesOf } from "./entries.js";
import { state } from "./game.js";
import { asText } from "../keys.js";

/** @import { Section } from "./types.js" */
/** @typedef {{title: string, line: string}} Example */

/** @param {string} name As YAML reads it back, within brackets too. */
const typed = (name) => (/^\p{L}[\p{L}\d _-]*$/u.test(name) ? name : JSON.stringify(name));

/** @param {string} name A move's, numbered if the game has it already. */
function unused(name) {
  const taken = namesOf("moves");
  let free = name;
  for (let n = 2; taken.includes(free); n++) free = `${name}-${n}`;
  return free;
}

/**
 * Those that the game has the terrains, sides and properties for.
 * @param {Section} section
 * @returns {Example[]}
 */
export function examples(section) {
  const [terrains, sides] = [namesOf("terrains").map(typed), namesOf("sides").map(typed)];
  const [first, last] = [terrains[0], terrains.at(-1)];
  const most = `[${terrains.slice(0, -1).join(", ")}]`;
  const properties = entriesOf("properties");
  const numbers = properties.filter((each) =>
    ["", "number"].includes(fold(asText(keyOf(each, "type")))),
  );
  const number = numbers.find((each) => asText(keyOf(each, "badge")) === "token") ?? numbers[0];
  const [numbered, valued] = [number, properties.find((each) => keyOf(each, "worth"))].map(
    (each) => each && typed(each.name),
  );
  const [road, river] = [sides[0], sides.at(-1)];
  const sea = terrains.find((name) => /\b(sea|ocean|water|lake)\b/.test(name)) ?? last;
  const land = terrains.filter((name) => name !== sea);
  const [dry] = land;
  const [move] = state.now.verdict.moves.map(typed);
  /** @type {Record<Section, [unknown, string, string][]>} */
  const all = {
    moves: [
      [
        last,
        `Three steps, and ${last} counts double`,
        `${unused("walk")}: {steps: 3, costs: {${last}: 2}}`,
      ],
      [
        last,
        `Part of a step: ${first} counts half`,
        `${unused("amble")}: {steps: 2.5, costs: {${first}: 1/2}}`,
      ],
      [
        road,
        `A step along ${road} costs a third, on any terrain`,
        `${unused("drive")}: {steps: 4, by: {${road}: 1/3}}`,
      ],
      [
        river,
        `Crossing ${river} costs one more`,
        `${unused("ford")}: {steps: 4, tolls: {${river}: 1}}`,
      ],
      [terrains[1], `Never onto ${last}`, `${unused("ride")}: {enter: ${most}}`],
      [sides[0], `Only along ${sides[0]}`, `${unused("follow")}: {along: ${sides[0]}}`],
      [
        sides[0],
        `Never across ${sides.at(-1)}`,
        `${unused("march")}: {not_across: ${sides.at(-1)}}`,
      ],
      [
        first,
        `Over anything, to land on ${first}`,
        `${unused("fly")}: {across: touch, stop: ${first}, crossings: 1}`,
      ],
      [
        true,
        "It ends where it meets the enemy",
        `${unused("charge")}: {halted_by: [enemy units, enemy base]}`,
      ],
    ],
    checks: [
      [last, `No two ${last} hexes touch`, `- {apart: {terrain: ${last}}}`],
      [number, "No 6 or 8 beside another", `- {apart: {${numbered}: [6, 8]}}`],
      [
        number,
        `The same ${numbered} is never side by side`,
        `- {apart: {${numbered}: some}, same: ${numbered}}`,
      ],
      [terrains[1], "No terrain touches its like", "- {apart: {terrain: any}, same: terrain}"],
      [valued, `No corner is worth more than 12 in ${valued}`, `- {corners: ${valued}, most: 12}`],
      [
        terrains[1],
        `Each ${last} should touch ${first}`,
        `- {each: {terrain: ${last}}, touches: {terrain: ${first}}, level: warning}`,
      ],
      [first, `All ${first} is in one piece`, `- {joined: {terrain: ${first}}}`],
      [dry, `All ${sea} is at the map's edge`, `- {outside: {terrain: ${sea}}}`],
      [
        dry,
        `Nothing but ${sea} is at the map's edge`,
        `- {inside: {terrain: ${land.length > 1 ? `[${land.join(", ")}]` : dry}}}`,
      ],
      [road, `No ${road} runs off the map`, `- {side: ${road}, faces: {terrain: any}}`],
      [dry && river, `Each ${river} faces ${dry}`, `- {side: ${river}, faces: {terrain: ${dry}}}`],
      [road, `All ${road} is one network`, `- {network: ${road}}`],
      [river, `No two hexes with ${river} touch`, `- {apart: {${river}: some}}`],
      [move && first, `Every ${first} can be reached`, `- {reachable: ${move}, among: ${first}}`],
      [first, `Bases stand only on ${first}`, `- {bases_on: ${first}}`],
    ],
  };
  return all[section].filter(([fits]) => fits).map(([, title, line]) => ({ title, line }));
}
