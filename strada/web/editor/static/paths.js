// Reading the file's data, which a person may have written in any shape.

/** @import {Path} from "./types.js" */

export const SIDES = ["attacker", "defender"];
/** The keys under which a formation holds others, by their level. */
export const ECHELONS = ["army", "corps", "divisions", "brigades", "units"];

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
export const isMapping = (value) => value?.constructor === Object;

/**
 * @param {unknown} data
 * @param {Path} path
 * @returns {unknown}
 */
export function valueAt(data, path) {
  const child = (/** @type {any} */ holder, /** @type {string | number} */ step) =>
    holder && typeof holder === "object" && Object.hasOwn(holder, step) ? holder[step] : undefined;
  return path.reduce(child, data);
}

/**
 * The path of each item of a list.
 * @param {unknown} data
 * @param {Path} path
 */
export function itemsAt(data, path) {
  const list = valueAt(data, path);
  return Array.isArray(list) ? list.map((_, index) => [...path, index]) : [];
}

/** @param {unknown} value */
export function textOf(value) {
  return Array.isArray(value) ? value.join(", ") : isMapping(value) ? "" : String(value ?? "");
}

/**
 * As the schema spells it.
 * @param {string} word
 */
export const keyword = (word) => word.toLowerCase().replaceAll(/[ -]/g, "_");

/**
 * @param {Path} path
 * @param {Path} start
 */
export const isWithin = (path, start) => start.every((step, depth) => path[depth] === step);

/**
 * @param {Path} one
 * @param {Path?} other
 */
export const samePath = (one, other) => String(one) === String(other);

/**
 * From 0 for an army to 4 for a unit.
 * @param {Path} path
 */
export const levelOf = (path) => Math.max(ECHELONS.indexOf(String(path.at(-2))), 0);
