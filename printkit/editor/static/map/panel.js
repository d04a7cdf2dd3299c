// The panel beside the map, and the controls that float over it.

import { problemList } from "../dialogs.js";
import {
  button,
  choice,
  field,
  fill,
  h,
  hint,
  iconButton,
  refill,
  row,
  section,
  tick,
} from "../dom.js";
import { layAll } from "./pieces.js";
import { forcesPanel, playersPanel } from "./players.js";
import { sharePanel } from "./sharing.js";

const TOOLS = {
  Tiles: "Drag tiles from the tray. R turns one, and Delete removes it.",
  Water: "Pick a hex to add water, or to remove it.",
  Base: "Pick the hex for the ringed player's base. For another base, press Add a player.",
  Forces: "Pick a hex, then add units on the right.",
  Reach: "",
};

/**
 * The tools that have a use on this map. Water that is already laid can always be removed.
 * @returns {string[]}
 */
export function toolsOf({ set, doc }) {
  const hasWater = set.water.count > 0 || doc.data.water?.length > 0;
  return Object.keys(TOOLS).filter((tool) => tool !== "Water" || hasWater);
}

function verdictPanel(editor) {
  const { legal, problems, table, ok } = editor.verdict;
  const empty = ok && !editor.pieces.length;
  const [style, words] = empty
    ? ["", "An empty table"]
    : legal
      ? ["good", "Legal"]
      : ["bad", ok ? "Not legal" : "Can't be checked"];
  const size = table && h("small", {}, `${table.map(Math.ceil).join(" × ")} mm`);
  const show = (problem) => problem.hexes.length > 0 && (() => editor.showProblem(problem));
  const apply = (moves) =>
    editor.doc.change((map) => layAll(map, editor.set, moves));
  const mend = ({ moves }) =>
    moves?.length > 0 && button("Do that", () => apply(moves), { class: "mend" });
  return h(
    "section",
    {},
    h("p", { class: `verdict ${style}`, role: "status" }, h("strong", {}, words), size),
    empty && hint("Drag a tile onto the grid, open an example, or press Generate."),
    problemList(problems, show, mend),
  );
}

// As after a tile was renamed in its set.
function strangers({ doc, set }) {
  const known = set.tiles.map(({ name }) => name);
  const names = new Set((doc.data.tiles ?? []).map(({ name }) => name));
  const offer = (name) => {
    const others = choice(
      known,
      known.find((each) => !names.has(each)),
      () => {},
      { "aria-label": `In place of ${name}` },
    );
    const edit = (change) => () =>
      doc.change(
        (map) =>
          (map.tiles = map.tiles.flatMap((tile) => (tile.name === name ? change(tile) : tile))),
      );
    const [swap, drop] = [edit((tile) => ({ ...tile, name: others.value })), edit(() => [])];
    return section(
      `${name} is not in the set`,
      others,
      row(button("Use instead", swap), button("Take it off", drop)),
    );
  };
  return known.length > 0 && [...names].filter((name) => !known.includes(name)).map(offer);
}

function settings({ doc }) {
  const onchange = ({ target }) =>
    doc.change((map) => (map.name = target.value.trim() || undefined));
  const title = h("input", { value: doc.data.name, onchange, "data-key": "title" });
  const order = (on) => doc.change((map) => (map.ordered = on || undefined));
  /** @param {boolean} on */
  const setup = (on) => doc.change((map) => (map.setup = on || undefined));
  return section(
    "Map",
    field("Title", title),
    tick("Check the order in which tiles were laid", doc.data.ordered, order),
    tick("Check it as the start of a game", doc.data.setup, setup),
  );
}

export function drawPanel(editor) {
  const own = { Forces: () => forcesPanel(editor), Reach: () => editor.reach.panel() }[editor.tool];
  refill(
    editor.panel,
    own?.(),
    strangers(editor),
    verdictPanel(editor),
    playersPanel(editor),
    sharePanel(editor),
    settings(editor),
  );
}

export function drawTools(editor) {
  const { hand, tools } = editor;
  const tool = (name, n) =>
    button(name, () => editor.use(name), {
      "aria-pressed": `${name === editor.tool}`,
      title: `Key ${n + 1}`,
    });
  const disabled = !hand.piece;
  refill(
    tools,
    toolsOf(editor).map(tool),
    h("hr"),
    iconButton("left", "Turn left", () => hand.turn(-1), { disabled }),
    iconButton("right", "Turn right", () => hand.turn(1), { disabled }),
    iconButton("remove", "Remove", () => hand.remove(), { disabled }),
  );
  drawStatus(editor);
}

/** @param {import("./hand.js").Hand} hand */
function fitting(hand) {
  const features = [...new Set(hand.mismatches.map(([, , feature]) => feature))];
  if (features.length === 0) return "Green sides would connect. R turns it.";
  const remedy = hand.fitsTurned ? "Turn it with R until it fits." : "No turn makes it fit here.";
  return `The ${features.join(" and the ")} wouldn't match. ${remedy}`;
}

export function drawStatus(editor) {
  const { hand, tool, stage } = editor;
  const holding = hand.held && `Holding ${hand.held.kind.name}. ${fitting(hand)}`;
  const words = tool === "Reach" ? editor.reach.words : holding || TOOLS[tool];
  fill(editor.status, h("b", {}, editor.describe(stage.cursor)), h("span", {}, words));
}
