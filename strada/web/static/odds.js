// What an order will do and when, on a card and on the map, before it is given.

import { h, svg } from "/viewer/dom.js";
import { centre, distance, pathOf, same } from "/viewer/hexes.js";
import { UNIT } from "/viewer/roster.js";
import { counted, figure, percent, spoken } from "/viewer/words.js";

// Whether each helps the attack, and its words.
const MODIFIERS = {
  flank: [true, "flank"],
  charge: [true, "charge"],
  leader: [true, "leader"],
  dense_target: [true, "dense target"],
  cover: [false, "enemy in cover"],
  wall_or_hedge: [false, "wall or hedge"],
  uphill: [false, "uphill"],
  obstacle: [false, "obstacle"],
  moved: [false, "on the move"],
  crowded: [false, "crowded"],
  disordered: [false, "disordered"],
  tired: [false, "tired"],
  low_ammunition: [false, "low ammunition"],
  square: [null, "enemy in square"],
  skirmishers: [null, "skirmishers"],
};

const AT_ITS_PLACE = 2; // hexes, for a formation's leading troops
const LIKELY = 0.25; // of the rehearsals

export function prospectCard(game, posture, hex, { march, delay, preparation, attack, outcome }) {
  const { field, roster, view } = game;
  const force = roster.get(game.selected);
  if (!outcome)
    return h(
      "section.prospect",
      h("p", h("b", `${force.name} takes no orders from you now. `), attack?.odds > 0 && `If it assaulted him, the odds would be ${ratios([attack.odds])}.`),
    );
  const when = (turn) => (turn === 1 ? "this turn" : `in turn ${view.turn + turn}${field.times ? ` (${field.times[view.turn + turn - 1]})` : ""}`);
  const what = (each) => `${when(each.turn)}${same(each.hex, hex) ? "" : `, ${each.where}`}${each.turn <= outcome.delay ? ", under its present order" : ""}`;
  const [fire, assaults] = [outcome.fire, outcome.assaults].map((all) => worthTelling(all, hex, force.level === UNIT ? 2 : 1));
  const [onFire, onAssault] = [fire, assaults].map((all) => all.some((each) => same(each.hex, hex)));
  const [post] = game.unitsOf(force.force).map((unit) => unit.hex).sort((a, b) => distance(a, hex) - distance(b, hex));
  const riding = Math.min(delay - preparation, outcome.delay);
  const causes = [riding > 0 && `a courier's ride of ${counted(riding, "turn")}`, outcome.delay > riding && `${counted(outcome.delay - riding, "turn")} to get under way`].filter(Boolean);
  return h(
    "section.prospect",
    h("b", `${force.name}: ${spoken(posture)}`),
    outcome.delay > 0 &&
      h("p.gold", `The order takes effect ${when(outcome.delay + 1)}, after ${causes.join(" and ")}.`),
    force.spirit === "spent" && posture.endsWith("attack") && h("p.gold", "It is spent, and will not attack."),
    h("p", journey(force, post, hex, march, outcome, when, Boolean(attack))),
    fire.map((each) => [
      h("header", h("b", `Fire ${what(each)}`), h("span", `${[...new Set(each.losses)].map(figure).join(" to ")} men`)),
      h("small", party(roster, each.blows), doubt(each)),
      same(each.hex, hex) && chips(each.blows),
    ]),
    assaults.map((each) => [
      h("header", h("b", `Assault ${what(each)}`), h("span.odds", `${ratios(each.odds)} · ${percent(each.chance)} to carry it`)),
      h("meter", { value: each.chance, low: 0.4, high: 0.6, optimum: 1 }),
      h("small", party(roster, each.blows), doubt(each)),
      same(each.hex, hex) && chips(each.blows),
    ]),
    attack && !onAssault && (force.level === UNIT || !assaults.length) && h("p", abstention(field, posture, attack, onFire)),
    h("small", "If the enemy stands still, and hides no troops."),
  );
}

/** The way that it goes, with a mark where each turn's march ends, and this turn's fire. */
export function prospectMarks(units, { outcome }, pixel) {
  if (!outcome) return null;
  const from = (force) => centre(units.find((unit) => unit.force === force).hex);
  const { halts, fire } = outcome;
  // Which unit of a formation leads may change from turn to turn, so it has no one way.
  const way = units.length === 1 ? [units[0].hex, ...halts] : [];
  const moves = way.some((hex) => !same(hex, way[0]));
  const halt = (hex, turn) =>
    !same(hex, halts[turn - 1] ?? units[0].hex) &&
    svg("g.halt", { transform: `translate(${centre(hex)}) scale(${pixel})` }, svg("circle", { r: 8 }), svg("text", { y: 4 }, turn + 1));
  const shots = units.length === 1 ? fire.filter((each) => each.turn === 1 && each.share >= LIKELY) : [];
  return [
    moves && [svg("path.route", { d: pathOf(way.map(centre)) }), halts.map(halt)],
    shots.map((each) => svg("path.tracer", { d: pathOf([moves ? centre(halts[0]) : from(each.blows[0].force), centre(each.hex)]) })),
  ];
}

/** What falls on the hex pointed at comes first. */
const worthTelling = (engagements, hex, most) =>
  engagements
    .filter((each) => each.share >= LIKELY || same(each.hex, hex))
    .toSorted((a, b) => same(b.hex, hex) - same(a.hex, hex) || b.turn - a.turn || b.losses[1] - a.losses[1])
    .slice(0, most)
    .toSorted((a, b) => a.turn - b.turn);

function journey(force, post, hex, march, { halts, shape, turns, delay }, when, hostile) {
  const near = force.level === UNIT ? Number(hostile) : AT_ITS_PLACE;
  const [who, formed] = [force.level === UNIT ? "It" : "Its leading unit", shape ? ` (${spoken(shape)})` : ""];
  const gaps = halts.map((at) => distance(at, hex));
  const begins = Math.min(delay, gaps.length - 1);
  const least = Math.min(...gaps.slice(begins));
  const arrival = gaps.findIndex((gap, turn) => turn >= begins && gap <= Math.max(near, least)) + 1;
  if (halts.every((at) => same(at, post))) return march.turns === null ? "There is no way there." : `${who} stays where it is${formed}.`;
  if (least <= near) return `${who} ${hostile ? "closes with the enemy" : "gets there"} ${when(arrival)}${formed}.`;
  if (halts.length === turns && march.turns + delay > turns) return `It is about ${counted(march.turns + delay, "turn")} away.`;
  const gap = counted(least, "hex", "hexes");
  return least > distance(post, hex) ? `${who} draws back, to ${gap} from there.` : `${who} comes to ${gap} from there ${when(arrival)}${formed}.`;
}

function abstention(field, posture, { assault, odds }, fires) {
  if (!posture.endsWith("attack")) return fires ? "It does not assault him." : "It neither fires on him nor assaults him.";
  if (!assault.length) return fires ? null : "It does not fire on him.";
  return posture === "attack" && odds < field.fair_odds
    ? `It does not assault, at ${ratios([odds])}. Below ${field.fair_odds} to 1, only an extreme attack goes in.`
    : "No assault on him is foreseen.";
}

const doubt = ({ share }) => share < 1 && ` · about ${Math.max(10 * Math.floor(10 * share), 5)}% likely to happen`;

function ratios(odds) {
  const ratio = (each) => (each >= 1 ? `${each.toFixed(1)}:1` : `1:${(1 / each).toFixed(1)}`);
  return [...new Set(odds.map(ratio))].join(" to ");
}

const party = (roster, blows) =>
  blows.length > 1 ? counted(blows.length, "unit") : roster.get(blows[0].force).name;

function chips(blows) {
  const chip = ([name, cases]) => {
    const [helps = null, words = spoken(name)] = MODIFIERS[name] ?? [];
    const some = cases.length < blows.length ? ` (${cases.length})` : "";
    return h(
      "span.chip",
      { is: { good: helps, bad: helps === false } },
      `${{ true: "▲ ", false: "▼ " }[helps] ?? ""}${words}${some}`,
    );
  };
  return h(
    "div.chips",
    [
      ...Map.groupBy(
        blows.flatMap((blow) => blow.modifiers),
        String,
      ),
    ].map(chip),
  );
}
