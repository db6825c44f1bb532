// What the board shows of a match.

import { postOf } from "/viewer/troops.js";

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
    (game.overlays.shown.has("plans") &&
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
  return [...given, ...advised];
}
