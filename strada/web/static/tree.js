// The order of battle as a tree, beneath the orders that the player himself has been given.

import { h, refill, sum } from "/viewer/dom.js";
import { unitBadge } from "/viewer/hexcard.js";
import { icon } from "/viewer/icons.js";
import { UNIT, totals } from "/viewer/roster.js";
import { POSTURES, arrivalText, capital, counted, orderText, thousands } from "/viewer/words.js";
import { armyGauges } from "./army.js";

const ROW_PIXELS = 54;

const spiritTag = ({ spirit, level }) => spirit && level < UNIT && h(`span.spirit.${spirit}`, spirit);

export class Tree {
  #above = h("div");
  #rows = h("div.scroll.tree", { role: "tree" });
  #open;
  #exposed = null;

  constructor(game) {
    this.game = game;
    this.element = h("aside.panel.first", this.#above, h("h2", "Order of battle"), this.#rows);
    this.roots = game.view.seat === null ? [0, 1] : [game.view.seat];
    this.#open = new Set(this.roots);
    const own = game.recipients;
    const rows = sum(own, (force) => 1 + game.roster.children(force.force).length);
    for (const force of own) this.expose(force.force);
    if (rows * ROW_PIXELS < innerHeight) for (const force of own) this.#open.add(force.force);
  }

  /** Opens the branches that lead to a force. */
  expose(force) {
    for (const each of this.game.roster.chain(force).slice(0, -1)) this.#open.add(each.force);
    this.#exposed = force;
  }

  render() {
    const { roster, view } = this.game;
    const seat = roster.get(view.seat);
    const rest = seat?.level > 0 && [
      h("h3", "The rest of the army"),
      roster.children(seat.side).map((corps) => this.#branch(corps, 0)),
    ];
    refill(this.#above, armyGauges(this.game), seat?.bound ? this.#plan(seat) : seat?.level > 0 && this.#ordersFromAbove(seat));
    refill(
      this.#rows,
      this.roots.map((root) => this.#branch(roster.get(root), 0, true)),
      rest,
    );
    if (this.#exposed !== null)
      this.#rows.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" });
    this.#exposed = null;
  }

  #plan({ bound, step_ends: planned }) {
    return h("p.above", h("b", icon("bound"), planned ? "A plan binds your command" : "In retreat"), h("small", bound));
  }

  #ordersFromAbove(seat) {
    const { order, parent, status, exited } = seat;
    const { roster, board, field } = this.game;
    const superior = roster.get(parent).leader || roster.get(parent).name;
    if (!order)
      return h(
        "p.above",
        status === "gone"
          ? exited ? "Your command has left the field." : "Your command is no more."
          : status === "awaited"
            ? `You arrive ${arrivalText(field, seat)}.`
            : "No orders yet.",
      );
    return h(
      "button.above",
      { onclick: () => board.point(order.place), is: { fresh: order.new } },
      h(
        "small",
        order.delay
          ? `On its way from ${superior}`
          : `${order.new ? "New orders" : "Your orders"} from ${superior}`,
      ),
      h("b", icon(order.posture), orderText(order)),
      h("small", order.reason ? `${capital(order.reason)}.` : POSTURES[order.posture]),
    );
  }

  #branch(force, depth, isRoot = false) {
    if (force.force === this.game.view.seat && !isRoot) return null;
    const open = this.#open.has(force.force);
    const below = open ? this.game.roster.children(force.force) : [];
    return [this.#row(force, depth, open), below.map((child) => this.#branch(child, depth + 1))];
  }

  #row(force, depth, open) {
    const { game } = this;
    const [number, units] = [force.force, game.unitsOf(force.force)];
    const { men, disorder } = totals(units);
    const toggle = () => {
      if (!this.#open.delete(number)) this.#open.add(number);
      this.render();
    };
    const waiting = force.yours && game.awaitsOrders(force) && game.canOrder(number);
    const taken = force.yours && force.parent !== game.view.seat;
    const why = force.your_plan ? `step ${force.your_plan.done + 1} of your plan, ${force.steps[0].ends}` : !waiting && number !== game.view.seat && force.order?.reason;
    const strength = h(
      "span.men",
      thousands(men),
      h("i", {
        css: { "--left": (men + force.exited) / force.men, "--steady": 1 - disorder },
        title: `${counted(force.men - men - force.exited, "man", "men")} lost or still to come`,
      }),
    );
    return h(
      "div.row",
      {
        role: "treeitem",
        "aria-level": depth + 1,
        "aria-selected": number === game.selected,
        "aria-expanded": force.level < UNIT ? open : null,
        is: { yours: force.yours, absent: !units.length, waiting },
        css: { "--depth": depth, "--corps": game.roster.colour(number) },
      },
      force.level < UNIT
        ? h(
            "button.twist",
            {
              "aria-label": `${open ? "Close" : "Open"} ${force.name}`,
              "data-key": `twist ${number}`,
              onclick: toggle,
            },
            icon("more"),
          )
        : h("span.twist", units.map(unitBadge)),
      h(
        "button.name",
        { "data-key": `row ${number}`, title: force.bound ?? (force.status === "awaited" ? `Arrives ${force.arrival}` : null), onclick: () => game.select(number, true) },
        h(
          "span",
          h("b", h("span", force.name), taken && h("em", "taken over")),
          h("small", spiritTag(force), this.#doing(force, units, waiting)),
          why && h("small.reason", { title: capital(why) }, why),
        ),
        units.length > 0 && strength,
      ),
    );
  }

  #doing(force, units, waiting) {
    const { order, status, level, exited, bound } = force;
    if (!units.length && exited) return `${counted(exited, "man", "men")} left the field`;
    if (!units.length)
      return status === "gone" ? "Destroyed" : `Arrives ${arrivalText(this.game.field, force)}`;
    if (level === UNIT && units[0].cohesion === "routed") return "Routed";
    if (waiting) return "Awaits your order";
    if (force.force === this.game.view.seat) return "Your command";
    if (bound && !force.step_ends) return [icon("bound"), force.spirit === "broken" ? "Withdrawing" : "Rearguard"];
    if (bound && order) return [icon("bound"), `${capital(order.posture)} ${force.step_ends}`];
    if (level > 0 && !order) return "Stands where it is";
    return (
      level > 0 &&
      order && [icon(order.posture), order.delay > 0 && (force.spirit && level < UNIT ? "Preparing: " : "By courier: "), orderText(order)]
    );
  }
}
