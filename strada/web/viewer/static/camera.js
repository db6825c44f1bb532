// Panning and zooming. During a gesture the finished picture is only moved and stretched, which
// costs no drawing. It is drawn again at its new size when the gesture ends.

import { clamp } from "./dom.js";
import { HEX, middle, span } from "./hexes.js";

const CLOSEST = 130; // pixels a hex
const SETTLE_MS = 140;
const GLIDE_MS = 350;
const SLOP = 5; // pixels that a click may wander
const MARGIN = 10;

export class Camera {
  constructor(frame, sheet, box, onSettle) {
    Object.assign(this, { frame, sheet, box, onSettle, scale: 1, drawn: 1, x: 0, y: 0 });
    this.pointers = new Map();
    frame.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    // A frame that was hidden has no size until it is shown.
    new ResizeObserver(
      () => frame.clientWidth && (this.fitted ? this.fit(...this.fitted) : this.pan(0, 0)),
    ).observe(frame);
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      frame.addEventListener(end, (event) => this.pointers.delete(event.pointerId));
    }
  }

  /** The map's units in a pixel, at the size last drawn. */
  get pixel() {
    return 1 / this.drawn;
  }

  isOnTheRight(point) {
    return this.#shares(point)[0] > 0.5;
  }

  framePointOf([x, y]) {
    return [this.x + (x - this.box.left) * this.scale, this.y + (y - this.box.top) * this.scale];
  }

  mapPoint(event) {
    const [x, y] = this.#framePoint(event);
    return [(x - this.x) / this.scale + this.box.left, (y - this.y) / this.scale + this.box.top];
  }

  /** Shows these points, or the whole map, no closer than `closest` pixels a hex. */
  fit(points, closest = CLOSEST) {
    const { left, top, width, height } = this.box;
    const shown = points ?? [
      [left, top],
      [left + width, top + height],
    ];
    const ends = [Math.min, Math.max].map((end) =>
      [0, 1].map((i) => end(...shown.map((p) => p[i]))),
    );
    const border = points ? 4 * HEX : 0;
    const scale = this.#scaleFor(
      ends[1][0] - ends[0][0] + border,
      ends[1][1] - ends[0][1] + border,
    );
    this.scale = Math.max(Math.min(scale, closest / HEX), this.#scaleFor(width, height));
    this.#move(...this.#centredOn(middle(ends)));
    this.settle();
    this.fitted = [points, closest];
  }

  /** Glides to a point, unless it is already well within the frame. */
  reveal(point) {
    const [from, to, began] = [[this.x, this.y], this.#centredOn(point), performance.now()];
    const [across, down] = this.#shares(point);
    if (Math.max(Math.abs(across - 0.5), Math.abs(down - 0.5)) < 0.38) return;
    const step = (now) => {
      const share = 1 - (1 - clamp((now - began) / GLIDE_MS, 0, 1)) ** 3;
      this.#move(...from.map((start, axis) => start + (to[axis] - start) * share));
      if (share < 1) requestAnimationFrame(step);
    };
    requestAnimationFrame(step);
  }

  pan(across, down) {
    this.#move(this.x + across, this.y + down);
  }

  zoom(factor, [x, y] = [this.frame.clientWidth / 2, this.frame.clientHeight / 2]) {
    const farthest = 0.6 * this.#scaleFor(this.box.width, this.box.height);
    const scale = clamp(this.scale * factor, farthest, Math.max(CLOSEST / HEX, 2 * farthest));
    const change = scale / this.scale;
    this.scale = scale;
    this.#move(x + (this.x - x) * change, y + (this.y - y) * change);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.settle(), SETTLE_MS);
  }

  settle() {
    this.drawn = this.scale;
    this.sheet.style.width = `${this.box.width * this.scale}px`;
    this.sheet.style.height = `${this.box.height * this.scale}px`;
    this.pan(0, 0);
    this.onSettle();
  }

  /** Where a point lies in the frame, from 0 to 1 each way. */
  #shares(point) {
    const [x, y] = this.framePointOf(point);
    return [x / this.frame.clientWidth, y / this.frame.clientHeight];
  }

  #scaleFor(width, height) {
    const room = (size) => Math.max(size - 2 * MARGIN, 50);
    return Math.min(room(this.frame.clientWidth) / width, room(this.frame.clientHeight) / height);
  }

  #centredOn([x, y]) {
    const within = (start, size, room) =>
      size <= room ? (room - size) / 2 : clamp(room / 2 - start, room - size - MARGIN, MARGIN);
    const { box, scale, frame } = this;
    return [
      within((x - box.left) * scale, box.width * scale, frame.clientWidth),
      within((y - box.top) * scale, box.height * scale, frame.clientHeight),
    ];
  }

  #move(x, y) {
    this.fitted = null;
    const within = (at, size, room) => clamp(at, 0.4 * room - size, 0.6 * room);
    this.x = within(x, this.box.width * this.scale, this.frame.clientWidth);
    this.y = within(y, this.box.height * this.scale, this.frame.clientHeight);
    const shift = `translate(${Math.round(this.x)}px, ${Math.round(this.y)}px)`;
    this.sheet.style.transform = `${shift} scale(${this.scale / this.drawn})`;
  }

  #framePoint(event) {
    const { left, top } = this.frame.getBoundingClientRect();
    return [event.clientX - left, event.clientY - top];
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
    this.zoom(Math.exp(-clamp(pixels, -200, 200) / 600), this.#framePoint(event));
  }

  #press(event) {
    this.pointers.set(event.pointerId, this.#framePoint(event));
    this.dragged = this.pointers.size > 1;
  }

  #drag(event) {
    const [from, to] = [this.pointers.get(event.pointerId), this.#framePoint(event)];
    if (!from || (!this.dragged && span(from, to) < SLOP)) return;
    this.dragged = true;
    this.frame.setPointerCapture(event.pointerId);
    const other = [...this.pointers.values()].find((point) => point !== from);
    if (other) this.zoom(span(to, other) / (span(from, other) || 1), other);
    else this.pan(to[0] - from[0], to[1] - from[1]);
    this.pointers.set(event.pointerId, to);
  }
}
