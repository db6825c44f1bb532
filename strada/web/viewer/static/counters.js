// The counters, each drawn around the origin. The attacker's have square corners, and the
// defender's clipped ones, so that colour is never the only sign.

import { sum, svg } from "./dom.js";
import { degrees } from "./hexes.js";
import { totals } from "./roster.js";
import { armOf, likenessOf } from "./traits.js";
import { abbreviated, breadthOf, thousands } from "./words.js";

// Half the width and half the depth of the symbol, by the unit's shape.
const SYMBOLS = {
  line: [29, 7],
  column: [11, 13],
  square: [13, 13],
  skirmish: [29, 5],
  mounted: [20, 11],
  limbered: [11, 13],
  unlimbered: [22, 10],
};
export const MERGED = { width: 48, height: 36 }; // pixels
const MERGED_MARKS = { 1: "×××", 2: "××", 3: "×" };
const MOST_SQUEEZED = 0.76; // of a name's natural width

export function unitCounter(unit, brigade, colour, buried = false) {
  if (buried)
    return svg("g", { is: { [unit.cohesion]: true } }, card(unit.side, 38, 38, 19, colour));
  const strength = unit.guns ? `${unit.guns} g` : unit.men;
  return svg(
    "g",
    { is: { [unit.cohesion]: true } },
    svg("path.nose", { d: "M-19-33L0-56L19-33Z", transform: nose(unit.facing) }),
    card(unit.side, 38, 38, 19, colour),
    bandName(brigade, -23.5, 17, 67),
    svg(
      "g.symbol",
      { transform: "translate(0 -2)", "stroke-width": 3 },
      symbol(unit.type, unit.shape),
    ),
    svg("text.strength", { y: 33, "font-size": 23 }, strength),
    unit.cohesion !== "steady" && shaken(unit.cohesion, 34, 30, 12),
  );
}

/** A brigade or a division, in pixels. */
export function mergedCounter(formation, units, colour) {
  const [across, down] = [MERGED.width / 2, MERGED.height / 2 - 2];
  const { men, guns, full, disorder, routed } = totals(units);
  const weight = (unit) => unit.men * (armOf(unit.type) === "infantry" ? 1 : 1.8);
  const commonest = (key) =>
    [...Map.groupBy(units, key)].sort((a, b) => sum(b[1], weight) - sum(a[1], weight))[0][0];
  const [arm, facing] = [commonest((unit) => armOf(unit.type)), commonest((unit) => unit.facing)];
  const turn = degrees(facing);
  const out = turn % 180 ? 29 : down - 1;
  const plain = { infantry, cavalry, artillery }[arm];
  return svg(
    "g",
    svg("path.nose", {
      d: `M-10 ${-out + 5}L0 ${-out - 7}L10 ${-out + 5}Z`,
      transform: `rotate(${turn})`,
    }),
    card(formation.side, across, down, 11.5, colour),
    bandName(formation.name, -down + 9, 9.5, 42),
    svg("g.symbol", { transform: "translate(-13 6.5)", "stroke-width": 1.1 }, plain(7, 4)),
    svg("text.rank", { x: -13, y: 2, "font-size": 8 }, MERGED_MARKS[formation.level]),
    svg(
      "text.strength",
      { x: 9, y: 9, "font-size": 12 },
      arm === "artillery" ? `${guns} g` : thousands(men),
    ),
    svg("path.remaining", { d: `M-19 13.5h${(38 * men) / full}` }),
    disorder >= 0.4 && shaken(routed >= 0.4 ? "routed" : "disordered", across, -down + 14, 6.5),
  );
}

/** Where a unit really stands, when its counter is merged with others. */
export function footprint(unit, turn = degrees(unit.facing)) {
  const [across, down] = SYMBOLS[likenessOf(unit.shape)] ?? SYMBOLS.mounted;
  const [width, height] = [2.6 * across + 14, 2 * down + 14];
  const transform = `rotate(${turn})`;
  return svg("rect.footprint", { x: -width / 2, y: -height / 2, width, height, transform });
}

export function banner(name, colour) {
  const label = name.length > 20 ? abbreviated(name, 10) : name;
  const width = 7.7 * label.length + 32;
  const outline = { x: -width / 2, y: -11, width, height: 22, rx: 11 };
  const swatch = { cx: 11 - width / 2, r: 5.5, fill: colour };
  const art = () =>
    svg(
      "g.banner",
      svg("rect.halo", outline),
      svg("rect.face", outline),
      svg("circle", swatch),
      svg("text", { x: 7, y: 5 }, label),
    );
  return { art, width };
}

export function wagonCounter() {
  const wheel = (cx) =>
    svg("path.wheel", { d: `M${cx - 8} 14a8 8 0 1 0 16 0a8 8 0 1 0-16 0h16m-8-8v16` });
  const tilt = svg("path.tilt", { d: "M-19 1L-23-18Q0-13 23-18L19 1ZM-7 1L-8-15M7 1L8-15" });
  return svg("g.wagon", tilt, svg("path", { d: "M-22 0H22V11H-22Z" }), wheel(-12), wheel(12));
}

export function symbol(type, shapeName) {
  const shape = likenessOf(shapeName);
  const [across, down] = SYMBOLS[shape] ?? SYMBOLS.mounted;
  const special = type !== armOf(type) && shape !== "skirmish";
  const pip = special && svg("circle.solid", { cx: -across - 5, r: 2 });
  if (shape === "skirmish")
    return [-24, -12, 0, 12, 24].map((cx) => svg("circle.solid", { cx, r: 3 }));
  if (shape === "square") return [box(across, down), box(5, 5), pip];
  return [{ infantry, cavalry, artillery }[armOf(type)](across, down), pip];
}

const box = (x, y) => svg("rect", { x: -x, y: -y, width: 2 * x, height: 2 * y });
const infantry = (x, y) => [
  box(x, y),
  svg("path", { d: `M${-x} ${-y}L${x} ${y}M${x} ${-y}L${-x} ${y}` }),
];
const cavalry = (x, y) => [box(x, y), svg("path.solid", { d: `M${x} ${-y}V${y}H${-x}Z` })];
const artillery = (x, y) => [box(x, y), svg("circle.solid", { r: 0.42 * Math.min(x, y) })];

const shaken = (cohesion, ...spot) => badge(cohesion, cohesion[0].toUpperCase(), ...spot);

/** A name too wide for its counter is condensed, and only then abbreviated. */
function bandName(name, y, size, width) {
  const text = abbreviated(name, width / size / MOST_SQUEEZED);
  const squeezed = { textLength: width, lengthAdjust: "spacingAndGlyphs" };
  return svg(
    "text.parent",
    { y, "font-size": size, ...(breadthOf(text) * size > width && squeezed) },
    text,
  );
}

function nose(facing) {
  const turn = degrees(facing);
  return `rotate(${turn}) translate(0 ${turn % 180 ? -9 : 1})`;
}

function card(side, x, y, band, colour) {
  const cut = side ? y / 4.5 : 0;
  const top = `M${-x} ${-y + cut}l${cut} ${-cut}H${x - cut}l${cut} ${cut}`;
  const whole = `${top}V${y - cut}l${-cut} ${cut}H${-x + cut}l${-cut} ${-cut}Z`;
  return [
    svg("path.shadow", { d: whole, transform: `translate(${y / 11} ${y / 8})` }),
    svg("path.halo", { d: whole }),
    svg("path.face", { d: whole }),
    svg("path.band", { d: `${top}V${band - y}H${-x}Z`, fill: colour }),
    svg("path.edge", { d: whole }),
  ];
}

export function badge(kind, letter, cx, cy, r) {
  const text = svg("text", { x: cx, y: cy + r / 2, "font-size": 1.5 * r }, letter);
  return svg(`g.badge.${kind}`, svg("circle", { cx, cy, r }), text);
}
