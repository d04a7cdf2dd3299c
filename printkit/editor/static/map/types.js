// The shapes of a map, and of what Python says about it. Nothing here runs.

/** @import { FormSection, Game, Hex, Point, Problem } from "../types.js" */
/** @import { Force, Player, Stand, TokenKind } from "../scenario/types.js" */

/** @typedef {{name: string, at: Hex, turn?: number}} LaidTile */
/** @typedef {{at: Hex} & Record<string, any>} LaidToken Its property is one further key. */

/**
 * @typedef {object} MapKeys A map as its file has it.
 * @property {"map"} kind
 * @property {string} tileset
 * @property {string} [name]
 * @property {boolean} [ordered]
 * @property {boolean} [setup]
 * @property {LaidTile[]} [tiles]
 * @property {Hex[]} [water]
 * @property {LaidToken[]} [tokens]
 * @property {Player[]} [players]
 * @property {Force[]} [forces]
 */

/**
 * @typedef {object} Kind A tile of the set, or its water.
 * @property {string} name
 * @property {number} count
 * @property {string} expansion
 * @property {Hex[][]} poses Its hexes at each turn.
 * @property {string} art
 * @property {string} outline
 * @property {{x: number, y: number, width: number, height: number}} box
 */

/** @typedef {{game: Game, water: Kind, tiles: Kind[], tokens: TokenKind[]}} TraySet */

/** @typedef {{kind: TokenKind, index: number, at: Hex, centre: Point, size: number}} Token */
/** @typedef {{kind: TokenKind, index: number, at: Hex | null}} HeldToken `at` is what it is over. */

/**
 * @typedef {object} Piece A kind at a place.
 * @property {Kind} kind
 * @property {Hex} at
 * @property {number} turn
 * @property {boolean} water
 * @property {number} index In the map's list of tiles or of water. Fresh from the tray it is -1.
 */

/**
 * `grip` is the number of the hex by which it is held, and `copy` whose home it shows. A piece from
 * the tray is not `over` the grid at first.
 * @typedef {Piece & {grip: number, copy: number, over: boolean}} Held
 */

/** @typedef {[Hex, Hex]} Link The two hexes of a connection. */
/** @typedef {[Hex, Hex, string]} Mismatch A side's two hexes, and what only one of them has. */

/**
 * @typedef {object} Placements For each turn of the held tile, by the place of its [0, 0].
 * @property {Record<string, Link[] | undefined>[]} turns
 * @property {Record<string, Mismatch[] | undefined>[]} mismatches
 */

/** @typedef {{level: string, words: string}} Fault A problem that laying a piece would cause. */

/**
 * @typedef {object} Verdict Only `problems` is there for a map that can't be checked.
 * @property {boolean} ok Whether it could be.
 * @property {Problem[]} problems
 * @property {boolean} [legal]
 * @property {Record<string, number>} [scores]
 * @property {number | null} [spread]
 * @property {Link[]} [connections]
 * @property {string | null} [share_code]
 * @property {[number, number] | null} [table]
 * @property {string[]} [colours]
 * @property {Record<string, number | undefined>} [homes] By a tile's place, the copy that it is.
 * @property {[string, number][]} [two_sided] How many are left of each tile that shares its pieces.
 * @property {Stand[]} [stands]
 * @property {Hex[]} [badged] The hexes that have a badge printed in the middle.
 * @property {number[]} [bad_tokens] Those that can't lie where they do, by their indexes.
 * @property {number[]} [order] The tiles, each after one that it connects to.
 * @property {Record<string, string | undefined>} [hexes] What each is called.
 */

/**
 * @typedef {object} Offer What can be made of a tile set.
 * @property {FormSection[]} sections The settings of generating.
 * @property {number[]} deals The numbers of players that it can be dealt to.
 */

/**
 * @typedef {object} Deal
 * @property {string[][]} hands By seat.
 * @property {string[]} pile
 * @property {number} waitsAt How many tiles were down when a base was last kept for a later one.
 * @property {number} passes How many turns have laid no water.
 */

/**
 * @typedef {object} Turn
 * @property {"tile" | "base" | "water" | "done"} step
 * @property {number} seat
 * @property {Hex[]} hexes Where the base or the water may go.
 * @property {boolean} may_wait
 * @property {boolean} stuck
 * @property {string | null} spare
 * @property {string[][]} hands What each player still holds.
 */

/**
 * @typedef {object} Outcome What the generator said of a map that it made.
 * @property {MapKeys} about
 * @property {string} seed
 * @property {string[]} summary
 * @property {Problem[]} problems
 * @property {string[]} [changes] Only after rebalancing, as is `changed`.
 * @property {number[]} [changed] The tiles that lie otherwise now.
 */

/** @typedef {"Tiles" | "Water" | "Base" | "Forces" | "Reach"} Tool */

export {};
