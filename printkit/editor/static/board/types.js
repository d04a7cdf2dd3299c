// The shapes of a board, and of what Python says about it. Nothing here runs.

/** @import { Stand } from "../scenario/types.js" */
/** @import { Game, Hex, Problem } from "../types.js" */

/** @typedef {Record<string, any>} BoardKeys A board as its file has it. Every value is text. */

/**
 * @typedef {object} Cell One hex, as the board's keys make it.
 * @property {Hex} at
 * @property {string} number
 * @property {string} terrain
 * @property {[string, number][]} ways Each feature with a side that has it.
 * @property {Record<string, any>} values Its label, its picture and its properties.
 */

/** @typedef {{name: string, colour: string}} Paint */
/** @typedef {Paint & {runs: boolean, lies: boolean}} Feature From hex to hex, or along sides. */
/** @typedef {{at: Hex, way: number}} Side */
/** @typedef {{name: string, value: string | number | boolean, title: string}} Face Of a token. */

/**
 * @typedef {object} Verdict Only `problems` is there for a board that can't be read.
 * @property {(Problem & {at?: (string | number)[]})[]} problems
 * @property {boolean} [legal]
 * @property {Game} [game]
 * @property {boolean} [ignores_terrain] Whether every move takes all terrains alike.
 * @property {Paint[]} [terrains]
 * @property {Feature[]} [features]
 * @property {[number, number]} [size] Its last column and row.
 * @property {[number, number]} [table] In mm.
 * @property {string} [edition] It changes whenever the art may.
 * @property {[unknown, Hex][]} [places] Of the bases, forces and tokens, by how each was typed.
 * @property {Record<string, number>} [scores]
 * @property {number | null} [spread]
 * @property {string[]} [colours]
 * @property {Stand[]} [stands]
 * @property {(Face & {count: number})[]} [supply]
 * @property {(Face & {at: Hex, is_bad: boolean, is_beside: boolean})[]} [tokens]
 */

/**
 * A change for Python to make: see editor/board/edits.py.
 * @typedef {object} Edit
 * @property {"paint" | "add" | "erase" | "resize" | "line" | "sides" | "set" | "legend" |
 *   "declare" | "rename" | "remove" | "spell out"} action
 * @property {Hex[]} [hexes]
 * @property {Side[]} [sides]
 * @property {string} [name]
 * @property {"terrains" | "sides"} [part]
 * @property {string} [to]
 * @property {unknown} [value]
 * @property {string} [size]
 * @property {boolean} [rubs]
 * @property {"terrains" | "sides" | "properties"} [new_in]
 */

/**
 * @typedef {"Select" | "Paint" | "Fill" | "Erase" | "Add" | "Line" | "Sides" | "Base" | "Forces" |
 *   "Tokens" | "Reach"} Tool
 */

export {};
