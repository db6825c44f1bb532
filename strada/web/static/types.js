// A match's view and the game that shows it, as far as the checked modules read them.

/** @import { Field, Hex, Position } from "/viewer/types.js" */

/** @typedef {{time?: number, lost?: Hex, taken?: Hex, enemy_within?: number}} Until */

/**
 * Of a plan. The server adds `where` and `ends`, in words.
 * @typedef {object} Step
 * @property {string} posture
 * @property {Hex | null} at
 * @property {Until | null} until
 * @property {string} [where]
 * @property {string} [ends]
 */

/** @typedef {{shape: string | null, facing: string | null}} Drill */
/** @typedef {Drill & {posture: string, place: Hex, where: string, delay: number}} Order */

/**
 * One of the player's own side.
 * @typedef {object} Force
 * @property {number} force
 * @property {string} name
 * @property {number} side
 * @property {number} level
 * @property {number} men
 * @property {string} status
 * @property {number} arrives
 * @property {boolean} yours
 * @property {boolean} ordered
 * @property {Order | null} order
 * @property {Step[]} steps
 * @property {(Drill & {done: number}) | null} your_plan
 */

/**
 * @typedef {object} Reinforcement
 * @property {string} name
 * @property {number} men
 * @property {string} arrival
 * @property {number} earliest
 * @property {number | null} latest
 * @property {number} unit
 */

/**
 * @typedef {object} View
 * @property {number} revision
 * @property {number} turn
 * @property {number} side
 * @property {number | null} seat
 * @property {Position} position
 * @property {Reinforcement[]} reinforcements
 */

/**
 * @typedef {object} Game
 * @property {HTMLElement} element
 * @property {Field} field
 * @property {View} view
 * @property {number} selected
 * @property {{
 *   all: Force[],
 *   get(force: number | null): Force,
 *   within(force: number, formation: number | null): boolean,
 * }} roster
 * @property {(force: number, reveal: boolean) => void} select
 * @property {(what: string, body: () => object) => void} change
 * @property {() => void} togglePlan
 */

export {};
