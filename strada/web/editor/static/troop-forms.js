// The forms of a unit and of a formation, with its plan and its arrival.

import { h } from "/viewer/dom.js";
import { POSTURES } from "/viewer/words.js";
import { button, card, prose, select, text, where } from "./fields.js";
import { unitsUnder } from "./marks.js";
import { isMapping, itemsAt, keyword, textOf } from "./paths.js";

/** @import {Editor} from "./editor.js" */
/** @import {Binding} from "./fields.js" */
/** @import {Field, Path} from "./types.js" */

const INHERITED = ["", "As its superior"];
const FACINGS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const QUALITIES = ["1 (rabble)", "2", "3", "4 (line)", "5", "6 (guards)"];
const EVENTS = [
  ["", "No event"],
  ["lost", "A place is lost"],
  ["taken", "A place is taken"],
  ["enemy_within", "The enemy is near"],
];
const NEAR = 4; // hexes

/** @param {{name: string, arm: string}} type */
export function newUnit({ name, arm }) {
  const strength = { artillery: { guns: 6 }, cavalry: { men: 400 } }[arm] ?? { men: 600 };
  return { type: name, ...strength };
}

/**
 * @param {Editor} editor
 * @param {Field} field
 * @param {Path} path
 */
export function unitForm(editor, field, path) {
  const own = (/** @type {string} */ key) => editor.bind([...path, key]);
  const typeOf = (/** @type {unknown} */ name) =>
    field.types.find((type) => type.name === keyword(textOf(name)));
  const type = typeOf(own("type").value);
  // Another arm has another kind of strength, and other shapes.
  const set = (/** @type {unknown} */ name) => {
    const [chosen, unit] = [typeOf(name), editor.get(path)];
    if (!chosen || !isMapping(unit)) return;
    const fresh = chosen.arm === type?.arm ? {} : { men: null, guns: null, ...newUnit(chosen) };
    const shape = chosen.shapes.includes(textOf(unit.shape)) ? unit.shape : null;
    editor.set("Change the type", path, { ...unit, ...fresh, type: name, shape });
  };
  return [
    h(
      "div.fields",
      text("Name", own("name")),
      select(
        "Type",
        { ...own("type"), set },
        field.types.map((each) => each.name),
      ),
      type?.arm === "artillery" ? text("Guns", own("guns")) : text("Men", own("men")),
      text("Count", own("count"), "1"),
      troopFields(editor, path, type?.shapes ?? []),
    ),
    arrivalForm(editor, field, path),
  ];
}

/**
 * @param {Editor} editor
 * @param {Field} field
 * @param {Path} path
 */
export function formationForm(editor, field, path) {
  const own = (/** @type {string} */ key) => editor.bind([...path, key]);
  const isArmy = path.length === 1;
  return [
    h("div.fields", text("Name", own("name")), text("Leader", own("leader"))),
    planForm(editor, field, path),
    arrivalForm(editor, field, path),
    h("h2", "Troops"),
    h(
      "div.fields",
      text("Leadership, 1 to 6", own("leadership"), "3"),
      text("Wagons", own("wagons"), "0"),
      troopFields(
        editor,
        path,
        field.shapes.map((shape) => shape.name),
      ),
      text("Scatter, in hexes", own("scatter")),
      isArmy && where(editor, "Line of retreat", own("retreat"), "The edge behind it"),
      isArmy && prose("Briefing", own("briefing")),
    ),
  ];
}

/**
 * What a formation hands down.
 * @param {Editor} editor
 * @param {Path} path
 * @param {string[]} shapes
 */
function troopFields(editor, path, shapes) {
  const own = (/** @type {string} */ key) => editor.bind([...path, key]);
  return [
    where(editor, "Stands at", own("at"), "With its superior"),
    select("Quality", own("quality"), [INHERITED, ...QUALITIES.map((grade) => [grade[0], grade])]),
    select("Facing", own("facing"), [INHERITED, ...FACINGS]),
    select("Shape", own("shape"), [INHERITED, ...shapes]),
    text("Fatigue, to 900", own("fatigue")),
  ];
}

/**
 * A mapping that is written as just the value of `usual` when it has no other key.
 * @param {Editor} editor
 * @param {Path} path
 * @param {string} usual
 */
function shortForm(editor, path, usual) {
  const written = () => {
    const value = editor.get(path);
    return isMapping(value) ? value : { [usual]: value };
  };
  const change = (/** @type {Record<string, unknown>} */ changes) => {
    const entries = Object.entries({ ...written(), ...changes }).filter(
      ([, value]) => value != null,
    );
    const isShort = entries.every(([key]) => key === usual);
    editor.bind(path).set(isShort ? (entries[0]?.[1] ?? null) : Object.fromEntries(entries));
  };
  /** @type {(key: string) => Binding} */
  const bind = (key) => ({
    key: `${path},${key}`,
    value: written()[key],
    set: (value) => change({ [key]: value }),
  });
  return { bind, change };
}

/**
 * @param {Editor} editor
 * @param {Field} field
 * @param {string} label
 * @param {ReturnType<typeof shortForm>} form
 */
function eventFields(editor, field, label, { bind, change }) {
  const given = EVENTS.map(([key]) => key).filter((key) => key && bind(key).value != null);
  const set = (/** @type {unknown} */ key) => {
    const start = key === "enemy_within" ? NEAR : (field.objectives[0]?.name ?? [0, 0]);
    change({ [given[0]]: null, ...(key ? { [String(key)]: start } : {}) });
  };
  return [
    select(label, { ...bind("event"), value: given[0], set }, EVENTS),
    given.map((key) =>
      key === "enemy_within"
        ? text("Within hexes", bind(key))
        : where(editor, `The place ${key}`, bind(key)),
    ),
  ];
}

/**
 * @param {Editor} editor
 * @param {Field} field
 * @param {Path} path
 */
function arrivalForm(editor, field, path) {
  const form = shortForm(editor, [...path, "arrives"], "earliest");
  const entries = itemsAt(editor.view.document, [...path, "entries"]);
  const addEntry = () =>
    editor.pick("Click another hex at which it may enter.", (hex) => {
      const own = editor.get([...path, "at"]) ?? unitsUnder(editor.view, path)[0]?.hex;
      const written = entries.length ? entries.map((entry) => editor.get(entry)) : [own];
      editor.set(
        "Add an entry",
        [...path, "entries"],
        [...written.filter(Boolean), editor.nameOr(hex)],
      );
      editor.set("Add an entry", [...path, "at"], null);
    });
  const isLate = Boolean(editor.get([...path, "arrives"]));
  return [
    h("h2", "Arrival"),
    h(
      "div.fields",
      text("Arrives", form.bind("earliest"), `At the start, or ${field.times?.[4] ?? "4 (turns)"}`),
      eventFields(editor, field, "Waits until", form),
      isLate && text("At the latest", form.bind("latest")),
      isLate && text("Chance a turn, to 1", form.bind("chance")),
      isLate && text("Delay, in turns", form.bind("delay"), "0"),
      entries.map((entry, index) => where(editor, `Entry ${index + 1}`, editor.bind(entry))),
    ),
    isLate && button("Add another entry", addEntry),
  ];
}

/**
 * @param {Editor} editor
 * @param {Field} field
 * @param {Path} path
 */
function planForm(editor, field, path) {
  const orderFields = (/** @type {Path} */ own) => {
    const { bind } = shortForm(editor, own, "posture");
    return [
      select("Posture", bind("posture"), Object.keys(POSTURES)),
      where(editor, "Place", bind("at"), "Where it stands"),
    ];
  };
  const stepCard = (/** @type {Path} */ step, /** @type {number} */ index) => {
    const until = shortForm(editor, [...step, "until"], "time");
    const ends = [
      text("Until", until.bind("time"), "The end"),
      eventFields(editor, field, "Or until", until),
    ];
    return card(editor, `Step ${index + 1}`, step, orderFields(step), ends);
  };
  const [steps, order] = [itemsAt(editor.view.document, [...path, "plan"]), [...path, "order"]];
  return [
    h("h2", "Plan"),
    Boolean(editor.get(order)) && card(editor, "Opening order", order, orderFields(order)),
    steps.map(stepCard),
    button("Add a step", () => addStep(editor, field, path)),
  ];
}

/**
 * The step before it is given an end. A whole army can only wait where it stands.
 * @param {Editor} editor
 * @param {Field} field
 * @param {Path} path
 */
function addStep(editor, field, path) {
  const plan = [...path, "plan"];
  const steps = itemsAt(editor.view.document, plan);
  const turn = Math.ceil(field.turns * (1 - 0.5 ** (steps.length || 1)));
  const until = field.times?.[turn] ?? turn;
  const add = (/** @type {object} */ step) => {
    const written = steps
      .map((each) => editor.get(each))
      .map((each) => (isMapping(each) ? each : { posture: each }));
    const earlier = written.map((each) => ({ ...each, until: each.until ?? until }));
    editor.set("Remove the opening order", [...path, "order"], null);
    editor.set("Add a step", plan, [...earlier, step]);
  };
  if (path.length === 1) return add({ posture: "wait", until });
  editor.pick("Click the place of the new step.", (hex) =>
    add({ posture: path[0] === "attacker" ? "attack" : "defend", at: editor.nameOr(hex) }),
  );
}
