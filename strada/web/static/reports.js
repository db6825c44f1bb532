// Dispatches and the combat log. A narrow window shows one at a time.

import { withHours, withTime } from "/viewer/clock.js";
import { choice, fill, h, refill } from "/viewer/dom.js";
import { combatLog } from "/viewer/log.js";
import { call } from "./api.js";

export class Reports {
  element = h("aside.panel.second.reports");
  #logs = new Map();
  #parts = { tabs: h("div.tabs"), dispatches: h("section.dispatches"), log: h("section.log") };

  constructor(game) {
    Object.assign(this, {
      game,
      tab: game.view.seat === null ? "log" : "dispatches",
    });
    fill(this.element, Object.values(this.#parts));
    this.element.classList.toggle("onlooker", game.view.seat === null);
  }

  async show(turn) {
    const log = this.#logs.get(turn) ?? (await call(`${this.game.path}/turns/${turn}`))?.log;
    if (!log) return;
    this.#logs.set(turn, log);
    Object.assign(this, { turn, tab: "log" });
    this.render();
  }

  render() {
    const { view, board, roster } = this.game;
    const own = (entry) =>
      roster.get(view.seat)?.level > 0 &&
      entry.forces.some((force) => roster.within(force, view.seat));
    if (this.latest !== view.turn) this.turn = this.latest = view.turn;
    const log = this.#logs.set(view.turn, view.log).get(this.turn) ?? [];
    const fresh = view.dispatches.filter((dispatch) => dispatch.turn === view.turn);
    const count = (list) => list.length > 0 && h("em", list.length);
    const tabs = [
      ["dispatches", ["Dispatches", count(fresh)]],
      ["log", ["Combat log", count(log)]],
    ];
    const choose = (tab) => {
      this.tab = tab;
      this.render();
    };
    this.element.dataset.tab = this.tab;
    refill(this.#parts.tabs, choice("Reports", tabs, this.tab, choose));
    // Drawing the lists again would lose the reader's place in them.
    if (this.drawn === (this.drawn = `${view.turn} ${this.turn}`)) return;
    const slips = view.dispatches
      .toSorted((a, b) => b.turn - a.turn)
      .map((dispatch) => this.#slip(dispatch));
    fill(
      this.#parts.dispatches,
      h("h2", "Dispatches"),
      h("div.scroll", slips.length ? slips : h("p.empty", "Your subordinates will report here.")),
    );
    fill(
      this.#parts.log,
      h("h2", this.turn ? withHours(this.game.field, `Combat log, turn ${this.turn}`, this.turn) : "Combat log"),
      h(
        "div.scroll",
        combatLog(
          log,
          board,
          this.turn ? "No fighting was seen." : "Not a shot has been fired.",
          own,
        ),
      ),
    );
  }

  #slip({ force, turn, tone, text, hex }) {
    const { roster, view, board, field } = this.game;
    const sender = roster.get(force);
    return h(
      `button.slip.${tone}`,
      {
        is: { old: turn < view.turn },
        css: { "--corps": roster.colour(force) },
        onclick: () => board.point(hex),
      },
      h("header", h("b", sender.leader || sender.name), h("small", withTime(field, `turn ${turn}`, turn))),
      h("span", text),
    );
  }
}
