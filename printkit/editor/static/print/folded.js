// A section of rarer settings, folded away.

import { isChanged, settingsView } from "../ui/settings.js";
import { h } from "../ui/view.js";
import { contents } from "./pieces.js";
import { applies, setValue, valuesInForce } from "./selection.js";

/** @import { Field } from "../types.js" */
/** @import { View } from "../ui/view.js" */

/** @param {Field} field */
function inWords({ name, label, control, choices }) {
  /** @param {string} value */
  const called = (value) => choices.find(([choice]) => choice === value)?.[1] ?? value;
  const values = [valuesInForce()[name]].flat();
  return control === "tick" ? label : `${label}: ${values.map(called).join(", ")}`;
}

/**
 * While it is shut, it names the settings that are in use in it, so that none acts unseen.
 * @param {string} title
 * @param {readonly Field[]} controls
 * @param {View} more What goes under them.
 */
export function foldedSection(title, controls, more = null) {
  const values = valuesInForce();
  const offered = controls.filter(applies);
  const inUse = offered.filter((each) => isChanged(each, values));
  return h(
    "details",
    { key: title, class: "print-folded" },
    h(
      "summary",
      {},
      h("span", {}, title),
      inUse.map((each) => h("small", {}, inWords(each))),
    ),
    h("div", {}, settingsView(offered, values, setValue, contents.now.project), more),
  );
}
