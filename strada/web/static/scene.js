// What the board shows of a match.

import { centre } from "/viewer/hexes.js";
import { postOf } from "/viewer/troops.js";
import { laterSteps } from "./plans.js";

export function sceneOf(game) {
  const { view, roster, selected, overlays } = game;
  const named = roster.all.filter(
    (force) => force.yours || (force.level === 1 && view.seat === null),
  );
  return {
    ...view.position,
    roster,
    selected,
    seat: view.seat,
    named,
    waiting: new Set(game.unordered.map((force) => force.force)),
    ghosts: overlays.shown.has("fog") ? view.last_seen : [],
    inView: overlays.shown.has("fog") ? view.in_view : null,
    overlays: (pixel) => overlays.draw(pixel),
    arrows: arrows(game),
  };
}

function arrows(game) {
  const { view, roster, selected, advice } = game;
  const planned = (force) =>
    force.parent === selected ||
    (game.overlays.shown.has("intentions") &&
      (roster.get(force.parent)?.yours || force.level === (roster.get(view.seat)?.level ?? 0) + 2));
  const kindOf = (force) => {
    if (force.force === view.seat) return "above";
    if (force.yours || force.force === selected || (view.seat === null && force.level === 1))
      return "firm";
    return planned(force) && "plan";
  };
  const arrow = (force, order, kind) => {
    const beside = selected !== null && !roster.within(force.force, selected);
    const faded = kind !== "advice" && (beside || Boolean(game.posture));
    const units = order && kind ? game.unitsOf(force.force) : [];
    return units.length ? { ...force, order, kind, faded, from: postOf(units) } : [];
  };
  const given = roster.all
    .filter((force) => force.level > 0)
    .flatMap((force) => arrow(force, force.order, kindOf(force)));
  const advised = (advice?.orders ?? []).flatMap((order) =>
    arrow(roster.get(order.force), order, "advice"),
  );
  const later = roster.all
    .filter((force) => force.steps?.length && kindOf(force))
    .flatMap(({ force, level, side }) =>
      laterSteps(game, roster.get(force)).map(({ from, order }) => {
        const faded = selected !== null && !roster.within(force, selected);
        const told = force === selected || roster.get(force).your_plan;
        return { level, side, order: told ? order : { ...order, note: null }, faded, kind: "later", from: centre(from) };
      }),
    );
  return [...given, ...later, ...advised];
}
