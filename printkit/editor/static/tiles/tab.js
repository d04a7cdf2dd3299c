// The Tiles tab: shape a tile on the grid, and see it as it will print.

import { newest, post } from "../api.js";
import { ask, problemList } from "../dialogs.js";
import { Document } from "../document.js";
import { button, capital, choice, field, fill, h, iconButton, refill, row, svg } from "../dom.js";
import { documentKeys, fileBar } from "../file_bar.js";
import { centre, hexagons, outline, same } from "../hexes.js";
import { filesOf, words } from "../project.js";
import { Stage } from "../stage.js";
import { hexForm, setForm, tileForm } from "./forms.js";

const SELECT = "select";
const ERASE = "erase";

// A value for each property whose badge is on every hex, so that a new hex's isn't left empty.
function everyHexHas(game, value) {
  const always = game.properties.filter(({ shown, type }) => shown === "always" && type === "number");
  return Object.fromEntries(always.map(({ name }) => [name, value(name)]));
}

function newTile(tiles, rules) {
  const names = [...tiles, null].map((_, n) => `Tile ${n + 1}`);
  const game = words.games[rules];
  const [terrain] = Object.keys(game.terrains);
  const hex = (at) => ({ at, terrain, ...everyHexHas(game, () => 3) });
  return {
    name: names.find((name) => !tiles.some((tile) => tile.name === name)),
    hexes: [
      [0, 0],
      [1, 0],
    ].map(hex),
  };
}

const blankSet = (rules) => ({
  kind: "tiles",
  name: "My tiles",
  rules,
  tiles: [newTile([], rules)],
});

class TileEditor {
  doc = new Document("tiles", blankSet(words.default_game));
  index = 0;
  hex = 0;
  brush = null;
  look = { problems: [] };
  layers = [svg("g"), svg("g")];
  list = h("aside", { class: "tray list", "aria-label": "Tiles in the set" });
  faults = h("div");
  forms = h("div");
  tools = h("div", { class: "float tools", role: "toolbar" });
  #typing = false;

  constructor(print) {
    this.stage = new Stage("Tile. Arrow keys move the cursor, and Enter paints.", this.layers, {
      point: () => {},
      tap: (hex) => this.#paint(hex),
      shown: () => this.tile?.hexes.map((each) => each.at) ?? [],
      largest: 1.7,
    });
    const advice = "Choose a terrain, then pick hexes to add or repaint them.";
    this.stage.element.append(this.tools, h("p", { class: "float status" }, advice));
    const panel = h("aside", { class: "panel" }, this.faults, this.forms);
    const work = h("div", { class: "work" }, this.list, this.stage.element, panel);
    const bar = fileBar(
      this.doc,
      () => this.#newSet(),
      button("Print", () => print(":tiles")),
    );
    this.element = h("div", { class: "tab" }, bar, work);
    this.doc.addEventListener("load", () => this.#choose(0));
    this.doc.addEventListener("change", () => this.#draw());
    const own = filesOf("tiles").find((file) => !file.built_in);
    if (own) this.doc.open(own.name);
  }

  get rules() {
    return this.doc.data.rules ?? words.default_game;
  }

  get game() {
    return words.games[this.rules];
  }

  get tile() {
    return this.doc.data.tiles?.[this.index];
  }

  shown() {
    this.#draw();
  }

  // The forms are left alone while one of them is being typed in.
  typing(change) {
    this.#typing = true;
    change();
    this.#typing = false;
  }

  async #newSet() {
    const games = choice(
      Object.keys(words.games).map((game) => [game, capital(game)]),
      this.rules,
      () => {},
    );
    if (await ask("New tile set", field("Game", games), "Start"))
      this.doc.start(blankSet(games.value));
  }

  #choose(index) {
    Object.assign(this, { index, hex: 0, look: { problems: [] } });
    this.stage.fit();
    this.#draw();
  }

  #paint(at, brush = this.brush) {
    const found = this.tile?.hexes.findIndex((each) => same(each.at, at)) ?? -1;
    this.hex = found;
    if (!this.tile || brush === SELECT || (brush === ERASE && found < 0)) return this.#draw();
    this.doc.change(({ tiles }) => {
      const { hexes } = tiles[this.index];
      if (brush === ERASE) hexes.splice(found, 1);
      else if (found >= 0) hexes[found].terrain = brush;
      else {
        const likeTheLast = everyHexHas(this.game, (name) => hexes.at(-1)?.[name]);
        this.hex = hexes.push({ at, terrain: brush, ...likeTheLast }) - 1;
      }
    });
    this.#draw();
  }

  #preview = newest(
    async () => {
      const tile = structuredClone(this.tile);
      return {
        tile,
        ...(tile
          ? await post("tile", { document: this.doc.data, tile: this.index })
          : { problems: [] }),
      };
    },
    (look) => {
      this.look = look;
      fill(
        this.layers[0],
        look.art && svg("image", { href: look.art, ...look.box, class: "printed" }),
      );
      fill(this.faults, look.problems.length > 0 && h("section", {}, problemList(look.problems)));
      this.#drawHexes();
    },
  );

  #draw() {
    if (this.element.hidden) return;
    this.index = Math.max(0, Math.min(this.index, (this.doc.data.tiles?.length ?? 0) - 1));
    if (![SELECT, ERASE].includes(this.brush) && !this.game.terrains[this.brush])
      [this.brush] = Object.keys(this.game.terrains);
    this.#drawHexes();
    this.#drawList();
    this.#drawTools();
    if (!this.#typing) refill(this.forms, hexForm(this), tileForm(this), setForm(this));
    this.#preview();
  }

  // Flat colour stands in for a hex until Python has drawn it.
  #drawHexes() {
    const hexes = this.tile?.hexes ?? [];
    const drawn = (hex) =>
      this.look.art &&
      this.look.tile.hexes.some((o) => same(o.at, hex.at) && o.terrain === hex.terrain);
    const flat = ({ at, terrain }) => {
      const [x, y] = centre(at);
      return svg(
        "g",
        { class: "flat" },
        svg("path", { d: outline(at), fill: this.game.terrains[terrain] }),
        svg("text", { x, y }, terrain),
      );
    };
    if (!this.look.art) fill(this.layers[0]);
    fill(
      this.layers[1],
      hexes.filter((hex) => !drawn(hex)).map(flat),
      hexes[this.hex] && hexagons([hexes[this.hex].at], "chosen", 1.02),
    );
  }

  #drawList() {
    const tiles = this.doc.data.tiles ?? [];
    const entry = ({ name }, n) =>
      button(name || "(no name)", () => this.#choose(n), {
        "aria-pressed": `${n === this.index}`,
        "data-key": `tile ${n}`,
      });
    const add = () => {
      this.doc.change((data) => (data.tiles ??= []).push(newTile(tiles, this.rules)));
      this.#choose(tiles.length);
    };
    const drop = () => this.doc.change((data) => data.tiles.splice(this.index, 1));
    const actions = row(
      button("Add a tile", add),
      iconButton("remove", "Delete this tile", drop, { disabled: !this.tile }),
    );
    refill(this.list, h("h2", {}, "Tiles"), actions, tiles.map(entry));
  }

  #drawTools() {
    const tool = ([brush, background]) => {
      const choose = () => {
        this.brush = brush;
        this.#drawTools();
      };
      const swatch = background && h("i", { class: "swatch", style: { background } });
      return button([swatch, capital(brush)], choose, {
        "aria-pressed": `${brush === this.brush}`,
        "data-key": brush,
      });
    };
    refill(this.tools, [[SELECT], ...Object.entries(this.game.terrains), [ERASE]].map(tool));
  }

  key(event) {
    if (documentKeys(this.doc, event) || event.target !== this.stage.svg) return;
    if (event.key === "Delete" || event.key === "Backspace") this.#paint(this.stage.cursor, ERASE);
  }
}

export const tilesTab = (print) => new TileEditor(print);
