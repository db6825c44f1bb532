// Pointing at a hex with a force selected: the draft of its order, its march, and the odds.

import { fill, h, svg } from "/viewer/dom.js";
import { groundCard, troopsCard } from "/viewer/hexcard.js";
import { centre, pathOf, same } from "/viewer/hexes.js";
import { icon } from "/viewer/icons.js";
import { postOf } from "/viewer/troops.js";
import { POSTURES, capital } from "/viewer/words.js";
import { call } from "./api.js";
import { prospectCard } from "./odds.js";

const LINGER_MS = 90;

export class Aim {
  menu = h("div.menu", { hidden: true, role: "menu" });
  #latest = 0;

  constructor(game) {
    this.game = game;
  }

  reset() {
    this.menu.hidden = true;
    this.hover(...(this.game.posture ? (this.game.board.hovered ?? []) : []));
  }

  hover(hex, force) {
    const { board, field, selected, posture, resolving, roster } = this.game;
    const turn = ++this.#latest;
    if (!this.menu.hidden) return;
    const shown = hex && !resolving;
    const cards = () =>
      shown && [
        groundCard(field, board.scene, hex),
        this.game.overlays.locationCard(hex),
        troopsCard(field, board.scene, hex, posture ? null : force),
      ];
    board.showCard(cards());
    const units = shown ? this.game.unitsOf(selected) : [];
    const draft =
      units.length > 0 &&
      posture &&
      board.arrow({
        ...roster.get(selected),
        from: postOf(units),
        order: { posture, place: hex },
        kind: "draft",
      });
    fill(board.layers.aim, draft);
    const hostile =
      units.length > 0 &&
      board.scene.units.some((unit) => same(unit.hex, hex) && unit.side !== units[0].side);
    if (!draft && !hostile) return;
    setTimeout(async () => {
      const prospect =
        turn === this.#latest &&
        (await call(
          `${this.game.path}/forces/${selected}/prospect?column=${hex[0]}&row=${hex[1]}&posture=${this.game.posture ?? "attack"}`,
        ));
      if (!prospect || turn !== this.#latest) return;
      board.showCard(cards(), prospectCard(field, roster, selected, prospect));
      fill(
        board.layers.aim,
        svg("path.route", { d: pathOf(prospect.march.route.map(centre)) }),
        draft,
      );
    }, LINGER_MS);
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
          onclick: () => game.order({ posture, place: hex }),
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
