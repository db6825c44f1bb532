// A match in progress: what is selected, what the player's clicks mean, and ending the turn.

import { Board } from "/viewer/board.js";
import { bindKeys, fill, h, refill } from "/viewer/dom.js";
import { centre, same } from "/viewer/hexes.js";
import { Playback } from "/viewer/playback.js";
import { Roster, UNIT } from "/viewer/roster.js";
import { postOf } from "/viewer/troops.js";
import { POSTURES } from "/viewer/words.js";
import { Aim } from "./aim.js";
import { call } from "./api.js";
import { showBriefing } from "./briefing.js";
import { orderBar } from "./order-bar.js";
import { Overlays } from "./overlays.js";
import { Reports } from "./reports.js";
import { sceneOf } from "./scene.js";
import { staffNote } from "./staff.js";
import { topBar } from "./top-bar.js";
import { Tree } from "./tree.js";

const OPENING_ZOOM = [70, 70, 60, 66]; // the most pixels to a hex, by the seat's level
const UNIT_ZOOM = 50;
const WATCHING_PAUSE_MS = 500;

export class Game {
  selected = null;
  posture = null; // picked, and waiting for a hex
  drilled = false; // a shape or a facing has been chosen since the unit was selected
  advice = null;
  resolving = false;
  watching = false; // the turns follow one another unasked
  #changes = Promise.resolve();

  constructor(root, field, view, signal, onOver) {
    Object.assign(this, { field, signal, onOver, path: `matches/${view.id}` });
    this.#take(view);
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
      Enter: (event) => event.repeat || this.endTurn(),
      " ": () => this.playback.skip(),
      Escape: () => (this.playback.skip(), this.posture ? this.pick(null) : this.select(null)),
      "Control+z": () => this.view.can_undo && this.change("undo"),
      n: () => this.selectNext(),
      a: () => this.askStaff(),
    });
    this.#frameTheAction();
    this.render();
    this.#reveal(this.recipients.find((force) => force.level === UNIT)?.force);
    if (view.seat === null) this.watch(view.turn === 0);
    else if (view.revision === 0) showBriefing(this);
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

  select(force, reveal = false) {
    if (this.resolving) return;
    Object.assign(this, { selected: force, posture: null, drilled: false });
    this.tree.expose(force);
    if (reveal) this.#reveal(force);
    this.render();
  }

  selectNext() {
    const others = this.unordered.filter((force) => force.force !== this.selected);
    const waiting = others.length ? others : this.recipients;
    const next = waiting.find((force) => force.force > this.selected) ?? waiting[0];
    if (next) this.select(next.force, true);
  }

  pick(posture) {
    if (this.resolving || !this.canOrder(this.selected)) return;
    this.posture = posture === this.posture ? null : posture;
    this.render();
  }

  /** To the selected force, with any shape or facing just chosen for it. */
  order(order) {
    const { selected, view, roster } = this;
    const { shape, facing } = (this.drilled && roster.get(selected).order) || {};
    const forces =
      selected === view.seat
        ? this.recipients.filter((force) => force.parent === selected).map((force) => force.force)
        : [selected];
    this.posture = null;
    if (forces.length)
      this.change("orders", {
        orders: forces.map((force) => ({ force, shape, facing, ...order })),
      });
  }

  /** Changes wait their turn, so that each is sent with the revision that the last one made. */
  change(what, body = {}) {
    if (this.resolving) return;
    return this.#enqueue(async () => {
      this.#take((await this.#send(what, body)) ?? (await call(this.path)) ?? this.view);
      this.render();
    });
  }

  async askStaff() {
    const { turn } = this.view;
    if (this.resolving || !this.recipients.length) return;
    const advice = this.advice ? null : await call(`${this.path}/advice`);
    if (this.resolving || turn !== this.view.turn) return;
    this.advice = advice;
    const post = postOf(this.unitsOf(this.view.seat));
    this.parts.staff.classList.toggle("left", this.board.camera.isOnTheRight(post));
    this.render();
  }

  endTurn() {
    if (this.resolving) return this.playback.skip();
    Object.assign(this, { resolving: true, posture: null, drilled: false, advice: null });
    this.render();
    return this.#enqueue(async () => {
      const [before, view] = [this.board.scene, await this.#send("end-turn")];
      this.#take(view ?? (await call(this.path)) ?? this.view);
      if (!this.unitsOf(this.selected).length) this.selected = null;
      if (view) {
        const played = this.playback.play(before, sceneOf(this), view.events);
        this.#renderTop();
        await played;
      }
      if (this.view.over) return;
      this.resolving = false;
      this.watching &&= Boolean(view);
      this.reports.turn = this.view.turn;
      this.#reveal(this.view.seat);
      this.render();
      setTimeout(
        () => this.watching && !this.resolving && !this.signal.aborted && this.endTurn(),
        WATCHING_PAUSE_MS,
      );
    });
  }

  watch(watching) {
    this.watching = watching;
    if (watching && !this.resolving) this.endTurn();
    else this.#renderTop();
  }

  render() {
    if (this.signal.aborted) return;
    this.overlays.update();
    this.board.draw(sceneOf(this));
    this.board.element.classList.toggle("aiming", Boolean(this.posture));
    this.aim.reset();
    this.tree.render();
    this.reports.render();
    this.#renderTop();
    refill(this.parts.bar, orderBar(this));
    refill(this.parts.staff, staffNote(this));
  }

  /** A whole army is too wide to follow, and a unit needs a close view. */
  #reveal(force) {
    const units = this.roster.get(force)?.level > 0 ? this.unitsOf(force) : [];
    const hidden = this.roster.get(force)?.level === UNIT && this.board.troops.level < UNIT;
    if (units.length && hidden) this.board.camera.fit([postOf(units)], UNIT_ZOOM);
    else if (units.length) this.board.camera.reveal(postOf(units));
  }

  #renderTop() {
    refill(this.parts.top, topBar(this));
  }

  #enqueue(work) {
    return (this.#changes = this.#changes
      .then(work)
      .then(() => this.view.over && !this.signal.aborted && this.onOver()));
  }

  #send(what, body) {
    return call(`${this.path}/${what}`, { ...body, revision: this.view.revision });
  }

  #take(view) {
    Object.assign(this, { view, roster: new Roster(view.forces) });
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
    if (this.resolving) this.playback.skip();
    else if (hex && this.posture) this.order({ posture: this.posture, place: hex });
    else if (own) this.select(this.#meant(force, hex));
    else if (hex && this.canOrder(this.selected) && this.aim.menu.hidden)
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
