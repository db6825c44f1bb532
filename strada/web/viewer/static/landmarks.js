// Place names, and the objectives with their flags.

import { clamp, svg } from "./dom.js";
import { HEX, areaPath, centre, same } from "./hexes.js";
import { holdsGround } from "./traits.js";

const LESSER_FROM = 9; // pixels to a hex, below which only objectives are named
// By holder: the attacker's pennant, the defender's swallow-tail, and a plain flag for nobody's.
const FLAGS = {
  0: "M0-40H27L37-31L27-22H0Z",
  1: "M0-40H37L29-31L37-22H0Z",
  "-1": "M0-40H32V-22H0Z",
};

export const objectiveHexes = (field) =>
  svg("path.objective", { d: areaPath(field.objectives.map((objective) => objective.hex)) });

/** Each goes beneath its hex, or on another side if troops are there. Only objectives insist. */
export function placeNames(field, room) {
  const { pixel } = room;
  const name = (place, scale) => {
    const [x, y] = centre(place.hex);
    const font = clamp(HEX / pixel / 2.6, 12.5, 20) * scale * pixel;
    const size = [0.48 * font * place.name.length, 0.9 * font];
    const spots = [50, 105].flatMap((gap) => {
      const [across, down] = size.map((length) => gap + length / 2);
      return [
        [x, y + down],
        [x + across, y],
        [x - across, y],
        [x, y - down],
        [x + size[0] / 2, y + down],
        [x - size[0] / 2, y + down],
      ];
    });
    const spot = spots.find((each) => room.isFree(each, ...size));
    if (!spot && scale === 1) return null;
    const [u, v] = room.take(spot ?? [x, y + 50], ...size);
    const fitted = spot ? font : Math.max(0.7 * font, 13 * pixel);
    return svg(
      "text.place",
      { x: u, y: v + 0.3 * fitted, "font-size": fitted, "stroke-width": fitted / 4 },
      place.name,
    );
  };
  const stakes = [...field.objectives, ...field.exits].filter(
    (place, number, all) => all.findIndex((each) => same(each.hex, place.hex)) === number,
  );
  const objectives = stakes.map((place) => name(place, 1.18));
  const lesser = field.places.filter((place) => !stakes.some((each) => same(each.hex, place.hex)));
  return { objectives, lesser: HEX / pixel > LESSER_FROM && lesser.map((place) => name(place, 1)) };
}

export const isCounted = ({ until }, turn) => until !== null && turn >= until;

/** Whether troops that could take it stand on an objective that their side does not yet hold. */
export function contested(objective, holder, units) {
  const able = (unit) => holdsGround(unit.type) && unit.cohesion !== "routed";
  return units.some((unit) => same(unit.hex, objective.hex) && unit.side !== holder && able(unit));
}

export function flags(field, holders, units, room, turn = 0) {
  const scale = room.pixel * clamp(HEX / room.pixel / 45, 0.85, 1.1);
  return field.objectives.map((objective, number) => {
    const [[x, y], holder] = [centre(objective.hex), holders[number]];
    const counted = isCounted(objective, turn);
    room.take([x + 34 + 18 * scale, y - 6 - 31 * scale], 38 * scale, 20 * scale);
    return svg(
      `g.flag.side${holder}`,
      {
        transform: `translate(${x + 34} ${y - 6}) scale(${scale})`,
        is: { counted, contested: !counted && contested(objective, holder, units) },
      },
      svg("path.cloth", { d: FLAGS[holder] }),
      svg("path.pole", { d: "M0 0V-42" }),
      svg("circle", { cy: -43, r: 2.6 }),
      svg("text", { x: 15, y: -26.8 }, objective.points || `+${objective.points_per_turn}`),
    );
  });
}
