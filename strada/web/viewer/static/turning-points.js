// A finished battle's turning points, each a link to its turn and its place.

import { withTime } from "./clock.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** @import { Field, TurningPoint } from "./types.js" */

/**
 * @param {Field} field
 * @param {TurningPoint[]} points
 * @param {(point: TurningPoint) => void} jump
 */
export function turningPoints(field, points, jump) {
  /** @param {TurningPoint} point */
  const link = (point) =>
    h(
      `button.entry.closes.side${point.side}`,
      { onclick: () => jump(point) },
      icon(point.kind),
      h("span", h("b", point.text), h("small", withTime(field, `Turn ${point.turn}`, point.turn))),
    );
  return h(
    "section",
    h("h2", "Turning points"),
    points.length ? h("div.turning-points", points.map(link)) : h("p", "The armies never fought."),
  );
}
