// Pointing at a hex with a force selected: the draft of its order, its march, and the odds.

import { fill, h, svg } from "/viewer/dom.js";
import { groundCard, troopsCard } from "/viewer/hexcard.js";
import { centre, same } from "/viewer/hexes.js";
import { icon } from "/viewer/icons.js";
import { postOf } from "/viewer/troops.js";
import { POSTURES, capital } from "/viewer/words.js";
import { call } from "./api.js";
import { prospectCard, prospectMarks } from "./odds.js";

const LINGER_MS = 120;

export class Aim {
  menu = h("div.menu", { hidden: true, role: "menu" });
  #latest = 0;

  constructor(game) {
    this.game = game;
    // It listens first, so that no key reaches the game while the menu is open.
    addEventListener("keydown", (event) => this.#key(event), { capture: true, signal: game.signal });
  }

  #key(event) {
    if (this.menu.hidden || event.ctrlKey || event.metaKey || event.altKey || /^F\d/.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    const items = [...this.menu.querySelectorAll("button")];
    const at = items.indexOf(items.includes(document.activeElement) ? document.activeElement : this.#usual());
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (step) items.at((at + step) % items.length).focus();
    else if (event.key === "Escape") this.reset();
    else if (["Enter", " "].includes(event.key)) event.repeat || items[at].click();
    else items[event.key - 1]?.click();
  }

  reset() {
    this.menu.hidden = true;
    this.hover(...(this.game.posture ? (this.game.board.hovered ?? []) : []));
  }

  hover(hex, force) {
    const { board, field, selected, posture, resolving, roster, planning } = this.game;
    const turn = ++this.#latest;
    if (!this.menu.hidden) return;
    const shown = hex && !resolving;
    const cards = () =>
      shown && [
        groundCard(field, board.scene, hex),
        this.game.overlays.cards(hex),
        troopsCard(field, board.scene, hex, posture ? null : force),
      ];
    const units = shown ? this.game.unitsOf(selected) : [];
    board.origin = units.length > 0 && postOf(units);
    board.showCard(cards());
    const last = planning && roster.get(selected).steps.findLast((step) => step.at)?.at;
    const draft =
      units.length > 0 &&
      posture &&
      board.arrow({
        ...roster.get(selected),
        from: last ? centre(last) : postOf(units),
        force: last ? null : selected,
        order: { posture, place: hex },
        kind: "draft",
      });
    fill(board.layers.aim, draft);
    const hostile =
      units.length > 0 &&
      board.scene.units.some((unit) => same(unit.hex, hex) && unit.side !== units[0].side);
    // What a later step of a plan will meet cannot be foretold.
    if ((!draft && !hostile) || planning) return;
    const { shape, facing } = roster.get(selected).order ?? {};
    const asked = { column: hex[0], row: hex[1], posture: posture ?? "attack", shape, facing };
    const query = new URLSearchParams(Object.entries(asked).filter(([, value]) => value || value === 0));
    setTimeout(async () => {
      const prospect = turn === this.#latest && (await call(`${this.game.path}/forces/${selected}/prospect?${query}`));
      if (!prospect || turn !== this.#latest) return;
      board.showCard(cards(), prospectCard(this.game, asked.posture, hex, prospect));
      fill(board.layers.aim, draft, prospectMarks(units, prospect, board.camera.pixel));
    }, LINGER_MS);
  }

  #usual() {
    return this.menu.querySelectorAll("button")[Object.keys(POSTURES).indexOf("attack")];
  }

  /** For a player who clicked the hex before picking a posture. */
  offerPostures(hex, event) {
    const { game, menu } = this;
    const option = (posture) =>
      h(
        "button",
        {
          role: "menuitem",
          title: POSTURES[posture],
          onpointermove: (event) => event.currentTarget.focus(),
          onclick: () => (this.reset(), game.order({ posture, place: hex })),
        },
        icon(posture),
        capital(posture),
      );
    this.hover(null);
    fill(
      menu,
      h("b", game.roster.get(game.selected).name),
      Object.keys(POSTURES).map(option),
    ).hidden = false;
    // After the click that opened it, which takes the focus from any button.
    setTimeout(() => menu.contains(document.activeElement) || this.#usual().focus());
    const room = game.board.element.getBoundingClientRect();
    const left = Math.min(event.clientX - room.left + 14, room.width - menu.offsetWidth - 6);
    const top = Math.min(event.clientY - room.top + 10, room.height - menu.offsetHeight - 6);
    menu.style.translate = `${Math.round(left)}px ${Math.round(top)}px`;
    fill(
      game.board.layers.aim,
      svg("circle.route", { cx: centre(hex)[0], cy: centre(hex)[1], r: 45 }),
    );
  }
}
