// Opening a file in the tab that is for it.

import { workspace } from "../workspace.js";
import { go, tabFor } from "../tabs.js";
import { documents } from "./document.js";

/**
 * The deck or set that follows a spreadsheet, and so is opened in its place. Of several, the one
 * that is open already comes first. Any other file stands for itself.
 * @param {string} name
 */
export function followerOr(name) {
  const followers = workspace.files.filter(({ follows }) => follows === name);
  const open = followers.find((each) => documents.get(each.kind)?.name === each.name);
  return (open ?? followers[0])?.name ?? name;
}

/**
 * @param {string} name
 * @param {string} [kind] For a file that may not be listed.
 */
export async function openFile(name, kind = "") {
  const open = followerOr(name);
  const listed = workspace.files.find((each) => each.name === open)?.kind ?? kind;
  const tab = listed === "pdf" ? "Print" : tabFor(listed);
  if (tab) await go(tab, { open });
}
