// A battle on the start page: its map, one side's deployment, and what to expect.

import { footprint } from "/viewer/counters.js";
import { fill, h, svg } from "/viewer/dom.js";
import { centre, mapBox } from "/viewer/hexes.js";
import { flags, placeNames } from "/viewer/landmarks.js";

const NOMINAL_WIDTH = 760; // pixels

export function battlePreview(id, field) {
  const box = mapBox(field);
  const pixel = Math.max(box.width, 1.4 * box.height) / NOMINAL_WIDTH;
  const troops = svg("g");
  const map = svg(
    "svg",
    { viewBox: `${box.left} ${box.top} ${box.width} ${box.height}`, css: { "--aspect": box.width / box.height }, role: "img", "aria-label": `The field of ${field.name}` },
    svg("image", { href: `/api/battles/${id}/map.svg`, x: box.left, y: box.top, width: box.width, height: box.height }),
    troops,
    placeNames(field, pixel),
    flags(field, field.objectives.map((objective) => objective.holder), [], pixel),
  );

  /** The seat's side, with its own troops marked; or both sides for an onlooker. */
  function deploy(roster, seat) {
    const shown = field.forces.filter((force) => force.hex && !force.arrives && (!seat || force.side === seat.side));
    const piece = (unit) =>
      svg(
        `g.piece.side${unit.side}`,
        { transform: `translate(${centre(unit.hex)})`, is: { selected: seat?.level > 0 && roster.within(unit.force, seat.force) } },
        footprint({ ...unit, shape: unit.type.endsWith("infantry") ? "line" : unit.shapes[0] }),
      );
    fill(troops, shown.map(piece));
  }

  return { deploy, element: [h("h1", field.name), h("p.story", field.description), h("div.plate", map)] };
}
