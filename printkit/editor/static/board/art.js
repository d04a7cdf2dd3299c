// The art that Python draws: of the part of the board that is in sight, and of the brushes.

import { newest, post } from "../api.js";
import { frontTab } from "../tabs.js";
import { Part } from "../ui/state.js";
import { doc, known, sent, wet } from "./state.js";

/** @import { Stage } from "../stage.js" */
/** @import { Problem } from "../types.js" */
/** @import { Cell } from "./types.js" */

/**
 * @typedef {object} Picture
 * @property {string} art
 * @property {{x: number, y: number, width: number, height: number}} box
 * @property {Map<string, Cell>} cells Those that it shows.
 */

const PAUSE = 200; // milliseconds without a stroke or a pan
const MOST_PIXELS = 2400;

export const art = new Part("board art", {
  picture: /** @type {Picture | null} */ (null),
  /** Whether there are too many hexes in sight to draw. */
  isTooFar: false,
  problems: /** @type {Problem[]} */ ([]),
  swatches: /** @type {Record<string, [string, string][] | undefined>} */ ({}),
});

/** What the picture and the swatches were last drawn for. */
let drawn = { edition: "", view: "", zoom: 0, isWhole: false, brushes: "" };
let timer = 0;

export function forgetArt() {
  drawn = { ...drawn, edition: "", brushes: "" };
  art.set({ picture: null, isTooFar: false, problems: [] });
}

/** @param {Stage} stage */
async function drawBoard(stage) {
  const { about, cells, verdict } = known.now;
  const { edition = "" } = verdict;
  const edges = Object.entries(stage.window).map(([edge, at]) => [edge, Math.round(at)]);
  const [view, { zoom }, { loads }] = [String(edges), stage.view, doc.state];
  const pixels = Math.min(MOST_PIXELS, Math.ceil(stage.element.clientWidth * devicePixelRatio));
  const isSharp = view === drawn.view || (drawn.isWhole && zoom <= drawn.zoom);
  if (!about || pixels === 0 || (edition === drawn.edition && isSharp)) return;
  const answer = await post("board/art", { ...sent(about), ...Object.fromEntries(edges), pixels });
  // The old picture stays until the new one can be shown, so that nothing flickers.
  if (answer.art) await Object.assign(new Image(), { src: answer.art }).decode();
  if (loads !== doc.state.loads) return;
  if (answer.status) drawn = { ...drawn, edition, view, zoom, isWhole: Boolean(answer.is_whole) };
  const picture = answer.art ? { art: answer.art, box: answer.box, cells } : null;
  art.set({ picture, isTooFar: Boolean(answer.is_too_far), problems: answer.problems });
}

async function drawBrushes() {
  const { about, verdict } = known.now;
  const brushes = JSON.stringify([verdict.game?.tops, verdict.terrains, verdict.features]);
  if (!about || brushes === drawn.brushes) return;
  const { ok, terrain, feature } = await post("board/swatches", sent(about));
  drawn = { ...drawn, brushes };
  if (ok) art.set({ swatches: { terrain, feature } });
}

/**
 * @param {Stage} stage
 * @returns {() => void} To be called whenever the board, or the view of it, may have changed.
 */
export function artFor(stage) {
  const draw = newest(
    async () => {
      // Drawing would hold up the strokes that are under way.
      const isPainting = wet.now.now || wet.now.waiting.length > 0;
      if (frontTab() !== "Board" || !known.now.isReadable || isPainting) return;
      await drawBoard(stage);
      await drawBrushes();
    },
    () => {},
  );
  return () => {
    clearTimeout(timer);
    timer = setTimeout(draw, PAUSE);
  };
}
