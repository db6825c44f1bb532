// What is under the pointer: the ground, and the troops on it.

import { symbol } from "./counters.js";
import { h, svg } from "./dom.js";
import { exitNotes } from "./exits.js";
import { FACINGS, same } from "./hexes.js";
import { contested, isCounted } from "./landmarks.js";
import { UNIT, totals } from "./roster.js";
import { LEVELS, capital, counted, figure, orderText, percent, spoken, troops } from "./words.js";

const MOST_LISTED = 5;

export function groundCard(field, scene, hex) {
  const [column, row] = hex;
  const kind = field.terrain_kinds[field.terrain[row][column]];
  const number = field.objectives.findIndex((objective) => same(objective.hex, hex));
  const [objective, holder] = [field.objectives[number], scene.holders[number]];
  const place = objective ?? [...field.exits, ...field.places].find((each) => same(each.hex, hex));
  const fixed = objective && isCounted(objective, scene.turn);
  const facts = [
    place && capital(kind.name),
    `${field.metres[row][column]} m`,
    kind.cover && `${percent(kind.cover)} cover`,
    ...hexsideFacts(field, hex),
  ];
  return h(
    "section",
    h(
      "header",
      h("b", place?.name ?? capital(kind.name)),
      h("small", [...facts, `${column}, ${row}`].filter(Boolean).join(" · ")),
    ),
    objective &&
      h(
        "p.gold",
        `${objective.terms}, ${fixed ? "counted for" : "held by"} ${field.sides[holder] ?? "nobody"}.`,
        !fixed && contested(objective, holder, scene.units) && " It is being taken.",
      ),
    exitNotes(field, hex),
  );
}

/**
 * Such as "wall to the NE, SE".
 * @param {{hexside_kinds: {name: string, sides: number[][]}[]}} field
 * @param {number[]} hex
 */
function hexsideFacts(field, hex) {
  return field.hexside_kinds.map(({ name, sides }) => {
    const ways = sides.filter((side) => same(side, hex)).map((side) => FACINGS[side[2]]);
    return ways.length > 0 && `${spoken(name)} to the ${ways.join(", ").toUpperCase()}`;
  });
}

/** A merged counter or a banner tells of its formation, and any other hex of its stack. */
export function troopsCard(field, scene, hex, force) {
  const { roster, units, ghosts = [] } = scene;
  const formation = roster.get(force);
  if (formation && formation.level < UNIT) return formationCard(field, scene, formation);
  const stack = [...units, ...ghosts].filter((unit) => same(unit.hex, hex));
  const rest = stack.length - MOST_LISTED;
  return (
    stack.length > 0 &&
    h(
      "section",
      [...Map.groupBy(stack.slice(0, MOST_LISTED), (unit) => unit.parent).values()].map(
        (members) => [
          h("small", lineage(roster, members[0].force)),
          members.map((unit) => unitLine(field, unit)),
        ],
      ),
      rest > 0 && h("small", `and ${figure(rest)} more`),
    )
  );
}

export function unitBadge(unit) {
  const art = svg("g.symbol", { "stroke-width": 3.5 }, symbol(unit.type, unit.shape));
  return svg(`svg.unitbadge.side${unit.side}`, { viewBox: "-38 -24 76 48" }, art);
}

export function condition(field, units) {
  const { fatigue, disorder, routed } = totals(units);
  const [first] = units;
  const order =
    units.length === 1
      ? [
          first.cohesion,
          first.ammunition !== "full" &&
            `${first.ammunition === "low" ? "low on" : "out of"} ammunition`,
        ]
      : [
          disorder ? `${percent(disorder)} in disorder` : "steady",
          routed > 0 && `${percent(routed)} routed`,
        ];
  const wear =
    fatigue >= field.fatigue.high
      ? "exhausted"
      : fatigue >= field.fatigue.medium
        ? "tired"
        : "rested";
  return [wear, ...order].filter(Boolean).join(", ");
}

function lineage(roster, force) {
  const names = roster
    .chain(force)
    .slice(1, -1)
    .map((each) => each.name);
  return [...new Set(names)].join(" › ");
}

function unitLine(field, unit) {
  const state =
    "turn" in unit
      ? `last seen ${unit.turn ? `on turn ${unit.turn}` : "at the start"}`
      : condition(field, [unit]);
  return h(
    "div.unitline",
    unitBadge(unit),
    h(
      "div",
      h("b", unit.name),
      h("small", `${capital(unit.type)} · ${troops(unit)} · ${spoken(unit.shape)} · ${state}`),
    ),
  );
}

function formationCard(field, { roster, units }, formation) {
  const members = roster.unitsOf(formation.force, units);
  return (
    members.length > 0 &&
    h(
      "section",
      h("small", lineage(roster, formation.force)),
      h("header", h("b", formation.name), h("small", LEVELS[formation.level])),
      h("p", `${troops(totals(members))} in ${counted(members.length, "unit")}`),
      h("small", capital([formation.spirit, condition(field, members)].filter(Boolean).join("; "))),
      formation.level > 0 && formation.order && h("p.gold", [orderText(formation.order), formation.order.reason].filter(Boolean).join(", ")),
    )
  );
}
