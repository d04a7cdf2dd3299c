// Can these units get there?

import { newest, post } from "../api.js";
import { capital, choice, counted, field, row, section } from "../dom.js";
import { same } from "../hexes.js";

export class Reach {
  start = null;
  end = null;
  mode = null;
  player = "";
  answer = {};

  constructor(editor) {
    this.editor = editor;
    this.ask = newest(
      () => this.#question(),
      (answer) => {
        this.answer = answer;
        editor.drawReach();
      },
    );
  }

  #question() {
    const { doc, game } = this.editor;
    if (!game.modes.includes(this.mode)) this.mode = game.usual_move;
    if (!doc.data.players?.some(({ name }) => name === this.player)) this.player = "";
    const { start, end, mode, player } = this;
    return start ? post("move", { document: doc.data, start, end, mode, player }) : {};
  }

  // With a start, a finger's first tap elsewhere only points; a second tap starts there.
  tap(hex, pointedFirst) {
    if (this.start && !pointedFirst && !same(hex, this.start)) return;
    Object.assign(this, { start: same(hex, this.start) ? null : hex, end: null, answer: {} });
    this.ask();
  }

  point(hex) {
    this.end = same(hex, this.start) || !this.editor.verdict.hexes?.[hex] ? null : hex;
    if (this.start) this.ask();
  }

  get words() {
    const { reach, path, cost, reason, loss, problems, player } = this.answer;
    if (!this.start) return "Pick the hex that the move starts from.";
    if (!reach) return problems?.[0]?.message ?? "";
    if (reason) return `No path: ${reason}.`;
    if (!path.length)
      return `${capital(counted(reach.length, "hex", "hexes"))} in reach${player ? ` for ${player}` : ""}. Point at any hex.`;
    const end = this.editor.describe(path.at(-1));
    const steps = path.length - 1;
    const price = cost === steps ? "" : `, at a cost of ${cost}`;
    return `${counted(steps, "step")} to ${end}${price}. ${loss}`.trim();
  }

  panel() {
    const { doc, game } = this.editor;
    if (!game.modes.includes(this.mode)) this.mode = game.usual_move;
    const set = (key) => (value) => {
      this[key] = value;
      this.ask();
    };
    const pick = (key, options) => choice(options, this[key], set(key), { "data-key": key });
    const players = [["", "Who is there"], ...(doc.data.players ?? []).map(({ name }) => name)];
    const title = this.start ? `From ${this.editor.describe(this.start)}` : "One move";
    return section(
      title,
      row(field("Move as", pick("mode", game.modes)), field("Player", pick("player", players))),
    );
  }
}
