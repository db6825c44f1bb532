// The entry point of a replay that is one HTML file.

import { Review } from "./review.js";

const packed = Uint8Array.from(atob(document.getElementById("replay").textContent), (c) =>
  c.charCodeAt(0),
);
const review = await new Response(
  new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")),
).json();
const map = URL.createObjectURL(new Blob([review.map], { type: "image/svg+xml" }));
new Review(document.getElementById("app"), review, map, new AbortController().signal);
