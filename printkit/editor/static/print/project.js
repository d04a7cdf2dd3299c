// The settings that a project brings with it, so that none acts or is overruled unseen.

import { settingsInWords } from "../project/settings.js";
import { button, hint, listed, section } from "../ui/controls.js";
import { h } from "../ui/view.js";
import { contents } from "./pieces.js";
import { controls, setValues, valuesInForce } from "./selection.js";

/**
 * With no backs for a project as a whole, each part still has those that it gives itself.
 * @param {import("../types.js").Field} field
 */
export function asForProject(field) {
  const { is_project, project } = contents.now;
  if (field.name !== "backs" || !is_project || project.backs) return field;
  /** @type {[string, string][]} */
  const choices = field.choices.map(([value, label]) => [
    value,
    value === field.usual ? "As each part says" : label,
  ]);
  return { ...field, choices };
}

export function projectView() {
  const { project, parts } = contents.now;
  const values = valuesInForce();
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
