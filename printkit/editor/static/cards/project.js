// The settings that the project gives the deck, which win over the deck's own when it prints.

import { asText } from "../keys.js";
import { joinerOf } from "../project/adding.js";
import { asPart, doc as project, partFor, setOfFile } from "../project/document.js";
import { settingOf, sizeAndShapeOf } from "../project/document.js";
import { fileNamed, isYaml, pathFrom } from "../workspace.js";
import { doc, home, setKeys, shownFile } from "./deck.js";

export function hasBacks() {
  const part = partFor(shownFile() ?? "") ?? joinerOf("cards")?.settings;
  const backs = part && settingOf(part, "backs");
  return !["", "none"].includes(asText(backs).toLowerCase());
}

/**
 * A template's name in one file, as another file must write it.
 * @type {(name: string, from: string | null, to: string | null) => string}
 */
const moved = (name, from, to) => (isYaml(name) ? pathFrom(fileNamed(name, from), to) : name);

/**
 * The keys that take the place of the deck's. A bare spreadsheet is opened with its size and shape.
 * @returns {Record<string, string>}
 */
export function overruling() {
  const part = partFor(shownFile() ?? "");
  const template = part && asText(settingOf(part, "template"));
  return {
    ...sizeAndShapeOf(doc.name ? part : undefined),
    ...(template && { template: moved(template, project.name, home()) }),
  };
}

export const asPrinted = () => ({ ...doc.data, ...overruling() });

/** The keys of a request that say which part of the project the deck is. */
export const asItsPart = () => asPart(shownFile() ?? "");

/**
 * Changes the deck's keys, or its part's where the project overrules those.
 * @param {Record<string, any>} changes
 */
export function setAsPrinted(changes) {
  const own = { ...changes };
  for (const key of Object.keys(overruling())) {
    // Only a deck file can take its size from its template.
    if (!(key in own) || own[key] === "template") continue;
    const value = key === "template" ? moved(own[key] ?? "basic", home(), project.name) : own[key];
    setOfFile(shownFile() ?? "", { [key]: value });
    delete own[key];
  }
  setKeys(own);
}
