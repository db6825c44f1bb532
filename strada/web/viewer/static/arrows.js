// Orders on the map. An attack is a swelling arrow, a defence ends in a rampart, a wait is dotted.

import { clamp, svg } from "./dom.js";
import { HEX, bearing, centre, pathOf, span } from "./hexes.js";
import { iconPath } from "./icons.js";
import { counted } from "./words.js";

const BREADTHS = [17, 16, 10, 7, 5]; // pixels, by the level of the recipient
const BOW = 0.11;
const SAMPLES = 20;

/**
 * `kind` is "firm" for a standing order, "plan" for a subordinate's intention, "advice" for the
 * staff's, "above" for the player's own orders, "later" for a step of a plan that is still to come,
 * and "draft" for one that is being aimed.
 */
export function orderArrow({ from, order, level, side, kind, force, front, faded }, pixel) {
  const to = centre(order.place);
  const breadth =
    BREADTHS[level] * pixel * clamp(HEX / pixel / 38, 0.75, 1.1) * ({ plan: 0.55, later: 0.7 }[kind] ?? 1);
  const far = span(from, to) > Math.max(0.7 * HEX, 2.5 * breadth);
  const curve = bowed(from, to);
  const parts = [];
  if (order.posture.endsWith("attack")) {
    parts.push(far ? spear(curve, breadth, order.posture !== "attack") : ring(to, breadth));
  } else {
    if (far) parts.push(trail(curve, breadth, order.posture === "wait"));
    const turn = front ?? bearing(from, to);
    parts.push(
      order.posture === "wait"
        ? ring(to, breadth)
        : rampart(to, turn, breadth, order.posture !== "defend"),
    );
  }
  const middle = far ? curve[SAMPLES / 2] : to;
  if (kind !== "plan" && level < 4) parts.push(seal(middle, order, pixel));
  if (kind !== "plan" && !faded) parts.push(caption(middle, order, pixel));
  return svg(
    `g.order.${kind}.side${side}`,
    { "data-order": force, is: { delayed: order.delay, faded } },
    parts,
  );
}

function bowed([x0, y0], [x1, y1]) {
  const lean = BOW * (x1 >= x0 === y1 >= y0 ? 1 : -1);
  return Array.from({ length: SAMPLES + 1 }, (_, step) => {
    const along = step / SAMPLES;
    const aside = 2 * lean * along * (1 - along);
    return [x0 + (x1 - x0) * along + (y1 - y0) * aside, y0 + (y1 - y0) * along - (x1 - x0) * aside];
  });
}

function spear(curve, breadth, extreme) {
  const end = curve.at(-1);
  const length = span(curve[0], end);
  const head = Math.min(2.1 * breadth + 8, length / 3.5);
  const tip = 1 - Math.min(0.22 * HEX, length / 6) / length;
  const neck = tip - ((extreme ? 1.65 : 1) * head) / length;
  const edge = (hand) => {
    const shaft = Array.from({ length: SAMPLES + 1 }, (_, step) => {
      const share = step / SAMPLES;
      return beside(curve, neck * share, hand * breadth * (0.12 + 0.45 * share ** 0.8));
    });
    const barb = (along, out) => beside(curve, along, hand * out * head);
    const second = tip - head / length;
    return [
      ...shaft,
      barb(neck - (0.15 * head) / length, 0.66),
      ...(extreme ? [barb(second, 0.25), barb(second - (0.15 * head) / length, 0.66)] : []),
    ];
  };
  return svg("path.body", {
    d: `${pathOf([...edge(1), beside(curve, tip, 0), ...edge(-1).reverse()])}Z`,
  });
}

/** The point that lies a share of the way along the curve, and some way to one side of it. */
function beside(curve, share, aside) {
  const step = clamp(Math.floor(share * SAMPLES), 0, SAMPLES - 1);
  const [a, b, rest] = [curve[step], curve[step + 1], share * SAMPLES - step];
  const [east, south] = [b[0] - a[0], b[1] - a[1]];
  const out = aside / span(a, b);
  return [a[0] + east * rest - south * out, a[1] + south * rest + east * out];
}

function line(d, width, extra = {}) {
  return ["casing", "line"].map((part) =>
    svg(`path.${part}`, { d, "stroke-width": width * (part === "line" ? 1 : 1.7), ...extra }),
  );
}

function trail(curve, breadth, dotted) {
  return line(pathOf(curve), 0.4 * breadth, {
    "stroke-dasharray": dotted && `0.1 ${0.95 * breadth}`,
  });
}

function ring([x, y], breadth) {
  const r = Math.max(0.52 * HEX, 1.5 * breadth);
  return line(
    `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`,
    0.28 * breadth,
  );
}

function rampart([x, y], turn, breadth, extreme) {
  const radius = Math.max(0.56 * HEX, 2.3 * breadth);
  const at = (angle, r) => {
    const radians = ((turn + angle) * Math.PI) / 180;
    return [x + r * Math.sin(radians), y - r * Math.cos(radians)];
  };
  const arc = (r, half) =>
    pathOf(Array.from({ length: 25 }, (_, step) => at(half * (step / 12 - 1), r)));
  const stake = (angle) => pathOf([at(angle, radius), at(angle, radius + 0.6 * breadth)]);
  const stakes = [-60, -30, 0, 30, 60].map(stake).join("");
  return line(
    arc(radius, 75) + stakes + (extreme ? arc(radius - 0.65 * breadth, 150) : ""),
    0.3 * breadth,
  );
}

function seal([x, y], order, pixel) {
  return svg(
    "g.seal",
    { transform: `translate(${x} ${y}) scale(${pixel})` },
    svg("circle", { r: 11 }),
    svg("g", { transform: "scale(0.58) translate(-12 -12)" }, iconPath(order.posture)),
  );
}

function caption([x, y], order, pixel) {
  const text = order.delay > 0 ? `in ${counted(order.delay, "turn")}` : order.note;
  return text && svg("text.caption", { y: 24, transform: `translate(${x} ${y}) scale(${pixel})` }, text);
}
