// The map and all that lies on it.

import { orderArrow } from "./arrows.js";
import { Camera } from "./camera.js";
import { fill, h, svg } from "./dom.js";
import { exitHexes } from "./exits.js";
import { HEX, allHexes, areaPath, bearing, centre, hexAt, mapBox, middle, same } from "./hexes.js";
import { icon } from "./icons.js";
import { flags, objectiveHexes, placeNames } from "./landmarks.js";
import { Room } from "./room.js";
import { UNIT } from "./roster.js";
import { useTraitsOf } from "./traits.js";
import { Troops } from "./troops.js";

const FOG_PIXELS = 10; // to a hex
const PAN = 90;

export class Board {
  onClick = () => {};
  onHover = () => {};

  constructor(field, mapAddress) {
    const box = (this.box = mapBox(field));
    const viewBox = `${box.left} ${box.top} ${box.width} ${box.height}`;
    const group = (name) => (this.layers[name] = svg(`g.${name}`));
    const plane = (...names) => svg("svg.plane", { viewBox }, names.map(group));
    this.field = field;
    useTraitsOf(field);
    this.layers = {};
    this.fog = h("canvas.plane", {
      width: (box.width * FOG_PIXELS) / HEX,
      height: (box.height * FOG_PIXELS) / HEX,
    });
    const sheet = h(
      "div.map",
      h("img.plane", { src: mapAddress, alt: `The field of ${field.name}`, draggable: "false" }),
      this.fog,
      plane("regions", "names", "marches", "troops", "orders", "merged", "flags", "plates", "notes"),
      plane("aim", "cursor", "effects"),
    );
    this.frame = h("div.frame", sheet);
    this.card = h("div.hexcard", { hidden: true });
    this.troops = new Troops(this.layers);
    this.camera = new Camera(this.frame, sheet, box, () => this.scene && this.draw(this.scene));
    this.element = h("main.board", this.frame, this.#zoomButtons(), this.card);
    this.frame.addEventListener("click", (event) => this.#click(event));
    this.frame.addEventListener("pointermove", (event) => this.#hover(event));
    this.frame.addEventListener("pointerleave", () => this.#hover(null));
  }

  get keys() {
    const { camera } = this;
    return {
      "+": () => camera.zoom(1.3),
      "=": () => camera.zoom(1.3),
      "-": () => camera.zoom(1 / 1.3),
      0: () => camera.fit(),
    };
  }

  get panKeys() {
    const pan = (across, down) => () => this.camera.pan(across * PAN, down * PAN);
    return {
      ArrowLeft: pan(1, 0),
      ArrowRight: pan(-1, 0),
      ArrowUp: pan(0, 1),
      ArrowDown: pan(0, -1),
    };
  }

  /** `scene.overlays` is a function of the map's units in a pixel, since it is drawn at any zoom. */
  draw(scene, glide = 0) {
    const { pixel } = this.camera;
    const { layers, field } = this;
    this.scene = scene;
    const { regions, notes } = scene.overlays?.(pixel) ?? {};
    fill(layers.regions, regions);
    fill(layers.notes, notes);
    const room = new Room(this.box, pixel);
    const colours = flags(field, scene.holders, scene.units, room, scene.turn);
    this.troops.draw(scene, room, glide);
    const names = placeNames(field, room);
    this.troops.drawPlates(scene, room, glide);
    fill(layers.names, objectiveHexes(field), exitHexes(field), names.lesser);
    // Broad arrows pass beneath the counters, and show faintly through them.
    const broad = ({ level, kind }) => level < UNIT && ["firm", "above"].includes(kind);
    const arrows = (wanted) =>
      (scene.arrows ?? [])
        .filter((arrow) => broad(arrow) === wanted)
        .map((arrow) => this.arrow(arrow));
    fill(layers.marches, svg("g", { id: "marches" }, arrows(true)));
    fill(layers.orders, svg("use", { href: "#marches", opacity: 0.3 }), arrows(false));
    layers.notes.append(...[layers.marches, layers.orders].flatMap((layer) => [...layer.querySelectorAll(".caption")]));
    fill(layers.flags, names.objectives, colours);
    this.#drawFog(scene.inView);
  }

  /** A defence faces the nearest enemies in sight, or else the way that the troops went. */
  arrow(arrow) {
    const place = centre(arrow.order.place);
    const away = (point) => Math.hypot(point[0] - place[0], point[1] - place[1]);
    const enemies = this.scene.units
      .filter((unit) => unit.side !== arrow.side)
      .map((unit) => centre(unit.hex));
    const nearest = enemies.sort((a, b) => away(a) - away(b)).slice(0, 8);
    const field = [this.box.left + this.box.width / 2, this.box.top + this.box.height / 2];
    const front = bearing(place, nearest.length ? middle(nearest) : field);
    return orderArrow(
      { ...arrow, front, from: this.troops.spotOf(arrow.force) ?? arrow.from },
      this.camera.pixel,
    );
  }

  /** Brings a hex into view and rings it, with lines from the hexes that acted on it. */
  point(hex, origins = []) {
    const [cx, cy] = centre(hex);
    const lines = origins.map(centre).map(([x1, y1]) => svg("line", { x1, y1, x2: cx, y2: cy }));
    const mark = svg("g.pointer", lines, svg("circle", { cx, cy, r: 0.7 * HEX }));
    fill(this.layers.effects, mark);
    mark.animate({ opacity: [0, 1, 0.4, 1, 1, 1, 0] }, 2600).onfinish = () => mark.remove();
    this.camera.reveal([cx, cy]);
  }

  /** Beside the pointer, where there is room and it does not hide the way from `this.origin`. */
  showCard(...content) {
    const { card, element, pointer, origin } = this;
    card.hidden = !fill(card, content).hasChildNodes() || !pointer;
    if (card.hidden) return;
    const room = element.getBoundingClientRect();
    const [x, y] = [pointer[0] - room.left, pointer[1] - room.top];
    const [width, height] = [card.offsetWidth, card.offsetHeight];
    const within = (at, size, space) => Math.max(Math.min(at, space - size - 6), 6);
    const spots = [
      [x + 26, y + 18],
      [x - 26 - width, y + 18],
      [x - width / 2, y - 26 - height],
      [x - width / 2, y + 26],
    ].map(([left, top]) => [within(left, width, room.width), within(top, height, room.height)]);
    const hides = ([left, top], [u, v]) => u > left - 20 && u < left + width + 20 && v > top - 20 && v < top + height + 20;
    const from = origin ? this.camera.framePointOf(origin) : [x, y];
    const way = [0.25, 0.5, 0.75, 1].map((share) => [x + share * (from[0] - x), y + share * (from[1] - y)]);
    const cost = (spot) => 10 * hides(spot, [x, y]) + way.filter((point) => hides(spot, point)).length;
    const [left, top] = spots.sort((a, b) => cost(a) - cost(b))[0];
    card.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
  }

  #drawFog(inView) {
    if (String(inView) === this.fogged) return;
    this.fogged = String(inView);
    const [context, scale] = [this.fog.getContext("2d"), FOG_PIXELS / HEX];
    context.reset();
    if (!inView) return;
    context.fillStyle = "#31456e";
    context.fillRect(0, 0, this.fog.width, this.fog.height);
    context.setTransform(scale, 0, 0, scale, -this.box.left * scale, -this.box.top * scale);
    context.globalCompositeOperation = "destination-out";
    context.filter = "blur(1.5px)";
    context.lineWidth = 0.25 * HEX;
    const seen = new Path2D(
      areaPath(allHexes(this.field).filter(([column, row]) => inView[row][column] === "1")),
    );
    context.fill(seen);
    context.stroke(seen);
  }

  #zoomButtons() {
    const button = (name, title, key) =>
      h("button", { title, "aria-label": title, onclick: this.keys[key] }, icon(name));
    return h(
      "div.zoom",
      button("in", "Zoom in", "+"),
      button("out", "Zoom out", "-"),
      button("whole", "Whole map", 0),
    );
  }

  #under(event) {
    const [column, row] = hexAt(this.camera.mapPoint(event));
    const onMap = column >= 0 && row >= 0 && column < this.field.width && row < this.field.height;
    const force = event.target.closest("[data-force]")?.dataset.force;
    return [onMap ? [column, row] : null, force ? Number(force) : null];
  }

  #click(event) {
    if (this.camera.dragged) return;
    this.#hover(event); // a finger cannot point without touching
    this.onClick(...this.#under(event), event);
  }

  #hover(event) {
    const [hex, force] = event && !event.buttons ? this.#under(event) : [null, null];
    this.pointer = hex && [event.clientX, event.clientY];
    if ((same(hex, this.hovered?.[0]) && force === this.hovered[1]) || (!hex && !this.hovered?.[0]))
      return;
    this.hovered = [hex, force];
    fill(this.layers.cursor, hex && svg("path", { d: areaPath([hex]) }));
    this.onHover(hex, force);
  }
}
