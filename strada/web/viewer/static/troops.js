// Laying the counters on the map: stacked by hex when close, and merged when zoomed out.

import {
  MERGED,
  badge,
  banner,
  footprint,
  mergedCounter,
  unitCounter,
  wagonCounter,
} from "./counters.js";
import { fill, sum, svg } from "./dom.js";
import { HEX, centre, middle, span } from "./hexes.js";
import { Room } from "./room.js";
import { UNIT } from "./roster.js";

// The pixels to a hex from which each level has counters of its own.
const UNITS_FROM = 40;
const BRIGADES_FROM = 23;
const DIVISIONS_FROM = 9;
// By level, the mean pixels by which crowding may displace counters before they merge further.
const MOST_JOSTLED = { 3: 13, 2: 48 };
const UNIT_SCALE = 0.93;
const STEADINESS = ["routed", "disordered", "steady"];

export const postOf = (units) => middle(units.map((unit) => centre(unit.hex)));

export class Troops {
  #spots = new Map();

  constructor({ troops, merged, plates }) {
    Object.assign(this, { counters: troops, merged, plates });
  }

  /** Where a formation's name plate or merged counter lies, if it has one. */
  spotOf(force) {
    return (
      this.#spots.get(this.plates)?.get(`banner ${force}`) ??
      this.#spots.get(this.merged)?.get(`merged ${force}`)
    );
  }

  /** With `glide`, in milliseconds, each piece moves from where it last was. */
  draw(scene, room, glide) {
    this.level = levelFor(scene, room);
    const wagon = ({ side, hex }, number) => ({
      key: `wagon ${number}`,
      side,
      at: centre(hex),
      art: wagonCounter,
    });
    const ghosts = layOut(
      { ...scene, units: scene.ghosts ?? [] },
      this.level,
      new Room(room.box, room.pixel),
    );
    const ghostly = (piece) => ({ ...piece, key: `ghost ${piece.key}`, force: null, ghost: true });
    const pieces = [
      ...scene.wagons.map(wagon),
      ...ghosts.map(ghostly),
      ...layOut(scene, this.level, room),
    ];
    this.counters.dataset.level = this.level;
    const layers = Map.groupBy(pieces, (piece) =>
      piece.key.startsWith("merged") ? this.merged : this.counters,
    );
    for (const layer of [this.counters, this.merged])
      this.#show(layer, scene, layers.get(layer) ?? [], glide);
  }

  /** For the formations in `scene.named` that have no counter of their own. */
  drawPlates(scene, room, glide) {
    const { roster, units, named = [] } = scene;
    const plates = named.flatMap(({ force, side, level, name }) => {
      const members = roster.unitsOf(force, units);
      if (level >= this.level || !members.length) return [];
      const { art, width } = banner(name, roster.colour(force));
      const at = room.claim(rearOf(members, units), width + 4, 25);
      return {
        key: `banner ${force}`,
        force,
        side,
        units: members,
        at,
        art,
        scale: room.pixel,
        corner: [width / 2 - 2, -10, 8],
      };
    });
    this.#show(this.plates, scene, plates, glide);
  }

  #show(layer, scene, pieces, glide) {
    const before = this.#spots.get(layer);
    this.#spots.set(layer, new Map(pieces.map((piece) => [piece.key, piece.at])));
    fill(
      layer,
      pieces.map((piece) => element(scene, piece, before?.get(piece.key), glide)),
    );
  }
}

/** Somewhat behind the troops, as seen from the enemy. */
function rearOf(members, units) {
  const enemies = units.filter((unit) => unit.side !== members[0].side);
  const [post, front] = [postOf(members), postOf(enemies.length ? enemies : members)];
  return post.map((at, axis) => at + (1.5 * HEX * (at - front[axis])) / (span(post, front) || 1));
}

function levelFor(scene, { box, pixel }) {
  if (HEX / pixel >= UNITS_FROM) return UNIT;
  const fits = (level) => {
    const pieces = merged(scene, level, new Room(box, pixel));
    const jostled = sum(pieces, (piece) => span(piece.at, postOf(piece.units))) / pixel;
    return jostled <= MOST_JOSTLED[level] * pieces.length;
  };
  if (HEX / pixel >= BRIGADES_FROM && fits(3)) return 3;
  return HEX / pixel >= DIVISIONS_FROM && fits(2) ? 2 : 1;
}

/** Friends pale beside a selected formation, or else beside the player's own command. */
function element(
  scene,
  { key, at, force, side, art, scale = 1, ghost, corner, units = [] },
  from,
  glide,
) {
  const { roster, selected, seat } = scene;
  const placed = ([x, y]) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
  const holds = (formation) => units.some((unit) => roster.within(unit.force, formation));
  const focus = roster.get(roster.get(selected)?.level < UNIT ? selected : seat);
  const aside = focus?.side === side && units.length > 0 && !holds(focus.force) && !holds(selected);
  const is = { ghost, aside, selected: !ghost && holds(selected) };
  const spirit = corner && scene.formations?.find((formation) => formation.force === force)?.spirit;
  const worn = ["spent", "broken"].includes(spirit) && badge(spirit, spirit[0].toUpperCase(), ...corner);
  const mark = corner && scene.waiting?.has(force) ? badge("waiting", "!", ...corner) : worn;
  const piece = svg(
    `g.piece.side${side}`,
    { is, css: placed(at), "data-force": force, "data-piece": key },
    art(),
    mark,
  );
  if (glide && !from) piece.animate([{ opacity: 0, offset: 0 }], glide);
  else if (glide && String(from) !== String(at)) {
    piece.animate([placed(from), placed(at)], { duration: glide, easing: "ease-in-out" });
  }
  return piece;
}

function layOut(scene, level, room) {
  if (level === UNIT) return stacks(scene, room);
  const prints = scene.units.map((unit) => ({
    ...unitPiece(unit, centre(unit.hex)),
    art: () => footprint(unit),
  }));
  return [...prints, ...merged(scene, level, room)];
}

function merged({ roster, units }, level, room) {
  return [...Map.groupBy(units, (unit) => roster.chain(unit.force)[level])].map(
    ([formation, members]) => ({
      key: `merged ${formation.force}`,
      force: formation.force,
      side: formation.side,
      units: members,
      at: room.claim(postOf(members), MERGED.width + 5, MERGED.height + 2),
      scale: room.pixel,
      corner: [-MERGED.width / 2, -MERGED.height / 2, 7],
      art: () => mergedCounter(formation, members, roster.colour(formation.force)),
    }),
  );
}

function unitPiece(unit, at) {
  return { key: `unit ${unit.force}`, force: unit.force, side: unit.side, units: [unit], at };
}

/** What is selected lies on top, then the player's own, then the steadiest and strongest. */
function stacks({ roster, units, selected, seat }, room) {
  const rank = (unit) =>
    sum([selected, selected, seat], (formation) => 1e6 * roster.within(unit.force, formation)) +
    1e5 * STEADINESS.indexOf(unit.cohesion) +
    unit.men;
  return [...Map.groupBy(units, (unit) => String(unit.hex)).values()].flatMap((stack) => {
    const [x, y] = room.take(centre(stack[0].hex), 80, 80);
    const step = Math.min(6, 15 / stack.length);
    return stack
      .sort((a, b) => rank(a) - rank(b))
      .map((unit, height) => {
        const shift = step * ((stack.length - 1) / 2 - height);
        const art = () =>
          unitCounter(
            unit,
            roster.get(unit.parent).name,
            roster.colour(unit.force),
            height < stack.length - 1,
          );
        return {
          ...unitPiece(unit, [x + shift, y + shift]),
          art,
          scale: UNIT_SCALE,
          corner: [-38, -38, 14],
        };
      });
  });
}
