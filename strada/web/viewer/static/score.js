// The score in whole points, such that its figure, its parts and its result all agree.

import { resultOf } from "./words.js";

/**
 * Rounded down, since a result begins at a whole number.
 * @param {number} score
 */
export const wholeScore = (score) => Math.floor(score);

/**
 * Whole numbers that add up to `total`. The parts with the largest fractions are rounded up.
 * @param {number[]} parts
 * @param {number} total
 */
export function apportion(parts, total) {
  const whole = parts.map((part) => Math.floor(part + 1e-5));
  const short = total - whole.reduce((a, b) => a + b, 0);
  const ranked = [...parts.keys()].sort((a, b) => parts[b] - whole[b] - (parts[a] - whole[a]));
  for (const index of ranked.slice(0, Math.abs(short))) whole[index] += Math.sign(short);
  return whole;
}

/**
 * The attacker's, from 0 to 4. An army that has quit the field has lost, whatever the score.
 * @param {{victory: number[]}} field
 * @param {number} score
 * @param {number[]} quitOn
 */
export function standingResult(field, score, quitOn) {
  return Math.min(Math.max(resultOf(field, score), quitOn[1] ? 3 : 0), quitOn[0] ? 1 : 4);
}
