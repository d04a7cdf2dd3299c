// The shapes of a deck, and of what Python makes of one. Nothing here runs.

/** @import { Problem } from "../types.js" */

/** @typedef {Record<string, string>} Row One card's cells, by heading. */

/**
 * A deck file's keys, as typed. `cards` is a list of rows, or the spreadsheet that has them.
 * @typedef {{kind: string, cards?: string | Row[]} & Record<string, any>} Deck
 */

/**
 * @typedef {object} Column
 * @property {string} heading
 * @property {string} became Its role, or its name in the template. Blank if it isn't printed.
 * @property {string} use What the page calls that. A counter has uses of its own, such as its side.
 * @property {string} chosen The same, if the user has said so.
 * @property {string} role What it is, or while it is blank would be. Blank if that is not known.
 * @property {string[]} names All that the templates call it.
 * @property {boolean} is_hidden
 * @property {boolean} is_translation Whether it prints in place of another column.
 * @property {boolean} is_blank
 * @property {string} why It is left out, if it is.
 * @property {boolean} has_pictures
 */

/**
 * @typedef {object} Table The deck's own list, a spreadsheet, or one tab of a workbook.
 * @property {string} name
 * @property {Column[]} columns
 * @property {string[][]} rows Only of a spreadsheet.
 * @property {number[]} numbers Each row's, as the spreadsheet shows it.
 * @property {string[]} roles What a column can be made.
 * @property {boolean} is_auto
 * @property {string | null} picture The heading for a card's picture.
 * @property {[number, string][]} pictures By row, those of a deck's own cards.
 */

/**
 * @typedef {object} Card
 * @property {number} table
 * @property {number} row
 * @property {string} name
 * @property {number} count
 * @property {string} version It differs whenever the card's picture would.
 */

/** @typedef {Problem & {card?: number | null, doubts_reading?: boolean}} CardProblem */
/** @typedef {{problems: CardProblem[], marks: Record<number, CardProblem[] | undefined>}} Findings */
/** @typedef {{heading: string, likely: string, choices: string[]}} Lost Perhaps only renamed. */
/** @typedef {{title: string, summary: string, bars: [string, number][]}} Chart */
/** @typedef {{picture: string, problems: CardProblem[]}} Art */

/**
 * @typedef {object} Reading
 * @property {string} draft What to call this reading in further questions.
 * @property {boolean} is_last_good Whether the cards are from before their spreadsheet broke.
 * @property {Lost[]} lost
 * @property {[number, number] | null} size Null if no cards could be made.
 * @property {string} noun What one of its pieces is called.
 * @property {Table[]} tables
 * @property {{name: string, is_on: boolean}[]} tabs
 * @property {Card[]} cards
 * @property {{summary: string, charts: Chart[]} | null} stats
 * @property {import("../types.js").Kept[]} answers
 */

/** @typedef {{row: number, column: number}} Cell */

export {};
