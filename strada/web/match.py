"""One person's battle. Every change reaches the disk before it takes effect."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from strada.battle.battles import Battles
from strada.battle.position import Position
from strada.battle.replay import Replay, Turn, write_replay
from strada.battle.replay_orders import orders_given
from strada.battle.saved_state import restore_state, save_state
from strada.battle.setup import Setup, prepare
from strada.errors import StradaError
from strada.players.player import Player
from strada.players.shared_command import share_command
from strada.rules.codes import NONE, ROUTED, UNIT
from strada.rules.terms import SHAPES_OF_TYPE, Echelon
from strada.scenario.load import scenario_from_document
from strada.scenario.model import Unit
from strada.web.desk import Desk, Step, instruction_of
from strada.web.refusal import Refusal, Untimely
from strada.web.requests import Order
from strada.web.saves import Page, Progress, Save, Terms

PERSON = "person"
_MERITS = ("dealt", "taken", "captured")
_MOST_STEPS = 2000  # in a turn

Players = Callable[[str], Player]


class Match:
    def __init__(
        self, save: Save, terms: Terms, battles: Battles, pages: Sequence[Page], players: Players
    ) -> None:
        self.save, self.terms, self.players = save, terms, players
        self.setup, self.battles = battles.setup, battles
        self.turns = [page.turn for page in pages]  # the first is the opening
        self.desk, self.merit = pages[-1].desk, pages[-1].merit
        self._plan: tuple[int, Battles] | None = None

    @classmethod
    def begin(cls, save: Save, terms: Terms, setup: Setup, players: Players) -> "Match":
        battles = Battles(setup, [terms.seed], events=True)
        opening = Turn((), (), battles.position(0))
        page = Page(opening, save_state(battles), Desk(), dict.fromkeys(_MERITS, 0.0))
        save.begin(terms, dict(setup.scenario.document), page)
        return cls(save, terms, battles, [page], players)

    @classmethod
    def resume(cls, save: Save, players: Players) -> "Match":
        terms, document = save.terms(), save.scenario()
        pages, progress = save.pages(), save.progress()
        try:
            battles = restore_state(prepare(scenario_from_document(document)), pages[-1].state)
            match = cls(save, terms, battles, pages, players)
            if terms.seat is not None:
                check_seat(battles.setup, terms.side, terms.seat)
            if progress.turn == battles.turn:
                match.desk = progress.desk
            for order in match.desk.orders.values():
                match._check_order(order)
            for force in match.desk.taken:
                match._check_under_him(force)
        except StradaError as error:
            raise save.damaged(str(error)) from None
        match.keep_replay()
        return match

    @property
    def positions(self) -> list[Position]:
        return [turn.position for turn in self.turns]

    @property
    def result(self) -> int | None:
        """For the attacker."""
        return int(self.battles.results[0]) if self.battles.finished else None

    @property
    def subordinates(self) -> list[int]:
        forces, seat = self.setup.forces, self.terms.seat
        return [number for number, force in enumerate(forces) if force.parent == seat]

    @property
    def recipients(self) -> set[int]:
        """The forces whose orders come from the person."""
        return self.desk.taken | set(self.subordinates)

    def is_under(self, force: int, formation: int | None) -> bool:
        while force != NONE:
            if (force := self.setup.forces[force].parent) == formation:
                return True
        return False

    def plan(self) -> Battles:
        """The battle once his whole side has its orders, as it will if he ends the turn now."""
        if self._plan is None or self._plan[0] != self.desk.revision:
            planned, orders = self.battles.copy(), self.desk.orders
            if not planned.finished:
                instructions = {f: instruction_of(self.setup, orders[f]) for f in orders}
                allies = self.players(self.terms.allies)
                share_command(planned, self.terms.side, allies, self.recipients, instructions)
            self._plan = self.desk.revision, planned
        return self._plan[1]

    def give(self, orders: Sequence[Order]) -> None:
        """An order to a force further down takes it over."""
        for order in orders:
            self._check_order(order)
        if len({order.force for order in orders}) < len(orders):
            raise Refusal("Two of these orders go to the same force. Send it one.")
        taken = {order.force for order in orders} - self.recipients
        self._take_step(Step(tuple(orders), tuple(sorted(taken))))

    def take_over(self, force: int) -> None:
        self._check_under_him(force)
        if force in self.recipients:
            raise Untimely(f"{self.setup.forces[force].name} already takes its orders from you.")
        self._take_step(Step(taken=(force,)))

    def hand_back(self, force: int) -> None:
        """With all that he has taken over within it."""
        if force != self.terms.seat:
            self._check_under_him(force)
        held = [each for each in self.desk.taken if each == force or self.is_under(each, force)]
        if not held:
            raise Untimely(f"You have taken over nothing of {self.setup.forces[force].name}.")
        self._take_step(Step(handed_back=tuple(sorted(held))))

    def undo(self) -> None:
        if not self.desk.steps:
            raise Untimely("There is nothing to undo in this turn.")
        self._keep(self.desk.undone())

    def end_turn(self) -> None:
        battles, terms, own = self.plan().copy(), self.terms, self.desk.orders
        for echelon in Echelon:
            self.players(terms.opponent).command(battles, echelon, 1 - terms.side)
        given = orders_given(self.battles, battles)[0]
        orders = tuple(replace(order, by_person=order.force in own) for order in given)
        battles.resolve()
        turn = Turn(orders, tuple(battles.events(0)), battles.position(0))
        record = battles.state.forces[0, terms.side if terms.seat is None else terms.seat]
        merit = {name: self.merit.get(name, 0) + float(record[name]) for name in _MERITS}
        desk = self.desk.cleared()
        self.save.write_page(battles.turn, Page(turn, save_state(battles), desk, merit))
        self.battles, self.desk, self.merit = battles, desk, merit
        self.turns.append(turn)
        self._keep(desk)

    def check_revision(self, revision: int) -> None:
        if self.battles.finished:
            raise Untimely("This battle is over.")
        if revision != self.desk.revision:
            raise Untimely(
                f"The match is at revision {self.desk.revision}, not {revision}: "
                "this request is a repeat, or another window has moved on."
            )

    def replay(self) -> Replay:
        terms, result = self.terms, self.result
        if result is None:
            raise Untimely("The fog is lifted only when the battle is over.")
        own = terms.allies if terms.seat is None else PERSON
        players = (terms.opponent, own) if terms.side else (own, terms.opponent)
        opening, *turns = self.turns
        return Replay(self.setup.scenario, players, terms.seed, result, opening.position, (*turns,))

    def keep_replay(self) -> None:
        if self.battles.finished and self.save.exists and not self.save.replay_path.exists():
            write_replay(self.replay(), self.save.replay_path)
            self._keep(self.desk)

    def _take_step(self, step: Step) -> None:
        if len(self.desk.steps) >= _MOST_STEPS:
            raise Untimely(f"A turn has at most {_MOST_STEPS:,} changes. End it, or undo some.")
        self._keep(self.desk.after(step))

    def _keep(self, desk: Desk) -> None:
        self.save.write_progress(Progress(self.battles.turn, desk, self.result))
        self.desk = desk

    def _check_under_him(self, force: int) -> None:
        if not (0 <= force < len(self.setup.forces) and self.is_under(force, self.terms.seat)):
            raise Refusal(f"Force {force} is not under your command.")

    def _check_order(self, order: Order) -> None:
        self._check_under_him(order.force)
        force, ground = self.setup.forces[order.force], self.setup.scenario.ground
        if not self.battles.active[0, order.force]:
            raise Refusal(f"{force.name} is not on the map.")
        if self.battles.state.forces["cohesion"][0, order.force] == ROUTED:
            raise Refusal(f"{force.name} is routed, and takes no orders until it rallies.")
        if not ground.contains(order.place):
            size = f"{ground.width} by {ground.height}"
            raise Refusal(f"{list(order.place)} is off the map, which is {size} hexes.")
        if not isinstance(force.source, Unit):
            if order.shape or order.facing:
                raise Refusal(f"{force.name} is not a unit, so it takes no shape or facing.")
            return
        shapes = [shape.name.lower() for shape in SHAPES_OF_TYPE[force.source.type]]
        if order.shape and order.shape not in shapes:
            raise Refusal(f"{force.name} can take only these shapes: {', '.join(shapes)}.")


def check_seat(setup: Setup, side: int, seat: int) -> None:
    forces = setup.forces
    if not (0 <= seat < len(forces) and forces[seat].side == side and forces[seat].level < UNIT):
        name = setup.scenario.sides[side].name
        raise Refusal(f"Seat {seat} is not a formation of this side ({name}).")
