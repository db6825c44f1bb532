// What the staff would order in the player's place.

import { h } from "/viewer/dom.js";
import { icon } from "/viewer/icons.js";
import { capital, orderText } from "/viewer/words.js";
import { titleOf } from "./players.js";

export function staffNote(game) {
  const { advice, roster } = game;
  if (!advice) return null;
  const followed = (order) => {
    const standing = game.roster.get(order.force).order;
    return ["posture", "place", "shape"].every(
      (part) => String(order[part]) === String(standing?.[part]),
    );
  };
  const open = advice.orders.filter((order) => !followed(order));
  const line = (order, index) =>
    h(
      "li",
      icon(order.posture),
      h(
        "span",
        h("b", roster.get(order.force).name),
        h("small", orderText({ ...order, where: advice.where[index] })),
        order.reason && h("small.reason", capital(order.reason)),
        roster.get(order.force).your_plan && !followed(order) && h("small.gold", "It would replace your plan."),
      ),
      followed(order)
        ? h("small", "as ordered")
        : h("button", { onclick: () => game.change("orders", () => ({ orders: [order] })) }, "Adopt"),
    );
  const adoptAll = () => {
    // The advice may be renewed by a change that is still on its way.
    game.change("orders", () => {
      const { orders } = game.advice ?? advice;
      game.advice = null;
      return { orders: orders.filter((order) => game.roster.get(order.force).yours && !followed(order)) };
    });
  };
  return [
    h("header", h("h2", "The staff advise"), h("small", titleOf(advice.staff))),
    h("ul.scroll", advice.orders.map(line)),
    h(
      "footer",
      h("button", { onclick: () => game.askStaff() }, "Close"),
      open.length > 0 && h("button.primary", { onclick: adoptAll }, "Adopt all"),
    ),
  ];
}
