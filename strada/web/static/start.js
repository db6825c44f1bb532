// The start page: a battle, a side, a seat and an opponent; or a saved game.

import { choice, fill, h, refill } from "/viewer/dom.js";
import { Roster } from "/viewer/roster.js";
import { LEVELS, arrivalText, capital, counted, troops } from "/viewer/words.js";
import { call } from "./api.js";
import { battlePreview } from "./battle-preview.js";
import { mistakes } from "./own-battle.js";
import { readCatalogue } from "./players.js";
import { savedGames } from "./saved-games.js";

const SIDES = ["attacker", "defender"];
const KINDS = {
  "": "Any kind",
  attack: "Attack",
  meeting: "Meeting",
  river: "River",
  defile: "Defile",
};

export async function showStart(root, signal) {
  const [catalogue, saves] = await Promise.all([readCatalogue(), call("matches")]);
  if (!catalogue || !saves || signal.aborted) return;
  const start = new Start(root, catalogue, saves);
  addEventListener("focus", () => start.entry.file && start.readAgain(), { signal });
  await start.choose(catalogue.battle);
}

class Start {
  side = 0;
  level = 0;
  watching = false;
  wish = { size: "medium", kind: "" };

  constructor(root, catalogue, saves) {
    Object.assign(this, { catalogue, opponent: catalogue.opponent, allies: catalogue.staff });
    this.parts = {
      battles: h("div.battles"),
      preview: h("section.preview"),
      terms: h("aside.terms"),
    };
    const brand = h(
      "header.brand",
      h("img", { src: "/viewer/icon.svg", alt: "" }),
      h("div", h("h1", "Strada"), h("p", "Take any seat in the army")),
    );
    const shelf = h(
      "aside.shelf",
      brand,
      h("div.scroll", h("h2", "Battles"), this.parts.battles, savedGames(saves)),
    );
    fill(root, h("div.start", shelf, this.parts.preview, this.parts.terms));
    document.title = "Strada";
  }

  get entry() {
    return this.catalogue.battles.find(({ id }) => id === this.wanted);
  }

  async choose(battle) {
    this.wanted = battle;
    if (this.entry.error) {
      this.battle = battle;
      fill(this.parts.preview, mistakes(this.entry, () => this.readAgain()));
      fill(this.parts.terms);
      return this.listBattles();
    }
    const field = await call(`battles/${battle}`);
    if (!field || this.wanted !== battle) return;
    // An edit may have numbered the forces differently.
    const held = battle === this.battle && this.roster?.get(this.seat)?.name;
    Object.assign(this, {
      battle,
      field,
      roster: new Roster(field.forces),
      preview: battlePreview(this.entry, field),
    });
    fill(this.parts.preview, this.preview.element);
    const isHeld = ({ name, side, level }) => name === held && side === this.side && level === this.level;
    this.set({ seat: field.forces.find(isHeld)?.force });
  }

  /** The player's own file, which he may have edited since it was shown. */
  async readAgain() {
    const shown = this.entry;
    this.catalogue = (await readCatalogue()) ?? this.catalogue;
    const { id, edition, error } = this.entry;
    if (id === shown.id && (edition !== shown.edition || error !== shown.error)) await this.choose(id);
  }

  listBattles() {
    refill(
      this.parts.battles,
      this.catalogue.battles.map((battle) => this.battleCard(battle)),
      this.generator(),
    );
  }

  set(changes) {
    Object.assign(this, changes);
    const seats = this.field.forces.filter(
      (force) => force.side === this.side && force.level === this.level,
    );
    const seat = seats.find((force) => force.force === this.seat) ?? seats[0];
    this.seat = seat.force;
    this.preview.deploy(this.roster, this.watching ? null : seat);
    this.listBattles();
    refill(
      this.parts.terms,
      choice(
        "Mode",
        [
          [false, "Take command"],
          [true, "Watch two AIs"],
        ],
        this.watching,
        (watching) => this.set({ watching }),
      ),
      h("div.scroll", this.watching ? this.onlookerTerms() : this.commanderTerms(seat, seats)),
      h(
        "button.primary.begin",
        { onclick: (event) => this.begin(event.currentTarget) },
        this.watching ? "Watch the battle" : "Begin the battle",
      ),
    );
  }

  battleCard({ id, name, sides, units, turns }) {
    return h(
      "button.card",
      { "aria-pressed": id === this.battle, "data-key": id, onclick: () => this.choose(id) },
      h("b", name),
      h("small", `${sides.join(" v ")} · ${counted(units, "unit")} · ${counted(turns, "turn")}`),
    );
  }

  generator() {
    const menu = (name, options) =>
      h(
        "select",
        {
          "aria-label": capital(name),
          onchange: (event) => (this.wish[name] = event.target.value),
        },
        options.map(([value, label]) =>
          h("option", { value, selected: value === this.wish[name] }, label),
        ),
      );
    const generate = async ({ currentTarget: button }) => {
      button.disabled = true;
      const battle = await call("battles", { size: this.wish.size, kind: this.wish.kind || null });
      button.disabled = false;
      if (!battle) return;
      this.catalogue.battles.push(battle);
      await this.choose(battle.id);
    };
    const sizes = ["small", "medium", "large"].map((size) => [size, capital(size)]);
    return [
      h(
        "div.generator",
        menu("size", sizes),
        menu("kind", Object.entries(KINDS)),
        h("button", { onclick: generate }, "Generate"),
      ),
      h("p.empty", "For your own scenario, run ", h("code", "strada play FILE"), "."),
    ];
  }

  commanderTerms(seat, seats) {
    const { field, roster } = this;
    const sides = field.sides.map((name, side) => [
      side,
      [h(`i.swatch.side${side}`), h("span", { title: name }, name), h("small", side ? "defend" : "attack")],
    ]);
    const levels = LEVELS.slice(0, 4).map((name, level) => [level, capital(name)]);
    const label = (force) =>
      force.level > 1 ? `${force.name} (${roster.get(force.parent).name})` : force.name;
    const below = LEVELS[seat.level + 1];
    const recipients = counted(
      roster.children(seat.force).length,
      below,
      below === "corps" ? below : undefined,
    );
    return [
      h("h2", "Side"),
      choice("Side", sides, this.side, (side) => this.set({ side })),
      h("h2", "Seat"),
      choice("Echelon", levels, this.level, (level) => this.set({ level })),
      this.level > 0 &&
        h(
          "select",
          {
            "aria-label": "Formation",
            "data-key": "seat",
            onchange: (event) => this.set({ seat: Number(event.target.value) }),
          },
          seats.map((force) =>
            h("option", { value: force.force, selected: force === seat }, label(force)),
          ),
        ),
      h(
        "p.seat",
        seat.leader ? ["As ", h("b", seat.leader), ", you"] : "You",
        ` give orders to ${recipients}: ${troops(seat)}. `,
        seat.level > 0 &&
          `Yours come from ${roster.get(seat.parent).leader || roster.get(seat.parent).name}. `,
        seat.arrives > 0 && `You arrive ${arrivalText(this.field, seat)}.`,
      ),
      h("h2", "Opponent"),
      this.players("opponent", true),
    ];
  }

  onlookerTerms() {
    return ["allies", "opponent"].map((role, side) => [
      h("h2", h(`i.swatch.side${side}`), this.field.sides[side]),
      this.players(role, false),
    ]);
  }

  players(role, explained) {
    const card = ({ name, title, about, grade }) =>
      h(
        "button.card.player",
        {
          "aria-pressed": name === this[role],
          "data-key": `${role} ${grade}`,
          title: name,
          onclick: () => this.set({ [role]: name }),
        },
        h("b", title, h("span.stars", "★".repeat(grade))),
        explained && h("small", about),
      );
    return h(
      "div",
      { role: "group", "aria-label": capital(role) },
      this.catalogue.opponents.map(card),
    );
  }

  async begin(button) {
    button.disabled = true;
    if (this.entry.file) await this.readAgain();
    if (this.entry.error) return;
    const { battle, opponent, allies, seat } = this;
    const terms = this.watching ? { watch: true, allies } : { side: SIDES[this.side], seat };
    const view = await call("matches", { battle, opponent, ...terms });
    button.disabled = false;
    if (view) location.hash = view.id;
  }
}
