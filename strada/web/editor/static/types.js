// What the server sends. `view.py` and `cli/lab_tools.py` build these.

/** @typedef {number[]} Hex A column and a row. */
/** @typedef {number[]} Point In the map's units. */
/** @typedef {(string | number)[]} Path Keys and indices from the top of the file. */
/** @typedef {{name: string, hex: Hex}} Named */
/** @typedef {{kind: string} & Record<string, unknown>} Edit */

/**
 * @typedef {object} Field The game's own description of a battlefield, with some more.
 * @property {string} name
 * @property {number} width
 * @property {number} height
 * @property {number} turns
 * @property {string[] | null} times
 * @property {string[]} sides
 * @property {number[]} victory
 * @property {(Named & {holder: number})[]} objectives
 * @property {Named[]} exits
 * @property {Named[]} places
 * @property {Named[]} named
 * @property {{name: string}[]} terrain_kinds
 * @property {{name: string, arm: string, shapes: string[], holds_ground: boolean}[]} types
 * @property {{name: string, likeness: string}[]} shapes
 * @property {number[][]} terrain
 * @property {number[][]} levels
 * @property {number[][]} water Each wet hexside: a column, a row and a direction.
 * @property {string[]} features
 * @property {string} map_key
 * @property {string} analysis_key
 */

/**
 * @typedef {object} Force
 * @property {number} force
 * @property {number} parent
 * @property {number} side
 * @property {number} level
 * @property {string} name
 * @property {Path} path
 * @property {boolean} [implicit]
 * @property {{posture: string, place: Hex | null}[]} [orders]
 */

/** @typedef {Force & {hex: Hex, men: number, guns: number, arrives: number}} Unit */
/** @typedef {{severity: string, text: string, line: number?, path: Path, hex: Hex?}} Problem */

/**
 * @typedef {object} View
 * @property {string} revision
 * @property {string} file
 * @property {string} path
 * @property {string?} undo
 * @property {string?} redo
 * @property {unknown} document The file's data as it is written, which may be anything.
 * @property {Problem[]} problems
 * @property {boolean} playable
 * @property {Field?} field
 * @property {(Force | Unit)[]} forces
 */

/**
 * @typedef {object} Analysis
 * @property {number[]} zones
 * @property {{hex: Hex, kind: string, reason: string}[]} locations
 * @property {Hex[][]} chokepoints
 * @property {{hexes: Hex[], reason: string}[]} positions
 * @property {Hex[][]} avenues
 */

/** @typedef {{kind: string, title: string, detail: string, subject: string?}} Finding */

/**
 * @typedef {object} Playtest
 * @property {string} revision
 * @property {number} games
 * @property {{mean: number}} attacker_win_rate
 * @property {{mean: number}} defender_win_rate
 * @property {{mean: number}} draw_rate
 * @property {Record<string, {mean: number}>} losses
 * @property {{name: string, side: string, exited: {mean: number}}[]} exits
 * @property {Finding[]} findings
 * @property {number} width
 * @property {number[]} fighting
 */

export {};
