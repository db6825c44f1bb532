// The game's terms and figures, as a player reads them.

import { sum } from "./dom.js";

export const POSTURES = {
  extreme_attack: "Go there the fastest way, assault at any odds, and commit the reserve.",
  attack: "Advance in order, fire first, assault at fair odds, and keep a reserve.",
  wait: "Stand there out of contact, to rest, rally and resupply.",
  defend: "Take the best ground around it, counter-attack, and give way if outmatched.",
  extreme_defend: "Hold it at any cost.",
};
export const LEVELS = ["army", "corps", "division", "brigade", "unit"];

const RESULTS = ["major defeat", "minor defeat", "draw", "minor victory", "major victory"];
const FILLER = /^(brigade|division|corps|of|the|de|von)$/i;
const BREADTHS = [
  [/[fijlrtI.' /-]/, 0.3],
  [/[mwMW]/, 0.8],
  [/[^\0-\u2e7f]/u, 1], // East Asian scripts
];

export const spoken = (term) => term.replaceAll("_", " ");
export const capital = (term) => spoken(term).replace(/^./, (letter) => letter.toUpperCase());
export const figure = (number) =>
  (Math.round(number) || 0).toLocaleString("en-US").replace("-", "−");
export const signed = (number) => (number >= 0.5 ? "+" : "") + figure(number);
export const percent = (share) => `${Math.round(100 * share)}%`;
export const counted = (count, one, many = `${one}s`) =>
  `${figure(count)} ${count === 1 ? one : many}`;
export const thousands = (men) =>
  men < 1000 ? `${men}` : `${(men / 1000).toFixed(men < 9950 ? 1 : 0)}k`;
export const troops = ({ men, guns }) =>
  counted(men, "man", "men") + (guns ? `, ${counted(guns, "gun")}` : "");

/** From 0, the attacker's major defeat, to 4, his major victory. */
export const resultOf = (field, score) => field.victory.filter((level) => score >= level).length;
export const resultFor = (side, result) => RESULTS[side ? 4 - result : result];

export function resultText(field, result) {
  const winner = result > 2 ? 0 : 1;
  return result === 2 ? "Draw" : `${field.sides[winner]}: ${resultFor(winner, result)}`;
}

/** Such as "Attack west of Utitsa", or "Defend Utitsa". */
export function orderText({ posture, where, shape }) {
  const place = posture === "wait" ? where : where.replace(/^at /, "");
  return `${capital(posture)} ${place}${shape ? ` (${spoken(shape)})` : ""}`;
}

/** To follow "arrives". Only a player's own forces come with their `arrival` in words. */
export function arrivalText(field, { arrives, arrival, uncertain }) {
  if (arrival && (uncertain || field.times)) return arrival;
  const when = field.times?.[arrives] ? `at ${field.times[arrives]}` : `after turn ${arrives}`;
  return uncertain ? `${when} at the earliest` : when;
}

/** Roughly how wide a text is, in ems. */
export const breadthOf = (text) =>
  sum([...text], (letter) => BREADTHS.find(([letters]) => letters.test(letter))?.[1] ?? 0.54);

/** Such as "Buxhoev.", "G. Artillery" or "III Cavalry". */
export function abbreviated(name, ems) {
  const kept = name.split(/\s+/).filter((word) => word && !FILLER.test(word));
  const words = kept.length ? kept : [name];
  if (breadthOf(words.join(" ")) <= ems) return words.join(" ");
  const numeral = words[0].match(/^(\d+|[IVX]+$)/)?.[0].slice(0, 4);
  const lead = words.length > 1 ? `${numeral ?? `${[...words[0]][0]}.`} ` : "";
  const last = [...words.at(-1)];
  if (breadthOf(lead + words.at(-1)) <= ems) return lead + words.at(-1);
  const cut = (letters) => `${lead}${last.slice(0, letters).join("")}.`;
  let letters = 1;
  while (breadthOf(cut(letters + 1)) <= ems) letters++;
  return cut(letters);
}
