// Why a set's or a board's own hex size makes no difference, where its project gives another.

import { asText } from "../keys.js";
import { hint } from "../ui/controls.js";
import { partFor, settingOf } from "./document.js";

/** @param {string} file */
export function hexSizeHint(file) {
  const part = partFor(file);
  const size = part && asText(settingOf(part, "hex_size"));
  return size && hint(`The project sets Hex size to ${size}. See its Settings on the Start tab.`);
}
