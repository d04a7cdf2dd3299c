// The shapes of a template on the page, and of what Python says about it. Nothing here runs.

/** @import { Field, Problem } from "../types.js" */

/** @typedef {[number, number]} Pair */
/** @typedef {import("../keys.js").Keys} Keys Its values are text, lists and mappings. */
/** @typedef {import("../keys.js").Way} Way */
/** @typedef {"boxes" | "back"} Side */
/** @typedef {{x: number, y: number, width: number, height: number, turn: number}} Frame In mm. */
/** @typedef {Problem & {ways: Way[], card?: number}} Fault */
/** @typedef {{name: string, use: "front" | "back"}} DeckTemplate */
/** @typedef {{keys: Keys, from: string, measured_on: Pair, hidden: boolean}} Inherited */

/**
 * @typedef {object} Forms
 * @property {Record<string, Field[]>} boxes By kind, as are `parts`.
 * @property {Record<string, Field[]>} parts
 * @property {Field[]} stat
 * @property {Field[]} card
 * @property {string[]} icons
 * @property {Record<string, string[]>} drawings Each with its styles.
 * @property {Record<string, Pair>} sizes
 * @property {Record<string, number>} units How many mm each is.
 * @property {string[]} built_ins
 */

/**
 * @typedef {object} Preview
 * @property {string} art
 * @property {{x: number, y: number, width: number, height: number}} art_box On the deck's card.
 * @property {Side} side
 * @property {"front" | "back" | "tried" | "sample"} use What the template is to the deck.
 * @property {Pair} size The template's, in which everything else is measured.
 * @property {Pair} card_size The deck's.
 * @property {Pair[]} cut
 * @property {Pair[][]} safe
 * @property {number} card
 * @property {string[]} names
 * @property {Record<string, string>} cells
 * @property {Record<string, string[]>} columns Each with some of its values.
 * @property {string[]} pictures The columns that name pictures.
 * @property {string[]} fonts
 * @property {string[]} icons
 * @property {Inherited[]} inherited
 * @property {number[]} hidden The boxes that their conditions keep off this card.
 * @property {boolean} has_other_back
 * @property {Fault[]} problems
 */

export {};
