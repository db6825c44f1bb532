// What the editor draws over the map: errors, the terrain analysis, plans and a playtest's findings.

import { svg } from "/viewer/dom.js";
import { allHexes, areaPath, borderPath, hexAt, pathOf } from "/viewer/hexes.js";
import { postOf } from "/viewer/troops.js";
import { isWithin, samePath } from "./paths.js";
import { centre } from "./tools.js";

/** @import {Analysis, Field, Finding, Force, Hex, Path, Playtest, Unit, View} from "./types.js" */

const SHADES = 5;
const FAINTEST = 0.02; // of the hex with the most fighting

/** @param {View} view */
export const unitsOf = (view) => view.forces.filter((force) => "hex" in force);

/**
 * @param {View} view
 * @param {Path} path
 */
export const unitsUnder = (view, path) => unitsOf(view).filter((unit) => isWithin(unit.path, path));

/**
 * @param {string} kind
 * @param {string} sign
 * @param {Hex} hex
 * @param {number} pixel
 */
function pin(kind, sign, hex, pixel) {
  return svg(
    `g.pin.${kind}`,
    svg("path", { d: areaPath([hex]) }),
    svg(
      "g",
      { transform: `translate(${centre(hex)}) scale(${pixel}) translate(-16 -20)` },
      svg("circle", { r: 10 }),
      svg("text", { y: 5 }, sign),
    ),
  );
}

/**
 * @param {View} view
 * @param {number} pixel
 */
export const problemPins = (view, pixel) =>
  view.problems.map(({ severity, hex }) => hex && pin(severity, "!", hex, pixel));

/**
 * The objective, exit or troops that it is about.
 * @param {View} view
 * @param {Finding} finding
 * @returns {Hex | undefined}
 */
export function placeOf(view, { kind, subject, title }) {
  const { objectives = [], exits = [], sides = [] } = view.field ?? {};
  const stakes = { uncontested_objective: objectives, unused_exit: exits }[kind];
  if (stakes) return stakes.find((each) => each.name === subject)?.hex;
  // Both sides may have a formation of one name, so the title adds the side's.
  const isMeant = (/** @type {Force} */ { name, side }) =>
    name === subject && title.includes(`${name} (${sides[side]})`);
  const force = view.forces.find(isMeant);
  const units = force ? unitsUnder(view, force.path) : [];
  return units.length ? hexAt(postOf(units)) : undefined;
}

/**
 * @param {View} view
 * @param {Playtest} playtest
 * @param {number} pixel
 */
export const findingPins = (view, playtest, pixel) =>
  playtest.findings.map((finding, index) => {
    const hex = placeOf(view, finding);
    return hex && pin("finding", String(index + 1), hex, pixel);
  });

/** @param {Playtest} playtest */
export function fightingShades({ fighting, width }) {
  const most = fighting.reduce((a, b) => Math.max(a, b), 0);
  const numbers = [...fighting.keys()].filter((number) => fighting[number] > FAINTEST * most);
  const shades = Map.groupBy(numbers, (n) => Math.ceil(SHADES * Math.sqrt(fighting[n] / most)));
  return [...shades].map(([shade, own]) =>
    svg("path.fighting", {
      d: areaPath(own.map((number) => [number % width, Math.floor(number / width)])),
      opacity: (0.8 * shade) / SHADES,
    }),
  );
}

/**
 * @param {Field} field
 * @param {Analysis} analysis
 */
export function analysisMarks(field, { zones, chokepoints, positions, avenues, locations }) {
  const byZone = Map.groupBy(allHexes(field), (_, number) => zones[number] ?? -1);
  byZone.delete(-1);
  const line = (/** @type {Hex[]} */ hexes) => pathOf([hexes[0], ...hexes].map(centre));
  return svg(
    "g.analysis",
    svg("path.zone", { d: [...byZone.values()].map(borderPath).join("") }),
    svg("path.chokepoint", { d: areaPath(chokepoints.flat()) }),
    svg("path.avenue", { d: avenues.map(line).join("") }),
    svg("path.position", { d: positions.map(({ hexes }) => line(hexes)).join("") }),
    locations.map(({ hex }) =>
      svg("path.location", { d: "M0-34L34 0L0 34L-34 0Z", transform: `translate(${centre(hex)})` }),
    ),
  );
}

/**
 * One for each group that enters at the same hex and time.
 * @param {View} view
 * @param {number} pixel
 */
export function arrivalLabels(view, pixel) {
  const late = unitsOf(view).filter((unit) => unit.arrives);
  return [...Map.groupBy(late, (unit) => String(unit.hex)).values()].map((units) => {
    const turn = Math.min(...units.map((unit) => unit.arrives));
    return svg(
      "text.arrival",
      { transform: `translate(${centre(units[0].hex)}) scale(${pixel})`, y: 34 },
      view.field?.times?.[turn] ?? `turn ${turn + 1}`,
    );
  });
}

/**
 * Each step of a plan leads on from the last. The selected formation's are drawn boldly.
 * @param {View} view
 * @param {Path?} selected
 */
export function planArrows(view, selected) {
  return view.forces.flatMap(({ orders = [], path, level, side }) => {
    const units = orders.length ? unitsUnder(view, path) : [];
    if (!units.length) return [];
    let post = postOf(units);
    return orders.map(({ posture, place }) => {
      const [from, order] = [post, { posture, place: place ?? hexAt(post) }];
      post = centre(order.place);
      return {
        from,
        order,
        level,
        side,
        kind: samePath(path, selected) ? "firm" : "plan",
      };
    });
  });
}
