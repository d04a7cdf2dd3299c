// The settings that the project gives the deck, which win over the deck's own when it prints.

import { asText, valueAt } from "../keys.js";
import { joinerOf } from "../project/adding.js";
import { doc as project, fileOf, partFor, parts, setOfPart } from "../project/document.js";
import { doc, shownFile } from "./deck.js";

const OVERRULING = ["size", "shape"];

/** @param {string} key Blank if the project doesn't give it, or the deck is none of its parts. */
function given(key) {
  const part = partFor(shownFile() ?? "") ?? joinerOf("cards")?.settings;
  return part ? asText(valueAt(part, key) ?? valueAt(project.data, key)) : "";
}

export const hasBacks = () => !["", "none"].includes(given("backs").toLowerCase());

/** The keys that take the place of the deck file's. A bare spreadsheet is opened with them. */
export const overruling = () =>
  Object.fromEntries(
    OVERRULING.flatMap((key) => (doc.name && given(key) ? [[key, given(key)]] : [])),
  );

export const asPrinted = () => ({ ...doc.data, ...overruling() });

/**
 * Lets a value that has just been given to the deck take effect. The part gives up its own, unless
 * the project has one for every part, which only the part's can overrule.
 * @type {(key: string, value: unknown) => void}
 */
export function giveWay(key, value) {
  if (!(key in overruling())) return;
  const index = parts().findIndex((each) => fileOf(each) === doc.name);
  if (index >= 0) setOfPart(index, { [key]: valueAt(project.data, key) ? value : undefined });
}
