// Renaming and removing a board's own terrains and features, and the way to the rest of its game.

import { fold } from "../files/names.js";
import { textOf } from "../keys.js";
import { relist } from "../workspace.js";
import { go } from "../tabs.js";
import { capital, choice, counted, field, hint } from "../ui/controls.js";
import { ask, askForText } from "../ui/dialogs.js";
import { doc, editBoard, game, hasOwnGame, known, refresh, settle, table } from "./state.js";

/** @typedef {{part: "terrains" | "sides", name: string}} Brush */

/** @returns {Brush | null} Blank is no terrain of the game's. */
export function brushInHand() {
  const { tool, terrain, feature } = table.now;
  if (tool === "Line" || tool === "Sides") return { part: "sides", name: feature };
  const paints = ["Paint", "Fill", "Add"].includes(tool) && terrain !== "blank";
  return paints ? { part: "terrains", name: terrain } : null;
}

/** @param {Brush} brush */
export async function renameBrush({ part, name }) {
  const note = hint("It keeps its look.");
  const to = fold(await askForText(`Rename ${name}`, "New name", name, "Rename", note));
  if (!to || to === name) return;
  const isOffered = part === "sides" && !game()?.features.includes(name);
  editBoard({ action: "rename", part, name, to, new_in: isOffered ? part : undefined });
  table.set(part === "sides" ? { feature: to } : { terrain: to });
}

/** @param {string} terrain */
const otherTerrains = (terrain) =>
  (known.now.verdict.terrains ?? []).map(({ name }) => name).filter((name) => name !== terrain);

/** @param {Brush} brush A feature that is only on offer isn't in the game. */
export const canRemove = ({ part, name }) =>
  part === "sides"
    ? Boolean(game()?.features.includes(name))
    : otherTerrains(name).some((other) => other !== "blank");

/** @param {Brush} brush It asks first if any hex has it. */
export async function removeBrush({ part, name }) {
  await settle();
  await refresh();
  const isTerrain = part === "terrains";
  const { length } = [...known.now.cells.values()].filter(({ terrain, ways }) =>
    isTerrain ? terrain === name : ways.some(([feature]) => feature === name),
  );
  const hexes = counted(length, "hex", "hexes");
  const others = otherTerrains(name);
  let to = isTerrain ? others[0] : undefined;
  const options = others.map((other) => [other, capital(other)]);
  const body = () =>
    isTerrain
      ? field(
          `Paint its ${hexes} with`,
          choice(options, to, (other) => (to = other)),
        )
      : hint(`It will be taken off ${hexes}.`);
  if (length === 0 || (await ask(`Remove ${name}?`, body, "Remove")))
    editBoard({ action: "remove", part, name, to });
}

/**
 * The Game tab works on files, so a board's own game is first moved into one.
 * @param {string} page Of the Game tab.
 */
export async function editGame(page) {
  if (!hasOwnGame()) return go("Game", { open: doc.builtOn[0] ?? textOf(doc.data.rules), page });
  const fact = hint(
    "Looks and moves are set in the Game tab. The board will be saved, and its terrains and lines moved into a game file beside it.",
  );
  if (!(await ask("Give the board a game file?", fact, "Save and open the game"))) return;
  editBoard({ action: "spell out" });
  await settle();
  if ((doc.unsaved || !doc.writable) && !(await doc.save())) return;
  await relist();
  if (doc.name) await go("Game", { open: doc.name, page });
}
