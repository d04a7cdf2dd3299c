// The shapes of what Python sends. Nothing here runs: other files name these types in JSDoc.

/**
 * @typedef {object} Problem
 * @property {"error" | "warning" | "note"} level
 * @property {string} message
 * @property {string} [code]
 * @property {string | null} [file]
 * @property {number | null} [line]
 * @property {Hex[]} hexes
 * @property {string} [subject] The name of the card or tile that it is about.
 * @property {string[]} [columns] The headings of the columns that it is about.
 * @property {string} [unknown] A name that nothing has.
 * @property {string} [meant] The name that was likely meant in its place.
 * @property {[number, Hex, number][]} [moves] A remedy that moves pieces: index, place and turn.
 * @property {[number, Hex][]} [token_moves] A remedy that moves tokens: index and place.
 * @property {Hex[][]} [meetings] The sides and corners that it lies on, by the hexes round each.
 * @property {Fix[]} [fixes]
 * @property {Choice[]} [answers] With these it is a question.
 * @property {string | null} [asked_of] The file that keeps the answer, or a spreadsheet alone.
 * @property {string | null} [asked_kind] That file's kind, if it is one of printkit's own.
 * @property {number} [asked_part] In a project, the index of the part that it is put to.
 * @property {Value[]} [earlier] Answers that wait to be saved with this one's.
 */

/** @typedef {{name: string, value: string | boolean}} Value Of a setting. */

/**
 * @typedef {object} Choice One answer to a question.
 * @property {string} meaning
 * @property {Value[]} settings
 * @property {boolean} is_kept Whether a file keeps it.
 * @property {boolean} combines Whether it may be chosen along with others.
 */

/** @typedef {Value & {file: string, label: string}} Kept An answer that a file has been given. */

/**
 * A value for a setting. If it is for one part alone, it has the project's file and the part's index.
 * @typedef {Value & {label: string, project?: string, part?: number}} Fix
 */

/**
 * A status of 0 means that the editor has stopped.
 * @typedef {{ok: boolean, status: number, problems: Problem[]} & Record<string, any>} Answer
 */

/**
 * @typedef {object} ListedFile
 * @property {string} name
 * @property {string} kind
 * @property {boolean} built_in
 * @property {string[]} uses
 * @property {string[]} [replaces]
 * @property {string | null} follows The spreadsheet that its cards, tiles or hexes are in.
 */

/**
 * @typedef {object} Listing
 * @property {string} folder
 * @property {string} path
 * @property {string} stamp
 * @property {ListedFile[]} files
 */

/**
 * One key of a file, or one setting, as a form shows it.
 * @typedef {object} Field
 * @property {string} name
 * @property {string} label
 * @property {string} help
 * @property {string} control One of those in ui/fields.js, or else one of the form's own.
 * @property {[string, string][]} choices Each value with its label.
 * @property {string} usual The default, as it would be typed.
 * @property {string} blank What leaving it empty means, where `usual` doesn't say.
 * @property {boolean} [is_common]
 * @property {string} [kind] Of the file that it names, or the part of a game with what it names.
 * @property {boolean} [names_file]
 * @property {boolean} [takes_columns] Whether $name stands for a column in it.
 * @property {[number, number]} [range] Of a whole number.
 * @property {Field[]} [fields] Those of each of its entries.
 * @property {string} [other] An example of a value that may be typed in place of a choice.
 * @property {boolean} [inverted] Whether its tick stands for no.
 * @property {string} [hint] What to show under it.
 * @property {[string, string][]} [needs] It does nothing unless one of these settings has that
 *   value, or any value where that is blank.
 */

/** @typedef {{title: string, controls: Field[]}} FormSection */

/** @typedef {[number, number]} Hex Axial coordinates, q and r. */
/** @typedef {"pointed" | "flat"} Tops */
/** @typedef {[number, number]} Point In the grid's units, of which a hex is 100 across. */

/**
 * @typedef {object} Property
 * @property {string} name
 * @property {"number" | "flag" | "text"} type
 * @property {number} min
 * @property {number} max
 * @property {"nonzero" | "given" | "always"} shown
 * @property {boolean} is_stop Whether its badge is a disc that strands run into.
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {Tops} tops
 * @property {{name: string, colour: string}[]} terrains
 * @property {Property[]} properties
 * @property {string[]} features What a hex's sides may have.
 * @property {string[]} running Those of them that run from side to side, and so have strands.
 * @property {string[]} groups Of terrains.
 * @property {string[]} hex_keys Every key that a hex may have.
 * @property {Field[]} hex_form
 * @property {boolean} has_water
 * @property {boolean} has_palettes
 * @property {Hex[]} first_hexes The shape that a new tile starts with.
 * @property {string[]} modes
 * @property {string} usual_move
 * @property {string[]} units With none, any name will do.
 * @property {number[]} players How many a map can be generated for.
 * @property {boolean} needs_players If not, the number of tiles can be chosen instead.
 * @property {string[]} names The players' usual names.
 * @property {[string, string][]} flags Each key that a player may set, with its wording.
 */

/**
 * A hex as its file has it. Each property and side feature is a further key. A split
 * hex has the sides of each of its terrains, the main one first.
 * @typedef {{at: Hex, terrain: string | Record<string, unknown>} & Record<string, any>} TileHex
 */

/** @typedef {{name?: string, hexes: TileHex[]} & Record<string, any>} Tile */
/** @typedef {{kind: "tiles", tiles?: Tile[]} & Record<string, any>} TileSet */

/**
 * What a tile set has from other files.
 * @typedef {object} Basis
 * @property {Game} game
 * @property {string | null} game_file Or a built-in's name. None for a game written within a set.
 * @property {boolean} has_order Whether its game's tiles have an order hexagon.
 * @property {Tile[]} included
 * @property {string} hex_size Used if the set gives none, as is `water`.
 * @property {number} water
 */

export {};
