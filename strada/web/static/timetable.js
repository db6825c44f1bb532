// Plans, orders on their way, reinforcements and deadlines, against the clock.

import { h, showSheet } from "/viewer/dom.js";
import { icon } from "/viewer/icons.js";
import { counted, orderText } from "/viewer/words.js";

/** @import { Force, Game } from "./types.js" */

/** @typedef {{from: number, to: number, kind: string, mark?: string}} Span In turns passed. */
/** @typedef {{name: string, words: string, spans: Span[], force?: number}} Line */

const MOST_TICKS = 8;

/** @param {Game} game */
export function showTimetable(game) {
  const { field, view } = game;
  /** @param {number} turn */
  const share = (turn) => `${(100 * Math.min(turn, field.turns)) / field.turns}%`;
  /** @param {Span} span */
  const bar = ({ from, to, kind, mark }) =>
    h(`i.${kind}`, { css: { left: share(from), width: share(to - from) } }, mark && icon(mark));
  /** @param {Line} line */
  const row = ({ name, words, spans, force }) =>
    h(
      "li",
      force === undefined
        ? h("b", name)
        : h("button.closes", { onclick: () => game.select(force, true) }, name),
      h("div", h("div.lane", spans.map(bar)), h("small", words)),
    );
  const every = Math.ceil(field.turns / MOST_TICKS);
  const ticks = Array.from({ length: Math.ceil(field.turns / every) }, (_, n) => n * every).map(
    (turn) => h("span", { css: { left: share(turn) } }, field.times?.[turn] ?? `Turn ${turn + 1}`),
  );
  const groups = Object.entries({
    Plans: plans(game),
    "Orders on their way": couriers(game),
    Reinforcements: reinforcements(game),
    "Objectives to be counted": deadlines(game),
  }).filter(([, lines]) => lines.length);
  showSheet(
    game.element,
    "Timetable",
    h("p.kicker", `Timetable · ${counted(field.turns - view.turn, "turn")} left`),
    h(
      "div.timetable",
      { css: { "--now": share(view.turn) } },
      h("div.hours", h("div.lane", ticks)),
      groups.map(([title, lines]) => [h("h2", title), h("ul", lines.map(row))]),
    ),
    h(
      "p",
      h(
        "small",
        groups.length
          ? "The red line is now. A hatched bar depends on an event or on chance, so its length is a guess."
          : "Nothing is planned or on its way. Select a force and press Plan to give it steps.",
      ),
    ),
    h("footer", h("button.primary.closes", { autofocus: true }, "Close")),
  );
}

/**
 * @param {Game} game
 * @param {number} turn
 */
const moment = ({ field }, turn) => field.times?.[turn] ?? `the end of turn ${turn}`;

/**
 * Steps that only an event ends share the time up to the next that is fixed.
 * @param {Game} game
 * @returns {Line[]}
 */
function plans({ roster, view, field }) {
  /** @param {Force} force */
  const line = ({ name, force, steps, order, arrives, your_plan: his }) => {
    let from = Math.max(view.turn + (order?.delay ?? 0), arrives);
    const spans = steps.map(({ posture, until }, index) => {
      const rest = steps.slice(index);
      const fixed = rest.findIndex((step) => step.until?.time);
      const [end, sharing] =
        fixed < 0 ? [field.turns, rest.length] : [rest[fixed].until?.time ?? 0, fixed + 1];
      const to = from + Math.max(end - from, 0) / sharing;
      const sure = Object.keys(until ?? {}).every((key) => key === "time");
      const span = { from, to, kind: sure ? "step" : "step.unsure", mark: posture };
      from = to;
      return span;
    });
    const words = steps.map(
      (step) => `${orderText({ shape: null, where: "", ...step })} ${step.ends}.`,
    );
    return { name, force, spans, words: [...words, his ? "" : "This plan binds it."].join(" ") };
  };
  return roster.all.filter((force) => force.steps?.length).map(line);
}

/**
 * Those to the player, to the forces that he orders, and to their subordinates.
 * @param {Game} game
 * @returns {Line[]}
 */
function couriers(game) {
  const { roster, view } = game;
  const deepest = (roster.get(view.seat)?.level ?? 0) + 2;
  return roster.all.flatMap(({ name, force, order, level, yours }) => {
    const his = view.seat === null || roster.within(force, view.seat);
    if (!order?.delay || !his || (level > deepest && !yours)) return [];
    const due = view.turn + order.delay;
    const words = `${orderText(order)}, from ${moment(game, due)}.`;
    return { name, force, words, spans: [{ from: view.turn, to: due, kind: "courier" }] };
  });
}

/**
 * @param {Game} game
 * @returns {Line[]}
 */
function reinforcements({ view, roster, field }) {
  return view.reinforcements
    .filter(({ unit }) => roster.get(unit).status === "awaited")
    .map(({ name, men, arrival, earliest, latest }) => {
      const from = Math.max(earliest, view.turn);
      const to = Math.max(latest ?? field.turns, from) + Number(latest !== null);
      const kind = earliest === latest ? "arrival" : "arrival.unsure";
      const words = `${counted(men, "man", "men")}, arriving ${arrival}.`;
      return { name, words, spans: [{ from, to: Math.min(to, field.turns), kind }] };
    });
}

/**
 * @param {Game} game
 * @returns {Line[]}
 */
function deadlines({ field, view }) {
  return field.objectives.flatMap(({ name, terms, until }) => {
    if (until === null || until <= view.turn) return [];
    const span = { from: view.turn, to: until, kind: "deadline", mark: "capture" };
    return { name, words: `${terms}.`, spans: [span] };
  });
}
