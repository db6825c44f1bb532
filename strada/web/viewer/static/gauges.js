// The turn track, the score and its graph.

import { withHours } from "./clock.js";
import { clamp, h, svg } from "./dom.js";
import { pathOf } from "./hexes.js";
import { standingResult, wholeScore } from "./score.js";
import { capital, figure, resultFor, resultText, signed } from "./words.js";

const MOST_BOXES = 40;

/** Turns up to `played` can be clicked, and those `marked` stand out. */
export function turnTrack(label, field, current, played, choose, marked = []) {
  const box = (_, index) =>
    h("button", {
      "aria-label": `Turn ${index + 1}`,
      title: withHours(field, `Turn ${index + 1}`, index + 1),
      tabindex: -1,
      disabled: index >= played,
      is: { past: index + 1 < current, current: index + 1 === current, marked: marked.includes(index + 1) },
      onclick: () => choose(index + 1),
    });
  return h(
    "div.gauge.turns",
    h("span", label),
    h(
      "div.track",
      { is: { dense: field.turns > MOST_BOXES } },
      Array.from({ length: field.turns }, box),
    ),
  );
}

/** Five equal bands, one for each result. The given side's victories lie to the right. */
export function scoreGauge(field, score, side, quitOn, onclick) {
  const [first, , , last] = field.victory;
  const margin = Math.max((last - first) / 3, 1);
  const edges = [first - margin, ...field.victory, last + margin];
  const result = standingResult(field, score, quitOn);
  const within = clamp(
    (score - edges[result]) / (edges[result + 1] - edges[result] || 1),
    0.05,
    0.95,
  );
  const band = (each) =>
    h(`i.result${each}`, { title: `${resultText(field, each)}: ${levelText(field, each)}` });
  const standing = side === null ? resultText(field, result) : capital(resultFor(side, result));
  return h(
    "button.gauge.score",
    { title: "The account of the score", "data-key": "score", onclick },
    h(
      "span",
      h("b", side !== null && h("small", "As it stands: "), standing),
      h("small.points", h("span", field.sides[0]), ` ${signed(wholeScore(score))}`),
    ),
    h(
      "div.bands",
      { is: { mirrored: side === 1 } },
      [0, 1, 2, 3, 4].map(band),
      h("b.needle", { css: { left: `${20 * (result + within)}%` } }),
    ),
  );
}

export function levelText({ victory }, result) {
  if (result === 0) return `below ${figure(victory[0])}`;
  return result === 4
    ? `${figure(victory[3])} or more`
    : `${figure(victory[result - 1])} to ${figure(victory[result] - 1)}`;
}

export function scoreGraph(field, scores, { width, height, marked, choose }) {
  const all = [...scores, ...field.victory];
  const margin = (Math.max(...all) - Math.min(...all)) / 7 || 1;
  const [least, most] = [Math.min(...all) - margin, Math.max(...all) + margin];
  const [left, right, bottom] = [38, width - 8, height - 16];
  const x = (turn) => left + ((right - left) * turn) / Math.max(scores.length - 1, 1);
  const y = (score) => (bottom * (most - score)) / (most - least);
  const edges = [least, ...field.victory, most];
  const band = (result) => {
    const [top, size] = [y(edges[result + 1]), y(edges[result]) - y(edges[result + 1])];
    return [
      svg(`rect.result${result}`, { x: left, y: top, width: right - left, height: size }),
      size > 11 &&
        svg("text.band", { x: left + 5, y: top + size / 2 + 4 }, resultText(field, result)),
      size > 11 &&
        result > 0 &&
        svg(
          "text",
          { x: left - 5, y: top + size + 4, "text-anchor": "end" },
          figure(edges[result]),
        ),
    ];
  };
  const every = Math.ceil(scores.length / 7);
  const click = (event) => {
    const box = event.currentTarget.getBoundingClientRect();
    const share = (((event.clientX - box.left) * width) / box.width - left) / (right - left);
    choose?.(Math.round(clamp(share, 0, 1) * (scores.length - 1)));
  };
  return svg(
    "svg.graph",
    {
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": "The attacker's score, turn by turn",
      onclick: click,
    },
    [0, 1, 2, 3, 4].map(band),
    scores.map(
      (_, turn) =>
        turn % every === 0 &&
        svg("text", { x: x(turn), y: height - 3, "text-anchor": "middle" }, turn),
    ),
    svg("path.course", { d: pathOf(scores.map((score, turn) => [x(turn), y(score)])) }),
    svg("circle", { cx: x(marked), cy: y(scores[marked]), r: 4.5 }),
  );
}
