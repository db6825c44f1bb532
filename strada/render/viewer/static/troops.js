// Laying the counters on the map: stacked by hex when close, and merged when zoomed out.

import { MERGED, badge, footprint, mergedCounter, unitCounter, wagonCounter } from "./counters.js";
import { fill, sum, svg } from "./dom.js";
import { HEX, centre, middle } from "./hexes.js";
import { UNIT } from "./roster.js";
import { abbreviated } from "./words.js";

// The pixels to a hex from which units are shown, and from which brigades are.
const UNITS_FROM = 37;
const BRIGADES_FROM = 23;
const STEADINESS = ["routed", "disordered", "steady"];

export const postOf = (units) => middle(units.map((unit) => centre(unit.hex)));

export class Troops {
  constructor(layer) {
    this.layer = layer;
    this.spots = new Map();
  }

  /** With `glide`, in milliseconds, each piece moves from where it last was. */
  draw(scene, pixel, glide = 0) {
    const size = HEX / pixel;
    const level = size >= UNITS_FROM ? UNIT : size >= BRIGADES_FROM ? 3 : 2;
    const taken = [];
    const pieces = [
      ...(scene.wagons ?? []).map((wagon, number) => ({
        key: `wagon ${number}`,
        side: wagon.side,
        at: centre(wagon.hex),
        art: wagonCounter(),
      })),
      ...layOut({ ...scene, units: scene.ghosts ?? [] }, level, pixel, []).map(ghostly),
      ...layOut(scene, level, pixel, taken),
      ...banners(scene, level, pixel, taken),
    ];
    const before = this.spots;
    this.spots = new Map(pieces.map((piece) => [piece.key, piece.at]));
    this.layer.dataset.level = level;
    fill(this.layer, pieces.map((piece) => element(scene, piece, before.get(piece.key), glide)));
  }
}

function element(scene, { key, at, force, side, art, scale = 1, ghost, corner, units = [] }, from, glide) {
  const { roster, selected, seat } = scene;
  const placed = ([x, y]) => ({ transform: `translate(${x}px, ${y}px) scale(${scale})` });
  const holds = (formation) => units.some((unit) => roster.within(unit.force, formation));
  const allied = roster.get(seat)?.side === side && units.length > 0 && !holds(seat);
  const is = { ghost, allied, selected: !ghost && holds(selected) };
  const mark = corner && scene.waiting?.has(force) && badge("waiting", "!", ...corner);
  const piece = svg(`g.piece.side${side}`, { is, css: placed(at), "data-force": force, "data-piece": key }, art, mark);
  if (glide && !from) piece.animate({ opacity: [0, ghost ? 0.45 : 1] }, glide);
  else if (glide && String(from) !== String(at)) {
    piece.animate([placed(from), placed(at)], { duration: glide, easing: "ease-in-out" });
  }
  return piece;
}

const ghostly = (piece) => ({ ...piece, key: `ghost ${piece.key}`, force: null, ghost: true });

function layOut(scene, level, pixel, taken) {
  if (level === UNIT) return stacks(scene, taken);
  const { roster, units } = scene;
  const prints = units.map((unit) => ({ ...unitPiece(unit, centre(unit.hex)), art: footprint(unit) }));
  const groups = [...Map.groupBy(units, (unit) => roster.chain(unit.force)[level])];
  const merged = groups.map(([formation, members]) => ({
    key: `merged ${formation.force}`,
    force: formation.force,
    side: formation.side,
    units: members,
    at: claimRoom(postOf(members), MERGED.width + 3, MERGED.height, pixel, taken),
    scale: pixel,
    corner: [-MERGED.width / 2, -MERGED.height / 2, 7],
    art: mergedCounter(formation, members, roster.colour(formation.force)),
  }));
  return [...prints, ...merged];
}

function unitPiece(unit, at) {
  return { key: `unit ${unit.force}`, force: unit.force, side: unit.side, units: [unit], at };
}

/** The selected unit lies on top, then the player's own, then the steadiest and strongest. */
function stacks({ roster, units, selected, seat }, taken) {
  const rank = (unit) =>
    sum([selected, selected, seat], (formation) => 1e6 * roster.within(unit.force, formation)) +
    1e5 * STEADINESS.indexOf(unit.cohesion) +
    unit.men;
  return [...Map.groupBy(units, (unit) => String(unit.hex)).values()].flatMap((stack) => {
    const [x, y] = centre(stack[0].hex);
    const step = Math.min(7, 18 / stack.length);
    taken.push([x, y, 84, 84]);
    return stack
      .sort((a, b) => rank(a) - rank(b))
      .map((unit, height) => {
        const shift = step * ((stack.length - 1) / 2 - height);
        const art = unitCounter(unit, roster.get(unit.parent).name, roster.colour(unit.force));
        return { ...unitPiece(unit, [x + shift, y + shift]), art, corner: [-38, -38, 14] };
      });
  });
}

/** Name plates for the formations that have no counter of their own. */
function banners({ roster, units, named = [] }, level, pixel, taken) {
  return named.flatMap(({ force }) => {
    const [formation, members] = [roster.get(force), roster.unitsOf(force, units)];
    if (formation.level >= level || !members.length) return [];
    const name = formation.name.length > 20 ? abbreviated(formation.name, 20) : formation.name;
    const width = 7.4 * name.length + 30;
    const outline = { x: -width / 2, y: -11, width, height: 22, rx: 11 };
    const art = svg(
      "g.banner",
      svg("rect.halo", outline),
      svg("rect.face", outline),
      svg("circle", { cx: 11 - width / 2, r: 5.5, fill: roster.colour(force) }),
      svg("text", { x: 7, y: 5 }, name),
    );
    const at = claimRoom(postOf(members), width, 24, pixel, taken);
    return { key: `banner ${force}`, force, side: formation.side, units: members, at, scale: pixel, art, corner: [width / 2 - 2, -10, 8] };
  });
}

/** The free spot nearest to a point, on a spiral around it, for a box of so many pixels. */
function claimRoom([x, y], across, down, pixel, taken) {
  const [width, height] = [across * pixel, down * pixel];
  let spot = [x, y];
  for (let step = 0; step < 500; step++) {
    const [away, turn] = [4.5 * pixel * Math.sqrt(step), 2.4 * step];
    const [u, v] = [x + away * Math.cos(turn), y + away * Math.sin(turn)];
    const overlaps = ([a, b, w, h]) => 2 * Math.abs(a - u) < w + width && 2 * Math.abs(b - v) < h + height;
    if (u > width / 2 - HEX / 2 && v > height / 2 - HEX / 2 && !taken.some(overlaps)) {
      spot = [u, v];
      break;
    }
  }
  taken.push([...spot, width, height]);
  return spot;
}
