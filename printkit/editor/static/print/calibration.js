// Calibrating a printer: its test sheet, and a form that turns the readings into a profile.

import { get, post } from "../api.js";
import { relist } from "../workspace.js";
import { button, field, hint, textBox } from "../ui/controls.js";
import { ask, toast, toastProblems } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { settingsView } from "../ui/settings.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { download } from "./delivery.js";
import { selection, setValues } from "./selection.js";

/** @import { Answer, Problem } from "../types.js" */
/** @import { Values } from "../ui/settings.js" */
/** @import { Section } from "./selection.js" */

const [SAVE, REPLACE] = ["Save the profile", "Replace"];
const part = new Part(
  "print calibration",
  {
    values: /** @type {Values} */ ({}),
    name: "printer",
    /** Whether a test sheet has been downloaded, and may be waiting to be read. */
    isSheetOut: false,
    problems: /** @type {Problem[]} */ ([]),
  },
  ["values", "name", "isSheetOut"],
);

/** @param {object} keys The paper and the flip, or else a profile to test. */
async function downloadSheet(keys) {
  const answer = await post("calibration/sheet", keys);
  if (answer.ok) download(answer);
  return answer;
}

/**
 * Enter goes on to the next box, so that it doesn't save a profile with half of its readings.
 * @param {KeyboardEvent & {currentTarget: Element}} event
 */
function stepOnEnter(event) {
  const boxes = [...event.currentTarget.querySelectorAll("input")];
  const index = boxes.findIndex((box) => box === event.target);
  if (event.key !== "Enter" || index < 0 || !boxes[index + 1]) return;
  event.preventDefault();
  boxes[index + 1].focus();
}

/** @param {Section[]} sections */
function formView([sheet, lines, crosses]) {
  const { values, name, problems } = part.now;
  /** @param {Section} section */
  const fields = ({ controls }) =>
    settingsView(controls, values, (key, value) =>
      part.set({ values: { ...part.now.values, [key]: value } }),
    );
  const getSheet = async () => {
    const { paper, backs } = part.now.values;
    const { ok, problems } = await downloadSheet({ paper, backs });
    part.set({ problems, isSheetOut: ok });
  };
  const nameBox = textBox(name, (text) => part.set({ name: text.trim() }), { required: true });
  return h(
    "div",
    { class: "print-calibration", onkeydown: stepOnEnter },
    hint("1. Print the test sheet on both sides, at 100%."),
    fields(sheet),
    button("Download the test sheet", getSheet),
    hint("2. Measure its two long lines, from tick to tick."),
    fields(lines),
    hint("3. Hold it against a window, and read where each cross falls. Left or up is minus."),
    fields(crosses),
    field("Name of the profile", nameBox),
    problems.length > 0 && problemList(problems),
  );
}

/** @returns {Promise<Answer>} */
async function saveProfile() {
  const keys = { ...part.now.values, name: part.now.name };
  const answer = await post("calibration/profile", keys);
  if (answer.status !== 409) return answer;
  const question = h("p", {}, `${answer.problems[0].message} Replacing it loses its readings.`);
  const way = await ask("Keep both?", question, "Save under another name", REPLACE);
  if (way !== REPLACE) return answer;
  return post("calibration/profile", { ...keys, version: answer.version });
}

async function calibrate() {
  const form = await get("calibration/form");
  if (!form.ok) return toastProblems(form);
  const { paper, backs } = selection.now.values;
  const usual = { paper, backs: backs?.endsWith("edge") ? backs : undefined };
  const { values, isSheetOut } = part.now;
  part.set({ values: isSheetOut ? values : { ...values, ...usual }, problems: [] });
  while (await ask("Calibrate your printer", () => formView(form.sections), SAVE)) {
    const { ok, name, problems } = await saveProfile();
    part.set({ problems });
    if (!ok) continue;
    await relist();
    setValues({ printer: name, paper: part.now.values.paper });
    part.set({ values: {}, isSheetOut: false });
    return toast(`Saved ${name}. The sheets are now corrected with it.`);
  }
}

export function calibrationView() {
  const { printer } = selection.now.values;
  const test = async () => toastProblems(await downloadSheet({ printer }));
  return [
    button("Calibrate your printer", calibrate),
    printer
      ? [
          button("Test this profile", test),
          hint("That gives the test sheet again, corrected. Both crosses should be on centre."),
        ]
      : hint("Do this if backs miss their fronts, or the ruler on a sheet is off."),
  ];
}
