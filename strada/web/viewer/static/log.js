// The combat log. A click on an entry shows its place on the map.

import { h } from "./dom.js";
import { icon } from "./icons.js";

/** Entries that `concern` the player come first. */
export function combatLog(entries, board, otherwise, concerns = () => false) {
  const line = (entry) =>
    h(
      `button.entry.side${entry.side}`,
      { is: { own: concerns(entry) }, onclick: () => board.point(entry.hex, entry.origins) },
      icon(entry.kind),
      h("span", h("b", entry.text), h("small", entry.detail)),
    );
  return entries.length
    ? entries.toSorted((a, b) => concerns(b) - concerns(a)).map(line)
    : h("p.empty", otherwise);
}
