// What a map and a board have in common: who stands where, and where they can go. Nothing here runs.

/** @import { Answer, Game, Hex, Point, Problem } from "../types.js" */

/** @typedef {{players?: Player[], forces?: Force[], setup?: boolean}} Scenario */

/**
 * A tab, as its players, forces and reach see it. Each kind of file names a hex in its own way.
 * @typedef {object} Host
 * @property {string} name
 * @property {() => Scenario} scenario
 * @property {(change: (copy: Scenario) => unknown) => unknown} edit
 * @property {(typed: any) => Hex | undefined} hexOf
 * @property {(hex: Hex) => any} asTyped
 * @property {(hex: Hex) => boolean} has
 * @property {(hex: Hex) => string} describe
 * @property {() => Game | undefined} game
 * @property {() => {scores?: Record<string, number>, spread?: number | null, colours?: string[]}} verdict
 * @property {{now: {tool: string, player: number, spot: Hex | null}, set: (changes: {player: number}) => void}} table
 * @property {(tool: "Base" | "Forces") => unknown} use
 * @property {(question: object) => Promise<Answer>} askMove
 * @property {() => {seat?: number} | null} [deal] Whose turn it is, while a game is being set up.
 */

/** @typedef {{name: string, base?: any} & Record<string, any>} Player Each flag is a further key. */
/** @typedef {{player: string, at: any, units?: string[], base?: boolean}} Force */

/**
 * @typedef {object} TokenKind The set's loose tokens that have one value of one property.
 * @property {string} name The property's.
 * @property {number | string | boolean} value
 * @property {string} title
 * @property {number} count
 * @property {string} art
 */

/**
 * @typedef {object} Figure A base, or units of one kind.
 * @property {string} icon
 * @property {string} colour
 * @property {string} label
 * @property {string} words
 * @property {number} [count]
 * @property {boolean} [guarded] A base whose owner has something that bars a move.
 */

/** @typedef {{at: Hex, figures: Figure[], raised: boolean}} Stand */

/**
 * @typedef {object} Move
 * @property {Problem[]} problems
 * @property {Hex[]} [reach]
 * @property {Hex[]} [path]
 * @property {Point[][]} [legs] The line of the path, hex by hex.
 * @property {Point[]} [numbered] Where its steps are numbered, if it passes a hex twice.
 * @property {string} [cost] Such as 1.5 or 1/3.
 * @property {string} [loss]
 * @property {string | null} [reason]
 * @property {string | null} [player]
 */

export {};
