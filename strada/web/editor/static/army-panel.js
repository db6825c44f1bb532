// Both orders of battle as a tree, whose rows can be dragged on to the map or on to one another.

import { h, sum } from "/viewer/dom.js";
import { icon } from "/viewer/icons.js";
import { UNIT } from "/viewer/roster.js";
import { capital, LEVELS, thousands } from "/viewer/words.js";
import { button } from "./fields.js";
import { unitsUnder } from "./marks.js";
import { ECHELONS, isWithin, itemsAt, levelOf, SIDES, samePath, textOf } from "./paths.js";
import { formationForm, newUnit, unitForm } from "./troop-forms.js";

/** @import {Editor} from "./editor.js" */
/** @import {Field, Hex, Path} from "./types.js" */

const BRIGADE = 3;
const BATTALIONS = 4; // of a new brigade

export class ArmyPanel {
  title = "Armies";
  /** The formations whose subordinates are listed. */
  #open = new Set(SIDES);
  #tree = h("ul.tree.scroll", { "aria-label": "Order of battle" });
  #revealed = "";
  #scrolled = 0;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    this.#tree.addEventListener("scroll", () => (this.#scrolled = this.#tree.scrollTop));
  }

  /** @param {Field} field */
  content(field) {
    const { editor } = this;
    const path = editor.selected && editor.get(editor.selected) ? editor.selected : null;
    const isNew = String(path) !== this.#revealed;
    this.#revealed = String(path);
    for (let depth = 1; isNew && path && depth < path.length; depth += 2) {
      this.#open.add(String(path.slice(0, depth)));
    }
    this.#tree.replaceChildren(...SIDES.map((side) => this.#branch([side])));
    queueMicrotask(() => {
      this.#tree.scrollTop = this.#scrolled;
      if (isNew)
        this.#tree.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    });
    if (!path)
      return [
        this.#tree,
        h("p.empty", "Choose a side, a formation or a unit, here or on the map."),
      ];
    const form = levelOf(path) === UNIT ? unitForm : formationForm;
    return [
      this.#tree,
      h("h2", editor.titleOf(path)),
      this.#actions(field, path),
      form(editor, field, path),
    ];
  }

  /**
   * @param {Path} path
   * @returns {HTMLElement}
   */
  #branch(path) {
    const { editor } = this;
    const below = ECHELONS.slice(levelOf(path) + 1).flatMap((key) =>
      itemsAt(editor.view.document, [...path, key]),
    );
    const [title, isOpen] = [editor.titleOf(path), this.#open.has(String(path))];
    const toggle = () => {
      if (!this.#open.delete(String(path))) this.#open.add(String(path));
      editor.render();
    };
    const men = sum(unitsUnder(editor.view, path), (/** @type {{men: number}} */ unit) => unit.men);
    const row = h(
      `div.row.side${SIDES.indexOf(String(path[0]))}`,
      { draggable: "true", ...this.#dragging(path) },
      h(
        "button.quiet.twisty",
        {
          "aria-label": `Open ${title}`,
          "aria-expanded": isOpen,
          "data-key": `open ${path}`,
          disabled: !below.length,
          onclick: toggle,
        },
        icon("more"),
      ),
      h(
        "button.name",
        {
          "aria-pressed": samePath(path, editor.selected),
          "data-key": `row ${path}`,
          onclick: () => editor.select(path, true),
        },
        title,
      ),
      Boolean(editor.get([...path, "plan"])) && h("em", "plan"),
      Boolean(editor.get([...path, "arrives"])) && h("em", "later"),
      h("small", men > 0 && thousands(men)),
    );
    return h(
      "li",
      row,
      isOpen &&
        h(
          "ul",
          below.map((each) => this.#branch(each)),
        ),
    );
  }

  /** @param {Path} path */
  #dragging(path) {
    const { editor } = this;
    const fits = () =>
      editor.dragged &&
      levelOf(editor.dragged) > levelOf(path) &&
      !samePath(path, editor.dragged.slice(0, -2));
    return {
      ondragstart(/** @type {DragEvent} */ event) {
        editor.dragged = path;
        event.dataTransfer?.setData("text/plain", editor.titleOf(path));
      },
      ondragend() {
        editor.dragged = null;
      },
      ondragover: (/** @type {DragEvent} */ event) => fits() && event.preventDefault(),
      ondrop(/** @type {DragEvent} */ event) {
        event.preventDefault();
        if (!editor.dragged) return;
        const edit = { kind: "transfer", path: editor.dragged, superior: path };
        editor.edit(`Transfer ${editor.titleOf(editor.dragged)}`, edit);
        editor.select(isWithin(path, editor.dragged.slice(0, -1)) ? null : path);
      },
    };
  }

  /**
   * @param {Field} field
   * @param {Path} path
   */
  #actions(field, path) {
    const { editor } = this;
    const title = editor.titleOf(path);
    const add = (/** @type {number} */ level) =>
      button(`Add ${LEVELS[level]}`, () => {
        const raise = (/** @type {Hex | undefined} */ at) => this.#add(field, path, level, at);
        if (level === UNIT && editor.get([...path, "at"])) raise(undefined);
        else editor.pick(`Click where the new ${LEVELS[level]} stands.`, raise);
      });
    const remove = () => {
      editor.set(`Remove ${title}`, path, null);
      editor.select(path.slice(0, -2));
    };
    return h(
      "div.palette",
      [1, 2, BRIGADE, UNIT].filter((level) => level > levelOf(path)).map(add),
      button("Move", () =>
        editor.pick(`Click where ${title} stands.`, (hex) => editor.move(path, hex)),
      ),
      path.length > 1 && button("Remove", remove),
    );
  }

  /**
   * A new corps or division has one brigade, so that it is never without troops.
   * @param {Field} field
   * @param {Path} superior
   * @param {number} level
   * @param {Hex} [at]
   */
  async #add(field, superior, level, at) {
    const { editor } = this;
    const own = editor.view.forces.filter((force) => force.path[0] === superior[0]);
    const taken = new Set(own.map((force) => textOf(force.name).toLowerCase()));
    const nameFor = (/** @type {number} */ echelon) => {
      let number = 1;
      while (taken.has(`${LEVELS[echelon]} ${number}`)) number++;
      return `${capital(LEVELS[echelon])} ${number}`;
    };
    const unit = newUnit(field.types[0]);
    const brigade = { name: nameFor(BRIGADE), at, units: [{ ...unit, count: BATTALIONS }] };
    const value = { [UNIT]: { ...unit, at }, [BRIGADE]: brigade }[level] ?? {
      name: nameFor(level),
      brigades: [brigade],
    };
    const path = [...superior, ECHELONS[level]];
    if (await editor.edit(`Add a ${LEVELS[level]}`, { kind: "append", path, value })) {
      editor.select(itemsAt(editor.view.document, path).at(-1) ?? null);
    }
  }
}
