// The tools that change the map.

import { choice, h } from "/viewer/dom.js";
import { same } from "/viewer/hexes.js";
import { capital, spoken } from "/viewer/words.js";
import { button, text } from "./fields.js";
import { alongHexsides, brush, chain, onWater, toHex } from "./tools.js";

/** @import {Editor} from "./editor.js" */
/** @import {Side, Tool} from "./tools.js" */
/** @import {Field, Hex} from "./types.js" */

const BRUSHES = [
  [0, "1 hex"],
  [1, "7 hexes"],
  [2, "19 hexes"],
];
const MODES = [
  [false, "Draw"],
  [true, "Erase"],
];

export class GroundPanel {
  title = "Ground";
  #radius = 0;
  #erase = false;
  #level = 0;
  /** @type {Hex?} */
  #naming = null;

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
  }

  /** @param {Field} field */
  content(field) {
    const { editor } = this;
    const change = (/** @type {() => unknown} */ setting) => {
      setting();
      editor.render();
    };
    const level = {
      key: "level",
      value: this.#level,
      set: (/** @type {unknown} */ typed) =>
        change(() => (this.#level = Math.round(Number(typed)) || 0)),
    };
    return [
      Boolean(editor.get(["map", "file"])) &&
        h(
          "p.aside-note",
          "This map is drawn in another file, so its terrain cannot be painted here. ",
          button("Copy it into the scenario", () =>
            editor.edit("Copy the map in", { kind: "embed" }),
          ),
        ),
      h("h2", "Terrain"),
      this.#palette(field.terrain_kinds.map(({ name }) => this.#paint(name))),
      choice("Brush", BRUSHES, this.#radius, (/** @type {number} */ radius) =>
        change(() => (this.#radius = radius)),
      ),
      h("h2", "Heights"),
      this.#palette([
        this.#heights("Raise", 1),
        this.#heights("Lower", -1),
        this.#heights("Flatten"),
      ]),
      h(
        "div.fields",
        text("Flatten to level", level),
        text("Metres a level", editor.bind(["map", "metres_per_level"]), "5"),
      ),
      h("h2", "Roads, water and walls"),
      this.#palette(field.features.map((feature) => this.#line(feature))),
      choice("Mode", MODES, this.#erase, (/** @type {boolean} */ erase) =>
        change(() => (this.#erase = erase)),
      ),
      h("h2", "Places"),
      this.#palette([this.#name()]),
      editor.tool?.name === this.#name().name &&
        this.#naming &&
        this.#nameField(field, this.#naming),
    ];
  }

  /** @param {Tool[]} tools */
  #palette(tools) {
    const { editor } = this;
    const choose = (/** @type {Tool} */ tool) => {
      const isInUse = editor.tool?.name === tool.name;
      const attributes = { "aria-pressed": isInUse, "data-tool": tool.name };
      return button(tool.name, () => editor.use(isInUse ? null : tool), attributes);
    };
    return h("div.palette", tools.map(choose));
  }

  /**
   * @param {string} terrain
   * @returns {Tool}
   */
  #paint(terrain) {
    const label = `Paint ${spoken(terrain)}`;
    const done = (/** @type {Hex[]} */ hexes) =>
      this.editor.edit(label, { kind: "paint", hexes, terrain });
    return {
      name: capital(terrain),
      hint: `Drag to paint ${spoken(terrain)}.`,
      begin: (point, field) => brush(field, point, this.#radius, done),
    };
  }

  /**
   * @param {string} name
   * @param {number} [change] In levels. Without it, hexes take the level that is typed.
   * @returns {Tool}
   */
  #heights(name, change) {
    const done = (/** @type {Hex[]} */ hexes) =>
      this.editor.edit(`${name} the ground`, {
        kind: "heights",
        hexes,
        level: change ?? this.#level,
        relative: Boolean(change),
      });
    return {
      name,
      hint: `Drag to ${name.toLowerCase()} the ground${change ? " by one level" : ""}.`,
      begin: (point, field) => brush(field, point, this.#radius, done),
    };
  }

  /**
   * @param {string} feature
   * @returns {Tool}
   */
  #line(feature) {
    const edit = (/** @type {import("./types.js").Edit} */ stroke) =>
      this.editor.edit(`${this.#erase ? "Erase" : "Draw"} ${spoken(feature)}`, {
        ...stroke,
        erase: this.#erase,
      });
    const done = (/** @type {Side[]} */ sides) => edit({ kind: "hexsides", feature, sides });
    const name = capital(feature);
    if (feature === "roads") {
      return {
        name,
        hint: "Drag from hex to hex. A road gets a bridge where it crosses water.",
        begin: (point, field) =>
          chain(field, point, this.#erase, (hexes) => edit({ kind: "road", hexes })),
      };
    }
    if (feature === "bridges" || feature === "fords") {
      return {
        name,
        hint: "Click on a river or a stream.",
        begin: (point, field) => onWater(field, point, done),
      };
    }
    return {
      name,
      hint: "Drag along the edges of hexes, or click one edge.",
      begin: (point, field) => alongHexsides(field, point, done),
    };
  }

  /** @returns {Tool} */
  #name() {
    const done = (/** @type {Hex} */ hex) => {
      this.#naming = hex;
      this.editor.focus(`name ${hex}`);
    };
    return {
      name: "Name a place",
      hint: "Click a hex, type its name and press Enter. An empty name removes it.",
      begin: (point, field) => toHex(field, point, done),
    };
  }

  /**
   * @param {Field} field
   * @param {Hex} at
   */
  #nameField(field, at) {
    return text(`Name of [${at.join(", ")}]`, {
      key: `name ${at}`,
      value: field.places.find((place) => same(place.hex, at))?.name,
      set: (name) => this.editor.edit("Name a place", { kind: "name", at, name: name ?? "" }),
    });
  }
}
