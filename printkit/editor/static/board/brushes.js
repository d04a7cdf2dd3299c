// The board's brushes: its terrains, what runs from hex to hex, and what lies along sides.

import { fold } from "../files/names.js";
import { BRUSH_GLYPHS, brushBar, brushButton, brushGroup, swatch } from "../ui/brushes.js";
import { GLYPHS, button, capital, field, glyph, hint, textBox } from "../ui/controls.js";
import { ask } from "../ui/dialogs.js";
import { h } from "../ui/view.js";
import { art } from "./art.js";
import { colourOf } from "./layers.js";
import { brushInHand, canRemove, editGame, removeBrush, renameBrush } from "./own_game.js";
import { doc, editBoard, grid, hasOwnGame, known, table, use } from "./state.js";

/** @import { Feature } from "./types.js" */

const WIDTHS = [1, 3, 5]; // in hexes

/** @type {(kind: string, name: string) => string | undefined} */
const artOf = (kind, name) => art.now.swatches[kind]?.find(([each]) => each === name)?.[1];

/** @param {string} terrain */
function takeTerrain(terrain) {
  table.set({ terrain });
  if (table.now.tool !== "Fill" && table.now.tool !== "Add") use("Paint");
}

/** @param {string} name */
function terrainButton(name) {
  const { tool, terrain } = table.now;
  const isInHand = name === terrain && ["Paint", "Fill", "Add"].includes(tool);
  const picture = swatch(grid().tops, colourOf(name), artOf("terrain", name));
  return brushButton(name, picture, isInHand, () => takeTerrain(name));
}

/** @type {(tool: "Line" | "Sides") => (feature: Feature) => import("../ui/view.js").View} */
const featureButton =
  (tool) =>
  ({ name, colour, runs, lies }) => {
    const take = () => {
      table.set({ feature: name });
      use(tool);
    };
    const d = tool === "Line" ? "M2 17c8 0 12-10 20-10" : "m2 17 5-8h9l5 8";
    const sign = h("i", { class: "board-sign", style: { color: colour } }, glyph(d));
    const picture = runs && lies ? sign : swatch(grid().tops, colour, artOf("feature", name));
    return brushButton(name, picture, table.now.tool === tool && table.now.feature === name, take);
  };

async function addTerrain() {
  if (!hasOwnGame()) {
    const fact = hint(`This board has the terrains of ${doc.data.rules}.`);
    if (await ask("Add a terrain", fact, "Open the game")) editGame("terrains");
    return;
  }
  let typed = "";
  /** @param {{name: string}} look */
  const option = ({ name }) => {
    const picture = { class: "game-look", src: `/api/game/look/terrains/${name}`, loading: "lazy" };
    const content = [h("img", { ...picture, alt: "" }), h("span", {}, capital(name))];
    return button(content, ({ target }) =>
      /** @type {Element} */ (target).closest("dialog")?.close(name),
    );
  };
  const body = () => [
    h("div", { class: "game-gallery board-gallery" }, known.now.looks.map(option)),
    field(
      "Or a name of your own, which gets the look that it suggests",
      textBox(typed, (text) => (typed = text), { live: true, placeholder: "Dark woods" }),
    ),
  ];
  const answer = await ask("Add a terrain", body, "Add");
  const name = fold(answer === "Add" ? typed : answer);
  if (!name) return;
  editBoard({ action: "declare", new_in: "terrains", name });
  takeTerrain(name);
}

/** They go with a brush, and are always there so that nothing jumps. */
function options() {
  const { tool, radius, rubs } = table.now;
  const widths = WIDTHS.map((width, n) =>
    brushButton(String(width), null, n === radius, () => table.set({ radius: n }), {
      class: "brush-option",
      "aria-label": `${width} wide`,
    }),
  );
  const rubber = brushButton(
    "rub out",
    glyph(BRUSH_GLYPHS.erase),
    rubs,
    () => table.set({ rubs: !rubs }),
    {
      class: "brush-option",
      disabled: tool !== "Line" && tool !== "Sides",
    },
  );
  return { widths, rubber };
}

/** A game file's names are changed in the Game tab, which carries them into all that use it. */
function changes() {
  const held = brushInHand();
  /** @type {(verb: string, act: typeof renameBrush, may: unknown) => import("../ui/view.js").View} */
  const change = (verb, act, may) =>
    button(h("span", {}, verb), () => held && act(held), {
      class: "board-change",
      "aria-label": `${verb} ${held?.name ?? "the brush in hand"}`,
      title: held ? `${verb} ${held.name}` : "Take a terrain or a line first",
      disabled: !may,
    });
  const open = () => editGame(held?.part ?? "terrains");
  return [
    hasOwnGame() && [
      change("Rename", renameBrush, held),
      change("Remove", removeBrush, held && canRemove(held)),
    ],
    button(h("span", {}, "Looks and moves"), open, { class: "board-add board-change" }),
  ];
}

export function brushesView() {
  const { terrains = [], features = [] } = known.now.verdict;
  const { widths, rubber } = options();
  const add = button([glyph(GLYPHS.plus), h("span", {}, "Add a terrain")], addTerrain, {
    class: "board-add",
  });
  return brushBar(
    brushGroup(
      "Terrains",
      terrains.map(({ name }) => terrainButton(name)),
      add,
    ),
    brushGroup("Width", terrains.length > 0 ? widths : []),
    brushGroup("Lines", features.filter(({ runs }) => runs).map(featureButton("Line"))),
    brushGroup("Sides", features.filter(({ lies }) => lies).map(featureButton("Sides"))),
    features.length > 0 && rubber,
    brushGroup("Change", terrains.length > 0 ? changes() : []),
  );
}
