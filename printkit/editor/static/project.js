// The files in the folder, and word of any change to them.

import { get } from "./api.js";
import { h } from "./dom.js";

export const words = await get("words");
export const project = Object.assign(new EventTarget(), await get("project"));

export async function look() {
  const { ok, stamp, files } = await get("project");
  document.body.classList.toggle("stopped", !ok);
  if (!ok || stamp === project.stamp) return;
  Object.assign(project, { stamp, files });
  project.dispatchEvent(new Event("change"));
}

async function watch() {
  await look();
  setTimeout(watch, 1000);
}
watch();

export const filesOf = (...kinds) => project.files.filter((file) => kinds.includes(file.kind));

/**
 * The names of the user's own files of one kind.
 * @param {string} kind
 * @returns {string[]}
 */
export const ownFiles = (kind) =>
  filesOf(kind)
    .filter((file) => !file.built_in)
    .map(({ name }) => name);

export function fileOptions(kinds, chosen) {
  const group = (label, builtIn) => {
    const files = filesOf(...kinds).filter((file) => file.built_in === builtIn);
    const options = files.map(({ name }) =>
      h("option", { value: name, selected: name === chosen }, name),
    );
    return files.length > 0 && h("optgroup", { label }, options);
  };
  return [group("Your files", false), group("Built in", true)];
}
