// How to read the counters and the arrows.

import { orderArrow } from "./arrows.js";
import { mergedCounter, unitCounter } from "./counters.js";
import { h, showSheet, svg } from "./dom.js";
import { POSTURES, capital } from "./words.js";

const SAMPLE = {
  side: 0,
  type: "infantry",
  shape: "line",
  facing: "n",
  cohesion: "steady",
  men: 600,
  guns: 0,
  full_strength: 600,
};
const UNITS = {
  "Infantry in line": {},
  "In column": { shape: "column", facing: "ne" },
  "In square": { shape: "square" },
  Skirmishers: { type: "light_infantry", shape: "skirmish" },
  Cavalry: { side: 1, type: "cavalry", shape: "mounted", men: 400 },
  "Eight guns": { side: 1, type: "artillery", shape: "unlimbered", guns: 8 },
  Disordered: { side: 1, cohesion: "disordered", men: 480 },
  Routed: { side: 1, shape: "column", facing: "s", cohesion: "routed", men: 310 },
};

/** `more` goes beneath the key. */
export function showKey(parent, ...more) {
  const sample = (label, side, art, box) =>
    h(
      "figure",
      svg("svg", { viewBox: box }, svg(`g.piece.side${side}`, art)),
      h("figcaption", label),
    );
  const counter = ([label, changes]) => {
    const unit = { ...SAMPLE, ...changes };
    return sample(label, unit.side, unitCounter(unit, "Teste", "#f5d46b"), "-60 -60 120 120");
  };
  const brigade = mergedCounter(
    { name: "Teste", side: 0, level: 3 },
    Array(5).fill(SAMPLE),
    "#f5d46b",
  );
  const posture = ([name, meaning]) => {
    const arrow = orderArrow(
      { from: [0, 200], order: { posture: name, place: [4, 2] }, level: 2, side: 0, kind: "firm" },
      3.2,
    );
    return h(
      "li",
      svg("svg", { viewBox: "-20 115 480 170" }, arrow),
      h("span", h("b", `${capital(name)}. `), meaning),
    );
  };
  showSheet(
    parent,
    "Key",
    h("h2", "Counters"),
    h(
      "div.samples",
      Object.entries(UNITS).map(counter),
      sample("A brigade", 0, brigade, "-32 -32 64 64"),
    ),
    h(
      "p",
      "The point shows the facing. The band names the brigade, in the colour of its corps. ",
      "The defender's counters have clipped corners. A dot marks a special type, such as light infantry or horse guns. ",
      "Zoomed out, counters merge into brigades (×) and divisions (××). Faint ones are enemies last seen there. ",
      "S marks a formation that is spent, and B one that is broken.",
    ),
    h("h2", "Orders"),
    h("ul.postures-key", Object.entries(POSTURES).map(posture)),
    more,
    h("footer", h("button.primary.closes", "Close")),
  );
}
