// Finding room on the map for counters, plates and names, so that they do not hide one another.

const TRIES = 600;
const LEAST_STRIDE = 12; // in the map's units, so that a close view still searches three hexes out

export class Room {
  #taken = [];

  constructor(box, pixel) {
    Object.assign(this, { box, pixel });
  }

  /** Sizes are in the map's units, and a spot is the middle of its box. */
  take([x, y], width, height) {
    this.#taken.push([x, y, width, height]);
    return [x, y];
  }

  isFree([x, y], width, height) {
    const { box } = this;
    const apart = ([u, v, w, h]) =>
      2 * Math.abs(u - x) >= w + width || 2 * Math.abs(v - y) >= h + height;
    const [east, south] = [x - box.left - box.width / 2, y - box.top - box.height / 2];
    return (
      2 * Math.abs(east) + width <= box.width &&
      2 * Math.abs(south) + height <= box.height &&
      this.#taken.every(apart)
    );
  }

  /** The nearest free spot on a spiral around a point, for a box of so many pixels. */
  claim([x, y], across, down) {
    const size = [across * this.pixel, down * this.pixel];
    const stride = Math.max(5 * this.pixel, LEAST_STRIDE);
    for (let step = 0; step < TRIES; step++) {
      const [away, turn] = [stride * Math.sqrt(step), 2.4 * step];
      const spot = [x + away * Math.cos(turn), y + away * Math.sin(turn)];
      if (this.isFree(spot, ...size)) return this.take(spot, ...size);
    }
    return this.take([x, y], ...size);
  }
}
