// The JSON that the server sends, as far as the checked modules read it.

/** @typedef {[number, number]} Hex */

/**
 * @typedef {object} Field
 * @property {number} turns
 * @property {string[]} sides
 * @property {number[]} victory
 * @property {string[] | null} times
 * @property {{quits: number}} will
 * @property {{name: string, hex: Hex, terms: string, until: number | null}[]} objectives
 */

/**
 * @typedef {object} Position
 * @property {number} turn
 * @property {number} score
 * @property {number[]} holders
 * @property {number[]} quit_on
 * @property {{force: number, hex: Hex}[]} units
 * @property {Formation[]} formations
 */

/**
 * @typedef {object} Formation
 * @property {number} force
 * @property {string} name
 * @property {number} side
 * @property {number} parent
 * @property {number} level
 * @property {Hex} hex
 * @property {number} men
 * @property {string | null} spirit
 * @property {number | null} will
 */

/**
 * Of the score.
 * @typedef {object} Part
 * @property {"objective" | "losses" | "wagons" | "exits" | "quit"} kind
 * @property {number} number
 * @property {number} points
 * @property {number} change
 * @property {number[]} if_taken
 */

/** @typedef {{turn: number, kind: string, text: string, side: number, hex: Hex}} TurningPoint */

export {};
