// The piece being held or selected: picking it up, turning it, and putting it down.

import { post } from "../api.js";
import { h } from "../dom.js";
import { DRAG } from "../stage.js";
import { gripOn, heldAt, hexesOf, isSame, lay, remove } from "./pieces.js";

/** @import { Hex } from "../types.js" */

export class Hand {
  held = null;
  selected = null;
  berths = null;
  #mismatches = null;
  #grip = 0;
  #lifts = 0;

  constructor(editor) {
    this.editor = editor;
  }

  async lift(piece, hex) {
    const { doc, set } = this.editor;
    this.#grip = piece.at ? gripOn(piece, hex) : 0;
    Object.assign(this, { held: this.#withRiders(piece), selected: null, berths: null });
    this.#mismatches = null;
    this.editor.drawHand();
    const [lift, rest] = [++this.#lifts, structuredClone(doc.data)];
    if (piece.water) return;
    remove(rest, set, piece);
    const answer = await post("berths", { document: rest, tile: piece.kind.name });
    if (lift !== this.#lifts) return;
    this.berths = answer.turns;
    this.#mismatches = answer.mismatches;
    this.editor.drawHeld();
  }

  /**
   * The sides on which the held tile fails to match, each as its two hexes and the feature.
   * @returns {[Hex, Hex, string][]}
   */
  get mismatches() {
    return (this.held?.at && this.#mismatches?.[this.held.turn][this.held.at]) || [];
  }

  /** Whether some turn about the hex by which it is held would make the tile fit there. */
  get fitsTurned() {
    const hex = hexesOf(this.held)[this.#grip];
    return !!this.berths?.some((spots, turn) => spots[heldAt(this.held, this.#grip, hex, turn).at]);
  }

  // Follows a pointer until it is let go. A mere tap leaves the piece in hand.
  drag(first, tapped) {
    const { stage, tray } = this.editor;
    const image = h("img", { class: "carried", src: this.held.kind.art, alt: "" });
    const listening = new AbortController();
    const on = (name, handle) =>
      addEventListener(name, (e) => e.pointerId === first.pointerId && handle(e), {
        signal: listening.signal,
      });
    let moved = !tapped;
    on("pointermove", (event) => {
      moved ||= Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) > DRAG;
      const hex = stage.hexUnder(event);
      this.moveTo(hex);
      Object.assign(image.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
      if (moved && !hex && this.held) document.body.append(image);
      else image.remove();
    });
    const end = (event) => {
      listening.abort();
      image.remove();
      const hex = event.type === "pointerup" && stage.hexUnder(event);
      if (!moved && event.type === "pointerup") return;
      if (hex) this.drop(hex);
      else if (tray.contains(document.elementFromPoint(event.clientX, event.clientY)))
        this.remove();
      else this.cancel();
      if (hex) stage.svg.focus({ preventScroll: true });
    };
    on("pointerup", end);
    on("pointercancel", end);
  }

  moveTo(hex) {
    if (!this.held) return;
    const moved = hex ? heldAt(this.held, this.#grip, hex) : { ...this.held, at: null };
    if (String(moved.at) === String(this.held.at)) return;
    this.held = moved;
    this.editor.drawHeld();
  }

  drop(hex) {
    if (this.held) this.#lay(heldAt(this.held, this.#grip, hex));
  }

  #lay(piece) {
    const { doc, set } = this.editor;
    this.held = null;
    doc.change((map) => (this.selected = lay(map, set, piece)));
    this.editor.drawHand();
  }

  select(piece, hex) {
    this.selected = this.#withRiders(piece);
    this.#grip = piece ? gripOn(piece, hex) : 0;
    this.editor.drawHand();
  }

  get piece() {
    return (
      this.held ??
      this.#withRiders(this.editor.pieces.find((piece) => isSame(piece, this.selected)))
    );
  }

  #withRiders(piece) {
    return isSame(piece, this.selected) ? { ...piece, riders: this.selected.riders } : piece;
  }

  // About the hex by which it is held.
  turn(by) {
    const piece = this.piece;
    if (!piece || piece.water) return;
    const turn = (piece.turn + by + 6) % 6;
    const turned = piece.at
      ? heldAt(piece, this.#grip, hexesOf(piece)[this.#grip], turn)
      : { ...piece, turn };
    if (!this.held) return this.#lay(turned);
    this.held = turned;
    this.editor.drawHeld();
  }

  remove() {
    const { doc, set, pieces } = this.editor;
    const piece = pieces.find((each) => isSame(each, this.piece));
    this.cancel();
    if (piece) doc.change((map) => remove(map, set, piece));
  }

  cancel() {
    Object.assign(this, { held: null, selected: null });
    this.editor.drawHand();
  }
}
