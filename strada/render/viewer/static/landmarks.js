// Place names, and the objectives with their flags.

import { clamp, svg } from "./dom.js";
import { HEX, areaPath, centre, same } from "./hexes.js";
import { armOf } from "./roster.js";
import { figure } from "./words.js";

// By holder: the attacker's pennant, the defender's swallow-tail, and a plain flag for nobody's.
const FLAGS = { 0: "M0-40H27L37-31L27-22H0Z", 1: "M0-40H37L29-31L37-22H0Z", "-1": "M0-40H32V-22H0Z" };

export function placeNames(field, pixel) {
  const lesser = field.places.filter((place) => !field.objectives.some((o) => same(o.hex, place.hex)));
  const size = clamp(HEX / pixel / 2.5, 12.5, 21);
  const name = (place, scale) => {
    const [x, y] = centre(place.hex);
    const font = size * scale * pixel;
    const anchor = place.hex[0] < 2 ? "start" : place.hex[0] > field.width - 3 ? "end" : "middle";
    const below = place.hex[1] < field.height - 1;
    const at = { x, y: below ? y + 48 + 0.75 * font : y - 56, "text-anchor": anchor };
    return svg("text.place", { ...at, "font-size": font, "stroke-width": font / 4.5 }, place.name);
  };
  return [
    svg("path.objective", { d: areaPath(field.objectives.map((objective) => objective.hex)) }),
    lesser.map((place) => name(place, 1)),
    field.objectives.map((objective) => name(objective, 1.18)),
  ];
}

/** Whether troops that could take it stand on an objective that their side does not yet hold. */
export function contested(objective, holder, units) {
  const able = (unit) => armOf(unit.type) !== "artillery" && unit.cohesion !== "routed";
  return units.some((unit) => same(unit.hex, objective.hex) && unit.side !== holder && able(unit));
}

export function flags(field, holders, units, pixel) {
  const scale = pixel * clamp(HEX / pixel / 40, 0.85, 1.25);
  return field.objectives.map((objective, number) => {
    const [[x, y], holder] = [centre(objective.hex), holders[number]];
    return svg(
      `g.flag.side${holder}`,
      { transform: `translate(${x + 22} ${y - 26}) scale(${scale})`, is: { contested: contested(objective, holder, units) } },
      svg("path.cloth", { d: FLAGS[holder] }),
      svg("path.pole", { d: "M0 0V-42" }),
      svg("circle", { cy: -43, r: 2.6 }),
      svg("text", { x: 15, y: -26.8 }, figure(objective.points)),
    );
  });
}
