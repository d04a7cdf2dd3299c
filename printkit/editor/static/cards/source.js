// A deck that follows a spreadsheet: how that is read, and copying its rows in.

import { post } from "../api.js";
import { words } from "../workspace.js";
import { button, counted, tick } from "../ui/controls.js";
import { ask, toast, toastProblems } from "../ui/dialogs.js";
import { fieldsNamed, fieldsView } from "../ui/form.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { doc, followed, setKeys } from "./deck.js";
import { asItsPart } from "./project.js";
import { seen } from "./reading.js";
import { active, select, sheet, table } from "./sheet.js";

const COPY = "Copy the rows in";

const part = new Part("cards source", {
  /** Null leaves the controls for reading to show when there is a doubt. */
  isOpen: /** @type {boolean | null} */ (null),
  isCopying: false,
});
doc.addEventListener("load", () => part.set({ isOpen: null }));

/**
 * @param {number | null} only One tab's index, or null for all.
 * @returns {Promise<boolean>} Whether the deck now has its own rows.
 */
async function copyRows(only = null) {
  const [document, file] = [doc.data, followed()];
  part.set({ isCopying: true });
  const answer = await post("cards/copied", {
    name: doc.name,
    document,
    ...asItsPart(),
    table: only,
  });
  part.set({ isCopying: false });
  if (!answer.ok) toastProblems(answer);
  if (!answer.ok || document !== doc.data) return false;
  if (answer.differing || answer.problems.length > 0) {
    const hasTabs = only === null && (seen.now.reading?.tables.length ?? 0) > 1;
    const oneTab = hasTabs && answer.differing ? [`Copy only ${table()?.name}`] : [];
    const why = hasTabs ? "In one list, the tabs share one layout and one numbering. " : "";
    const differ = `${why}${counted(answer.differing, "card")} would print differently.`;
    const body = [answer.differing > 0 && h("p", {}, differ), problemList(answer.problems)];
    const way = await ask(`${COPY}?`, body, ...oneTab, "Copy anyway");
    if (!way) return false;
    if (way === oneTab[0]) return copyRows(sheet.now.table);
  }
  doc.replace(answer.document);
  select(active(), { table: 0 });
  toast(`The deck now has its own rows, and no longer follows ${file}.`);
  return true;
}

/** For when the user tries to change a spreadsheet's cell. */
export async function offerToCopy() {
  const why = h(
    "p",
    {},
    `These cards are in ${followed()}, which printkit never changes. Edit them there, and this ` +
      "page follows. Or copy the rows into the deck, and edit them here.",
  );
  return Boolean(await ask("Edit the cards here?", why, COPY)) && copyRows();
}

/**
 * @param {string} key
 * @param {string | undefined} value
 */
function readWith(key, value) {
  part.set({ isOpen: true });
  // Parted or headed otherwise, the table has other columns than those that the deck names.
  setKeys({ [key]: value, ...(key !== "encoding" && { columns: "", hide: "" }) });
}

function tabTicks() {
  const tabs = seen.now.reading?.tabs ?? [];
  const ticked = tabs.filter((tab) => tab.is_on);
  const ticks = tabs.map((tab) => {
    /** @param {boolean} on */
    const change = (on) => {
      const kept = tabs.filter((each) => (each === tab ? on : each.is_on));
      part.set({ isOpen: true });
      sheet.set({ table: 0 });
      setKeys({ sheet: kept.map(({ name }) => name) });
    };
    const isOn = "sheet" in doc.data ? [doc.data.sheet].flat().includes(tab.name) : tab.is_on;
    return tick(tab.name, isOn || (tab.is_on && !seen.now.isChecking), change, {
      disabled: tab.is_on && ticked.length === 1,
    });
  });
  const isWanted = tabs.length > 1 || "sheet" in doc.data;
  return isWanted && h("fieldset", {}, h("legend", {}, "Tabs"), ticks);
}

function readingControls() {
  const isText = /\.(csv|tsv|tab|txt)$/i.test(followed());
  const fields = fieldsNamed(
    words.reading_form,
    ...(isText ? ["separator", "encoding"] : []),
    "header",
  );
  const form = fieldsView(fields, { values: doc.data, set: readWith });
  return h("div", { class: "cards-reading" }, form, tabTicks());
}

export function sourceView() {
  const isInDoubt = seen.now.early.problems.some((each) => each.doubts_reading);
  const isOpen = part.now.isOpen ?? isInDoubt;
  const { isCopying } = part.now;
  return [
    h(
      "div",
      { class: "cards-tools" },
      h("p", {}, "Follows ", h("b", {}, followed()), " each time you save it."),
      button("How it is read", () => part.set({ isOpen: !isOpen }), {
        "aria-expanded": String(isOpen),
      }),
      button(isCopying ? "Copying…" : COPY, () => copyRows(), {
        disabled: isCopying || !seen.now.reading?.size,
      }),
    ),
    isOpen && readingControls(),
  ];
}
