// A turn as a short animation: the march, the fire, the melee, and then the new position.

import { fill, sum, svg } from "./dom.js";
import { HEX, centre, pathOf, span } from "./hexes.js";
import { figure } from "./words.js";

const MARCH_MS = 850;
const FIRE_MS = 950;
const MELEE_MS = 750;
const OUTCOME_MS = 450;
const SHOTS = ["fire", "defensive_fire"];
const BLOWS = ["assault", "charge"];

export class Playback {
  constructor(board) {
    this.board = board;
    this.running = false;
  }

  /** Both are scenes for the board. It leaves the second one drawn, even when skipped. */
  async play(before, after, events) {
    const { board } = this;
    const of = (kinds) => events.filter((event) => kinds.includes(event.kind));
    const marched = {
      ...after,
      holders: before.holders,
      arrows: [],
      units: afterMarching(before, after, events),
    };
    const phases = [
      [MARCH_MS, () => board.draw(marched, MARCH_MS)],
      of(SHOTS).length && [FIRE_MS, () => this.#show(volleys(of(SHOTS)), of(SHOTS), FIRE_MS)],
      of(BLOWS).length && [
        MELEE_MS,
        () => this.#show(clashes(of(BLOWS)), meleeLosses(events), MELEE_MS),
      ],
      [OUTCOME_MS, () => board.draw({ ...after, arrows: [] }, OUTCOME_MS)],
    ];
    this.running = !matchMedia("(prefers-reduced-motion: reduce)").matches;
    for (const [duration, begin] of phases.filter(Boolean)) {
      if (!this.running) break;
      begin();
      await new Promise((resume) => setTimeout((this.resume = resume), duration));
    }
    this.running = false;
    fill(board.layers.effects);
    board.draw(after);
  }

  skip() {
    this.running = false;
    this.resume?.();
  }

  #show(effects, losses, duration) {
    const { pixel } = this.board.camera;
    const tolls = [...Map.groupBy(losses, (loss) => String(loss.hex)).values()]
      .map((each) => ({ hex: each[0].hex, men: sum(each, (loss) => loss.men) }))
      .filter((toll) => toll.men > 0)
      .sort((a, b) => b.men - a.men)
      .slice(0, 14);
    fill(
      this.board.layers.effects,
      effects,
      tolls.map((toll) => risingNumber(toll, pixel, duration)),
    );
  }
}

/** The units as they stood when the firing began. */
function afterMarching(before, after, events) {
  const later = new Map(after.units.map((unit) => [unit.force, unit]));
  const earlier = new Map(before.units.map((unit) => [unit.force, unit]));
  const halts = new Map(
    events.filter((event) => event.kind === "move").map((move) => [move.actor, move.hex]),
  );
  const fought = new Set(events.flatMap((event) => [event.actor, event.target]));
  const known = before.units
    .filter((unit) => later.has(unit.force) || fought.has(unit.force))
    .map((unit) => {
      const { shape, facing } = later.get(unit.force) ?? unit;
      return { ...unit, shape, facing, hex: halts.get(unit.force) ?? unit.hex };
    });
  return [...known, ...after.units.filter((unit) => !earlier.has(unit.force))];
}

function meleeLosses(events) {
  const origins = new Map(
    events.filter((e) => BLOWS.includes(e.kind)).map((e) => [e.actor, e.origin]),
  );
  return events.flatMap((event) => {
    if (event.kind === "melee_loss")
      return { men: event.men, hex: origins.get(event.target) ?? event.hex };
    return ["carried", "repulsed"].includes(event.kind) ? event : [];
  });
}

const distinct = (events) => [...new Map(events.map((e) => [`${e.origin} ${e.hex}`, e])).values()];
const towards = (from, to, length) =>
  from.map((at, axis) => at + ((to[axis] - at) * length) / (span(from, to) || 1));
const placed = ([x, y], scale) => `translate(${x}px, ${y}px) scale(${scale})`;

function animated(element, frames, duration, delay = 0) {
  element.animate(frames, { duration, delay, fill: "both", easing: "ease-out" });
  return element;
}

function volleys(shots) {
  return distinct(shots).map((shot, number) => {
    const [from, to] = [centre(shot.origin), centre(shot.hex)];
    const [muzzle, drift] = [towards(from, to, 0.42 * HEX), towards(from, to, 0.62 * HEX)];
    const delay = (shot.kind === "fire" ? 170 : 0) + ((number * 53) % 150);
    const puffs = [
      [0, 0, 17],
      [-15, -9, 12],
      [13, -12, 11],
      [8, 14, 13],
    ].map(([cx, cy, r]) => svg("circle", { cx, cy, r }));
    return [
      animated(
        svg("path.tracer", { d: pathOf([muzzle, to]) }),
        { opacity: [0, 1, 0.6, 0] },
        450,
        delay,
      ),
      animated(
        svg("g.smoke", puffs),
        { opacity: [0, 0.95, 0.8, 0], transform: [placed(muzzle, 0.4), placed(drift, 1.5)] },
        700,
        delay,
      ),
      animated(
        svg("circle.flash", { cx: muzzle[0], cy: muzzle[1], r: 13 }),
        { opacity: [0, 1, 0] },
        220,
        delay,
      ),
    ];
  });
}

function clashes(blows) {
  const star = Array.from({ length: 18 }, (_, point) => {
    const [radius, turn] = [point % 2 ? 17 : 34 + (point % 3) * 7, (point * Math.PI) / 9];
    return [radius * Math.sin(turn), radius * Math.cos(turn)];
  });
  return distinct(blows).map((blow) => {
    const at = towards(centre(blow.origin), centre(blow.hex), HEX / 2);
    const transform = [0.2, 1.3, 0.9, 1.2].map((scale) => placed(at, scale));
    return animated(
      svg("path.clash", { d: `${pathOf(star)}Z` }),
      { transform, opacity: [1, 1, 1, 0] },
      MELEE_MS,
    );
  });
}

function risingNumber({ hex, men }, pixel, duration) {
  const [x, y] = centre(hex);
  const frames = {
    opacity: [0, 1, 1, 1, 0],
    transform: [placed([x, y], pixel), placed([x, y - 24 * pixel], pixel)],
  };
  return animated(svg("text.toll", figure(-men)), frames, duration, 200);
}
