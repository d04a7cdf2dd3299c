// Can these units get there?

import { newest } from "../api.js";
import { same } from "../hexes.js";
import { capital, choice, counted, field, row, section } from "../ui/controls.js";
import { Part } from "../ui/state.js";

/** @import { Hex } from "../types.js" */
/** @import { Host, Move } from "./types.js" */

/** @param {Host} host */
export function reachOf(host) {
  const { describe } = host;
  const players = () => host.scenario().players ?? [];
  const reach = new Part(`${host.name} reach`, {
    start: /** @type {Hex | null} */ (null),
    end: /** @type {Hex | null} */ (null),
    mode: "",
    player: "",
    move: /** @type {Move | null} */ (null),
  });

  /** The move and the player that were chosen, as long as the game and the map still have them. */
  function mover() {
    const { mode, player } = reach.now;
    const game = host.game();
    return {
      mode: game?.modes.includes(mode) ? mode : game?.usual_move,
      player: players().some(({ name }) => name === player) ? player : "",
    };
  }

  const askReach = newest(
    async () => {
      const { start, end } = reach.now;
      return start && host.askMove({ start, end, ...mover() });
    },
    (move) => reach.set({ move }),
  );

  /** @param {Partial<typeof reach.now>} changes */
  function change(changes) {
    reach.set(changes);
    askReach();
  }

  /**
   * With a start, a finger's first tap elsewhere only points. A second tap starts there.
   * @param {Hex} hex
   * @param {boolean} pointedFirst
   */
  function startFrom(hex, pointedFirst) {
    const { start } = reach.now;
    if (start && !pointedFirst && !same(hex, start)) return;
    change({ start: same(hex, start) ? null : hex, end: null, move: null });
  }

  /** @param {Hex} hex */
  function aimAt(hex) {
    const isEnd = !same(hex, reach.now.start) && host.has(hex);
    if (reach.now.start) change({ end: isEnd ? hex : null });
  }

  function reachWords() {
    const { start, move } = reach.now;
    if (!start) return "Pick the hex that the move starts from.";
    if (!move?.reach) return move?.problems[0]?.message ?? "";
    const { path = [], cost, reason, loss, player } = move;
    const end = path.at(-1);
    if (reason) return `No path: ${reason}.`;
    if (!end) {
      const hexes = capital(counted(move.reach.length, "hex", "hexes"));
      return `${hexes} in reach${player ? ` for ${player}` : ""}. Point at any hex.`;
    }
    const steps = path.length - 1;
    const price = cost === String(steps) ? "" : `, at a cost of ${cost}`;
    return `${counted(steps, "step")} to ${describe(end)}${price}. ${loss}`.trim();
  }

  function reachPanel() {
    const { start } = reach.now;
    const modes = choice(host.game()?.modes ?? [], mover().mode, (mode) => change({ mode }));
    const names = [["", "Who is there"], ...players().map(({ name }) => name)];
    const whose = choice(names, mover().player, (player) => change({ player }));
    return section(
      start ? `From ${describe(start)}` : "One move",
      row(field("Move as", modes), field("Player", whose)),
    );
  }

  return { reach, askReach, startFrom, aimAt, reachWords, reachPanel };
}
