// The settings that a project brings with it, so that none acts or is overruled unseen.

import { settingsInWords } from "../project/settings.js";
import { button, hint, listed, section } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { contents } from "./pieces.js";
import { controls, selection, setValues } from "./selection.js";

export function projectView() {
  const { project, parts } = contents.now;
  const { values } = selection.now;
  /** @type {[string, Record<string, any>][]} */
  const all = [["Every part", project], ...parts];
  const lines = all.flatMap(([title, keys]) => {
    const words = settingsInWords(keys, controls()).join(" · ");
    return words ? hint(h("b", {}, title), h("br"), words) : [];
  });
  const overruled = controls().filter(
    ({ name }) =>
      name in project && ![undefined, "", project[name]].includes(values[name]?.toString()),
  );
  const labels = listed(overruled.map(({ label }) => `"${label}"`));
  const restore = () =>
    setValues(Object.fromEntries(overruled.map(({ name }) => [name, undefined])));
  return (
    lines.length > 0 &&
    section(
      "The project's own settings",
      lines,
      labels && button(`Go back to the project's ${labels}`, restore, { class: "mend" }),
      parts.length > 0 && hint("A part keeps its own settings, whatever is chosen here."),
    )
  );
}
