// Setting a game up as at the table: the deal, and then each player's turn.

import { post } from "../api.js";
import { same } from "../hexes.js";
import { button, choice, field, hint, row, section, tick } from "../ui/controls.js";
import { ask, toast } from "../ui/dialogs.js";
import { problemList } from "../ui/problems.js";
import { Part } from "../ui/state.js";
import { h } from "../ui/view.js";
import { refresh } from "./checking.js";
import { editMap } from "./editing.js";
import { blankMap, doc, isCurrent, known, players, table } from "./state.js";

/** @import { Fix, Hex, Problem } from "../types.js" */
/** @import { Deal, Held, Turn } from "./types.js" */

const form = new Part("map deal", {
  players: "",
  expansion: false,
  problems: /** @type {Problem[]} */ ([]),
});

function question() {
  const { offer, set } = known.now;
  const { players: count, expansion, problems } = form.now;
  const counts = (offer?.deals ?? []).map(String);
  /** @param {Fix} fix */
  const fix = ({ name }) => name === "expansion" && (() => form.set({ expansion: true }));
  return [
    hint(
      "Each player is dealt two tiles. You lay them in turn, there and back, each with a base on " +
        "one of their own, and then add water.",
    ),
    field(
      "Players",
      choice(counts, count, (chosen) => form.set({ players: chosen })),
    ),
    set?.tiles.some((kind) => kind.expansion) &&
      tick("Use the expansions' tiles too", expansion, (on) => form.set({ expansion: on })),
    problems.length > 0 && problemList(problems, { fix }),
  ];
}

export async function setUpGame() {
  const deals = known.now.offer?.deals ?? [];
  const usual = [players().length, Number(form.now.players)].find((n) => deals.includes(n));
  form.set({ players: String(usual ?? deals[0]), problems: [] });
  while (await ask("Set up a game", question, "Deal")) {
    const { players: count, expansion } = form.now;
    // The same people are likely to play again.
    const seated = players().map(({ name }) => ({ name }));
    const document = { ...blankMap(doc.data.tileset), players: seated.slice(0, Number(count)) };
    const answer = await post("deal", { document, players: count, expansion });
    form.set({ problems: answer.problems });
    if (!answer.ok) continue;
    if (!(await doc.mayLeave())) return;
    const { hands, pile } = answer;
    doc.start(answer.document, {}, { deal: { hands, pile, waitsAt: 0, passes: 0 } });
    return table.set({ tool: "Tiles" });
  }
}

/** @param {Partial<Deal>} changes They are one step of Undo. */
function changeDeal(changes) {
  const { deal } = doc.notes;
  if (deal && isCurrent()) doc.note({ deal: { ...deal, ...changes } });
}

/** Whether the deal may end before all is laid, once the user has been asked. */
export async function mayStopDeal() {
  const words = "The tiles that are laid stay on the map, and the players' hands are given up.";
  return !doc.notes.deal || Boolean(await ask("Stop setting up?", h("p", {}, words), "Stop"));
}

function endDeal() {
  table.set({ held: null });
  doc.note({ deal: null });
}

/** The turn may still be on its way, just after the last one. */
async function currentTurn() {
  if (!isCurrent()) await refresh();
  return isCurrent() ? known.now.turn : null;
}

/**
 * Whether the rules let that tile be laid where it is held. If not, the user is told.
 * @param {Held} held
 */
export async function mayLay({ kind, at, turn: turned }) {
  const turn = await currentTurn();
  if (turn?.step !== "tile" || !turn.hands[turn.seat].includes(kind.name)) {
    table.set({ held: null });
    return false;
  }
  if (!doc.data.tiles?.length || table.now.placements?.turns[turned][String(at)]) return true;
  toast(`${kind.name} can't go there. Turn it, or move it to a marked side.`, "warning");
  return false;
}

/**
 * Puts down the base or the water that is due.
 * @param {Hex} hex
 */
export async function takeTurnOn(hex) {
  const turn = await currentTurn();
  if (turn?.step !== "base" && turn?.step !== "water") return;
  if (!turn.hexes.some((each) => same(each, hex)))
    return toast(`The ${turn.step} can't go there. Pick a green hex.`, "warning");
  editMap((map) => {
    if (turn.step === "water") (map.water ??= []).push(hex);
    else if (map.players) map.players[turn.seat].base = hex;
  });
}

/** @param {Turn} turn */
export function turnWords({ step, seat, stuck, may_wait }) {
  if (step === "done") return "All is laid. Press Finish.";
  const tasks = {
    tile: stuck ? "none of your tiles fits anywhere" : "lay one of your tiles",
    base: `pick a green hex for your base${may_wait ? ", or keep it for your next tile" : ""}`,
    water: "pick a green hex for water, or pass",
  };
  return `${players()[seat]?.name}, ${tasks[step]}.`;
}

/**
 * @param {Deal} deal
 * @param {Turn} turn
 */
function swapButton({ hands, pile }, { seat, spare, hands: left }) {
  if (!spare) return hint("Nor does any spare tile. Undo takes the last one back.");
  const [unfit] = left[seat];
  const hand = hands[seat].with(hands[seat].lastIndexOf(unfit), spare);
  const swapped = { hands: hands.with(seat, hand), pile: pile.with(pile.indexOf(spare), unfit) };
  return button(`Swap ${unfit} for ${spare}`, () => changeDeal(swapped));
}

/** @param {Deal} deal */
export function dealPanel(deal) {
  const { turn, verdict } = known.now;
  const stop = button("Stop setting up", async () => (await mayStopDeal()) && endDeal(), {
    key: "end",
  });
  if (!turn) return section("Setting up", !verdict.ok && problemList(verdict.problems), stop);
  const { step, seat, stuck, may_wait } = turn;
  const [laid, dealt] = [doc.data.tiles?.length ?? 0, deal.hands.flat().length];
  const isLate = step === "water" || step === "done";
  const waterLeft = (known.now.set?.water.count ?? 0) - (doc.data.water?.length ?? 0);
  const borderColor = step === "done" ? "" : verdict.colours?.[seat];
  return section(
    "Setting up",
    h("p", { class: "map-turn", role: "status", style: { borderColor } }, turnWords(turn)),
    hint(isLate ? `Water left: ${waterLeft}.` : `Tiles down: ${laid} of ${dealt}.`),
    stuck && swapButton(deal, turn),
    may_wait && button("Keep it for the next tile", () => changeDeal({ waitsAt: laid })),
    row(
      step === "water" && button("Pass", () => changeDeal({ passes: deal.passes + 1 })),
      isLate ? button("Finish", endDeal, { key: "end", class: "primary" }) : stop,
    ),
  );
}
