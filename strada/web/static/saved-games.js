// The list of saved games on the start page.

import { h, showSheet } from "/viewer/dom.js";
import { icon } from "/viewer/icons.js";
import { capital, resultFor, resultText } from "/viewer/words.js";
import { call } from "./api.js";
import { titleOf } from "./players.js";

export function savedGames(saves) {
  return saves.length > 0 && h("section.saves", h("h2", "Saved games"), saves.map(savedGame));
}

function savedGame(save) {
  const when = new Date(save.saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const card = save.error
    ? h("div.card", h("b", "Unreadable"), h("small", save.error))
    : h(
        "a.card",
        { href: `#${save.id}` },
        h("b", save.battle, h("em", progress(save))),
        h("small", role(save)),
        h("small", when),
      );
  const discard = async () =>
    (await call(`matches/${save.id}`, undefined, { method: "DELETE" })) && row.remove();
  const ask = () =>
    showSheet(
      row,
      "Delete this game?",
      h("h2", "Delete this game?"),
      h("p", `${save.battle ?? "The game"}, saved ${when}, cannot be brought back.`),
      h(
        "footer",
        h("button.closes", "Keep it"),
        h("button.primary.closes", { onclick: discard }, "Delete it"),
      ),
    );
  const row = h(
    "div.save",
    card,
    h("button.quiet", { title: "Delete", "aria-label": "Delete", onclick: ask }, icon("close")),
  );
  return row;
}

function progress(save) {
  if (save.result === null) return `Turn ${save.turn + 1} of ${save.turns}`;
  return save.seat === null
    ? resultText(save, save.result)
    : capital(resultFor(save.side, save.result));
}

const role = (save) =>
  `${save.seat === null ? titleOf(save.allies) : save.seat_name} against ${titleOf(save.opponent)}`;
