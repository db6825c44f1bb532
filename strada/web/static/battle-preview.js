// A battle on the start page: its map, one side's deployment, and what to expect.

import { footprint } from "/viewer/counters.js";
import { fill, h, svg } from "/viewer/dom.js";
import { exitHexes } from "/viewer/exits.js";
import { bearing, centre, mapBox } from "/viewer/hexes.js";
import { flags, objectiveHexes, placeNames } from "/viewer/landmarks.js";
import { Room } from "/viewer/room.js";
import { wholeScore } from "/viewer/score.js";
import { postOf } from "/viewer/troops.js";
import { figure, resultText, signed } from "/viewer/words.js";
import { call } from "./api.js";
import { playtestLink } from "./own-battle.js";

const NOMINAL_WIDTH = 760; // pixels

export function battlePreview(battle, field) {
  const { id, edition = 0 } = battle;
  const box = mapBox(field);
  const { left: x, top: y, width, height } = box;
  const pieces = svg("g");
  const outlook = h("p.forecast");
  const onload = async () => fill(outlook, await forecast(id, field));
  const map = svg(
    "svg",
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      css: { "--aspect": width / height },
      role: "img",
      "aria-label": `The field of ${field.name}`,
    },
    svg("image", { href: `/api/battles/${id}/map.svg?edition=${edition}`, x, y, width, height, onload }),
    objectiveHexes(field),
    exitHexes(field),
    pieces,
  );
  const units = field.forces.filter((force) => force.hex);
  const posts = [0, 1].map((side) => postOf(units.filter((unit) => unit.side === side)));

  /** The seat's side, with its own troops marked; or both sides for an onlooker. */
  function deploy(roster, seat) {
    const room = new Room(box, Math.max(width, 1.4 * height) / NOMINAL_WIDTH);
    const piece = (unit) =>
      svg(
        `g.piece.side${unit.side}`,
        {
          transform: `translate(${room.take(centre(unit.hex), 50, 50)})`,
          is: { aside: seat && !roster.within(unit.force, seat.force) },
        },
        footprint({ shape: "mounted" }, bearing(posts[unit.side], posts[1 - unit.side])),
      );
    const shown = units.filter((unit) => !unit.arrives && (!seat || unit.side === seat.side));
    const holders = field.objectives.map((objective) => objective.holder);
    fill(
      pieces,
      shown.map(piece),
      flags(field, holders, [], room),
      Object.values(placeNames(field, room)),
    );
  }

  return {
    deploy,
    element: [h("h1", field.name), h("p.story", field.description), h("div.plate", map), outlook, playtestLink(battle)],
  };
}

async function forecast(id, field) {
  const reply = await call(`battles/${id}/forecast`, undefined, { patient: true });
  return (
    reply && [
      h("b", `Forecast. ${resultText(field, reply.result)}`),
      ` between by-the-book commanders, with ${field.sides[0]} at ${signed(wholeScore(reply.score))}, give or take ${figure(reply.error)}.`,
      reply.cautions.map((caution) => h("small", caution)),
    ]
  );
}
