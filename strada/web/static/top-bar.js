// The battle's name, the turn, the score, and the buttons that act on the whole turn.

import { withTime } from "/viewer/clock.js";
import { h } from "/viewer/dom.js";
import { scoreGauge, turnTrack } from "/viewer/gauges.js";
import { icon } from "/viewer/icons.js";
import { showBriefing, showHelp } from "./briefing.js";
import { homeLink } from "./home.js";
import { titleOf } from "./players.js";

export function topBar(game) {
  const { field, view, roster } = game;
  const seat = roster.get(view.seat);
  const turn = game.playback.running || view.over ? view.turn : view.turn + 1;
  const role = seat
    ? `${[...new Set([field.sides[seat.side], seat.leader || seat.name])].join(": ")}, against ${titleOf(view.opponent)}`
    : field.sides.join(" against ");
  const button = (label, title, onclick, options = {}) =>
    h("button", { "data-key": title, title, onclick, ...options }, label);
  const ending = game.playback.running ? "Skip" : seat ? "End turn" : "Next turn";
  const own = seat && [
    button("Briefing", "The briefing", () => showBriefing(game)),
    button(
      [icon("staff"), "Ask the staff"],
      "What the staff would order in your place (A)",
      () => game.askStaff(),
      { "aria-pressed": Boolean(game.advice), disabled: game.resolving || !game.recipients.length },
    ),
    button([icon("undo"), "Undo"], "Take back the last order (Ctrl+Z)", () => game.change("undo"), {
      disabled: game.resolving || !view.can_undo,
    }),
  ];
  const pace = button(
    [icon(game.watching ? "pause" : "play"), game.watching ? "Pause" : "Play"],
    "Let the turns follow one another",
    () => game.watch(!game.watching),
  );
  return [
    h("div.title", homeLink(), h("div", h("h1", field.name), h("small", role))),
    turnTrack(withTime(field, `Turn ${turn} of ${field.turns}`, turn - 1), field, turn, view.turn, (number) =>
      game.reports.show(number),
    ),
    scoreGauge(field, view.position.score, seat ? seat.side : null, view.position.quit_on),
    h(
      "nav",
      button("?", "The key to the map, and the controls", () => showHelp(game), {
        "aria-label": "Help",
      }),
      own || pace,
      button(ending, "Enter", (event) => event.detail < 2 && game.endTurn(), {
        is: { primary: true, end: true },
        disabled: game.resolving && !game.playback.running,
      }),
    ),
  ];
}
