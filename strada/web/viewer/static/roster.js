// The order of battle, as far as it is known.

import { sum } from "./dom.js";

export const UNIT = 4;
const CORPS_COLOURS = ["#f5d46b", "#a6e3f2", "#f6f1e4", "#b4e08f", "#f7bfd4", "#cfc0f5", "#ffc08a"];

export class Roster {
  constructor(forces) {
    this.all = forces;
    this.byNumber = new Map(forces.map((force) => [force.force, force]));
    this.byParent = Map.groupBy(forces, (force) => force.parent);
  }

  get(number) {
    return this.byNumber.get(number);
  }

  children(number) {
    return this.byParent.get(number) ?? [];
  }

  /** From its army down to the force itself, so that a level is also an index. */
  chain(number) {
    const force = this.get(number);
    return force ? [...this.chain(force.parent), force] : [];
  }

  within(number, formation) {
    for (let force = this.get(number); force; force = this.get(force.parent)) {
      if (force.force === formation) return true;
    }
    return false;
  }

  unitsOf(formation, units) {
    return units.filter((unit) => this.within(unit.force, formation));
  }

  colour(number) {
    const corps = this.chain(number)[1];
    return corps ? CORPS_COLOURS[(corps.force - 2) % CORPS_COLOURS.length] : "#d9b45f";
  }
}

export function totals(units) {
  const men = sum(units, (unit) => unit.men);
  const share = (value) => sum(units, (unit) => unit.men * value(unit)) / (men || 1);
  return {
    men,
    guns: sum(units, (unit) => unit.guns),
    full: sum(units, (unit) => unit.full_strength),
    fatigue: share((unit) => unit.fatigue),
    disorder: share((unit) => unit.cohesion !== "steady"),
    routed: share((unit) => unit.cohesion === "routed"),
  };
}
