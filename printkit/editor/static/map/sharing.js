// Passing a map on: as a share code, or as a picture.

import { post } from "../api.js";
import { button, hint, row, section, tick } from "../ui/controls.js";
import { ask, askForText, toast, toastProblems } from "../ui/dialogs.js";
import { h, made } from "../ui/view.js";
import { refresh } from "./checking.js";
import { mayReplace, replaceMap } from "./replacing.js";
import { doc, isCurrent, known, pieces } from "./state.js";

const KEPT_FOR = 60_000; // milliseconds, for the browser to have saved a download

/** @param {string} code */
export async function openCode(code) {
  const answer = await post("code", { code });
  toastProblems(answer);
  if (answer.ok && (await mayReplace())) replaceMap(answer.document, true);
}

async function pasteCode() {
  const code = await askForText("Open a share code", "Share code", "", "Open");
  if (code) openCode(code);
}

async function copyCode() {
  // Pressing the button may be what ended the typing of a name, which the code holds.
  if (!isCurrent()) await refresh();
  const { verdict } = known.now;
  if (!verdict.share_code) return toastProblems(verdict);
  try {
    await navigator.clipboard.writeText(verdict.share_code);
    toast("Copied the share code");
  } catch {
    /** @type {HTMLInputElement | null} */ (document.querySelector(".map-code"))?.select();
    toast("Press Ctrl+C to copy it");
  }
}

async function downloadPicture() {
  let figure = false;
  const about = () => [
    hint("It shows the map with its connections, players and any problems."),
    tick("Just the map, as a picture for the rules", figure, (on) => (figure = on)),
  ];
  const format = (await ask("Download a picture", about, "PNG", "SVG", "PDF")).toLowerCase();
  if (!format) return;
  const stem = doc.name?.replace(/^.*\/|\.\w+$/g, "") ?? "map";
  const document = { ...doc.data, name: doc.data.name ?? (doc.name ? stem : undefined) };
  const answer = await post("map/picture", { document, format, figure });
  toastProblems(answer);
  if (!answer.ok) return;
  const bytes = Uint8Array.from(atob(answer.data), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  made(h("a", { href, download: `${stem}.${format}` })).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_FOR);
}

export function sharePanel() {
  const { share_code } = known.now.verdict;
  const isEmpty = pieces().length === 0;
  const value = !isEmpty && share_code;
  const box = { class: "code map-code", readonly: true, value, "aria-label": "Share code" };
  return section(
    "Share",
    value && h("input", box),
    share_code === null && hint("Maps of this set have no code: share the files."),
    row(value && button("Copy code", copyCode), button("Paste a code", pasteCode)),
    button("Download a picture", downloadPicture, { disabled: isEmpty }),
  );
}
