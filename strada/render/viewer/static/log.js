// The combat log. A click on an entry shows its place on the map.

import { h } from "./dom.js";
import { icon } from "./icons.js";

export function combatLog(entries, board, otherwise) {
  const line = (entry) =>
    h(
      `button.entry.side${entry.side}`,
      { onclick: () => board.point(entry.hex, entry.origins) },
      icon(entry.kind),
      h("span", h("b", entry.text), h("small", entry.detail)),
    );
  return entries.length ? entries.map(line) : h("p.empty", otherwise);
}
