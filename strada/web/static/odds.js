// The card that weighs an order before it is given.

import { h, sum } from "/viewer/dom.js";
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
  crowded: [false, "crowded"],
  disordered: [false, "disordered"],
  tired: [false, "tired"],
  low_ammunition: [false, "low ammunition"],
  square: [null, "enemy in square"],
  skirmishers: [null, "skirmishers"],
};

export function prospectCard(field, roster, force, { march, delay, preparation, attack }) {
  const journey =
    march.turns === null
      ? "There is no way there."
      : march.turns
        ? `About ${counted(march.turns, "turn")} away, if unopposed.`
        : "It is there.";
  return h(
    "section.prospect",
    h(
      "p",
      h("b", `${roster.get(force).name}. `),
      journey,
      delay > preparation && ` The courier takes ${counted(delay - preparation, "turn")}.`,
      preparation > 0 && ` Getting under way takes ${counted(preparation, "turn")}.`,
      roster.get(force).spirit === "spent" && " It is spent, and will not attack.",
    ),
    attack?.fire.length > 0 && [
      h("header", h("b", "Fire"), h("span", `${attack.fire_losses.map(figure).join(" to ")} men`)),
      h(
        "small",
        `${party(roster, attack.fire)}, from where ${attack.fire.length > 1 ? "they stand" : "it stands"}`,
      ),
      chips(attack.fire),
    ],
    attack?.assault.length > 0 && assault(field, roster, attack),
  );
}

function assault(field, roster, { assault, odds, chance, defence, within_reach: withinReach }) {
  const ratio = odds >= 1 ? `${odds.toFixed(1)} to 1` : `1 to ${(1 / odds).toFixed(1)}`;
  return [
    h("header", h("b", "Assault"), h("span.odds", `${ratio} · ${percent(chance)} to carry it`)),
    h("meter", { value: chance, low: 0.4, high: 0.6, optimum: 1 }),
    h(
      "small",
      `${party(roster, assault)}: ${figure(sum(assault, (blow) => blow.strength))} against ${figure(defence)}${withinReach ? "" : ", on a later turn"}`,
    ),
    chips(assault),
    odds < field.fair_odds &&
      h("small", `Below ${field.fair_odds} to 1, only an extreme attack goes in.`),
  ];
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
