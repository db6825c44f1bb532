// The game's board, with the editor's tools on it.

import { Board } from "/viewer/board.js";
import { fill, h, svg } from "/viewer/dom.js";
import { HEX, hexAt, same, span } from "/viewer/hexes.js";
import { Roster, UNIT } from "/viewer/roster.js";
import { useTraitsOf } from "/viewer/traits.js";
import { capital } from "/viewer/words.js";
import { request } from "./connection.js";
import {
  analysisMarks,
  arrivalLabels,
  fightingShades,
  findingPins,
  planArrows,
  problemPins,
  unitsOf,
} from "./marks.js";
import { samePath } from "./paths.js";
import { isOnMap, toHex } from "./tools.js";

/** @import {Editor} from "./editor.js" */
/** @import {Stroke} from "./tools.js" */
/** @import {Analysis, Field, Hex, Point} from "./types.js" */

const STRIDE = HEX / 5; // between the points at which a stroke is sampled

export class MapView {
  element = h("div.map-view");
  /** What lies under the pointer. */
  readout = h("span.readout");
  /** @type {any} */
  board = null;
  /** @type {{key: string, found?: Analysis, marks?: unknown}} */
  #analysis = { key: "" };
  #isAnalysing = false;
  /** @type {Promise<unknown>} */
  #pictureLoaded = Promise.resolve();

  /** @param {Editor} editor */
  constructor(editor) {
    this.editor = editor;
    const { element } = this;
    element.addEventListener("pointerdown", this.#press.bind(this), { capture: true });
    element.addEventListener("contextmenu", (/** @type {Event} */ event) => event.preventDefault());
    element.addEventListener("dragover", (/** @type {Event} */ event) => event.preventDefault());
    element.addEventListener("drop", this.#drop.bind(this));
  }

  update() {
    const { view, selected, tool, shown } = this.editor;
    const { field } = view;
    this.element.classList.toggle("drawing", Boolean(tool));
    this.element.classList.toggle("unreadable", !field);
    if (!field) return;
    this.#show(field);
    if (shown.analysis) this.#analyse();
    const playtest = shown.playtest ? this.editor.playtest : null;
    const regions = [shown.analysis && this.#analysis.marks, playtest && fightingShades(playtest)];
    const fresh = { cohesion: "steady", fatigue: 0 };
    this.board.draw({
      roster: new Roster(view.forces),
      units: shown.troops
        ? unitsOf(view).map((unit) => ({ ...unit, ...fresh, full_strength: unit.men }))
        : [],
      wagons: [],
      holders: field.objectives.map((objective) => objective.holder),
      selected: view.forces.find((force) => !force.implicit && samePath(force.path, selected))
        ?.force,
      arrows: shown.troops ? planArrows(view, selected) : [],
      overlays: (/** @type {number} */ pixel) => ({
        regions,
        notes: [
          shown.troops && arrivalLabels(view, pixel),
          playtest && findingPins(view, playtest, pixel),
          problemPins(view, pixel),
        ],
      }),
    });
  }

  /** @param {Field} field */
  #show(field) {
    const [old, address] = [this.board?.field, `/api/map.svg?${field.map_key}`];
    useTraitsOf(field);
    if (old?.width !== field.width || old.height !== field.height) {
      this.board = new Board(field, address);
      this.board.onHover = (/** @type {Hex?} */ hex) =>
        fill(this.readout, hex && this.#describe(hex));
      this.#analysis = { key: "" };
      fill(this.element, this.board.element);
      this.board.camera.fit();
    }
    if (old?.map_key !== field.map_key) {
      const picture = this.element.querySelector("img");
      picture.src = address;
      this.#pictureLoaded = picture.decode().catch(() => {});
    }
    this.board.field = field;
  }

  /** One request at a time, for the map as it is by then. */
  async #analyse() {
    const { field } = this.editor.view;
    if (!field || this.#isAnalysing || this.#analysis.key === field.analysis_key) return;
    this.#isAnalysing = true;
    await this.#pictureLoaded;
    const { status, reply } = await request("analysis");
    this.#isAnalysing = false;
    if (!status) return;
    const found = status === 200 ? reply : undefined;
    this.#analysis = {
      key: field.analysis_key,
      found,
      marks: found && analysisMarks(field, found),
    };
    this.update();
  }

  /** @param {Hex} hex */
  #describe(hex) {
    const [[column, row], { problems }] = [hex, this.editor.view];
    /** @type {Field} */
    const field = this.board.field;
    const { locations = [], positions = [] } = this.#analysis.found ?? {};
    const isHere = (/** @type {Hex?} */ other) => same(hex, other);
    return [
      `[${column}, ${row}] ${capital(field.terrain_kinds[field.terrain[row][column]].name)}`,
      `level ${field.levels[row][column]}`,
      ...field.named.filter((each) => isHere(each.hex)).map((each) => each.name),
      ...problems.filter((each) => isHere(each.hex)).map((each) => each.text),
      ...locations.filter((each) => isHere(each.hex)).map((each) => each.reason),
      ...positions.filter((each) => each.hexes.some(isHere)).map((each) => each.reason),
    ].join(" · ");
  }

  /**
   * The main button draws, or takes hold of a counter. Otherwise the board pans.
   * @param {PointerEvent} event
   */
  #press(event) {
    const { view, tool } = this.editor;
    const target = /** @type {HTMLElement} */ (event.target);
    if (event.button || !event.isPrimary || !view.field || !target.closest(".frame")) return;
    /** @type {Point} */
    const point = this.board.camera.mapPoint(event);
    const force = target.closest("[data-force]")?.getAttribute("data-force");
    if (!(tool ? isOnMap(view.field, hexAt(point)) : force)) return;
    event.stopPropagation();
    const stroke = tool
      ? tool.begin(point, view.field)
      : this.#grab(view.field, Number(force), point);
    this.#follow(stroke, point, event.pointerId);
  }

  /**
   * A unit brings its brigade along, unless it is selected or has a hex of its own.
   * @param {Field} field
   * @param {number} number
   * @param {Point} point
   */
  #grab(field, number, point) {
    const { editor } = this;
    const { path, level } = editor.view.forces[number];
    const isAlone = level < UNIT || samePath(path, editor.selected) || editor.get([...path, "at"]);
    const held = isAlone ? path : path.slice(0, -2);
    return toHex(field, point, (hex, dragged) => {
      editor.select(held);
      return dragged && editor.move(held, hex);
    });
  }

  /**
   * @param {Stroke} stroke
   * @param {Point} start
   * @param {number} pointer
   */
  #follow(stroke, start, pointer) {
    const [preview, ended] = [svg("g", stroke.preview()), new AbortController()];
    const { signal } = ended;
    let last = start;
    this.board.layers.aim.append(preview);
    const move = (/** @type {PointerEvent} */ event) => {
      if (event.pointerId !== pointer) return;
      const [from, to] = [last, this.board.camera.mapPoint(event)];
      const steps = Math.ceil(span(from, to) / STRIDE);
      for (let step = 1; step <= steps; step++) {
        stroke.extend(from.map((at, axis) => at + ((to[axis] - at) * step) / steps));
      }
      last = to;
      fill(preview, stroke.preview());
    };
    const finish = async () => {
      ended.abort();
      await stroke.finish();
      await this.#pictureLoaded;
      preview.remove();
    };
    const cancel = () => {
      ended.abort();
      preview.remove();
    };
    addEventListener("pointermove", move, { signal });
    addEventListener("pointerup", finish, { signal });
    addEventListener("pointercancel", cancel, { signal });
    addEventListener("keydown", (event) => event.key === "Escape" && cancel(), { signal });
  }

  /** @param {DragEvent} event */
  #drop(event) {
    const { dragged, view } = this.editor;
    event.preventDefault();
    const hex = this.board && hexAt(this.board.camera.mapPoint(event));
    if (!dragged || !view.field || !isOnMap(view.field, hex)) return;
    this.editor.select(dragged);
    this.editor.move(dragged, hex);
  }
}
