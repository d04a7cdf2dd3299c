// The players of a map or a board, and their bases.

import { fold } from "../files/names.js";
import { same } from "../hexes.js";
import { isYes, setValue, valueAt } from "../keys.js";
import { button, hint, iconButton, row, section, textBox, tick, tidy } from "../ui/controls.js";
import { toast } from "../ui/dialogs.js";
import { h } from "../ui/view.js";

/** @import { Hex } from "../types.js" */
/** @import { View } from "../ui/view.js" */
/** @import { Host, Player, Scenario } from "./types.js" */

/** @param {Host} host */
export function playersOf(host) {
  const { table, edit, use } = host;
  const players = () => host.scenario().players ?? [];

  function freeName() {
    const taken = players().map(({ name }) => fold(name));
    const numbered = [...taken, ""].map((_, n) => `Player ${n + 1}`);
    const names = [...(host.game()?.names ?? []), ...numbered];
    return names.filter((name) => !taken.includes(fold(name)))[0];
  }

  /**
   * @param {number} index
   * @param {(player: Player, map: Scenario) => unknown} change
   */
  const editPlayer = (index, change) =>
    edit((map) => map.players?.[index] && change(map.players[index], map));

  /**
   * Puts the chosen player's base down and moves on to the next player, or takes a base up again.
   * @param {Hex} hex
   */
  function placeBase(hex) {
    const owner = players().findIndex(({ base }) => same(host.hexOf(base), hex));
    if (owner >= 0) {
      editPlayer(owner, (player) => delete player.base);
      return table.set({ player: owner });
    }
    const index = Math.min(table.now.player, players().length);
    const isNew = index === players().length;
    if (isNew)
      edit((map) => (map.players ??= []).push({ name: freeName(), base: host.asTyped(hex) }));
    else editPlayer(index, (player) => (player.base = host.asTyped(hex)));
    const after = players().map((_, n) => (index + 1 + n) % players().length);
    const hasRoom = players().length < (host.game()?.names.length ?? 0);
    // While bases are what brings the players in, the next one is another newcomer.
    const otherwise = hasRoom && (isNew || after.length === 1) ? after.length : after[0];
    table.set({ player: after.find((n) => !players()[n].base) ?? otherwise });
  }

  function baseWords() {
    const name = players()[table.now.player]?.name;
    return `Pick the hex for ${name ?? freeName()}'s base. Picking a base takes it up.`;
  }

  /**
   * @param {number} index
   * @param {string} name
   */
  function rename(index, name) {
    if (players().some((each, n) => n !== index && fold(each.name) === fold(name)))
      return toast(`There is already a player named ${name}.`, "warning");
    if (!name) return;
    editPlayer(index, (player, map) => {
      for (const force of map.forces ?? [])
        if (fold(force.player) === fold(player.name)) force.player = name;
      player.name = name;
    });
  }

  /** @param {number} index */
  function removePlayer(index) {
    editPlayer(index, ({ name }, map) => {
      map.players?.splice(index, 1);
      map.forces &&= map.forces.filter((force) => fold(force.player) !== fold(name));
    });
    table.set({ player: 0 });
  }

  /**
   * @param {Player} player
   * @param {number} index
   */
  function playerRow(player, index) {
    const { name } = player;
    const [verdict, deal] = [host.verdict(), host.deal?.()];
    const { tool } = table.now;
    const score = valueAt(verdict.scores, name);
    const width = `${(100 * score) / Math.max(1, ...Object.values(verdict.scores ?? {}))}%`;
    const background = verdict.colours?.[index];
    const isPlacing = index === table.now.player && (tool === "Base" || tool === "Forces");
    const choose = () => {
      table.set({ player: index });
      use(tool === "Forces" ? tool : "Base");
    };
    const disc = {
      class: "disc",
      style: { background },
      title: `Place for ${name}`,
      "aria-label": `Place for ${name}`,
      "aria-pressed": String(deal ? deal.seat === index : isPlacing),
      disabled: Boolean(deal),
    };
    /** @param {[string, string]} flag */
    const flagTick = ([key, called]) =>
      (isPlacing || isYes(valueAt(player, key))) &&
      tick(`Has the ${called}`, isYes(valueAt(player, key)), (on) =>
        editPlayer(index, (own) => setValue(own, key, on || undefined)),
      );
    const moveUp = () =>
      edit(({ players: all }) => all?.splice(index - 1, 0, ...all.splice(index, 1)));
    const buttons = [
      // Only a setup minds who goes first.
      host.scenario().setup &&
        iconButton("up", `Seat ${name} earlier`, moveUp, { disabled: index === 0 }),
      iconButton("close", `Remove ${name}`, () => removePlayer(index)),
    ];
    return h(
      "li",
      { class: "player" },
      button("", choose, disc),
      textBox(name, (text) => rename(index, tidy(text)), {
        "aria-label": `Name of player ${index + 1}`,
      }),
      h("b", {}, score?.toFixed(1)),
      h("span", { class: "map-buttons" }, !deal && buttons),
      score != null && h("div", { class: "meter" }, h("div", { style: { background, width } })),
      host.game()?.flags.map(flagTick),
    );
  }

  function addPlayer() {
    edit((map) => (map.players ??= []).push({ name: freeName() }));
    table.set({ player: players().length - 1 });
    use(table.now.tool === "Forces" ? "Forces" : "Base");
  }

  /** @param {View} [rebalance] */
  function playersPanel(rebalance) {
    const { spread } = host.verdict();
    return section(
      "Players",
      h("ul", {}, players().map(playerRow)),
      spread != null && hint(`Spread ${spread.toFixed(3)}. At 0 the scores are even.`),
      !host.deal?.() && row(button("Add a player", addPlayer), rebalance),
    );
  }

  return { placeBase, baseWords, playersPanel };
}
