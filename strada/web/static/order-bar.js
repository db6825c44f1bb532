// The bar beneath the map: the selected force and its postures, or what to do next.

import { h } from "/viewer/dom.js";
import { condition } from "/viewer/hexcard.js";
import { FACINGS } from "/viewer/hexes.js";
import { icon } from "/viewer/icons.js";
import { UNIT, totals } from "/viewer/roster.js";
import { LEVELS, POSTURES, capital, counted, orderText, spoken, troops } from "/viewer/words.js";
import { titleOf } from "./players.js";

export function orderBar(game) {
  const force = game.roster.get(game.selected);
  if (game.resolving && game.view.seat !== null) return progress(game.turns);
  if (!force) return prompt(game);
  const units = game.unitsOf(force.force);
  const kind = force.level === UNIT ? force.type : LEVELS[force.level];
  const ordering = game.canAim;
  return [
    h(
      "div.who",
      { css: { "--corps": game.roster.colour(force.force) } },
      h("h2", force.name),
      h("small", units.length ? `${capital(kind)} · ${troops(totals(units))}` : force.exited ? "Has left the field" : "Not on the map"),
      units.length > 0 && h("small", capital(condition(game.field, units))),
    ),
    ordering
      ? postures(game, force)
      : h(
          force.bound ? "p.prompt.bound" : "p.prompt",
          h(
            "span",
            force.order && force.level > 0 && !force.bound && [standing(force), " "],
            refusal(game, force, units),
          ),
        ),
    h(
      "div.extras",
      ordering && force.level === UNIT && (!game.planning || force.your_plan) && drill(game, force),
      game.canPlan(force.force) &&
        h(
          "button",
          { "data-key": "plan", "aria-pressed": game.planning, title: "A sequence of orders, each until a time or an event (L)", onclick: () => game.togglePlan() },
          "Plan",
        ),
      transfers(game, force, game.canOrder(force.force)),
    ),
    h(
      "button.quiet",
      { title: "Deselect (Esc)", "aria-label": "Deselect", onclick: () => game.select(null) },
      icon("close"),
    ),
  ];
}

const say = (lead, rest, ...more) => h("p.prompt", { role: "status" }, h("span", h("b", lead), ` ${rest}`), more);

const standing = ({ order }) => [h("b", orderText(order)), order.reason ? `, ${order.reason}.` : "."];

function progress({ waiting, silent, running }) {
  if (silent) return say("The server does not answer.", "Run “strada play” again, and this turn will end once. Your game is saved.");
  if (running) return say("The quiet turns pass.", "Click the map to stop.");
  return waiting ? say("Waiting for the server.", "The turn has been sent.") : say("The armies move.", "Click the map to skip ahead.");
}

function prompt(game) {
  const { view, unordered, recipients, turns } = game;
  if (view.seat === null)
    return say(
      `${titleOf(view.allies)} against ${titleOf(view.opponent)}.`,
      "Click a formation to see its orders.",
    );
  if (turns.ran > 0 && !view.quiet) {
    const news = view.dispatches.find((each) => each.turn === view.turn && each.urgent);
    const told = news ? `${game.roster.get(news.force).name}: ${news.text}` : `You have new orders: ${orderText(game.roster.get(view.seat).order)}.`;
    return say(`Stopped after ${counted(turns.ran, "turn")}.`, told);
  }
  const bound = game.roster.children(view.seat).find((force) => force.bound);
  const free = (force) => force.force !== view.seat && game.canOrder(force.force);
  if (!recipients.length && bound && !bound.step_ends) return say(bound.bound, "End the turn.");
  if (!recipients.length && bound)
    return say(
      "Plans bind your subordinates for now.",
      `Click one to see what will release it${game.roster.all.some(free) ? ", order any part that has no padlock" : ""}, or end the turn.`,
    );
  if (!recipients.length) return say("None of your troops can take orders now.", "End the turn.");
  if (!unordered.length)
    return say(
      "Your orders stand until you change them.",
      "Click a formation to do so, or end the turn.",
    );
  const who =
    unordered.length > 3
      ? counted(unordered.length, "subordinate")
      : new Intl.ListFormat("en-GB").format(unordered.map((force) => force.name));
  const button = (force) =>
    h("button", { onclick: () => game.select(force.force, true) }, `Select ${force.name}`);
  return say(
    `${who} ${unordered.length > 1 ? "await" : "awaits"} your orders.`,
    "Click one, pick a posture, then click a hex.",
    button(unordered[0]),
  );
}

function refusal(game, force, units) {
  if (force.bound) return [h("b", "It takes no orders. "), force.bound];
  if (force.force === game.view.seat && units.length) return force.spirit ? "None of your subordinates takes orders now." : "Plans bind all your subordinates.";
  if (force.status === "awaited") return `It arrives ${force.arrival}.`;
  if (!units.length || game.view.seat === null) return "";
  return game.roster.within(force.force, game.view.seat)
    ? "It takes no orders until it rallies."
    : "It is not under your command.";
}

function postures(game, force) {
  const button = ([posture, meaning], index) =>
    h(
      "button.posture",
      {
        "aria-pressed": posture === game.posture,
        "data-key": posture,
        title: `${meaning} (${index + 1})`,
        is: { standing: force.force !== game.view.seat && force.order?.posture === posture },
        onclick: () => game.pick(posture),
      },
      icon(posture),
      capital(posture),
    );
  return h(
    "div.postures",
    h("div", Object.entries(POSTURES).map(button)),
    h("small.hint", hint(game, force)),
  );
}

function hint(game, force) {
  const others = game.unordered.filter((each) => each !== force);
  const exit = game.field.exits.find(({ side }) => side === force.side);
  if (force.spirit === "spent" && (!game.posture || game.posture.endsWith("attack")))
    return [h("b", "It is spent, and will not attack. "), "It defends instead, until it has rested."];
  const ends = force.your_plan && !game.planning && " This order will replace its plan.";
  if (game.posture)
    return [h("b", exit ? `Now click a hex, or ${exit.name} to leave. ` : "Now click a hex. "), POSTURES[game.posture], ends, keeps(game, force)];
  if (game.planning) return [h("b", "Pick a posture, "), "then click a hex, to add a step."];
  if (force.force === game.view.seat)
    return "An order here goes to each of your direct subordinates.";
  if (!force.yours)
    return [force.order && standing(force), ` It follows ${game.roster.get(force.parent).name}, until you take it over.`];
  if (!force.order) return [h("b", "Pick a posture, "), "then click any hex."];
  const next = others.length
    ? `${others[0].name} still awaits yours.`
    : force.level < UNIT && "The thin arrows are its own plan.";
  return [
    standing(force),
    " ",
    force.order.delay > 0 ? `${force.spirit && force.level < UNIT ? "Getting under way" : "The courier"} takes ${counted(force.order.delay, "turn")}.` : next,
    keeps(game, force),
  ];
}

function keeps({ field }, { order }) {
  const shape = field.shapes.find(({ name }) => name === order?.shape);
  const kept = [
    shape && (shape.marches ? `keeps its shape` : `marches, and is ${shape.purpose === "square" ? "in " : ""}${spoken(shape.name)} on arrival`),
    order?.facing && `faces ${order.facing.toUpperCase()}`,
  ].filter(Boolean);
  return kept.length > 0 && ` Wherever it is sent, it ${kept.join("; it ")}.`;
}

function drill(game, force) {
  const choose = (name, value) => {
    document.activeElement.blur();
    game.drill({ [name]: value });
  };
  const menu = (name, values, words) =>
    h(
      "select",
      {
        "aria-label": capital(name),
        "data-key": name,
        onchange: (event) => choose(name, event.target.value || null),
      },
      h("option", { value: "" }, `${capital(name)}: by drill`),
      values.map((value) =>
        h("option", { value, selected: (force.your_plan ?? force.order)?.[name] === value }, words(value)),
      ),
    );
  return [
    force.shapes.length > 1 && menu("shape", force.shapes, capital),
    menu("facing", FACINGS, (facing) => `Face ${facing.toUpperCase()}`),
  ];
}

function transfers(game, force, ordering) {
  const { roster, view } = game;
  const button = (what, label, title) =>
    h(
      "button",
      { "data-key": what, title, onclick: () => game.change(what, () => ({ force: force.force })) },
      label,
    );
  const holds = roster.all.some(
    (each) => each.yours && each.parent !== view.seat && roster.within(each.force, force.force),
  );
  return [
    ordering &&
      !force.yours &&
      force.force !== view.seat &&
      button("take-over", "Take over", "It keeps its order until you give it another"),
    holds &&
      roster.within(force.force, view.seat) &&
      button("hand-back", "Hand back", "Return all that you took over here to its own superiors"),
  ];
}
