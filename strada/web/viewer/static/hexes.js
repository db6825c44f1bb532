// Flat-topped hexes whose odd columns sit lower. In the map's units, neighbours are 100 apart.

export const HEX = 100;
const PITCH = (HEX * Math.sqrt(3)) / 2;
const CORNERS = [
  [-1, -1],
  [1, -1],
  [2, 0],
  [1, 1],
  [-1, 1],
  [-2, 0],
];

export const FACINGS = ["n", "ne", "se", "s", "sw", "nw"];

export const centre = ([column, row]) => [column * PITCH, (row + (column & 1) / 2) * HEX];
export const same = (a, b) => Boolean(a && b) && a[0] === b[0] && a[1] === b[1];
export const span = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const degrees = (facing) => FACINGS.indexOf(facing) * 60;
export const bearing = (from, to) => (Math.atan2(to[0] - from[0], from[1] - to[1]) * 180) / Math.PI;
export const pathOf = (points) =>
  `M${points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ")}`;

export const mapBox = ({ width, height }) => ({
  left: (-2 * PITCH) / 3,
  top: -HEX / 2,
  width: (width + 1 / 3) * PITCH,
  height: (height + 0.5) * HEX,
});

export function allHexes({ width, height }) {
  return Array.from({ length: width * height }, (_, n) => [n % width, Math.floor(n / width)]);
}

function corners(hex) {
  const [x, y] = centre(hex);
  return CORNERS.map(([across, down]) => [x + (across * PITCH) / 3, y + (down * HEX) / 2]);
}

export function hexAt(point) {
  const west = Math.floor(point[0] / PITCH);
  const [a, b] = [west, west + 1].map((c) => [c, Math.round(point[1] / HEX - (c & 1) / 2) || 0]);
  return span(centre(a), point) <= span(centre(b), point) ? a : b;
}

export function distance(a, b) {
  const across = b[0] - a[0];
  const along = b[1] - (b[0] >> 1) - (a[1] - (a[0] >> 1));
  return (Math.abs(across) + Math.abs(along) + Math.abs(across + along)) / 2;
}

export function middle(points) {
  return [0, 1].map((axis) => points.reduce((total, p) => total + p[axis], 0) / points.length);
}

export const areaPath = (hexes) => hexes.map((hex) => `${pathOf(corners(hex))}Z`).join("");

/** The hexsides between these hexes and all others. */
export function borderPath(hexes) {
  const inside = new Set(hexes.map(String));
  const sides = hexes.flatMap((hex) => {
    const [[x, y], ring] = [centre(hex), corners(hex)];
    return ring
      .map((corner, side) => [corner, ring[(side + 1) % 6]])
      .filter(([a, b]) => !inside.has(String(hexAt([a[0] + b[0] - x, a[1] + b[1] - y]))));
  });
  return sides.map(pathOf).join("");
}
