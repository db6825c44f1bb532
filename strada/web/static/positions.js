// The overlay of defensive positions and covered avenues of approach.

import { h, svg } from "/viewer/dom.js";
import { centre, degrees, HEX, pathOf, same } from "/viewer/hexes.js";
import { capital, percent } from "/viewer/words.js";

/** @import { Hex } from "/viewer/types.js" */

/**
 * @typedef {object} Ground
 * @property {{hexes: Hex[], facing: string, merit: number, reason: string, all_round: boolean}[]} positions
 * @property {{hexes: Hex[], objective: Hex, concealment: number}[]} avenues
 * @property {{name: string, hex: Hex}[]} objectives
 */

/**
 * A position has teeth towards the enemy, or a ring if it is held all round.
 * @param {Ground} field
 */
export function positionsOverlay({ positions, avenues }) {
  /** @param {Ground["positions"][number]} position */
  const position = ({ hexes, facing, all_round: allRound }) =>
    svg(
      "g.position",
      !allRound && svg("path", { d: pathOf(hexes.map(centre)) }),
      hexes.map(centre).map(([cx, cy]) =>
        allRound
          ? svg("circle", { cx, cy, r: 0.42 * HEX })
          : svg("path.tooth", {
              d: "M-20 0L0-44L20 0Z",
              transform: `translate(${cx} ${cy}) rotate(${degrees(facing)})`,
            }),
      ),
    );
  /** @param {Ground["avenues"][number]} avenue */
  const avenue = ({ hexes }) => {
    const [cx, cy] = centre(hexes[hexes.length - 1]);
    const way = svg("path", { d: pathOf(hexes.map(centre)) });
    return svg("g.avenue", way, svg("circle", { cx, cy, r: 0.2 * HEX }));
  };
  return svg("g.region.positions", avenues.map(avenue), positions.map(position));
}

/**
 * Why a hex lies on a position or an avenue.
 * @param {Ground} field
 * @param {Hex} hex
 */
export function positionsCard({ positions, avenues, objectives }, hex) {
  /** @param {{hexes: Hex[]}} each */
  const isHere = ({ hexes }) => hexes.some((at) => same(at, hex));
  const [position, avenue] = [positions.find(isHere), avenues.find(isHere)];
  const goal = objectives.find((objective) => same(objective.hex, avenue?.objective));
  return [
    position && h("section", h("b", "A defensive position"), h("small", capital(position.reason))),
    avenue &&
      h(
        "section",
        h("b", `A covered avenue to ${goal?.name ?? "an objective"}`),
        h("small", `${percent(avenue.concealment)} of it is hidden from there.`),
      ),
  ];
}
