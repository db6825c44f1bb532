// A finished battle, turn by turn, with the fog lifted and both sides' orders in view.

import { showAccount } from "./account.js";
import { Board } from "./board.js";
import { withHours, withTime } from "./clock.js";
import { bindKeys, choice, clamp, fill, h, refill, showSheet } from "./dom.js";
import { scoreGauge, scoreGraph, turnTrack } from "./gauges.js";
import { groundCard, troopsCard } from "./hexcard.js";
import { icon } from "./icons.js";
import { showKey } from "./key.js";
import { combatLog } from "./log.js";
import { Playback } from "./playback.js";
import { Roster } from "./roster.js";
import { postOf } from "./troops.js";
import { turningPoints } from "./turning-points.js";
import { showVerdict } from "./verdict.js";
import { LEVELS, capital, orderText } from "./words.js";

const PAUSE_MS = 600;

export class Review {
  constructor(root, review, mapAddress, signal, extras = {}) {
    Object.assign(this, {
      review,
      signal,
      extras,
      turn: review.turn ?? 0,
      echelon: 0,
      sides: "both",
      playing: false,
    });
    this.field = review.battlefield;
    this.last = review.turns.length - 1;
    this.roster = new Roster(review.forces);
    this.board = new Board(this.field, mapAddress);
    this.playback = new Playback(this.board);
    this.parts = {
      top: h("header.top"),
      orders: h("aside.panel.first"),
      reports: h("aside.panel.second"),
      bar: h("footer.bar"),
    };
    this.element = h("div.screen.review", Object.values(this.parts), this.board.element);
    fill(root, this.element);
    document.title = `${this.field.name}: a Strada replay`;

    const { board, field } = this;
    board.onHover = (hex, force) =>
      board.showCard(
        hex && [groundCard(field, board.scene, hex), troopsCard(field, board.scene, hex, force)],
      );
    board.onClick = () => this.playback.skip();
    bindKeys(signal, {
      ...board.keys,
      ArrowLeft: () => this.go(this.turn - 1),
      ArrowRight: () => this.go(this.turn + 1),
      " ": () => this.toggle(),
    });
    board.camera.fit();
    this.render();
  }

  showVerdict() {
    showVerdict(this.element, this.review, this.roster, { ...this.extras, turningPoints: this.turningPoints() });
  }

  turningPoints() {
    const jump = async ({ turn, hex }) => {
      await this.go(turn);
      this.board.element.scrollIntoView({ block: "nearest" });
      this.board.point(hex);
    };
    return turningPoints(this.field, this.review.turning_points, jump);
  }

  async go(turn) {
    this.playing = false;
    this.playback.skip();
    await this.stepping;
    this.turn = clamp(turn, 0, this.last);
    this.render();
  }

  async toggle() {
    if (this.playing) return this.go(this.turn);
    await this.go(this.turn === this.last ? 0 : this.turn);
    const run = (this.playing = Symbol());
    while (this.playing === run && this.turn < this.last && !this.signal.aborted) {
      const before = this.scene();
      this.turn += 1;
      this.renderPanels();
      await (this.stepping = this.playback.play(
        before,
        this.scene(),
        this.review.turns[this.turn].events,
      ));
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    if (this.playing !== run) return;
    this.playing = false;
    this.renderPanels();
  }

  /** Each recipient's latest order as the next turn begins, and whether it was just given. */
  orders() {
    const latest = new Map();
    const { units, formations } = this.review.turns[this.turn].position;
    for (const { force, order } of [...formations, ...units]) {
      if (order) latest.set(force, { ...order, force, where: `at ${order.place.join(", ")}` });
    }
    this.review.turns.slice(0, this.turn + 2).forEach(({ orders }, turn) => {
      for (const order of orders)
        latest.set(order.force, { ...order, delay: 0, fresh: turn > this.turn });
    });
    for (const order of this.review.turns[this.turn].bound) latest.set(order.force, order);
    return [...latest.values()]
      .map((order) => ({
        order,
        ...this.roster.get(order.force),
        units: this.roster.unitsOf(order.force, units),
      }))
      .filter(
        ({ level, side, units }) =>
          level === this.echelon + 1 && units.length && ["both", side].includes(this.sides),
      )
      .sort((a, b) => a.force - b.force);
  }

  scene() {
    const { position } = this.review.turns[this.turn];
    const orders = this.orders();
    const arrows = orders.map((each) => ({ ...each, from: postOf(each.units), kind: "firm" }));
    const named = this.echelon < 2 ? orders : [];
    return { ...position, roster: this.roster, arrows, named };
  }

  render() {
    this.board.draw(this.scene());
    this.renderPanels();
  }

  renderPanels() {
    const { field, review, turn, parts, board } = this;
    const set = (name) => (value) => {
      this[name] = value;
      this.go(this.turn);
    };
    const go = (to) => this.go(to);
    const scores = review.turns.map((each) => each.position.score);
    const players = review.players.join(" against ");
    refill(
      parts.top,
      h("div.title", this.extras.home, h("div", h("h1", field.name), h("small", players))),
      turnTrack(
        h("b", withTime(field, turn ? `After turn ${turn} of ${field.turns}` : "The opening", turn)),
        field,
        turn,
        this.last,
        go,
        review.turning_points.map((point) => point.turn),
      ),
      scoreGauge(field, scores[turn], null, review.turns[turn].position.quit_on, () =>
        showAccount(this.element, field, { ...review.turns[turn], before: scores[turn - 1] ?? scores[0] }, null),
      ),
      h(
        "nav",
        h("button", { onclick: () => showKey(this.element) }, "Key"),
        h("button.primary", { onclick: () => this.showVerdict() }, "Result"),
      ),
    );
    refill(
      parts.orders,
      h("h2", "Orders given by each"),
      choice(
        "Echelon",
        LEVELS.slice(0, 4).map((name, level) => [level, capital(name)]),
        this.echelon,
        set("echelon"),
      ),
      choice("Side", [["both", "Both"], ...field.sides.map((name, side) => [side, h("span", { title: name }, name)])], this.sides, set("sides")),
      h(
        "div.scroll.orderlist",
        this.orders().map((each) => this.orderLine(each)),
      ),
    );
    fill(
      parts.reports,
      h("h2", turn ? withHours(field, `Combat log, turn ${turn}`, turn) : "Combat log"),
      h(
        "div.scroll.log",
        combatLog(
          review.turns[turn].log,
          board,
          turn ? "No fighting." : "The armies are deployed.",
        ),
      ),
      scoreGraph(field, scores, { width: 300, height: 130, marked: turn, choose: go }),
    );
    const button = (name, label, onclick, disabled) =>
      h(
        "button",
        { "data-key": name, "aria-label": label, title: label, onclick, disabled },
        icon(name),
      );
    refill(
      parts.bar,
      button("back", "Previous turn", () => go(turn - 1), turn === 0),
      h(
        "button.primary",
        { "data-key": "play", onclick: () => this.toggle() },
        icon(this.playing ? "pause" : "play"),
        this.playing ? "Pause" : "Play",
      ),
      button("more", "Next turn", () => go(turn + 1), turn === this.last),
      h(
        "button",
        { "data-key": "turning points", onclick: () => showSheet(this.element, "Turning points", this.turningPoints(), h("footer", h("button.primary.closes", "Close"))) },
        "Turning points",
      ),
      h("p.moment", review.turning_points.filter((point) => point.turn === turn).map((point) => `${point.text}. `)),
    );
  }

  orderLine({ order, name, side }) {
    const notes = [order.fresh && "new", order.by_person && "by the player", order.bound && "takes no orders"]
      .filter(Boolean)
      .join(", ");
    return h(
      `button.entry.side${side}`,
      { onclick: () => this.board.point(order.place) },
      icon(order.posture),
      h("span", h("b", name, notes && h("em", notes)), h("small", order.bound ? order.reason : [orderText(order), order.reason].filter(Boolean).join(", "))),
    );
  }
}
