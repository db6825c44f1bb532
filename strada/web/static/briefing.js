// The briefing that opens a battle, and the help.

import { withHours } from "/viewer/clock.js";
import { h, showSheet } from "/viewer/dom.js";
import { levelText } from "/viewer/gauges.js";
import { showKey } from "/viewer/key.js";
import { isCounted } from "/viewer/landmarks.js";
import { LEVELS, capital, counted, figure, orderText, resultFor, troops } from "/viewer/words.js";

const STEPS = [
  ["Click a formation", "on the map or in the order of battle. Click it again to reach its parts."],
  ["Pick a posture,", "then click any hex. The order stands until you change it. Plan gives it later steps."],
  ["End the turn.", "Both sides move at once. Run skips the quiet turns. In doubt, ask the staff."],
];
const KEYS = {
  "1 to 5": "postures",
  N: "next subordinate",
  L: "plan",
  T: "timetable",
  M: "state of the army",
  A: "ask the staff",
  "Ctrl+Z": "undo",
  Enter: "end turn, or skip",
  U: "run until something happens",
  Esc: "deselect",
  "F S R C Z G P": "overlays",
  "Drag, arrows": "pan",
  "Wheel, + − 0": "zoom",
};

export function showBriefing({ element, field, view, roster }) {
  const seat = roster.get(view.seat);
  const planned = roster.all.filter((force) => force.plan?.length);
  const schedule = [
    ...planned.map(({ name, plan }) => [name, ` takes no orders while it is to ${plan.join("; then ")}.`]),
    ...view.reinforcements.map(({ name, men, arrival }) => [name, ` (${counted(men, "man", "men")}) arrives ${arrival}.`]),
  ];
  const superior = roster.get(seat.parent);
  const objective = (each, number) =>
    h(
      "tr",
      h("th", each.name),
      h("td", field.sides[view.position.holders[number]] ?? "Nobody", isCounted(each, view.turn) && ", counted"),
      h("td", each.terms === counted(each.points, "point") ? figure(each.points) : each.terms),
    );
  const exit = ({ name, terms }) => h("tr", h("th", name), h("td", { colspan: 2 }, terms));
  const level = (result) =>
    h("tr", h("th", capital(resultFor(seat.side, result))), h("td", levelText(field, result)));
  showSheet(
    element,
    "Briefing",
    h(
      "p.kicker",
      withHours(field, `${field.sides[seat.side]} ${seat.side ? "defence" : "attack"} · ${counted(field.turns, "turn")}`, 1, field.turns),
    ),
    h("h1", field.name),
    h("p.lead", view.briefing || field.description),
    h(
      "p",
      `Your ${LEVELS[seat.level]}: `,
      h("b", seat.name),
      `, with ${troops(seat)}. `,
      seat.bound && h("b", seat.bound),
      superior &&
        !seat.bound &&
        seat.order && [
          `${superior.leader || superior.name} orders you: `,
          h("b", `${orderText(seat.order)}.`),
        ],
    ),
    schedule.length > 0 && h("ul.schedule", schedule.map(([name, rest]) => h("li", h("b", name), rest))),
    h(
      "div.columns",
      h(
        "section",
        h("h2", "Objectives"),
        h("table", field.objectives.map(objective), field.exits.map(exit)),
        h(
          "small",
          `To take one, keep foot or horse on it for ${counted(field.turns_to_take, "turn")}. The score is the attacker's objectives, plus the defender's losses, less his own.`,
          field.exits.length > 0 && " An exit pays its side in proportion to the troops ordered off there.",
        ),
      ),
      h(
        "section",
        h("h2", "Your result, by the final score"),
        h("table", (seat.side ? [0, 1, 2, 3, 4] : [4, 3, 2, 1, 0]).map(level)),
      ),
    ),
    h(
      "ol.steps",
      STEPS.map(([lead, rest]) => h("li", h("b", lead), ` ${rest}`)),
    ),
    h("footer", h("button.primary.closes", { autofocus: true }, "To the field")),
  );
}

export function showHelp({ element }) {
  showKey(
    element,
    h("h2", "Keys"),
    h(
      "p.keys",
      Object.entries(KEYS).map(([key, use]) => h("span", h("kbd", key), use)),
    ),
  );
}
