// Writing a force's plan: its steps, and what ends each. Every edit is sent at once, like an order.

import { h } from "/viewer/dom.js";
import { distance } from "/viewer/hexes.js";
import { icon } from "/viewer/icons.js";
import { capital, counted, POSTURES } from "/viewer/words.js";

/** @import { Field, Hex } from "/viewer/types.js" */
/** @import { Drill, Force, Game, Step, Until } from "./types.js" */

const HEXES_A_TURN = 4; // about what infantry makes across country
const NEAR = [1, 2, 3, 4, 6, 8, 12];

/**
 * An order given in this turn becomes the first step.
 * @param {Force} force
 * @returns {Step[]}
 */
function stepsOf({ your_plan: plan, steps, order, ordered }) {
  if (plan) return steps;
  if (!ordered || !order) return [];
  return [{ posture: order.posture, at: order.place, until: null, where: order.where }];
}

/**
 * Sends the selected force's plan, as `edit` changes it.
 * @param {Game} game
 * @param {(steps: Step[], force: Force) => Step[]} edit
 * @param {Partial<Drill>} [drill]
 */
export function revisePlan(game, edit, drill) {
  const { selected } = game;
  game.change("plan", () => {
    const force = game.roster.get(selected);
    const { shape, facing } = force.your_plan ?? force.order ?? {};
    let begins = game.view.turn;
    // Putting off one step puts off those that follow.
    const steps = edit(stepsOf(force), force).map(({ posture, at, until }) => {
      if (until?.time === undefined) return { posture, at, until };
      const time = Math.max(until.time, begins + 1);
      if (Object.keys(until).length === 1) begins = time;
      return { posture, at, until: { ...until, time } };
    });
    return { force: selected, steps, shape, facing, ...drill };
  });
}

/**
 * The step before it, if that had no end, now lasts about as long as its march.
 * @param {Game} game
 * @param {string} posture
 * @param {Hex | null} at
 */
export function addStep(game, posture, at) {
  revisePlan(game, (steps, force) => {
    let from = postOf(game, force);
    let time = Math.max(game.view.turn + (force.order?.delay ?? 0), force.arrives);
    const ended = steps.map((step) => {
      const march = from && step.at ? distance(from, step.at) / HEXES_A_TURN : 0;
      from = step.at ?? from;
      time = step.until?.time ?? Math.min(time + Math.ceil(march) + 1, game.field.turns - 1);
      return { ...step, until: step.until ?? { time } };
    });
    return [...ended, { posture, at, until: null }];
  });
}

/**
 * @param {Game} game
 * @param {Force} force
 */
function postOf({ view: { position } }, { force }) {
  return [...position.formations, ...position.units].find((each) => each.force === force)?.hex;
}

/**
 * The arrows of the steps after the one that is the force's order now.
 * @param {Game} game
 * @param {Force} force
 */
export function laterSteps(game, force) {
  let from = force.order?.place ?? postOf(game, force);
  return force.steps.flatMap(({ posture, at }, index) => {
    const place = at ?? from;
    if (!place || (!index && force.order)) return [];
    const { ends, until } = force.steps[index - 1] ?? {};
    const when = ends?.replace("until", until?.time ? "from" : "when").replaceAll("until", "when");
    const note = `${(force.your_plan?.done ?? 0) + index + 1}. ${when ?? "on arrival"}`;
    const step = { from: from ?? place, order: { posture, place, note } };
    from = place;
    return step;
  });
}

/** @param {Game} game */
export function planNote(game) {
  const force = game.roster.get(game.selected);
  const steps = stepsOf(force);
  const start = (force.your_plan?.done ?? 0) + 1;
  return [
    h("header", h("h2", `The plan for ${force.name}`)),
    h(
      "ol.scroll.plan",
      steps.map((step, index) => stepLine(game, step, index, start, index === steps.length - 1)),
    ),
    h(
      "small",
      `Pick a posture and click a hex to add ${steps.length ? "a" : "the first"} step. `,
      "A step ends at its time or its event, whichever comes first.",
    ),
    h(
      "footer",
      h("button", { onclick: () => addStep(game, "wait", null) }, "Add a halt"),
      force.your_plan && h("button", { onclick: () => revisePlan(game, () => []) }, "Call off"),
      h("button.primary", { onclick: () => game.togglePlan() }, "Done"),
    ),
  ];
}

/**
 * @param {Game} game
 * @param {Step} step
 * @param {number} index
 * @param {number} start the number of the first step listed
 * @param {boolean} isLast
 */
function stepLine(game, step, index, start, isLast) {
  const { field, view } = game;
  const { time, ...event } = step.until ?? {};
  const label = `step ${start + index}`;
  /** @param {Partial<Step>} changes */
  const set = (changes) =>
    revisePlan(game, (steps) => steps.with(index, { ...steps[index], ...changes }));
  /** @param {Until} until */
  const end = (until) => set({ until: Object.keys(until).length ? until : null });
  const timed = time === undefined ? {} : { time };
  const times = Array.from({ length: field.turns - view.turn - 1 }, (_, n) => view.turn + n + 1);
  const remove = () => revisePlan(game, (steps) => steps.toSpliced(index, 1));
  return h(
    "li",
    h("b", `${start + index}.`),
    menu(
      `Posture of ${label}`,
      Object.keys(POSTURES).map((posture) => [posture, capital(posture)]),
      step.posture,
      (posture) => set({ posture }),
    ),
    h("span", step.where),
    game.roster.get(game.selected).your_plan &&
      h("button.quiet", { "aria-label": `Remove ${label}`, onclick: remove }, icon("close")),
    h(
      "div.until",
      menu(
        `Time that ends ${label}`,
        [
          [{}, isLast && !Object.keys(event).length ? "To the end" : "No set time"],
          ...times.map((turn) => timeOption(field, turn)),
        ],
        timed,
        (chosen) => end({ ...event, ...chosen }),
      ),
      menu(`Event that ends ${label}`, eventOptions(field), event, (chosen) =>
        end({ ...timed, ...chosen }),
      ),
    ),
  );
}

/**
 * @param {Field} field
 * @param {number} time
 * @returns {[Until, string]}
 */
const timeOption = ({ times }, time) => [{ time }, `Until ${times?.[time] ?? `turn ${time} ends`}`];

/**
 * @param {Field} field
 * @returns {[Until, string][]}
 */
function eventOptions({ objectives }) {
  /** @type {[Until, string][]} */
  const options = [[{}, "No event"]];
  for (const { name, hex } of objectives)
    options.push([{ taken: hex }, `${name} is taken`], [{ lost: hex }, `${name} is lost`]);
  for (const hexes of NEAR)
    options.push([{ enemy_within: hexes }, `Enemy within ${counted(hexes, "hex", "hexes")}`]);
  return options;
}

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} offered
 * @param {Value} chosen which a script may have set to something that is not offered
 * @param {(value: Value) => void} choose
 */
function menu(label, offered, chosen, choose) {
  /** @param {[Value, string]} option */
  const isChosen = ([value]) => JSON.stringify(value) === JSON.stringify(chosen);
  /** @type {[Value, string][]} */
  const options = offered.some(isChosen) ? offered : [...offered, [chosen, "As it was given"]];
  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => {
    target.blur(); // so that the keys are the game's again
    choose(options[target.selectedIndex][0]);
  };
  return h(
    "select",
    { "aria-label": label, onchange },
    options.map((option) => h("option", { selected: isChosen(option) }, option[1])),
  );
}
