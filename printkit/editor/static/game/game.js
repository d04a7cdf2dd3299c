// The game in the Game tab, what Python says of it, and which part of it is shown.

import { get, newest, post } from "../api.js";
import { Document } from "../files/document.js";
import { fold } from "../files/names.js";
import { workspace } from "../workspace.js";
import { frontTab } from "../tabs.js";
import { ask, toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { namedIn, valueAt } from "../keys.js";

/** @import { Problem } from "../types.js" */
/** @import { Fault, Forms, Keys, Section, Texts, Trail, User, Verdict } from "./types.js" */

/** @type {Verdict} */
const NO_VERDICT = {
  problems: [],
  parsed: {},
  unparsed: [],
  inherited: {},
  inherited_texts: { moves: "", checks: "" },
  moves: [],
  worked_out: [],
  samples: "",
};

export const state = new Part(
  "game",
  {
    forms: /** @type {Forms | null} */ (null),
    page: "terrains",
    /** The index of the entry in the form, for each part of the game. */
    chosen: /** @type {Record<string, number>} */ ({}),
    isStarting: false,
    verdict: NO_VERDICT,
    /** What the verdict is of. */
    judged: /** @type {object | null} */ (null),
    /** Why there is no verdict on the game as it is now. */
    failures: /** @type {Problem[]} */ ([]),
    /** The faults that only drawing shows, such as a missing picture. */
    artFaults: /** @type {Fault[]} */ ([]),
    users: /** @type {User[]} */ ([]),
    /** What was noticed in the tiles that the game was made from. */
    remarks: /** @type {Problem[]} */ ([]),
    /** The file that no game could be made from. */
    unread: "",
  },
  ["page"],
);

/** The parts that hexes have, and that print. */
export const ON_HEXES = ["terrains", "properties", "sides"];

let underWay = Promise.resolve();

/**
 * For a change that needs an answer from Python. Such changes take turns.
 * @param {() => Promise<void>} change
 */
export function inTurn(change) {
  underWay = underWay.then(change, change);
}

/**
 * Its moves and checks are the texts in its notes, whatever its keys still say of them.
 * @type {Document<Keys, {texts: Texts}>}
 */
export const doc = new Document({
  kind: "game",
  blank: /** @type {Keys} */ ({ kind: "game" }),
  notes: { texts: { moves: "", checks: "" } },
  namedIn: (data) =>
    [...ON_HEXES, "groups"].flatMap((part) =>
      namedIn(valueAt(data, part))
        .map(([name]) => fold(name))
        .map((name) => ({ part, name, identity: `${part} ${name}` })),
    ),
  settle: () => underWay,
  maySave: isFitToSave,
});

/** @type {(section: Section, text: string, run?: string | null) => void} */
export const type = (section, text, run) =>
  doc.note({ texts: { ...doc.notes.texts, [section]: text } }, run);

/** Sends "verdict" when there is a new one. */
export const verdicts = new EventTarget();

/** The game, as Python's handlers take it. */
export const draft = () => ({ document: doc.data, name: doc.name, texts: doc.notes.texts });

export const check = newest(
  async () => {
    const judged = draft();
    return { judged, answer: await post("game/check", judged) };
  },
  ({ judged, answer }) => {
    if (!answer.ok) return state.set({ failures: answer.problems });
    const verdict = /** @type {Verdict} */ (/** @type {unknown} */ (answer));
    state.set({ verdict, judged, failures: [] });
    verdicts.dispatchEvent(new Event("verdict"));
  },
);

const findUsers = newest(
  async () => (doc.name ? ((await get("game/users", { name: doc.name })).sets ?? []) : []),
  (users) => state.set({ users }),
);

export function refresh() {
  if (frontTab() !== "Game" || !doc.isOpen) return;
  check();
  findUsers();
}

doc.addEventListener("change", () => doc.isOpen && check());
doc.addEventListener("load", findUsers);
workspace.addEventListener("change", refresh);

/**
 * Whether both texts can be read. If not, the user is asked.
 * @returns {Promise<boolean>}
 */
export async function isFitToSave() {
  await underWay;
  await check();
  const { verdict, failures } = state.now;
  toastProblems({ problems: failures });
  const [section] = verdict.unparsed;
  if (failures.length > 0 || !section) return failures.length === 0;
  state.set({ page: section });
  const [{ line, message }] = faultsAt(section).filter(({ level }) => level === "error");
  const why = [
    h("p", {}, line ? `Line ${line}: ${message}` : message),
    h(
      "p",
      {},
      `Nothing has been saved. Cancel to mend it, or save with these ${section} turned off.`,
    ),
  ];
  if (!(await ask(`The ${section} can't be read yet`, why, "Save them as comments"))) return false;
  type(section, doc.notes.texts[section].replace(/^(?=.)/gm, "# "));
  return isFitToSave();
}

/**
 * The problems of that value, and of all within it.
 * @param {Trail} trail
 */
export function faultsAt(...trail) {
  const { verdict, artFaults } = state.now;
  const all = [...verdict.problems, ...artFaults];
  return all.filter(({ at }) => trail.every((step, n) => at[n] === step));
}

/**
 * What Python has worked out for an entry's key.
 * @param {string} part
 * @param {string} name
 * @param {string} key
 */
export const workedOut = (part, name, key) =>
  state.now.verdict.worked_out.find((each) => each[0] === part && each[1] === name)?.[2][key] ?? "";
