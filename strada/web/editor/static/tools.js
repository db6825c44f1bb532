// What dragging on the map does: brushes, roads, lines along hexsides, and moving troops.

import { svg } from "/viewer/dom.js";
import {
  areaPath,
  centre as centreOfPair,
  distance,
  HEX,
  hexAt,
  middle,
  pathOf,
  same,
  span,
} from "/viewer/hexes.js";

/** @import {Field, Hex, Point} from "./types.js" */

/**
 * @typedef {object} Stroke From the pointer's press to its release.
 * @property {(point: Point) => void} extend
 * @property {() => unknown} preview
 * @property {() => unknown} finish The preview stays until what this gives has settled.
 */

/** @typedef {{name: string, hint: string, begin: (point: Point, field: Field) => Stroke}} Tool */
/** @typedef {[Hex, number]} Side A hex and a direction. */

const SIDE = HEX / Math.sqrt(3);
const TURNS = [0, 1, 2, 3, 4, 5];

/** The board's own, for lists whose length the type checker does not know. */
export const centre = /** @type {(hex: Hex) => Point} */ (centreOfPair);

/**
 * @param {Field} field
 * @param {Hex} hex
 */
export const isOnMap = ({ width, height }, [column, row]) =>
  column >= 0 && row >= 0 && column < width && row < height;

/**
 * @param {Point} point
 * @param {number} sixths Of a turn, clockwise from north.
 * @param {number} length
 */
function towards([x, y], sixths, length) {
  const angle = (sixths * Math.PI) / 3;
  return [x + length * Math.sin(angle), y - length * Math.cos(angle)];
}

/**
 * @template T
 * @param {T[]} items
 * @param {(item: T) => number} measure
 */
const least = (items, measure) => items.reduce((a, b) => (measure(b) < measure(a) ? b : a));

/** @param {Side} side */
const middleOf = ([hex, direction]) => towards(centre(hex), direction, HEX / 2);

/** @param {Side} side */
const endsOf = ([hex, direction]) =>
  [-0.5, 0.5].map((half) => towards(centre(hex), direction + half, SIDE));

/**
 * @param {Point} point
 * @returns {Side}
 */
function nearestSide(point) {
  const hex = hexAt(point);
  return [hex, least(TURNS, (direction) => span(middleOf([hex, direction]), point))];
}

/**
 * @param {Field} field
 * @param {Point} start
 * @param {number} radius In hexes round the pointer.
 * @param {(hexes: Hex[]) => unknown} done
 * @returns {Stroke}
 */
export function brush(field, start, radius, done) {
  /** @type {Map<string, Hex>} */
  const hexes = new Map();
  const extend = (/** @type {Point} */ point) => {
    const under = hexAt(point);
    for (let column = under[0] - radius; column <= under[0] + radius; column++) {
      for (let row = under[1] - radius; row <= under[1] + radius; row++) {
        const hex = [column, row];
        if (isOnMap(field, hex) && distance(hex, under) <= radius) hexes.set(String(hex), hex);
      }
    }
  };
  extend(start);
  return {
    extend,
    preview: () => svg("path.stroke-area", { d: areaPath([...hexes.values()]) }),
    finish: () => done([...hexes.values()]),
  };
}

/**
 * Hexes one after another. A corner that the pointer only clips is left out, unless all count.
 * @param {Field} field
 * @param {Point} start
 * @param {boolean} keepAll
 * @param {(hexes: Hex[]) => unknown} done
 * @returns {Stroke}
 */
export function chain(field, start, keepAll, done) {
  const hexes = [hexAt(start)];
  return {
    extend(point) {
      const hex = hexAt(point);
      if (!isOnMap(field, hex) || same(hex, hexes.at(-1))) return;
      if (!keepAll && hexes.length > 1 && distance(hex, hexes.at(-2)) <= 1) hexes.pop();
      if (!same(hex, hexes.at(-1))) hexes.push(hex);
    },
    preview: () => svg("path.stroke-line", { d: pathOf([hexes[0], ...hexes].map(centre)) }),
    finish: () => done(hexes),
  };
}

/**
 * Beyond the map's edge for a point in a hex on its rim, and otherwise the point itself.
 * @param {Field} field
 * @param {Point} point
 */
function pastTheEdge({ width, height }, point) {
  const [column, row] = hexAt(point);
  const out = (/** @type {number} */ at, /** @type {number} */ size) =>
    HEX * (Number(at === size - 1) - Number(at === 0));
  return [point[0] + out(column, width), point[1] + out(row, height)];
}

/**
 * From corner to corner, so that the line has no gaps. A click takes the nearest hexside.
 * A line that ends on the rim reaches the edge, so that nobody walks round a river.
 * @param {Field} field
 * @param {Point} start
 * @param {(sides: Side[]) => unknown} done
 * @returns {Stroke}
 */
export function alongHexsides(field, start, done) {
  const origin = pastTheEdge(field, start);
  const corners = [least(endsOf(nearestSide(origin)), (corner) => span(corner, origin))];
  let [end, hasLeft] = [start, false];
  const walkTo = (/** @type {Point} */ point) => {
    const last = corners[corners.length - 1];
    const ahead = TURNS.map((turn) => towards(last, turn + 0.5, SIDE));
    const onward = ahead.filter((each) => span(each, centre(hexAt(each))) > SIDE / 2);
    const next = least(onward, (corner) => span(corner, point));
    if (span(next, point) >= span(last, point) - 1) return;
    if (corners.length > 1 && span(next, corners.at(-2)) < 1) corners.pop();
    else corners.push(next);
    walkTo(point);
  };
  const sides = () => {
    const middles = corners.slice(1).map((corner, before) => middle([corner, corners[before]]));
    return (hasLeft ? middles : [start]).map(nearestSide).filter(([hex]) => isOnMap(field, hex));
  };
  return {
    extend(point) {
      hasLeft ||= span(point, start) > SIDE / 2;
      end = point;
      walkTo(point);
    },
    preview: () => svg("path.stroke-line", { d: sides().map(endsOf).map(pathOf).join("") }),
    finish() {
      walkTo(pastTheEdge(field, end));
      return done(sides());
    },
  };
}

/**
 * The nearest hexside, or a wet one that is nearly as near.
 * @param {Field} field
 * @param {Point} point
 * @param {(sides: Side[]) => unknown} done
 * @returns {Stroke}
 */
export function onWater(field, point, done) {
  const away = (/** @type {Side} */ side) => span(middleOf(side), point);
  const wet = field.water.map(([c, r, direction]) => /** @type {Side} */ ([[c, r], direction]));
  const near = wet.filter((side) => away(side) < HEX);
  const side = near.length ? least(near, away) : nearestSide(point);
  return {
    extend() {},
    preview: () => svg("path.stroke-line", { d: pathOf(endsOf(side)) }),
    finish: () => done([side]),
  };
}

/**
 * The hex where the pointer is released, and whether it was dragged there.
 * @param {Field} field
 * @param {Point} start
 * @param {(hex: Hex, dragged: boolean) => unknown} done
 * @returns {Stroke}
 */
export function toHex(field, start, done) {
  let end = start;
  return {
    extend(point) {
      end = point;
    },
    preview: () => [
      svg("path.stroke-area", { d: areaPath([hexAt(end)]) }),
      svg("path.stroke-line.thin", { d: pathOf([start, end]) }),
    ],
    finish: () => isOnMap(field, hexAt(end)) && done(hexAt(end), span(start, end) > HEX / 2),
  };
}
