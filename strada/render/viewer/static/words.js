// The game's terms and figures, as a player reads them.

export const POSTURES = {
  extreme_attack: "Go there the fastest way, assault at any odds, and commit the reserve.",
  attack: "Advance in order, fire first, assault at fair odds, and keep a reserve.",
  wait: "Stand there out of contact, to rest, rally and resupply.",
  defend: "Take the best ground around it, counter-attack, and give way if outmatched.",
  extreme_defend: "Hold it at any cost.",
};
export const LEVELS = ["army", "corps", "division", "brigade", "unit"];
export const RESULTS = ["major defeat", "minor defeat", "draw", "minor victory", "major victory"];

const FILLER = /^(brigade|division|corps|of|the|de|von)$/i;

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
  return `${capital(posture)} ${place}${shape ? ` (${shape})` : ""}`;
}

export function abbreviated(name, letters) {
  const kept = name.split(/\s+/).filter((word) => word && !FILLER.test(word));
  const words = (kept.length ? kept : [name]).map((word) => [...word]);
  const whole = words.map((word) => word.join("")).join(" ");
  if ([...whole].length <= letters) return whole;
  if (words.length === 1) return words[0].slice(0, letters).join("");
  const lead =
    words[0]
      .join("")
      .match(/^(\d+|[IVX]+$)/)?.[0]
      .slice(0, 3) ?? words[0][0];
  return `${lead}.${words
    .at(-1)
    .slice(0, letters - 1 - lead.length)
    .join("")}`;
}
