// The editor's screen: what is selected and which tool is in hand, and the edits that they make.

import { choice, fill, h } from "/viewer/dom.js";
import { hexAt, same } from "/viewer/hexes.js";
import { UNIT } from "/viewer/roster.js";
import { postOf } from "/viewer/troops.js";
import { capital, LEVELS, spoken } from "/viewer/words.js";
import { ArmyPanel } from "./army-panel.js";
import { BattlePanel, StakesPanel } from "./battle-panels.js";
import { Connection, notify } from "./connection.js";
import { button, redraw } from "./fields.js";
import { GroundPanel } from "./ground-panel.js";
import { MapView } from "./map-view.js";
import { unitsUnder } from "./marks.js";
import { ECHELONS, levelOf, SIDES, samePath, textOf, valueAt } from "./paths.js";
import { analysisKey, playtestReport, problemList } from "./reports.js";
import { toHex } from "./tools.js";
import { Trials } from "./trials.js";

/** @import {Binding} from "./fields.js" */
/** @import {Tool} from "./tools.js" */
/** @import {Edit, Field, Hex, Path, Playtest, View} from "./types.js" */
/** @typedef {{title: string, content: (field: Field) => unknown}} Panel */

const IDLE_HINT = "Drag a counter to move it. Drag the map to pan, and scroll to zoom.";
const TOOL_HINT = "The right button pans, and Esc puts the tool down.";
const OVERLAYS = /** @type {const} */ ([
  ["troops", "Troops", "Both armies, with their plans"],
  [
    "analysis",
    "Analysis",
    "Zones, key locations, chokepoints, defensive positions and covered avenues",
  ],
  ["playtest", "Findings", "Where the playtest's games were fought, and what it found"],
]);

export class Editor {
  /** @type {Path?} */
  selected = null;
  /**
   * The row of the order of battle that is being dragged.
   * @type {Path?}
   */
  dragged = null;
  /** @type {Tool?} */
  tool = null;
  /** @type {Playtest?} */
  playtest = null;
  shown = { troops: true, analysis: true, playtest: true };
  #parts = {
    top: h("header.editor-top"),
    tabs: h("nav"),
    panel: h("div.editor-panel.scroll"),
    reports: h("aside.reports.scroll"),
    hint: h("span.hint"),
    overlays: h("div.choice", { role: "group", "aria-label": "Overlays" }),
    places: h("datalist", { id: "places" }),
    status: h("small", { role: "status" }),
  };
  #isPressed = false;
  #isStale = false;

  /**
   * @param {HTMLElement} root
   * @param {{view: View, warnings?: string[]}} opened
   * @param {AbortSignal} signal
   * @param {() => void} onLeave
   */
  constructor(root, { view, warnings = [] }, signal, onLeave) {
    const listener = { onView: () => this.render(), onStatus: this.#showStatus.bind(this) };
    this.connection = new Connection(view, listener, signal);
    this.notes = warnings;
    this.onLeave = onLeave;
    this.map = new MapView(this);
    this.trials = new Trials(this);
    /** @type {Record<string, Panel>} */
    this.panels = {
      ground: new GroundPanel(this),
      armies: new ArmyPanel(this),
      stakes: new StakesPanel(this),
      battle: new BattlePanel(this),
    };
    this.tab = "ground";
    const { top, tabs, panel, reports, hint, overlays, places } = this.#parts;
    const bar = h("footer.editor-bar", h("div", hint, this.map.readout), overlays);
    fill(
      root,
      h("div.editor", top, h("div.tools", tabs, panel), this.map.element, reports, bar, places),
    );
    this.#listen(signal);
    this.render();
  }

  get view() {
    return this.connection.view;
  }

  /** @param {Path} path */
  get(path) {
    return valueAt(this.view.document, path);
  }

  /**
   * @param {string} label What undo calls it.
   * @param {Edit} edit
   */
  edit(label, edit) {
    return this.connection.send("edit", { label: label.slice(0, 200), edit });
  }

  /**
   * @param {string} label
   * @param {Path} path
   * @param {unknown} value `null` removes it.
   */
  set(label, path, value) {
    return this.edit(label, { kind: "set", path, value });
  }

  /**
   * @param {Path} path
   * @returns {Binding}
   */
  bind(path) {
    const label = `Change “${spoken(String(path.findLast((step) => typeof step === "string")))}”`;
    return {
      key: String(path),
      value: this.get(path),
      set: (value) => this.set(label, path, value),
    };
  }

  /**
   * @param {Path} path
   * @param {Hex} to
   */
  move(path, to) {
    return this.edit(`Move ${this.titleOf(path)}`, { kind: "move", path, to });
  }

  /**
   * A hex that has a name is written as that name.
   * @param {Hex} hex
   */
  nameOr(hex) {
    return this.view.field?.named.find((place) => same(place.hex, hex))?.name ?? hex;
  }

  /**
   * Of a side, a formation or a unit.
   * @param {Path} path
   */
  titleOf(path) {
    const own = (/** @type {string} */ key) => textOf(this.get([...path, key]));
    if (levelOf(path) === UNIT) {
      return (
        (Number(own("count")) > 1 ? `${own("count")} × ` : "") +
        (own("name") || spoken(own("type")) || "Unit")
      );
    }
    const known = this.view.forces.find((force) => !force.implicit && samePath(force.path, path));
    return own("name") || known?.name || capital(LEVELS[levelOf(path)]);
  }

  /**
   * @param {Path?} path
   * @param {boolean} [reveal] Whether to bring its troops into view.
   */
  select(path, reveal) {
    const units = path && reveal ? unitsUnder(this.view, path) : [];
    if (units.length) this.map.board.point(hexAt(postOf(units)));
    this.selected = path;
    this.#open("armies");
  }

  /**
   * Shows what a problem or a finding is about.
   * @param {Path} path
   * @param {Hex | null | undefined} hex
   */
  goTo(path, hex) {
    const [key] = path;
    if (hex) this.map.board.point(hex);
    if (SIDES.includes(String(key))) {
      const last = path.findLastIndex((step) => ECHELONS.includes(String(step)));
      this.select(path.slice(0, last < 0 ? 1 : last + 2));
    } else if (key) {
      this.#open({ map: "ground", objectives: "stakes", exits: "stakes" }[key] ?? "battle");
      this.#parts.panel
        .querySelector(`[data-path="${CSS.escape(String(path.slice(0, 2)))}"]`)
        ?.scrollIntoView();
    }
  }

  /** @param {Tool?} tool */
  use(tool) {
    this.tool = tool;
    this.render();
  }

  /**
   * Waits for one click on the map.
   * @param {string} hint
   * @param {(hex: Hex) => unknown} picked
   */
  pick(hint, picked) {
    const done = (/** @type {Hex} */ hex) => {
      this.use(null);
      return picked(hex);
    };
    this.use({ name: "", hint, begin: (point, field) => toHex(field, point, done) });
  }

  /** @param {string} key */
  focus(key) {
    this.#draw();
    this.#parts.panel.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
  }

  /** A button that is replaced between its press and its release would lose the click. */
  render() {
    this.#isStale = this.#isPressed;
    if (!this.#isPressed) this.#draw();
  }

  #draw() {
    const { top, tabs, panel, reports, hint, overlays, places } = this.#parts;
    const { field, file } = this.view;
    document.title = `${file} · Strada editor`;
    redraw(top, this.#topBar());
    const titles = Object.entries(this.panels).map(([key, { title }]) => [key, title]);
    redraw(tabs, choice("Tabs", titles, this.tab, this.#open.bind(this)));
    const scrolled = panel.scrollTop;
    redraw(panel, field && this.panels[this.tab].content(field));
    panel.scrollTop = scrolled;
    fill(
      reports,
      problemList(this),
      this.playtest && playtestReport(this, this.playtest),
      field && this.shown.analysis && analysisKey(),
    );
    fill(hint, this.tool ? [h("b.gold", this.tool.hint), ` ${TOOL_HINT}`] : IDLE_HINT);
    fill(
      places,
      field?.named.map(({ name }) => h("option", { value: name })),
    );
    const toggle = (/** @type {keyof Editor["shown"]} */ key) => {
      this.shown[key] = !this.shown[key];
      this.render();
    };
    redraw(
      overlays,
      OVERLAYS.filter(([key]) => key !== "playtest" || this.playtest).map(([key, label, title]) =>
        button(label, () => toggle(key), { title, "aria-pressed": this.shown[key] }),
      ),
    );
    this.#showStatus();
    this.map.update();
  }

  #topBar() {
    const { field, file, undo, redo } = this.view;
    const step = (/** @type {"undo" | "redo"} */ way, /** @type {string?} */ label) =>
      button(capital(way), () => this.connection.send(way), { title: label, disabled: !label });
    return [
      h("img", { src: "/viewer/icon.svg", alt: "" }),
      h("div.battle-title", h("h1", field?.name ?? file), this.#parts.status),
      h(
        "nav",
        button("New or open", () => this.connection.saved().then(this.onLeave)),
        step("undo", undo),
        step("redo", redo),
      ),
      h("nav", this.trials.buttons()),
    ];
  }

  /** @param {number[]} [progress] */
  #showStatus(progress) {
    const { running } = this.trials;
    const saved = this.connection.waiting ? "Saving…" : `Saved in ${this.view.file}`;
    const count = progress ? `: ${progress[0]} of ${progress[1]} games` : "…";
    fill(this.#parts.status, saved, running && h("b.gold", ` · ${running}${count}`));
  }

  /** @param {string} tab */
  #open(tab) {
    if (tab !== this.tab) this.#parts.panel.scrollTop = 0;
    this.tab = tab;
    this.use(null);
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const leaveInput = () => /** @type {HTMLElement?} */ (document.activeElement)?.blur();
    const press = (/** @type {Event} */ { target }) => {
      this.#isPressed =
        target instanceof Element && Boolean(target.closest("button, input, textarea"));
    };
    const release = () =>
      setTimeout(() => {
        this.#isPressed = false;
        if (this.#isStale) this.render();
      });
    const onKey = (/** @type {KeyboardEvent} */ event) => {
      const action = this.#actionFor(event, leaveInput);
      if (action) event.preventDefault();
      action?.();
    };
    addEventListener("pointerdown", press, { signal, capture: true });
    for (const end of ["pointerup", "pointercancel", "dragend"])
      addEventListener(end, release, { signal });
    addEventListener("keydown", onKey, { signal });
    addEventListener("pagehide", leaveInput, { signal });
    document.addEventListener("visibilitychange", leaveInput, { signal });
  }

  /**
   * An input keeps the keys that it needs, its own undo among them.
   * @param {KeyboardEvent} event
   * @param {() => void} leaveInput
   * @returns {(() => unknown) | undefined}
   */
  #actionFor({ key = "", ctrlKey, metaKey, shiftKey, altKey, target }, leaveInput) {
    const name = ctrlKey || metaKey ? `Control+${key.toLowerCase()}` : key;
    const step = (/** @type {"undo" | "redo"} */ way) => () =>
      this.view[way] && this.connection.send(way);
    if (name === "Escape") return () => this.use(null);
    if (name === "Control+s") {
      return () => {
        leaveInput();
        notify("Every change is saved as it is made.");
      };
    }
    if (altKey || (target instanceof Element && target.matches("input, textarea, select"))) return;
    const { keys, panKeys } = this.map.board ?? {};
    const own = { "Control+z": step(shiftKey ? "redo" : "undo"), "Control+y": step("redo") };
    return { ...keys, ...panKeys, ...own }[name];
  }
}
