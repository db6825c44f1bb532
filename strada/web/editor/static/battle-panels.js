// What the battle is fought for, and its name, clock and rules.

import { h } from "/viewer/dom.js";
import { capital } from "/viewer/words.js";
import { button, card, prose, select, text, where } from "./fields.js";
import { itemsAt, SIDES, textOf } from "./paths.js";

/** @import {Editor} from "./editor.js" */
/** @import {Field, Path} from "./types.js" */

const POINTS = 100;
const VICTORY_LEVELS = ["minor_defeat", "draw", "minor_victory", "major_victory"];
export const RULE_SETS = ["napoleonic", "civil-war", "classic"];

export class StakesPanel {
  title = "Objectives";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Field} field */
  content(field) {
    const { editor } = this;
    const listed = (/** @type {string} */ key) => itemsAt(editor.view.document, [key]);
    const adder = (/** @type {string} */ what, /** @type {object} */ terms) =>
      button(`Add an ${what}`, () =>
        editor.pick(`Click the hex of the new ${what}.`, async (hex) => {
          const value = { at: editor.nameOr(hex), ...terms };
          await editor.edit(`Add an ${what}`, { kind: "append", path: [`${what}s`], value });
          editor.focus(`${listed(`${what}s`).at(-1)},name`);
        }),
      );
    return [
      h(
        "div.palette",
        adder("objective", { points: POINTS }),
        adder("exit", { side: "defender", points: POINTS }),
      ),
      listed("exits").map((path) => this.#exit(field, path)),
      listed("objectives").map((path) => this.#objective(field, path)),
    ];
  }

  /**
   * A side is written by its role or by its name.
   * @param {Field} field
   * @param {string} label
   * @param {Path} path
   * @param {string[][]} others
   */
  #side(field, label, path, others) {
    const binding = this.editor.bind(path);
    const written = textOf(binding.value).toLowerCase();
    const value = SIDES[field.sides.findIndex((name) => name.toLowerCase() === written)] ?? written;
    const options = [...SIDES.map((role, side) => [role, field.sides[side]]), ...others];
    const usual = path.at(-1) === "holder" ? "defender" : "";
    return select(label, { ...binding, value: value || usual }, options);
  }

  /**
   * @param {Field} field
   * @param {Path} path
   */
  #objective(field, path) {
    const { editor } = this;
    const own = (/** @type {string} */ key) => editor.bind([...path, key]);
    return card(
      editor,
      `Objective ${Number(path[1]) + 1}`,
      path,
      where(editor, "At", own("at"), textOf(own("name").value)),
      text("Name", own("name"), "The place's"),
      this.#side(field, "Held by", [...path, "holder"], [["nobody", "Nobody"]]),
      text("Points", own("points")),
      text("Points a turn", own("points_per_turn")),
      text("Counted at", own("until"), "The end"),
      this.#side(field, "Counts for", [...path, "for"], [["", "Both"]]),
    );
  }

  /**
   * @param {Field} field
   * @param {Path} path
   */
  #exit(field, path) {
    const { editor } = this;
    const own = (/** @type {string} */ key) => editor.bind([...path, key]);
    return card(
      editor,
      `Exit ${Number(path[1]) + 1}`,
      path,
      where(editor, "At", own("at")),
      text("Name", own("name"), "The place's"),
      this.#side(field, "For", [...path, "side"], []),
      text("Points if all leave", own("points"), "0"),
    );
  }
}

export class BattlePanel {
  title = "Battle";

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Field} field */
  content(field) {
    const { editor } = this;
    const own = (/** @type {string} */ key) => editor.bind([key]);
    const usualRules = own("format").value === 2 ? "napoleonic" : "classic";
    const levels = Object.fromEntries(
      VICTORY_LEVELS.map((key, index) => [key, field.victory[index]]),
    );
    const level = (/** @type {string} */ key) =>
      text(`${capital(key)} from`, {
        key,
        value: levels[key],
        set: (score) =>
          editor.set("Change a victory level", ["victory"], {
            ...levels,
            [key]: score ?? levels[key],
          }),
      });
    return [
      h(
        "div.fields",
        text("Name", own("name"), field.name),
        select(
          "Rule set",
          { ...own("ruleset"), value: own("ruleset").value ?? usualRules },
          RULE_SETS,
        ),
        text("Starts at", own("start"), "No clock"),
        text("Ends at, or turns", own("turns")),
        prose("Description", own("description")),
      ),
      h("h2", `Victory levels for ${field.sides[0]}`),
      h("div.fields", VICTORY_LEVELS.map(level)),
    ];
  }
}
