// The account of the score: its parts, what changed in the turn, and what the next result needs.

import { withTime } from "./clock.js";
import { h, showSheet } from "./dom.js";
import { apportion, standingResult, wholeScore } from "./score.js";
import { capital, counted, resultFor, resultText, signed } from "./words.js";

/** @import { Field, Part, Position } from "./types.js" */

/**
 * @param {Element} parent
 * @param {Field} field
 * @param {{position: Position, account: Part[], before: number}} turn with the score before it
 * @param {number | null} side the reader's, or null for an onlooker
 */
export function showAccount(parent, field, { position, account, before }, side) {
  const score = wholeScore(position.score);
  const change = score - wholeScore(before);
  const points = apportion(
    account.map((part) => part.points),
    score,
  );
  const changes = apportion(
    account.map((part) => part.change),
    change,
  );
  /** @param {number} value */
  const cell = (value, nothing = "0") => {
    const gain = side === null ? 0 : value * (side ? -1 : 1);
    return h("td", { is: { good: gain > 0, bad: gain < 0 } }, value ? signed(value) : nothing);
  };
  const rows = account.map((part, index) => {
    const [name, note] = describe(field, position, part);
    return h(
      "tr",
      h("th", name, note && h("small", note)),
      cell(changes[index], ""),
      cell(points[index]),
    );
  });
  const result = standingResult(field, position.score, position.quit_on);
  const when = position.turn ? `After turn ${position.turn}` : "At the opening";
  showSheet(
    parent,
    "The score",
    h("p.kicker", withTime(field, when, position.turn)),
    h("p.lead", side === null ? resultText(field, result) : capital(resultFor(side, result))),
    h(
      "table.account",
      h("thead", h("tr", h("th"), h("td", "Last turn"), h("td", "Points"))),
      h("tbody", rows),
      h("tfoot", h("tr", h("th", `${field.sides[0]}: the score`), cell(change, ""), cell(score))),
    ),
    side === 1 &&
      h("p", h("small", "There is one score, the attacker's. You win by keeping it low.")),
    position.turn < field.turns && needs(field, position, account, side),
    h("footer", h("button.primary.closes", { autofocus: true }, "Close")),
  );
}

/**
 * @param {Field} field
 * @param {Position} position
 * @param {Part} part
 */
function describe({ objectives, sides }, { holders, turn }, { kind, number }) {
  if (kind === "objective") {
    const { name, terms, until } = objectives[number];
    const how = until !== null && turn >= until ? "Counted for" : "Held by";
    return [name, `${how} ${sides[holders[number]] ?? "nobody"}; ${terms}`];
  }
  const words = {
    losses: "men lost",
    wagons: "wagons lost",
    exits: "troops gone by an exit",
    quit: "quitting the field",
  };
  return [`${sides[number]}: ${words[kind]}`];
}

/**
 * @param {Field} field
 * @param {Position} position
 * @param {Part[]} account
 * @param {number | null} reader
 */
function needs(field, { score, quit_on: quitOn }, account, reader) {
  const result = standingResult(field, score, quitOn);
  /** @param {number} side */
  const next = (side) => {
    const better = result + (side ? -1 : 1);
    const level = field.victory[better - 1 + side] - side;
    if (better < 0 || better > 4 || standingResult(field, level, quitOn) !== better) return null;
    const gap = counted(Math.abs(level - wholeScore(score)), "point");
    const prizes = account
      .filter((part) => part.if_taken[side])
      .sort((a, b) => Math.abs(b.if_taken[side]) - Math.abs(a.if_taken[side]))
      .slice(0, 3)
      .map((part) => `${field.objectives[part.number].name} (${signed(part.if_taken[side])})`);
    const his = side === reader;
    const lead =
      reader === null || his
        ? `A ${resultFor(side, better)} for ${his ? "you" : field.sides[side]} needs ${gap} more`
        : `It slips to a ${resultFor(reader, better)} if the enemy gains ${gap}`;
    const taker = reader === null ? "That side" : his ? "You" : "He";
    return h(
      "li",
      h("b", lead),
      `, at a score of ${signed(level)}. `,
      prizes.length > 0 && `${taker} could take ${prizes.join(", ")}.`,
    );
  };
  return h("ul.needs", (reader === 1 ? [1, 0] : [0, 1]).map(next));
}
