// The shapes that the Game tab's files share. Nothing here runs.

/** @typedef {string | List | Keys} Value As it is typed in the file: even a number is text. */
/** @typedef {any[]} List Of values. JSDoc can't name a type within itself. */
/** @typedef {{[key: string]: Value | undefined}} Keys */
/** @typedef {"moves" | "checks"} Section A key that is edited as text. */
/** @typedef {Record<Section, string>} Texts */
/** @typedef {(string | number)[]} Trail The keys and indices that lead to a value. */

/**
 * A problem with its place in the game. A line without a file is one of a section's text.
 * @typedef {import("../types.js").Problem & {at: Trail}} Fault
 */

/**
 * @typedef {object} Verdict
 * @property {Fault[]} problems
 * @property {Partial<Record<Section, Value>>} parsed
 * @property {Section[]} unparsed
 * @property {Keys} inherited All the keys of the game that this one is like.
 * @property {Texts} inherited_texts
 * @property {string[]} moves
 * @property {[string, string, Record<string, string | null>][]} worked_out By part and entry.
 * @property {string} samples It differs whenever the samples may. Blank if there is no game.
 */

/**
 * @typedef {object} Forms
 * @property {Record<string, import("../types.js").Field[]>} tables
 * @property {Record<string, string>} help Of each top-level key.
 * @property {string[]} icons
 * @property {string[]} columns The names that tile sets have a use for already.
 */

/**
 * A tile set that goes by the game, and how many of its hexes have each name.
 * @typedef {object} User
 * @property {string} name
 * @property {[string, number][]} terrains
 * @property {[string, number][]} keys
 */

export {};
