// The panel beside the map.

import { setValue } from "../print/selection.js";
import { go } from "../tabs.js";
import { button, field, hint, section, textBox, tick } from "../ui/controls.js";
import { problemList } from "../ui/problems.js";
import { h } from "../ui/view.js";
import { dealPanel } from "./dealing.js";
import { editMap, lay, moveToken } from "./editing.js";
import { outcomePanel, rebalance } from "./generating.js";
import { stage } from "./grid.js";
import { isFree } from "./hand.js";
import { missingPanel, setChoice } from "./missing.js";
import { orderPanel, reorder } from "./order.js";
import { forcesPanel, playersPanel, reachPanel } from "./scenario.js";
import { sharePanel } from "./sharing.js";
import { doc, isCurrent, known, pieces, table } from "./state.js";
import { tokensPanel } from "./tokens.js";

/** @import { Problem } from "../types.js" */

/** @param {Problem} problem */
function makeMoves({ moves = [], token_moves = [] }) {
  if (!isCurrent()) return;
  const laid = pieces();
  if (!moves.every(([index]) => isFree(laid[index]))) return;
  table.set({ held: null, token: null });
  editMap((map) => {
    for (const [index, at, turn] of moves) lay(map, { ...laid[index], at, turn });
    for (const [index, at] of token_moves) moveToken(map, index, at);
  });
}

/** @type {(key: "ordered" | "setup", on: boolean) => void} */
const setFlag = (key, on) => editMap((map) => (map[key] = on || undefined));

/**
 * The buttons that do what a problem's remedy says. Of several alike, the last has them.
 * @param {Problem} problem
 */
function remedies(problem) {
  const { moves, token_moves, code } = problem;
  const { problems, order = [] } = known.now.verdict;
  const style = { class: "mend" };
  if (moves?.length || token_moves?.length)
    return button("Do that", () => makeMoves(problem), style);
  if (problem !== problems.findLast((each) => each.code === code)) return null;
  if (code === "bad-setup")
    return button("Stop checking it as a start", () => setFlag("setup", false), style);
  return (
    code === "out-of-order" && [
      button("Put the tiles in order", () => isCurrent() && reorder(order), style),
      button("Stop checking the order", () => setFlag("ordered", false), style),
    ]
  );
}

/** @param {Problem} problem */
function showProblem(problem) {
  table.set({ picked: problem });
  stage.reveal(problem.hexes);
}

/** @returns {[string, string]} The verdict in a word or two, and its style. */
function headline() {
  const { verdict, about } = known.now;
  if (!about) return ["Checking…", ""];
  if (!verdict.ok) return ["Can't be checked", "bad"];
  if (!verdict.table) return ["An empty table", ""];
  return verdict.legal ? ["Legal", "good"] : ["Not legal", "bad"];
}

async function printSetupSheet() {
  await go("Print", { open: ":map" });
  setValue("setup_only", true);
}

function verdictPanel() {
  const { problems, table: room, ok, legal } = known.now.verdict;
  const [words, style] = headline();
  const size = room && h("small", {}, `${room.map(Math.ceil).join(" × ")} mm`);
  /** @param {Problem} problem */
  const action = (problem) => problem.hexes.length > 0 && (() => showProblem(problem));
  return h(
    "section",
    { class: "map-verdict", "aria-busy": String(!isCurrent()) },
    h("p", { class: `verdict ${style}`, role: "status" }, h("strong", {}, words), size),
    known.now.about &&
      ok &&
      !room &&
      hint("Drag a tile onto the grid, open an example, or press Generate."),
    problemList(problems, { action, extra: remedies }),
    legal && room && button("Print the setup sheet", printSetupSheet),
  );
}

function settingsPanel() {
  const { name, ordered, setup } = doc.data;
  /** @param {string} text */
  const rename = (text) => editMap((map) => (map.name = text.trim() || undefined));
  return section(
    "Map",
    field("Title", textBox(name, rename)),
    !doc.notes.deal && [
      setChoice(),
      tick("Check the order in which tiles were laid", ordered, (on) => setFlag("ordered", on)),
      tick("Check it as the start of a game", setup, (on) => setFlag("setup", on)),
    ],
  );
}

export function panelView() {
  const { tool } = table.now;
  const { deal } = doc.notes;
  const { verdict } = known.now;
  const disabled = !verdict.ok || pieces().length === 0;
  const rebalancing = button("Rebalance", rebalance, { disabled });
  return h(
    "aside",
    { class: "panel", "aria-label": "Verdict and players" },
    tool === "Forces" && forcesPanel(),
    tool === "Reach" && reachPanel(),
    deal ? dealPanel(deal) : [missingPanel(), tokensPanel(), verdictPanel(), outcomePanel()],
    playersPanel(rebalancing),
    !deal && [orderPanel(), sharePanel()],
    settingsPanel(),
  );
}
