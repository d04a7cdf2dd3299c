// The players, their bases and their forces.

import { button, choice, h, hint, iconButton, row, section, tick } from "../dom.js";
import { same } from "../hexes.js";
import { setValue, valueAt } from "../keys.js";

const ANY_UNIT = "Unit";

export function addPlayer(map, game) {
  const taken = (map.players ??= []).map(({ name }) => name.toLowerCase());
  const numbered = [...taken, ""].map((_, n) => `Player ${n + 1}`);
  map.players.push({
    name: [...game.names, ...numbered].find((name) => !taken.includes(name.toLowerCase())),
  });
}

// Puts the chosen player's base down, or takes it up again, and passes on to whoever has none.
export function placeBase(editor, hex) {
  editor.doc.change((map) => {
    if (!map.players?.[editor.player]) addPlayer(map, editor.game);
    const player = map.players[editor.player] ?? map.players.at(-1);
    player.base = same(player.base, hex) ? undefined : hex;
    const next = map.players.findIndex(({ base }) => !base);
    editor.player = next < 0 ? map.players.indexOf(player) : next;
  });
}

function rename(map, index, name) {
  const taken = map.players.some(
    (each, n) => n !== index && each.name.toLowerCase() === name.toLowerCase(),
  );
  if (!name || taken) return;
  for (const force of map.forces ?? [])
    if (force.player === map.players[index].name) force.player = name;
  map.players[index].name = name;
}

function playerRow(editor, player, index) {
  const { name } = player;
  const { doc, verdict } = editor;
  const [score, best] = [
    valueAt(verdict.scores, name),
    Math.max(1, ...Object.values(verdict.scores ?? {})),
  ];
  const background = verdict.colours?.[index];
  const choose = () => {
    editor.player = index;
    editor.use(editor.tool === "Forces" ? "Forces" : "Base");
  };
  const onchange = ({ target }) => {
    doc.change((map) => rename(map, index, target.value.trim().replace(/\s+/g, " ")));
    target.value = doc.data.players[index].name;
  };
  const drop = () =>
    doc.change((map) => {
      map.players.splice(index, 1);
      map.forces &&= map.forces.filter((force) => force.player !== name);
      editor.player = 0;
    });
  const active = index === editor.player && ["Base", "Forces"].includes(editor.tool);
  const disc = {
    class: "disc",
    style: { background },
    "aria-label": `Place for ${name}`,
    "aria-pressed": `${active}`,
  };
  const flag = ([key, called]) =>
    tick(`Has the ${called}`, valueAt(player, key), (on) =>
      doc.change((map) => setValue(map.players[index], key, on || undefined)),
    );
  return h(
    "li",
    { class: "player" },
    button("", choose, { ...disc, title: disc["aria-label"] }),
    h("input", {
      value: name,
      onchange,
      "aria-label": `Name of player ${index + 1}`,
      "data-key": `name ${index}`,
    }),
    h("b", {}, score?.toFixed(1)),
    iconButton("close", `Remove ${name}`, drop),
    score != null &&
      h(
        "div",
        { class: "meter" },
        h("div", { style: { background, width: `${(100 * score) / best}%` } }),
      ),
    active && editor.game.flags.map(flag),
  );
}

export function playersPanel(editor) {
  const { doc, verdict } = editor;
  const add = () => {
    doc.change((map) => addPlayer(map, editor.game));
    editor.player = doc.data.players.length - 1;
    editor.use("Base");
  };
  const spread =
    verdict.spread != null &&
    hint(`Spread ${verdict.spread.toFixed(3)}. At 0 the scores are even.`);
  const rows = (doc.data.players ?? []).map((player, index) => playerRow(editor, player, index));
  return section("Players", h("ul", {}, rows), spread, button("Add a player", add));
}

/**
 * A list of the game's units or, if it lists none, a box for any name.
 * @param {() => void} add What Enter does in that box.
 * @returns {HTMLSelectElement | HTMLInputElement}
 */
function unitControl(editor, add) {
  const { units } = editor.game;
  const own = { "aria-label": "Unit", "data-key": "unit" };
  if (units.length > 0) return choice(units, editor.unit, (chosen) => (editor.unit = chosen), own);
  return h("input", {
    value: editor.typedUnit,
    placeholder: "Any name",
    oninput: ({ target }) => (editor.typedUnit = target.value),
    onkeydown: ({ key }) => key === "Enter" && add(),
    ...own,
  });
}

export function forcesPanel(editor) {
  const { doc, spot } = editor;
  const player = doc.data.players?.[editor.player]?.name;
  if (!player) return section("Forces", hint("Add a player first."));
  if (!spot) return section("Forces", hint(`Pick a hex for ${player}'s units.`));
  const isOurs = (force) => force.player === player && same(force.at, spot);
  const edit = (change) =>
    doc.change((map) => {
      if (!(map.forces ??= []).some(isOurs)) map.forces.push({ player, at: spot });
      const ours = map.forces.filter(isOurs);
      Object.assign(ours[0], {
        units: ours.flatMap((each) => each.units ?? []),
        base: ours.some((each) => each.base),
      });
      change(ours[0]);
      map.forces = map.forces.filter(
        (f) => !isOurs(f) || (f === ours[0] && (f.units.length || f.base)),
      );
    });
  const forces = (doc.data.forces ?? []).filter(isOurs);
  const chip = (unit, n) =>
    button(`${unit} ×`, () => edit((force) => force.units.splice(n, 1)), {
      "aria-label": `Remove ${unit}`,
    });
  const add = () => {
    const name = unit.value.trim().replace(/\s+/g, " ") || ANY_UNIT;
    edit((force) => force.units.push(name));
  };
  const unit = unitControl(editor, add);
  return section(
    `${player} on ${editor.describe(spot)}`,
    h("div", { class: "chips" }, forces.flatMap((force) => force.units ?? []).map(chip)),
    row(unit, button("Add unit", add)),
    tick(
      "A further base or outpost",
      forces.some((f) => f.base),
      (on) => edit((force) => (force.base = on)),
    ),
  );
}
