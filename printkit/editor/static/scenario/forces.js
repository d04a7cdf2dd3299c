// The units on one hex of a map or a board.

import { fold } from "../files/names.js";
import { same } from "../hexes.js";
import { asList, isYes, setValue } from "../keys.js";
import { button, choice, hint, section, textBox, tick, tidy } from "../ui/controls.js";
import { Part } from "../ui/state.js";
import { commitTyping, h } from "../ui/view.js";

/** @import { Hex } from "../types.js" */
/** @import { Force, Host } from "./types.js" */

const ANY_UNIT = "Unit";

/** @param {Host} host */
export function forcesOf(host) {
  const { table, edit, describe } = host;
  const players = () => host.scenario().players ?? [];
  const form = new Part(`${host.name} forces`, { chosen: "", typed: "", last: "" });

  /** @type {(force: Force, player: string, at: Hex) => boolean} */
  const isOwn = (force, player, at) =>
    fold(force.player) === fold(player) && same(host.hexOf(force.at), at);

  /**
   * Changes all that the player has on the hex, as one force. An empty one goes.
   * @param {string} player
   * @param {Hex} at
   * @param {(force: Required<Force>) => unknown} change
   */
  function editForce(player, at, change) {
    edit((map) => {
      const forces = map.forces ?? [];
      const own = forces.filter((force) => isOwn(force, player, at));
      const units = own.flatMap((each) => asList(each.units));
      const base = own.some((each) => isYes(each.base));
      const merged = Object.assign(own[0] ?? { player, at: host.asTyped(at) }, { units, base });
      change(merged);
      if (own.length === 0) forces.push(merged);
      const stays = merged.units.length > 0 || merged.base;
      if (!merged.base) setValue(merged, "base", undefined);
      map.forces = forces.filter((force) => (force === merged ? stays : !own.includes(force)));
    });
  }

  /**
   * Takes the last unit off the hex: the chosen player's, if they have one there.
   * @param {Hex} hex
   */
  function removeUnit(hex) {
    const there = (host.scenario().forces ?? []).filter(
      ({ at, units }) => same(host.hexOf(at), hex) && units?.length,
    );
    const chosen = players()[table.now.player]?.name ?? "";
    const force = there.find((each) => isOwn(each, chosen, hex)) ?? there.at(-1);
    if (force) editForce(force.player, hex, ({ units }) => units.pop());
  }

  /**
   * A list of the game's units or, if it lists none, a box for any name.
   * @param {(unit: string) => unknown} add
   */
  function unitRow(add) {
    const units = host.game()?.units ?? [];
    const label = { "aria-label": "Unit" };
    const chosen = () => (units.includes(form.now.chosen) ? form.now.chosen : units[0]);
    // The box is emptied for the next name. While it is empty, it offers the last one again.
    const addIt = () => {
      commitTyping();
      const unit = chosen() ?? (tidy(form.now.typed) || form.now.last);
      if (units.length === 0) form.set({ typed: "", last: unit });
      add(unit || ANY_UNIT);
    };
    /** @param {KeyboardEvent} event */
    const onkeydown = ({ key }) => key === "Enter" && addIt();
    const box = { ...label, live: true, placeholder: form.now.last || "Any name", onkeydown };
    const control =
      units.length > 0
        ? choice(units, chosen(), (unit) => form.set({ chosen: unit }), label)
        : textBox(form.now.typed, (typed) => form.set({ typed }), box);
    return h("div", { class: "row unit-row" }, control, button("Add unit", addIt));
  }

  function forcesPanel() {
    const { spot } = table.now;
    const player = players()[table.now.player]?.name;
    if (!player) return section("Forces", hint("Add a player first."));
    if (!spot) return section("Forces", hint(`Pick a hex for ${player}'s units.`));
    const own = (host.scenario().forces ?? []).filter((force) => isOwn(force, player, spot));
    /** @type {(unit: string, n: number) => import("../ui/view.js").View} */
    const chip = (unit, n) =>
      button(`${unit} ×`, () => editForce(player, spot, ({ units }) => units.splice(n, 1)), {
        "aria-label": `Remove ${unit}`,
      });
    const hasBase = own.some((force) => isYes(force.base));
    return section(
      `${player} on ${describe(spot)}`,
      unitRow((unit) => editForce(player, spot, ({ units }) => units.push(unit))),
      h("div", { class: "chips" }, own.flatMap((force) => asList(force.units)).map(chip)),
      tick("A further base or outpost", hasBase, (on) =>
        editForce(player, spot, (force) => (force.base = on)),
      ),
    );
  }

  return { removeUnit, forcesPanel };
}
