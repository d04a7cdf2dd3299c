// The board's players, their forces and its tokens, and where a move can go.

import { post } from "../api.js";
import { fold } from "../files/names.js";
import { same } from "../hexes.js";
import { asKeys, asList, asText, isKeys, setAt, setValue, valueAt } from "../keys.js";
import { forcesOf } from "../scenario/forces.js";
import { playersOf } from "../scenario/players.js";
import { reachOf } from "../scenario/reach.js";
import { button, field, hint, row, section, textBox } from "../ui/controls.js";
import { toastProblems } from "../ui/dialogs.js";
import { partsOf } from "../ui/fields.js";
import { h } from "../ui/view.js";
import { editGame } from "./own_game.js";
import { cellAt, describe, doc, game, known, sent, table, use } from "./state.js";

/** @import { Hex } from "../types.js" */
/** @import { BoardKeys } from "./types.js" */

const LISTS = ["players", "forces", "laid"];

/** @param {unknown} typed */
function hexOf(typed) {
  const { verdict, cells } = known.now;
  const read = verdict.places?.find(([each]) => String(each) === String(typed));
  return read?.[1] ?? [...cells.values()].find(({ number }) => number === typed)?.at;
}

/** @type {(entries: unknown, key: string) => any[]} Those that can be shown: the rest are faults. */
const sound = (entries, key) => asList(entries).filter((each) => typeof each[key] === "string");

/** @param {(board: BoardKeys) => unknown} change Entries that can't be shown are kept, last. */
function edit(change) {
  doc.change((board) => {
    const shown = { players: sound(board.players, "name"), forces: sound(board.forces, "player") };
    const scenario = /** @type {BoardKeys} */ ({
      ...shown,
      laid: asList(board.laid).filter(isKeys),
    });
    const faulty = LISTS.map((key) => asList(board[key]).filter((e) => !scenario[key].includes(e)));
    change(scenario);
    for (const [n, key] of LISTS.entries()) {
      const entries = [...scenario[key], ...faulty[n]];
      setValue(board, key, entries.length > 0 ? entries : undefined);
    }
  });
}

/** @type {import("../scenario/types.js").Host} */
const host = {
  name: "board",
  scenario: () => ({
    players: sound(doc.data.players, "name"),
    forces: sound(doc.data.forces, "player"),
  }),
  edit,
  hexOf: (typed) => (typed ? hexOf(typed) : undefined),
  asTyped: (hex) => cellAt(hex)?.number,
  has: (hex) => Boolean(cellAt(hex)),
  describe,
  game,
  verdict: () => known.now.verdict,
  table,
  use,
  askMove: (question) => post("board/move", { ...sent(), ...question }),
};

export const { placeBase, baseWords, playersPanel } = playersOf(host);
export const { removeUnit, forcesPanel } = forcesOf(host);
export const { reach, askReach, startFrom, aimAt, reachWords, reachPanel } = reachOf(host);

export const costsPanel = () =>
  known.now.verdict.ignores_terrain &&
  h(
    "section",
    {},
    hint(
      "Terrain is ignored: no move says yet what each terrain costs, or which can't be entered.",
    ),
    button("Give movement costs", () => editGame("moves")),
  );

function tokenInHand() {
  const { supply = [] } = known.now.verdict;
  return supply.find(({ title }) => title === table.now.token) ?? supply[0];
}

/** @param {Hex} hex The token in hand replaces another of its property, or takes its like off. */
export function layToken(hex) {
  const held = tokenInHand();
  if (!held) return;
  edit((board) => {
    /** @type {BoardKeys[]} */
    const laid = board.laid;
    const there = laid.find((each) => same(hexOf(each.at), hex) && valueAt(each, held.name));
    const value = String(held.value);
    if (!there) return laid.push({ at: cellAt(hex)?.number, [held.name]: value });
    const isAlike = fold(asText(valueAt(there, held.name))) === fold(value);
    setAt(there, [held.name], isAlike ? undefined : value);
    board.laid = laid.filter((each) => each !== there || Object.keys(each).length > 1);
  });
}

export function tokenWords() {
  const held = tokenInHand();
  return held
    ? `Pick a hex for ${held.title}, or to take it off.`
    : "List the tokens in the panel.";
}

async function shuffle() {
  const before = doc.data;
  const answer = await post("board/shuffle", sent());
  toastProblems(answer);
  if (answer.ok && doc.data === before) doc.replace({ ...before, laid: answer.laid });
}

/** @param {string} name A property's. */
function supplyField(name) {
  const given = valueAt(doc.data.tokens, name);
  /** @param {string} text */
  const change = (text) =>
    doc.change((board) => {
      const values = partsOf(text.replace(/(\d) +(?=\d)/g, "$1,"));
      if (values.length === 0) setAt(board, ["tokens", name], undefined);
      else setAt(board, isKeys(given) ? ["tokens", name, "values"] : ["tokens", name], values);
      if (Object.keys(asKeys(board.tokens)).length === 0) delete board.tokens;
    });
  const text = asText(isKeys(given) ? valueAt(given, "values") : given);
  return field(`Tokens of ${name}`, textBox(text, change, { placeholder: "2, 3, 3, 4" }));
}

export function tokensPanel() {
  const { supply = [], tokens = [] } = known.now.verdict;
  const properties = game()?.properties ?? [];
  const chips = supply.map(({ title, count }) => {
    const left = count - tokens.filter((each) => each.title === title).length;
    const props = { key: title, "aria-pressed": String(title === tokenInHand().title) };
    return button(`${title} (${left})`, () => table.set({ token: title }), props);
  });
  const clear = () => edit((board) => (board.laid = []));
  return section(
    "Tokens",
    properties.length === 0 && hint("A token gives its hex a property, and the game has none yet."),
    properties.map(({ name }) => supplyField(name)),
    supply.length > 0 && [
      h("div", { class: "chips" }, chips),
      row(
        button("Shuffle", shuffle, { title: "Deal them all anew" }),
        button("Take all off", clear, { disabled: tokens.length === 0 }),
      ),
    ],
  );
}
