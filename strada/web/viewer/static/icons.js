// Small pictures, as strokes on a square of 24.

import { svg } from "./dom.js";

const STROKES = {
  extreme_attack: "M2 12h9M8 5l7 7-7 7M15 5l7 7-7 7",
  attack: "M3 12h17M13 5l7 7-7 7",
  wait: "M6 3h12M6 21h12M8 3v4l8 10v4M16 3v4L8 17v4",
  defend: "M12 3l8 3v6c0 4-3 7.5-8 9.5C7 19.5 4 16 4 12V6z",
  extreme_defend: "M5 21l1.5-10L4 9V3h4v3h2V3h4v3h2V3h4v6l-2.5 2L19 21zM12 21v-5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  staff: "M4 5h16v11H11l-5 4v-4H4zM8 9h8M8 12.5h5",
  close: "M6 6l12 12M18 6L6 18",
  more: "M9 6l6 6-6 6",
  back: "M15 6l-6 6 6 6",
  play: "M7 4l13 8-13 8z",
  run: "M3 5l8 7-8 7zM13 5l8 7-8 7z",
  pause: "M8 5v14M16 5v14",
  in: "M5 12h14M12 5v14",
  out: "M5 12h14",
  whole: "M4 9V4h5M20 9V4h-5M4 15v5h5M20 15v5h-5",
  melee: "M4 4l14 14M20 4L6 18M14 19l5-5M5 14l5 5M18 18l2 2M6 18l-2 2",
  fire: "M12 3v4M12 17v4M3 12h4M17 12h4M6 6l2.5 2.5M18 6l-2.5 2.5M6 18l2.5-2.5M18 18l-2.5-2.5",
  capture: "M6 21V3l13 5-13 5",
  exit: "M13 4H5v16h8M10 12h11M17 8l4 4-4 4",
  bound: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  note: "M12 5v9M12 18.5v.5",
};

export const iconPath = (name) => svg("path.glyph", { d: STROKES[name] ?? STROKES.note });
export const icon = (name) =>
  svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, iconPath(name));
