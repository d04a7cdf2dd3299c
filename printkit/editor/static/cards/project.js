// The settings that the project gives the deck, which win over the deck's own when it prints.

import { asText, valueAt } from "../keys.js";
import { joinerOf } from "../project/adding.js";
import { doc as project, partFor, sizeAndShapeOf } from "../project/document.js";
import { doc, shownFile } from "./deck.js";

export function hasBacks() {
  const part = partFor(shownFile() ?? "") ?? joinerOf("cards")?.settings;
  const backs = part && (valueAt(part, "backs") ?? valueAt(project.data, "backs"));
  return !["", "none"].includes(asText(backs).toLowerCase());
}

/** The keys that take the place of the deck file's. A bare spreadsheet is opened with them. */
export const overruling = () => sizeAndShapeOf(doc.name ? partFor(doc.name) : undefined);

export const asPrinted = () => ({ ...doc.data, ...overruling() });
