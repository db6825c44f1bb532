// A match in progress: what is selected, and what the player's clicks and keys mean.

import { Board } from "/viewer/board.js";
import { bindKeys, fill, h, refill } from "/viewer/dom.js";
import { centre, same } from "/viewer/hexes.js";
import { Playback } from "/viewer/playback.js";
import { Roster, UNIT } from "/viewer/roster.js";
import { postOf } from "/viewer/troops.js";
import { POSTURES } from "/viewer/words.js";
import { Aim } from "./aim.js";
import { call } from "./api.js";
import { showArmy } from "./army.js";
import { showBriefing } from "./briefing.js";
import { Changes } from "./changes.js";
import { orderBar } from "./order-bar.js";
import { Overlays } from "./overlays.js";
import { addStep, planNote, revisePlan } from "./plans.js";
import { Reports } from "./reports.js";
import { sceneOf } from "./scene.js";
import { staffNote } from "./staff.js";
import { showTimetable } from "./timetable.js";
import { topBar } from "./top-bar.js";
import { Tree } from "./tree.js";
import { Turns } from "./turns.js";

const OPENING_ZOOM = [70, 70, 60, 66]; // the most pixels to a hex, by the seat's level
const UNIT_ZOOM = 50;

export class Game {
  selected = null;
  posture = null; // picked, and waiting for a hex
  planning = false; // an order to the selected force adds a step to its plan
  advice = null;
  changes = new Changes(this);
  turns = new Turns(this);

  constructor(root, field, view, signal, onOver) {
    Object.assign(this, { field, signal, onOver, path: `matches/${view.id}` });
    this.take(view);
    const board = (this.board = new Board(field, `/api/${this.path}/map.svg`));
    this.playback = new Playback(board);
    this.tree = new Tree(this);
    this.reports = new Reports(this);
    this.overlays = new Overlays(this);
    this.aim = new Aim(this);
    this.parts = { top: h("header.top"), bar: h("footer.bar"), staff: h("div.staff") };
    board.element.append(this.overlays.element, this.parts.staff, this.aim.menu);
    this.element = h(
      "div.screen.game",
      this.parts.top,
      this.tree.element,
      this.reports.element,
      board.element,
      this.parts.bar,
    );
    fill(root, this.element);
    document.title = `${field.name}: Strada`;

    board.onClick = (...where) => this.#click(...where);
    board.onHover = (hex, force) => this.aim.hover(hex, force);
    bindKeys(signal, {
      ...board.keys,
      ...board.panKeys,
      ...this.overlays.keys,
      ...Object.fromEntries(
        Object.keys(POSTURES).map((posture, index) => [index + 1, () => this.pick(posture)]),
      ),
      Enter: (event) => event.repeat || this.#enter(event),
      " ": () => this.turns.interrupt(),
      Escape: () => this.#escape(),
      u: (event) => event.repeat || this.turns.run(),
      l: () => this.togglePlan(),
      t: () => showTimetable(this),
      m: () => showArmy(this, this.view.side),
      "Control+z": () => this.view.can_undo && this.change("undo"),
      n: () => this.selectNext(),
      a: () => this.askStaff(),
    });
    addEventListener("focus", () => this.#catchUp(), { signal });
    this.#frameTheAction();
    this.render();
    this.reveal(this.recipients.find((force) => force.level === UNIT)?.force);
    if (view.seat === null) this.turns.watch(view.turn === 0);
    else if (view.revision === 0) showBriefing(this);
  }

  get resolving() {
    return this.turns.resolving;
  }

  unitsOf(force) {
    return this.roster.unitsOf(force, this.view.position.units);
  }

  /** The forces that take their orders from the player, and are fit to. */
  get recipients() {
    return this.roster.all.filter((force) => force.yours && this.canOrder(force.force));
  }

  get unordered() {
    return this.recipients.filter(this.awaitsOrders);
  }

  awaitsOrders = (force) => !force.order || (force.released && !force.ordered);

  /** His own formation stands for all his direct subordinates. */
  canOrder(force) {
    const [units, single] = [this.unitsOf(force), this.roster.get(force)?.level === UNIT];
    const ordered = force === this.view.seat ? this.roster.children(force) : [this.roster.get(force)];
    return (
      this.roster.within(force, this.view.seat) &&
      ordered.some((each) => each.status === "present" && !each.bound) &&
      units.some((unit) => !single || unit.cohesion !== "routed")
    );
  }

  /** Troops that are still to come can be given a plan too. */
  canPlan(force) {
    const awaited = this.roster.get(force)?.status === "awaited" && this.roster.within(force, this.view.seat);
    return force !== this.view.seat && (this.canOrder(force) || (awaited && !this.roster.get(force).plan.length));
  }

  /** Whether a posture and a hex would now make an order, or a step of a plan. */
  get canAim() {
    return this.planning || this.canOrder(this.selected);
  }

  select(force, reveal = false) {
    if (this.resolving) return;
    this.planning &&= force === this.selected;
    Object.assign(this, { selected: force, posture: null });
    this.tree.expose(force);
    if (reveal) this.reveal(force);
    this.render();
  }

  selectNext() {
    const others = this.unordered.filter((force) => force.force !== this.selected);
    const waiting = others.length ? others : this.recipients;
    const next = waiting.find((force) => force.force > this.selected) ?? waiting[0];
    if (next) this.select(next.force, true);
  }

  pick(posture) {
    if (this.resolving || !this.canAim) return;
    this.posture = posture === this.posture ? null : posture;
    this.render();
  }

  togglePlan() {
    if (this.resolving || !(this.planning || this.canPlan(this.selected))) return;
    Object.assign(this, { planning: !this.planning, advice: null });
    this.#placeNote(this.selected);
    this.render();
  }

  /** To the selected force. A unit keeps its shape and facing, unless the order names others. */
  order(order) {
    const { selected } = this;
    this.posture = null;
    if (this.planning) return addStep(this, order.posture, order.place);
    this.change("orders", () => {
      const forces =
        selected === this.view.seat
          ? this.recipients.filter((force) => force.parent === selected)
          : [this.roster.get(selected)];
      const orders = forces.map(({ force, order: old }) => ({ force, shape: old?.shape, facing: old?.facing, ...order }));
      return { orders };
    });
  }

  /** Gives the selected unit's order or plan again with this shape or facing, or has it defend. */
  drill(change) {
    const { order, your_plan: plan } = this.roster.get(this.selected);
    if (plan || this.planning) return revisePlan(this, (steps) => steps, change);
    const { posture = "defend", place = this.unitsOf(this.selected)[0].hex } = order ?? {};
    this.order({ posture, place, ...change });
  }

  /** `body` is a function, so that it is written from the view that earlier changes leave. */
  change(what, body = () => ({})) {
    if (this.resolving) return;
    return this.changes.enqueue(async (stale) => {
      if (!stale) await this.changes.send(what, body());
      await this.#refresh();
    });
  }

  async askStaff() {
    const { revision } = this.view;
    if (this.resolving || !(this.advice || this.recipients.length)) return;
    const advice = this.advice ? null : await call(`${this.path}/advice`);
    if (this.resolving) return;
    if (advice && revision !== this.view.revision) return this.askStaff();
    Object.assign(this, { advice, planning: false });
    this.#placeNote(this.view.seat);
    this.render();
  }

  take(view) {
    Object.assign(this, { view, roster: new Roster(view.forces) });
    if (this.roster.get(this.selected)?.status === "gone") this.selected = null;
    this.planning &&= this.canPlan(this.selected);
    if (!this.canAim) this.posture = null;
  }

  render() {
    if (this.signal.aborted) return;
    this.overlays.update();
    this.board.draw(sceneOf(this));
    this.board.element.classList.toggle("aiming", Boolean(this.posture));
    this.aim.reset();
    this.tree.render();
    this.reports.render();
    this.renderBars();
    refill(this.parts.staff, this.planning ? planNote(this) : staffNote(this));
  }

  renderBars() {
    refill(this.parts.top, topBar(this));
    refill(this.parts.bar, orderBar(this));
  }

  /** A whole army is too wide to follow, and a unit needs a close view. */
  reveal(force) {
    const units = this.roster.get(force)?.level > 0 ? this.unitsOf(force) : [];
    const hidden = this.roster.get(force)?.level === UNIT && this.board.troops.level < UNIT;
    if (units.length && hidden) this.board.camera.fit([postOf(units)], UNIT_ZOOM);
    else if (units.length) this.board.camera.reveal(postOf(units));
  }

  /** After any change, since the advice on show was for the forces as they were before it. */
  async #refresh() {
    if (this.view.over) return this.signal.aborted || this.onOver();
    if (this.advice) {
      const advice = await call(`${this.path}/advice`);
      this.advice &&= advice?.orders.length ? advice : null;
    }
    this.render();
  }

  #catchUp() {
    if (!this.resolving) this.changes.enqueue(async () => (await this.changes.catchUp()) && this.#refresh());
  }

  /** On the side of the map where it does not hide these troops. */
  #placeNote(force) {
    const units = this.unitsOf(force);
    this.parts.staff.classList.toggle("left", units.length > 0 && this.board.camera.isOnTheRight(postOf(units)));
  }

  /** It finishes whatever the player is in the middle of, and only otherwise ends the turn. */
  #enter(event) {
    const [hex] = this.board.hovered ?? [];
    if (this.posture) hex && this.order({ posture: this.posture, place: hex });
    else if (this.planning) this.togglePlan();
    else this.turns.end(event);
  }

  #escape() {
    if (this.resolving) this.turns.interrupt();
    else if (this.posture) this.pick(null);
    else if (this.planning) this.togglePlan();
    else if (this.advice) this.askStaff();
    else this.select(null);
  }

  #frameTheAction() {
    const { seat, position } = this.view;
    // An onlooker's battle runs by itself, and may go anywhere.
    if (seat === null) return this.board.camera.fit();
    const { level, order } = this.roster.get(seat);
    const units = level ? this.unitsOf(seat) : position.units;
    const stakes = [...this.field.objectives, ...this.field.exits];
    const goals = level && order ? [order.place] : stakes.map((stake) => stake.hex);
    this.board.camera.fit(
      [...units.map((unit) => unit.hex), ...goals].map(centre),
      OPENING_ZOOM[level],
    );
  }

  #click(hex, force, event) {
    const own = force !== null && this.roster.get(force)?.status;
    if (this.resolving) this.turns.interrupt();
    else if (hex && this.posture) this.order({ posture: this.posture, place: hex });
    else if (own && !this.planning) this.select(this.#meant(force, hex));
    else if (hex && this.canAim && this.aim.menu.hidden)
      this.aim.offerPostures(hex, event);
    else this.select(this.aim.menu.hidden ? null : this.selected);
  }

  /** A first click takes the force that gets the player's orders. More go down, and through a stack. */
  #meant(force, hex) {
    const { roster, selected, view } = this;
    const chain = roster.chain(force);
    const depth = chain.findIndex((each) => each.force === selected);
    if (depth >= 0 && selected !== force) return chain[depth + 1].force;
    const stack = view.position.units
      .filter((unit) => same(unit.hex, hex))
      .map((unit) => unit.force);
    const next = stack[(stack.indexOf(force) + 1) % stack.length];
    if (selected === force && stack.includes(force) && (next > force || chain.at(-1).yours))
      return next;
    return (
      chain.findLast((each) => each.yours) ??
      chain[view.seat === null ? 1 : 3] ??
      chain.at(-1)
    ).force;
  }
}
