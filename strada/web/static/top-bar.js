// The battle's name, the turn, the score, and the buttons that act on the whole turn.

import { showAccount } from "/viewer/account.js";
import { withTime } from "/viewer/clock.js";
import { h } from "/viewer/dom.js";
import { scoreGauge, turnTrack } from "/viewer/gauges.js";
import { icon } from "/viewer/icons.js";
import { showBriefing, showHelp } from "./briefing.js";
import { homeLink } from "./home.js";
import { titleOf } from "./players.js";
import { showTimetable } from "./timetable.js";

export function topBar(game) {
  const { field, view, roster, turns } = game;
  const seat = roster.get(view.seat);
  const turn = game.playback.running || view.over ? view.turn : view.turn + 1;
  const role = seat
    ? `${[...new Set([field.sides[seat.side], seat.leader || seat.name])].join(": ")}, against ${titleOf(view.opponent)}`
    : field.sides.join(" against ");
  const button = (label, title, onclick, options = {}) =>
    h("button", { "data-key": title, title, onclick, ...options }, label);
  const waiting = turns.waiting && !turns.running && !turns.watching;
  const ending = waiting ? "Waiting…" : game.playback.running ? "Skip" : seat ? "End turn" : "Next turn";
  const account = () =>
    showAccount(game.element, field, { ...view, before: view.scores.at(-2) ?? view.position.score }, seat ? seat.side : null);
  const own = seat && [
    button("Briefing", "The briefing", () => showBriefing(game)),
    button(
      [icon("staff"), "Ask the staff"],
      "What the staff would order in your place (A)",
      () => game.askStaff(),
      { "aria-pressed": Boolean(game.advice), disabled: game.resolving || !game.recipients.length },
    ),
    button(icon("undo"), "Take back the last order (Ctrl+Z)", () => game.change("undo"), {
      "aria-label": "Undo",
      disabled: game.resolving || !view.can_undo,
    }),
    button(
      turns.running ? [icon("pause"), "Stop"] : [icon("run"), "Run"],
      "End turns until something happens: contact, a rout, an objective, a finished plan (U)",
      (event) => event.detail < 2 && turns.run(),
      { disabled: !turns.running && (game.resolving || turns.settling) },
    ),
  ];
  const pace = button(
    [icon(turns.watching ? "pause" : "play"), turns.watching ? "Pause" : "Play"],
    "Let the turns follow one another",
    () => turns.watch(!turns.watching),
  );
  const timetable = button("Timetable", "Plans, couriers and reinforcements (T)", () => showTimetable(game), { is: { link: true } });
  return [
    h("div.title", homeLink(), h("div", h("h1", field.name), h("small", role))),
    turnTrack([h("b", withTime(field, `Turn ${turn} of ${field.turns}`, turn - 1)), timetable], field, turn, view.turn, (number) =>
      game.reports.show(number),
    ),
    scoreGauge(field, view.position.score, seat ? seat.side : null, view.position.quit_on, account),
    h(
      "nav",
      button("?", "The key to the map, and the controls", () => showHelp(game), {
        "aria-label": "Help",
      }),
      own || pace,
      button(ending, "Enter", (event) => event.detail < 2 && turns.end(), {
        is: { primary: true, end: true, waiting },
        disabled: (game.resolving && !game.playback.running) || turns.settling,
      }),
    ),
  ];
}
