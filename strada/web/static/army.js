// The state of the army: its will, and which formations are fresh, engaged, spent or broken.

import { h, showSheet, sum } from "/viewer/dom.js";
import { counted, percent } from "/viewer/words.js";

/** @import { Formation } from "/viewer/types.js" */
/** @import { Game } from "./types.js" */

const SPIRITS = ["fresh", "engaged", "spent", "broken"];
const BRIGADE = 3;

/**
 * The player's army, or both for an onlooker. Rules without a will to fight have none.
 * @param {Game} game
 */
export function armyGauges(game) {
  const armies = game.view.position.formations.filter((each) => !each.level && each.will !== null);
  return armies.map((army) =>
    h(
      "button.army",
      {
        title: "The state of the army (M)",
        "data-key": `army ${army.side}`,
        onclick: () => showArmy(game, army.side),
      },
      summary(game, army),
    ),
  );
}

/**
 * @param {Game} game
 * @param {number} side
 */
export function showArmy(game, side) {
  const { formations } = game.view.position;
  const army = formations.find((each) => each.force === side && each.will !== null);
  if (!army) return;
  /** @param {Formation} superior */
  const under = (superior) => formations.filter((each) => each.parent === superior.force);
  /** @param {Formation} formation */
  const chip = ({ force, name, men, spirit, will }) =>
    h(
      `button.closes.${spirit}`,
      { title: counted(men, "man", "men"), onclick: () => game.select(force, true) },
      h("b", name),
      h("small", `${spirit} · ${percent(will ?? 0)}`),
    );
  /** @param {Formation} division */
  const divisionRow = (division) => h("div", chip(division), h("div", under(division).map(chip)));
  showSheet(
    game.element,
    "The state of the army",
    h("div.army", summary(game, army)),
    h(
      "p",
      h(
        "small",
        "Each corps is followed by its divisions and their brigades. Losses, fatigue and routs spend their will. ",
        "A spent formation will not attack and a broken one withdraws, with all that is under it.",
      ),
    ),
    h(
      "div.formations",
      under(army).map((corps) => h("div", chip(corps), h("div", under(corps).map(divisionRow)))),
    ),
    h("footer", h("button.primary.closes", "Close")),
  );
}

/**
 * @param {Game} game
 * @param {Formation} army
 */
function summary({ field, view }, { side, will: known }) {
  const will = known ?? 0;
  const { quits } = field.will;
  const left = view.position.quit_on[side] ? 0 : Math.max(will - quits, 0.001) / (1 - quits);
  const state = [
    "has quit the field",
    "is close to quitting",
    "is wearing down",
    "is in good heart",
  ];
  const brigades = view.position.formations.filter((f) => f.side === side && f.level === BRIGADE);
  const counts = SPIRITS.map((spirit) => {
    const own = brigades.filter((brigade) => brigade.spirit === spirit);
    return { spirit, own, men: sum(own, (/** @type {Formation} */ each) => each.men) };
  }).filter(({ own }) => own.length);
  return [
    h("b", `${view.seat === null ? field.sides[side] : "The army"} ${state[Math.ceil(3 * left)]}`),
    h(
      "div.will",
      { is: { failing: left <= 1 / 3 } },
      h("i", { css: { width: percent(will) } }),
      quits > 0 && h("b.needle", { css: { left: percent(quits) } }),
      h("span", quits > 0 && `It quits at ${percent(quits)}`),
      h("span", `Will ${percent(will)}`),
    ),
    h(
      "small.counts",
      counts.map(({ spirit, own, men }) =>
        h(
          `span.${spirit}`,
          { title: `${counted(own.length, "brigade")}, with ${counted(men, "man", "men")}` },
          `${own.length} ${spirit}`,
        ),
      ),
    ),
  ];
}
