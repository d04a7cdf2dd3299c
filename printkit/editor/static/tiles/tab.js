// The Tiles tab: shape a tile on the grid, and see it as it will print.

import { go } from "../tabs.js";
import { newest, post } from "../api.js";
import { problemList } from "../dialogs.js";
import { Document } from "../files/document.js";
import { button, fill, h, refill } from "../dom.js";
import { documentKeys, fileBar } from "../file_bar.js";
import { same } from "../hexes.js";
import { ownFiles, project, words } from "../project.js";
import { Stage } from "../stage.js";
import { BasisKeeper } from "./basis.js";
import { Brushes, ERASE } from "./brushes.js";
import { Canvas } from "./canvas.js";
import { hexForm, setForm, tileForm } from "./forms.js";
import { drawList } from "./list.js";
import { entriesOf, newHex } from "./set.js";
import { SideBrush } from "./side_brush.js";
import { askForSet, emptySet, startSet } from "./starting.js";
import { strangers } from "./strangers.js";

/** @import { Hex, Tile } from "../types.js" */
/** @import { Brush } from "./brushes.js" */

const GRID = "Tile. Arrow keys move the cursor, R aims at the next side, and Enter paints.";
const ADVICE = {
  select: "Pick a hex to set what is on it.",
  erase: "Pick a hex to remove it.",
  terrain: "Pick hexes to add or repaint them.",
};

export class TileEditor {
  doc = new Document("tiles", emptySet(ownFiles("game")[0] ?? words.default_game));
  index = 0;
  hex = 0;
  brushes = new Brushes(() => this.drawAim());
  sideBrush = new SideBrush(this);
  canvas = new Canvas();
  list = h("aside", { class: "tray list", "aria-label": "Tiles in the set" });
  faults = h("div");
  forms = h("div");
  status = h("p", { class: "float status", "aria-live": "polite" });
  #typing = false;
  #loaded = null;
  #keeper = new BasisKeeper(this.doc, (pictures) => this.brushes.showPictures(pictures));

  /** @param {(what: string) => void} print */
  constructor(print) {
    this.stage = new Stage(GRID, this.canvas.all, {
      point: (hex) => this.sideBrush.follow(hex),
      hover: (point) => this.sideBrush.pointAt(point),
      tap: (hex) => this.#paint(hex),
      shown: () => this.tile?.hexes.map((each) => each.at) ?? [],
      largest: 3,
      margin: 200,
    });
    this.stage.element.append(this.status);
    const easel = h("div", { class: "easel" }, this.brushes.element, this.stage.element);
    const panel = h("aside", { class: "panel" }, this.faults, this.forms);
    const work = h("div", { class: "work" }, this.list, easel, panel);
    const printing = button("Print", () => print(":tiles"));
    const bar = fileBar(this.doc, () => askForSet(this.doc), printing);
    this.element = h("div", { class: "tab" }, bar, work);
    this.doc.addEventListener("load", () => this.#load());
    this.doc.addEventListener("change", () => this.#draw());
    project.addEventListener("change", () => this.element.hidden || this.#refresh());
    const [own] = ownFiles("tiles");
    if (own) this.doc.open(own);
    else startSet(this.doc, this.doc.data.rules);
  }

  get basis() {
    return this.#keeper.basis;
  }

  get game() {
    return this.basis?.game;
  }

  get entries() {
    return entriesOf(this.doc.data, this.basis?.included ?? []);
  }

  get entry() {
    return this.entries[this.index];
  }

  get tile() {
    return this.entry?.tile;
  }

  shown() {
    this.#draw();
  }

  /**
   * The forms are left alone while one of them is being typed in.
   * @param {() => void} change
   */
  typing(change) {
    this.#typing = true;
    change();
    this.#typing = false;
  }

  /** @param {number} index */
  choose(index) {
    Object.assign(this, { index, hex: 0 });
    this.canvas.showArt({});
    this.#draw();
    this.stage.fit();
  }

  /** @param {Tile} tile */
  add(tile) {
    this.doc.change((set) => (set.tiles ??= []).push(tile));
    this.choose(this.entries.findIndex(({ own }) => own === this.doc.data.tiles.length - 1));
    this.list.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * An included tile is first copied into the set, where it replaces the original.
   * @param {(tile: Tile) => void} edit
   * @param {string} [run] Changes with the same one are undone together.
   */
  changeTile(edit, run) {
    const { entry } = this;
    const tile = structuredClone(entry.tile);
    edit(tile);
    if (JSON.stringify(tile) === JSON.stringify(entry.tile)) return;
    const tiles = [...(this.doc.data.tiles ?? [])];
    const own = entry.own < 0 ? tiles.length : entry.own;
    tiles[own] = tile;
    const set = { ...this.doc.data, tiles };
    // A new name may move it among the included tiles, or out of them.
    this.index = entriesOf(set, this.basis.included).findIndex((each) => each.own === own);
    this.doc.replace(set, run && `${run} ${own}`);
  }

  // A file that was only reloaded keeps its chosen tile.
  #load() {
    const { name } = this.doc;
    if (name && name === this.#loaded) return;
    this.#loaded = name;
    this.#keeper.forget();
    this.choose(0);
  }

  /**
   * @param {Hex} at
   * @param {Brush} brush
   */
  #paint(at, { kind, name } = this.brushes.chosen) {
    if (!this.tile || !this.game) return;
    if (kind === "feature") this.sideBrush.paint();
    else {
      const found = this.tile.hexes.findIndex((each) => same(each.at, at));
      const adds = kind === "terrain" && found < 0;
      this.hex = adds ? this.tile.hexes.length : found;
      this.changeTile(({ hexes }) => {
        if (adds) hexes.push(newHex(this.game, at, name, hexes.at(-1)));
        else if (kind === "terrain") hexes[found].terrain = name;
        else if (kind === "erase" && found >= 0) hexes.splice(found, 1);
      });
    }
    this.#draw();
  }

  #refresh = newest(
    async () => {
      const isFirst = !this.basis;
      if (await this.#keeper.update()) this.#drawParts();
      if (isFirst) this.stage.fit();
      const { tile, doc } = this;
      if (!tile) return { problems: this.#keeper.problems };
      const look = await post("tile", { document: doc.data, tile: tile.name });
      return { hexes: tile.hexes, ...look };
    },
    (look) => {
      this.canvas.showArt(look);
      fill(this.faults, look.problems.length > 0 && h("section", {}, problemList(look.problems)));
      this.#drawHexes();
    },
  );

  #draw() {
    if (this.element.hidden) return;
    this.#drawParts();
    this.#refresh();
  }

  #drawParts() {
    this.index = Math.max(0, Math.min(this.index, this.entries.length - 1));
    this.brushes.draw(this.game);
    this.#drawHexes();
    this.drawAim();
    drawList(this);
    if (this.#typing) return;
    const forms = this.game && [strangers(this), hexForm(this), tileForm(this), setForm(this)];
    refill(this.forms, forms);
  }

  #drawHexes() {
    const hexes = this.tile?.hexes ?? [];
    this.canvas.showHexes(hexes, hexes[this.hex], this.game);
  }

  drawAim() {
    const { feature, aimed, advice } = this.sideBrush;
    this.canvas.showSides(this.tile?.hexes ?? [], feature, aimed);
    this.stage.element.classList.toggle("aiming", feature !== null && !!aimed);
    const words = this.tile ? (ADVICE[this.brushes.chosen.kind] ?? advice) : "Press Add a tile.";
    // A screen reader speaks every change, so the same words are not put in again.
    if (words !== this.status.textContent) fill(this.status, words);
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (documentKeys(this.doc, event) || event.target !== this.stage.svg) return;
    if (event.ctrlKey || event.metaKey) return;
    if (event.key === "Delete" || event.key === "Backspace") {
      if (this.sideBrush.feature === null) this.#paint(this.stage.cursor, ERASE);
      else this.sideBrush.clear();
    } else if (event.key.toLowerCase() === "r") this.sideBrush.turn(event.shiftKey ? -1 : 1);
  }
}

/** @param {(what: string) => void} print */

const own = new TileEditor((open) => go("Print", { open }));
own.element.className = "unported";
export const tilesTab = { view: () => own.element, shown: () => own.shown?.(), key: (event) => own.key?.(event) };
