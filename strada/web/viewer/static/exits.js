// The hexes by which a side may leave the map.

import { h, svg } from "./dom.js";
import { areaPath, centre, same } from "./hexes.js";

/** @typedef {{name: string, hex: [number, number], side: number, terms: string}} Exit */
/** @typedef {{width: number, height: number, exits: Exit[]}} Field */

const ARROW = "M0-38L30-2H12V32H-12V-2H-30Z";

/**
 * Each has an arrow towards the nearest edge.
 * @param {Field} field
 */
export function exitHexes({ width, height, exits }) {
  return exits.map(({ hex, side }) => {
    const [column, row] = hex;
    const gaps = [row, width - 1 - column, height - 1 - row, column];
    const degrees = 90 * gaps.indexOf(Math.min(...gaps));
    return svg(
      `g.exit.side${side}`,
      svg("path", { d: areaPath([hex]) }),
      svg("path.way", { d: ARROW, transform: `translate(${centre(hex)}) rotate(${degrees})` }),
    );
  });
}

/**
 * For the card of a hex.
 * @param {Field} field
 * @param {number[]} hex
 */
export function exitNotes({ exits }, hex) {
  return exits
    .filter((exit) => same(exit.hex, hex))
    .map(({ terms }) => h("p.gold", `This is ${terms}. Troops ordered here leave for good.`));
}
