// What can be laid over the map, and the buttons that choose it.

import { h, refill, svg } from "/viewer/dom.js";
import { allHexes, areaPath, borderPath, centre, distance, same } from "/viewer/hexes.js";
import { UNIT } from "/viewer/roster.js";
import { LEVELS, capital } from "/viewer/words.js";
import { call } from "./api.js";
import { positionsCard, positionsOverlay } from "./positions.js";

// Each with its key and its meaning.
const KINDS = {
  fog: ["f", "What your side cannot see, and where enemies were last seen"],
  sight: ["s", "What the selected force sees"],
  reach: ["r", "Where the selected force can go this turn"],
  command: ["c", "The radius within which orders arrive at once"],
  zones: ["z", "The zones and key locations that commanders reason with"],
  positions: ["g", "Good ground to defend, and covered avenues of approach"],
  intentions: ["p", "How all your subordinates mean to carry out their orders"],
};
const OF_A_FORCE = ["sight", "reach", "command"];

export class Overlays {
  element = h("div.overlay-bar", { role: "group", "aria-label": "Overlays" });
  shown = new Set(["fog"]);
  #asked = null;
  #known = null;

  constructor(game) {
    this.game = game;
    const level = game.roster.get(game.view.seat)?.level ?? 0;
    this.analysis = game.field.analysis[LEVELS[level]];
    if (level === 3) this.shown.add("reach");
    this.kinds = Object.entries(KINDS).filter(
      ([kind]) => kind !== "fog" || game.view.seat !== null,
    );
  }

  get keys() {
    return Object.fromEntries(this.kinds.map(([kind, [key]]) => [key, () => this.toggle(kind)]));
  }

  toggle(kind) {
    if (this.game.resolving) return;
    if (!this.shown.delete(kind)) this.shown.add(kind);
    this.game.render();
  }

  /** The selected force, or else the player's own. */
  get #subject() {
    const { selected, view, roster } = this.game;
    return roster.get(selected ?? view.seat);
  }

  get #question() {
    return `${this.game.view.turn} ${this.#subject?.force}`;
  }

  update() {
    const button = ([kind, [key, meaning]]) =>
      h(
        "button",
        {
          "aria-pressed": this.shown.has(kind),
          "data-key": kind,
          title: `${meaning} (${key.toUpperCase()})`,
          onclick: () => this.toggle(kind),
        },
        capital(kind),
      );
    refill(this.element, this.kinds.map(button));
    const wanted =
      OF_A_FORCE.some((kind) => this.shown.has(kind)) && this.#subject?.status === "present";
    if (wanted && !this.game.resolving && this.#asked !== this.#question) this.#ask(this.#subject);
  }

  async #ask(force) {
    const { game } = this;
    const question = (this.#asked = this.#question);
    const leader = force.level === UNIT ? force.parent : force.force;
    const [own, above] = await Promise.all(
      [...new Set([force.force, leader])].map((each) => call(`${game.path}/forces/${each}`)),
    );
    if (question !== this.#question) return;
    if (!own) {
      this.#asked = null; // to ask again once the server is back
      return;
    }
    this.#known = { ...own, question, leader, radius: (above ?? own).radius };
    if (!game.resolving) game.board.draw(game.board.scene);
  }

  /** The regions go beneath the troops, and the notes over them. */
  draw(pixel) {
    const known = this.#known?.question === this.#question && !this.game.resolving && this.#known;
    const reaches = this.game.selected !== null || this.#subject?.level < 3;
    const zones = this.shown.has("zones") && this.#zones(pixel);
    const command = known && this.shown.has("command") && this.#command(known, pixel);
    return {
      regions: [
        zones?.regions,
        this.shown.has("positions") && positionsOverlay(this.game.field),
        known && this.shown.has("sight") && region("sight", known.sight),
        known && this.shown.has("reach") && reaches && region("reach", known.reach),
        command?.regions,
      ],
      notes: [zones?.notes, command?.notes],
    };
  }

  #command({ leader, radius }, pixel) {
    const { view, field } = this.game;
    const { hex, name } = view.position.formations.find((formation) => formation.force === leader);
    const within = allHexes(field).filter((other) => distance(hex, other) <= radius);
    const [x, y] = centre(hex);
    const edge = centre([hex[0], Math.max(hex[1] - Math.floor(radius), 0)]);
    return {
      regions: [region("command", within), svg("circle.leader", { cx: x, cy: y, r: 58 })],
      notes: label(edge, `${name} commands to ${radius} hexes`, pixel),
    };
  }

  #zones(pixel) {
    const { field } = this.game;
    const { zones, locations } = this.analysis;
    const byZone = Map.groupBy(
      allHexes(field),
      ([column, row]) => zones[row * field.width + column],
    );
    byZone.delete(-1);
    const zone = ([number, hexes]) => region("zones", hexes, `hsl(${number * 137} 75% 55%)`);
    const location = ({ hex, kind }) => {
      const [x, y] = centre(hex);
      return (
        kind !== "objective" && [
          svg("path.location", {
            d: "M0-9L9 0L0 9L-9 0Z",
            transform: `translate(${x} ${y}) scale(${pixel})`,
          }),
          label([x, y - 13 * pixel], kind, pixel),
        ]
      );
    };
    return { regions: [...byZone].map(zone), notes: locations.map(location) };
  }

  /** Why the hex is marked, by the overlays on show. */
  cards(hex) {
    const found =
      this.shown.has("zones") && this.analysis.locations.find((each) => same(each.hex, hex));
    return [
      found && h("section", h("b", found.name), h("small", capital(found.reason))),
      this.shown.has("positions") && positionsCard(this.game.field, hex),
    ];
  }
}

const region = (kind, hexes, fill) =>
  svg(
    `g.region.${kind}`,
    svg("path.area", { d: areaPath(hexes), fill }),
    svg("path.border", { d: borderPath(hexes) }),
  );

const label = ([x, y], text, pixel) =>
  svg("text.note", { transform: `translate(${x} ${y}) scale(${pixel})` }, text);
