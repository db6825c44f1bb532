// After the battle: the result, the losses, the course of the score, and the player's own part.

import { withTime } from "./clock.js";
import { h, showSheet, sum } from "./dom.js";
import { scoreGraph } from "./gauges.js";
import { apportion, wholeScore } from "./score.js";
import { armOf } from "./traits.js";
import { capital, counted, figure, percent, resultFor, resultText, signed } from "./words.js";

const PARTS = {
  inflicted: "inflicted",
  suffered: "suffered",
  objectives: "of objectives",
  wagons: "of wagons",
  exits: "by exits",
  quit: "for the field",
};

/** `extras` are the turning points, and the paragraphs and buttons that only the game has. */
export function showVerdict(parent, review, roster, extras = {}) {
  const { battlefield: field, command, result, turns } = review;
  const scores = turns.map((turn) => turn.position.score);
  const quit = (turn, side) =>
    turn > 0 && h("p.lead", `${withTime(field, `The army of ${field.sides[side]} quit the field after turn ${turn}`, turn)}.`);
  const holding = (name, side) => {
    const held = field.objectives
      .filter((_, number) => turns.at(-1).position.holders[number] === side)
      .map((objective) => objective.name);
    return (
      held.length > 0 && h("span", "Held by ", h(`b.side${side}`, name), `: ${held.join(", ")}`)
    );
  };
  return showSheet(
    parent,
    "The result",
    h("p.kicker", withTime(field, `${field.name}, after ${counted(turns.length - 1, "turn")}`, turns.length - 1)),
    h("h1", command ? capital(resultFor(command.side, result)) : resultText(field, result)),
    turns.at(-1).position.quit_on.map(quit),
    h("p.lead", `Final score: ${field.sides[0]} ${signed(wholeScore(scores.at(-1)))}`),
    h("p.holdings", field.sides.map(holding)),
    h(
      "div.columns",
      h(
        "section",
        h("h2", "The score, turn by turn"),
        scoreGraph(field, scores, { width: 380, height: 160, marked: scores.length - 1 }),
      ),
      h("section", h("h2", "Losses"), lossTable(field, turns)),
    ),
    command && ownPart(roster, command, wholeScore(scores.at(-1)), extras.comparison),
    extras.turningPoints,
    h("footer", extras.buttons, h("button.primary.closes", { autofocus: true }, "See the replay")),
  );
}

function lossTable(field, turns) {
  const fielded = new Map(
    turns.toReversed().flatMap((turn) => turn.position.units.map((unit) => [unit.force, unit])),
  );
  const left = new Map(turns.at(-1).position.units.map((unit) => [unit.force, unit]));
  // Those who left by an exit keep the men that they left with, and the guns that they last had.
  const latest = new Map(turns.flatMap((turn) => turn.position.units.map((u) => [u.force, u])));
  const exits = turns.flatMap((turn) => turn.events).filter((event) => event.kind === "exit");
  const exited = new Map(exits.map(({ actor, men }) => [actor, men]));
  for (const [force, men] of exited) left.set(force, { ...latest.get(force), men });
  const sides = [0, 1].map((side) => [...fielded.values()].filter((unit) => unit.side === side));
  const lost = (units, what) =>
    sum(units, (unit) => unit[what] - (left.get(unit.force)?.[what] ?? 0));
  const ofArm = (arm) => (units) =>
    figure(
      lost(
        units.filter((unit) => armOf(unit.type) === arm),
        "men",
      ),
    );
  const men = (units) => sum(units, (unit) => unit.men);
  const rows = {
    "Men in the field": (units) => figure(men(units)),
    "Infantry lost": ofArm("infantry"),
    "Cavalry lost": ofArm("cavalry"),
    "Guns lost": (units) => figure(lost(units, "guns")),
    "All men lost": (units) =>
      `${figure(lost(units, "men"))} (${percent(lost(units, "men") / (men(units) || 1))})`,
    ...((field.exits.length > 0 || exited.size > 0) && {
      "Men who left by an exit": (units) => figure(sum(units, (unit) => exited.get(unit.force) ?? 0)),
    }),
  };
  return h(
    "table",
    h(
      "tr",
      h("th"),
      field.sides.map((name, side) => h(`th.side${side}`, name)),
    ),
    Object.entries(rows).map(([name, cell]) =>
      h(
        "tr",
        h("th", name),
        sides.map((units) => h("td", cell(units))),
      ),
    ),
  );
}

/** As the player's side gains by them, so a defender's have the opposite sign to the score. */
function ownPart(roster, command, score, comparison) {
  const { parts, side, men, men_lost: menLost, orders } = command;
  const whole = apportion(Object.values(parts), side ? -score : score);
  const { rest, ...own } = Object.fromEntries(Object.keys(parts).map((name, index) => [name, whole[index]]));
  const stat = (value, label) => h("div", h("b", signed(value)), h("small", label));
  return h(
    "section",
    h("h2", `Your command: ${roster.get(command.seat).name}`),
    h(
      "div.stats",
      stat(sum(Object.values(own), Number), "points in all"),
      Object.entries(own).map(([name, points]) => stat(points, PARTS[name])),
    ),
    h(
      "p.comparison",
      rest !== undefined && `The rest of the score, ${signed(rest)} for your side, is from other troops and from what was held at the start. `,
      `You gave ${counted(orders, "order")}, and lost ${percent(menLost / men)} of your men.`,
    ),
    comparison,
  );
}
