// The time of day, in a battle that has a clock.

/** @typedef {{times: string[] | null}} Clock The time at which each number of turns has passed. */

/**
 * Such as "After turn 3 · 12:45".
 * @param {Clock} field
 * @param {string} words
 * @param {number} passed
 */
export function withTime({ times }, words, passed) {
  return times ? `${words} · ${times[passed]}` : words;
}

/**
 * Such as "Turn 3 · 12:30 to 12:45".
 * @param {Clock} field
 * @param {string} words
 * @param {number} first
 * @param {number} last
 */
export function withHours({ times }, words, first, last = first) {
  return times ? `${words} · ${times[first - 1]} to ${times[last]}` : words;
}
