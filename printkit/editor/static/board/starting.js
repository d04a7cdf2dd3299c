// Starting a new board.

import { post } from "../api.js";
import { gameChoices } from "../tiles/starting.js";
import { capital, choice, field, row, textBox } from "../ui/controls.js";
import { ask, toastProblems } from "../ui/dialogs.js";
import { Part } from "../ui/state.js";
import { doc } from "./state.js";

const USUAL_TERRAINS = ["clear", "plains", "woods", "water", "desert", "snow", "space"];
const TOPS = [
  ["flat", "Flat"],
  ["pointed", "Pointed"],
];
const USUAL = { columns: "16", rows: "12", tops: "flat", terrain: "clear", rules: "" };

const wanted = new Part("board start", { ...USUAL, terrains: USUAL_TERRAINS });

/** @param {typeof USUAL} wishes */
export async function startBoard({ columns, rows, tops, terrain, rules } = USUAL) {
  const { loads } = doc.state;
  const answer = await post("board/new", { size: `${columns}x${rows}`, tops, terrain, rules });
  toastProblems(answer);
  if (answer.ok && loads === doc.state.loads) doc.start(answer.document);
}

/** @param {string} rules */
async function chooseGame(rules) {
  wanted.set({ rules, terrain: rules ? "" : USUAL.terrain, terrains: rules ? [] : USUAL_TERRAINS });
  const game = rules && (await post("basis", { document: { kind: "tiles", rules } })).game;
  if (game && rules === wanted.now.rules)
    wanted.set({ terrains: game.terrains.map((/** @type {any} */ { name }) => name) });
}

function body() {
  const { rules, tops, terrain, terrains } = wanted.now;
  /** @param {"columns" | "rows"} key */
  const count = (key) => {
    const props = { live: true, type: "number", min: 1, max: 99, required: true };
    return field(
      capital(key),
      textBox(wanted.now[key], (typed) => wanted.set({ [key]: typed }), props),
    );
  };
  const fillings = [["", "A blank grid"], ...terrains.map((name) => [name, capital(name)])];
  /** @type {(label: string, options: any[], value: string, change: (value: string) => unknown) => any} */
  const list = (label, options, value, change) =>
    field(label, choice(options, value, change, { "aria-label": label }));
  return [
    row(count("columns"), count("rows")),
    list("Game", [["", "Its own terrains"], ...gameChoices()], rules, chooseGame),
    row(
      list("Start with", fillings, terrain, (terrain) => wanted.set({ terrain })),
      !rules && list("Tops of the hexes", TOPS, tops, (tops) => wanted.set({ tops })),
    ),
  ];
}

export async function askForBoard() {
  if (await ask("New board", body, "Start")) await startBoard(wanted.now);
}
