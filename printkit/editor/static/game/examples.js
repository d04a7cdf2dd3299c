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
  const number = entriesOf("properties").find((each) =>
    ["", "number"].includes(fold(asText(keyOf(each, "type")))),
  );
  const [move] = state.now.verdict.moves.map(typed);
  /** @type {Record<Section, [unknown, string, string][]>} */
  const all = {
    moves: [
      [
        last,
        `Three steps, and ${last} counts double`,
        `${unused("walk")}: {steps: 3, costs: {${last}: 2}}`,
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
      [number, "No 6 or 8 beside another", `- {apart: {${typed(number?.name ?? "")}: [6, 8]}}`],
      [
        terrains[1],
        `Each ${last} should touch ${first}`,
        `- {each: {terrain: ${last}}, touches: {terrain: ${first}}, level: warning}`,
      ],
      [first, `All ${first} is in one piece`, `- {joined: {terrain: ${first}}}`],
      [move && first, `Every ${first} can be reached`, `- {reachable: ${move}, among: ${first}}`],
      [first, `Bases stand only on ${first}`, `- {bases_on: ${first}}`],
    ],
  };
  return all[section].filter(([fits]) => fits).map(([, title, line]) => ({ title, line }));
}
