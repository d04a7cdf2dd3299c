// The Map tab: the document, the verdict on it, and the tool in use.

import { go } from "../tabs.js";
import { get, newest, post } from "../api.js";
import { Document } from "../files/document.js";
import { button, h, isTyping } from "../dom.js";
import { documentKeys, fileBar } from "../file_bar.js";
import { same } from "../hexes.js";
import { ownFiles, project, words } from "../project.js";
import { Stage } from "../stage.js";
import { Hand } from "./hand.js";
import { Layers } from "./layers.js";
import { drawPanel, drawStatus, drawTools, toolsOf } from "./panel.js";
import { hexesOf, lay, pieceOn, piecesOf, remove } from "./pieces.js";
import { placeBase } from "./players.js";
import { Reach } from "./reach.js";
import { blankMap, generate, newMap, openCode } from "./sharing.js";
import { drawTray } from "./tray.js";

const NO_SET = {
  game: { modes: [], units: [], players: [], names: [], flags: [] },
  tiles: [],
  water: { name: "Water", count: 0, poses: [[[0, 0]]] },
};

class MapEditor {
  doc = new Document("map", blankMap(ownFiles("tiles")[0] ?? words.default_game));
  set = NO_SET;
  verdict = { ok: true, problems: [] };
  tool = "Tiles";
  player = 0;
  wishes = { players: "", tiles: "", expansion: false };
  layers = new Layers();
  hand = new Hand(this);
  reach = new Reach(this);
  tray = h("aside", { class: "tray", "aria-label": "Tray" });
  panel = h("aside", { class: "panel", "aria-label": "Verdict and players" });
  tools = h("div", { class: "float tools", role: "toolbar" });
  status = h("p", { class: "float status", "aria-live": "polite" });
  #asked = {}; // which set was last asked for, and the state of the folder then
  #tapped = null;

  constructor(print) {
    this.stage = new Stage("Map. Arrow keys move the cursor, and Enter acts.", this.layers.all, {
      point: (hex) => this.#point(hex),
      tap: (hex, byKey) => this.#tap(hex, byKey),
      grab: (hex, event) => this.#grab(hex, event),
      shown: () => this.pieces.flatMap(hexesOf),
    });
    this.stage.element.append(this.tools, this.status);
    const actions = [
      button("Generate", () => generate(this)),
      button("Print", () => print(":map")),
    ];
    const work = h("div", { class: "work" }, this.tray, this.stage.element, this.panel);
    this.element = h(
      "div",
      { class: "tab" },
      fileBar(this.doc, () => newMap(this), actions),
      work,
    );
    this.#listen();
    const [own] = ownFiles("map");
    if (own) this.doc.open(own);
    this.refresh();
  }

  #listen() {
    this.doc.addEventListener("load", () => {
      Object.assign(this, { fitNext: true, player: 0, spot: null });
      this.reach.start = null;
    });
    for (const event of ["load", "travel"])
      this.doc.addEventListener(event, () => this.hand.cancel());
    this.doc.addEventListener("change", () => {
      this.drawHand();
      this.refresh();
    });
    project.addEventListener("change", () => this.refresh());
    this.stage.svg.addEventListener(
      "pointerdown",
      (event) => (this.byFinger = event.pointerType !== "mouse"),
    );
    this.stage.svg.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (!this.byFinger) this.#turn(1);
    });
    addEventListener("paste", (event) => {
      const text = event.clipboardData.getData("text");
      if (!this.element.hidden && !isTyping(event) && /^\s*pk/i.test(text)) openCode(this, text);
    });
  }

  get game() {
    return this.set.game;
  }

  get pieces() {
    return piecesOf(this.doc.data, this.set);
  }

  describe = (hex) => this.verdict.hexes?.[hex] ?? `[${hex.join(", ")}]`;

  refresh = newest(
    async () => {
      const name = this.doc.data.tileset;
      const { stamp } = project;
      if (name !== this.#asked.name || stamp !== this.#asked.stamp) {
        const set = await get("set", { name });
        // While its file or its game's is broken, the set stays as it last was.
        if (!set.ok && name !== this.#asked.name) this.set = NO_SET;
        else if (set.ok && JSON.stringify(set) !== JSON.stringify(this.set)) this.set = set;
        this.#asked = { name, stamp };
      }
      return post("verdict", { document: this.doc.data });
    },
    (verdict) => {
      this.verdict = verdict;
      if (!toolsOf(this).includes(this.tool)) this.tool = "Tiles";
      if (this.fitNext) this.stage.fit();
      this.fitNext = false;
      this.layers.showVerdict(verdict);
      this.drawHand();
      drawTray(this);
      drawPanel(this);
      this.reach.ask();
    },
  );

  drawHand() {
    this.layers.showPieces(this.pieces, this.hand.selected, this.hand.held);
    this.stage.element.classList.toggle("holding", !!this.hand.held);
    this.drawHeld();
    drawTools(this);
  }

  drawHeld() {
    this.layers.showHeld(this.hand.held, this.hand.berths, this.pieces, this.hand.mismatches);
    drawStatus(this);
  }

  drawReach() {
    const start = { Reach: this.reach.start, Forces: this.spot }[this.tool];
    const shown = this.tool === "Reach" ? [this.reach.answer, this.pieces] : [];
    this.layers.showReach(start, ...shown);
    drawStatus(this);
  }

  showProblem(problem) {
    this.layers.showVerdict(this.verdict, problem);
    this.stage.reveal(problem.hexes);
  }

  use(tool) {
    this.tool = tool;
    this.hand.cancel();
    this.drawReach();
    drawPanel(this);
  }

  #point(hex) {
    this.hand.moveTo(hex);
    if (this.tool === "Reach") this.reach.point(hex);
    drawStatus(this);
  }

  #grab(hex, event) {
    const piece = this.tool === "Tiles" && !this.hand.held && pieceOn(this.pieces, hex);
    if (piece) this.hand.lift(piece, hex);
    if (this.hand.held) this.hand.drag(event, false);
    return !!this.hand.held;
  }

  #tap(hex, byKey) {
    const piece = pieceOn(this.pieces, hex);
    const again = same(hex, this.#tapped);
    this.#tapped = hex;
    ({
      Tiles: () => {
        if (this.hand.held) this.hand.drop(hex);
        else if (piece && byKey) this.hand.lift(piece, hex);
        else this.hand.select(piece, hex);
      },
      Water: () =>
        this.doc.change((map) => {
          if (piece?.water) remove(map, this.set, piece);
          else if (!piece) lay(map, this.set, { at: hex, water: true });
        }),
      Base: () => placeBase(this, hex),
      Forces: () => (this.spot = hex),
      Reach: () => this.reach.tap(hex, byKey || !this.byFinger || again),
    })[this.tool]();
    if (this.tool === "Forces" || this.tool === "Reach") this.use(this.tool);
  }

  // With nothing held or selected, keys act on the piece under the cursor.
  #choose() {
    if (!this.hand.piece)
      this.hand.select(pieceOn(this.pieces, this.stage.cursor), this.stage.cursor);
  }

  #turn(by) {
    this.#choose();
    this.hand.turn(by);
  }

  key(event) {
    if (documentKeys(this.doc, event) || isTyping(event) || event.ctrlKey || event.metaKey) return;
    const tool = toolsOf(this)[event.key - 1];
    if (tool) this.use(tool);
    else if (event.key.toLowerCase() === "r") this.#turn(event.shiftKey ? -1 : 1);
    else if (event.key === "Escape") this.hand.cancel();
    else if (event.key === "Delete" || event.key === "Backspace") {
      this.#choose();
      this.hand.remove();
    }
  }
}


const own = new MapEditor((open) => go("Print", { open }));
own.element.className = "unported";
export const mapTab = { view: () => own.element, shown: () => own.shown?.(), key: (event) => own.key?.(event) };
