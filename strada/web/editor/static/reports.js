// The file's errors and warnings, and what the latest playtest found.

import { h, svg } from "/viewer/dom.js";
import { counted, percent } from "/viewer/words.js";
import { placeOf } from "./marks.js";
import { SIDES } from "./paths.js";

/** @import {Editor} from "./editor.js" */
/** @import {Finding, Playtest, Problem} from "./types.js" */

// The checker tells how to mend a file. These have a button here.
const IN_THE_EDITOR = [
  ["Give it 'units'.", "Choose it under Armies, and add a brigade or a unit."],
  [", such as {at: [3, 4], points: 100}.", ". Add one under Objectives."],
  ["Add 'objectives: [{at: [3, 4], points: 100}]'.", "Add one under Objectives."],
];

const ANALYSIS_KEY = [
  ["location", "M15 1l7 7-7 7-7-7Z", "Key location"],
  ["chokepoint", "M11 1h8l4 7-4 7h-8l-4-7Z", "Chokepoint"],
  ["position", "M3 8h24", "One of the best defensive positions"],
  ["avenue", "M3 8h24", "Covered avenue to an objective"],
  ["zone", "M3 11l8-6 8 6 8-6", "Border of a zone"],
];

export function analysisKey() {
  const item = (/** @type {string[]} */ [kind, d, label]) =>
    h("li", svg("svg", { viewBox: "0 0 30 16" }, svg(`path.${kind}`, { d })), label);
  return h(
    "section",
    h("h2", "Terrain analysis"),
    h("ul.analysis-key", ANALYSIS_KEY.map(item)),
    h("small", "This is what the commanders see in the ground. Point at a mark for its reason."),
  );
}

/** @param {Editor} editor */
export function problemList(editor) {
  const { problems, field } = editor.view;
  const item = (/** @type {Problem} */ { severity, text, line, path, hex }) =>
    h(
      "li",
      h(
        `button.report.${severity}`,
        { onclick: () => editor.goTo(path, hex) },
        h("b.sign", { title: severity }, "!"),
        h(
          "span",
          IN_THE_EDITOR.reduce((told, [from, to]) => told.replace(from, to), text),
          line && h("small", ` Line ${line}`),
        ),
      ),
    );
  const errors = problems.filter((each) => each.severity === "error").length;
  return h(
    "section",
    { "aria-label": "Problems" },
    h("h2", errors ? counted(errors, "error") : "Ready to play"),
    !field && h("p", "The editor cannot read this file. Mend it in a text editor, or undo."),
    h("ul", problems.map(item)),
    editor.notes.map((note) => h("p.aside-note", note)),
  );
}

/**
 * @param {Editor} editor
 * @param {Playtest} playtest
 */
export function playtestReport(editor, playtest) {
  const { view } = editor;
  const names = view.field?.sides ?? SIDES;
  const rates = [playtest.attacker_win_rate, playtest.draw_rate, playtest.defender_win_rate];
  const [attacker, drawn, defender] = rates.map(({ mean }) => percent(mean));
  const item = (/** @type {Finding} */ finding, /** @type {number} */ index) => {
    const advice =
      finding.kind === "victory_levels"
        ? finding.detail.replace(/:$/, ". Press “Set victory levels”.")
        : finding.detail;
    return h(
      "li",
      h(
        "button.report.finding",
        { onclick: () => editor.goTo([], placeOf(view, finding)) },
        h("b.sign", index + 1),
        h("span", h("b", `${finding.title}. `), advice),
      ),
    );
  };
  return h(
    "section",
    { "aria-label": "Playtest" },
    h("h2", `Playtest of ${counted(playtest.games, "game")}`),
    playtest.revision !== view.revision && h("p.gold", "The battle has been changed since."),
    h(
      "div.shares",
      rates.map(({ mean }, index) => h(`i.result${4 - 2 * index}`, { css: { "flex-grow": mean } })),
    ),
    h("p", `${names[0]} won ${attacker} and ${names[1]} ${defender}, with ${drawn} drawn.`),
    h(
      "p",
      SIDES.map(
        (role, side) => `${names[side]} lost ${percent(playtest.losses[role].mean)} of its men. `,
      ),
    ),
    playtest.exits.map(({ name, side, exited }) =>
      h(
        "p",
        `${percent(exited.mean)} of the men of ${names[SIDES.indexOf(side)]} left by ${name}.`,
      ),
    ),
    h("small", "The scripted commanders played both sides. Red on the map is where they fought."),
    playtest.findings.length ? h("ul", playtest.findings.map(item)) : h("p", "No findings."),
  );
}
