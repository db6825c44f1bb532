"""One person's battle. Every change reaches the disk before it takes effect."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from strada.battle.battles import Battles
from strada.battle.position import Binding, Position
from strada.battle.replay import PERSON, Replay, Turn, check_turns, write_replay
from strada.battle.replay_orders import orders_given
from strada.battle.saved_state import restore_state, save_state
from strada.battle.setup import Setup, prepare
from strada.errors import StradaError
from strada.hexmap.hexgrid import Hex
from strada.players.player import Player
from strada.players.shared_command import latest_order, share_command
from strada.render.plans import why_bound
from strada.render.spirits import why_retreating
from strada.rules.codes import GONE, NONE, PRESENT, ROUTED, UNIT
from strada.rules.terms import Echelon
from strada.scenario.load import scenario_from_document
from strada.scenario.model import Unit
from strada.web.pending_orders import PendingOrders, UndoStep, spell_out
from strada.web.plans import StandingPlan, advance, read_plan
from strada.web.refusal import Conflict, Refusal
from strada.web.requests import NewPlan, Order
from strada.web.saves import MatchSettings, Save, SavedTurn, TurnInProgress

_MERITS = ("dealt", "taken", "captured")
_MOST_CHANGES = 2000  # in a turn

Players = Callable[[str], Player]


class Match:
    def __init__(
        self,
        save: Save,
        settings: MatchSettings,
        battles: Battles,
        saved_turns: Sequence[SavedTurn],
        players: Players,
    ) -> None:
        self.save, self.settings, self.players = save, settings, players
        self.setup, self.battles = battles.setup, battles
        self.turns = [saved.turn for saved in saved_turns]  # the first is the opening
        self.pending, self.merit = saved_turns[-1].desk, saved_turns[-1].merit
        self.plan_news = [saved.plan_news for saved in saved_turns]
        self._ordered: tuple[int, Battles] | None = None

    @classmethod
    def begin(cls, save: Save, settings: MatchSettings, setup: Setup, players: Players) -> "Match":
        battles = Battles(setup, [settings.seed], events=True)
        opening = Turn((), (), battles.position(0))
        merit = dict.fromkeys(_MERITS, 0.0)
        saved = SavedTurn(opening, save_state(battles), PendingOrders(), merit)
        save.begin(settings, dict(setup.scenario.document), saved)
        return cls(save, settings, battles, [saved], players)

    @classmethod
    def resume(cls, save: Save, players: Players) -> "Match":
        settings, document = save.settings(), save.scenario()
        # In this order, since another server writes a turn before the orders that follow it.
        in_progress, saved_turns = save.in_progress(), save.saved_turns()
        try:
            setup = prepare(scenario_from_document(document))
            check_turns([saved.turn for saved in saved_turns], setup.scenario)
            battles = restore_state(setup, saved_turns[-1].state)
            match = cls(save, settings, battles, saved_turns, players)
            if settings.seat is not None:
                check_seat(setup, settings.side, settings.seat)
            if battles.turn != match.turns[-1].position.turn:
                raise StradaError("the last turn holds the state of another")
            if in_progress.turn > battles.turn:
                raise StradaError(f"turn {battles.turn + 1} is missing")
            if in_progress.turn == battles.turn:
                match.pending = in_progress.desk
            for order in match.pending.orders.values():
                match.check_order(order)
            for plan in match.pending.plans.values():
                match._check_plan(plan)
            for force in match.pending.taken:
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
        forces, seat = self.setup.forces, self.settings.seat
        return [number for number, force in enumerate(forces) if force.parent == seat]

    @property
    def recipients(self) -> set[int]:
        """The forces whose orders come from the person."""
        return self.pending.taken | set(self.subordinates)

    def is_under(self, force: int, formation: int | None) -> bool:
        while force != NONE:
            if (force := self.setup.forces[force].parent) == formation:
                return True
        return False

    def why_bound(self, force: int) -> str | None:
        """If a retreat or a plan keeps the force from taking orders."""
        records = self.battles.state.forces[0]
        by = int(records["bound_by"][force])
        if records["status"][force] != PRESENT:
            return None
        if (retreat := self.why_retreating(force)) or by == NONE:
            return retreat
        binding = Binding(by, int(records["step"][by]))
        return why_bound(self.setup.scenario, self.setup.forces, force, binding)

    def why_retreating(self, force: int) -> str | None:
        record, side = self.battles.state.forces[0, force], self.setup.forces[force].side
        has_quit = bool(self.battles.state.tallies["quit_on"][0, side])
        return why_retreating(int(record["spirit"]), record["rearguard"], has_quit)

    def ordered(self) -> Battles:
        """The battle once his whole side has its orders, as it will if he ends the turn now."""
        if self._ordered is None or self._ordered[0] != self.pending.revision:
            self._ordered = self.pending.revision, self.ordered_by(self.pending, reasons=True)
        return self._ordered[1]

    def ordered_by(self, pending: PendingOrders, reasons: bool = False) -> Battles:
        battles, side = self.battles.copy(), self.settings.side
        battles.reasons = {} if reasons else None
        if not battles.finished:
            allies = self.players(self.settings.allies)
            recipients = pending.taken | set(self.subordinates)
            share_command(battles, side, allies, recipients, pending.instructions(self.setup))
        return battles

    def give(self, orders: Sequence[Order]) -> None:
        """An order to a force further down takes it over."""
        for order in orders:
            self.check_order(order)
        if len({order.force for order in orders}) < len(orders):
            raise Refusal("Two of these orders go to the same force. Send it one.")
        taken = {order.force for order in orders} - self.recipients
        # No reason is saved, and a match that differs from its save is read again.
        bare = tuple(order.model_copy(update={"reason": None}) for order in orders)
        self._take_step(UndoStep(bare, tuple(sorted(taken))))

    def take_over(self, force: int) -> None:
        self._check_under_him(force)
        self._check_free(force)
        if force in self.recipients:
            raise Conflict(f"{self.setup.forces[force].name} already takes its orders from you.")
        # Its superior's order of this turn would otherwise be lost with him.
        order, kept = latest_order(self.ordered(), force), []
        if order and order != latest_order(self.battles, force):
            kept.append(Order.model_validate(spell_out(self.setup, force, order)))
        self._take_step(UndoStep(tuple(kept), (force,)))

    def give_plan(self, request: NewPlan) -> None:
        """As an order does, it takes over a force further down. The force may be still to come."""
        force = request.force
        self._check_under_him(force)
        name = self.setup.forces[force].name
        if self.battles.state.forces["status"][0, force] == GONE:
            raise Refusal(f"{name} is no longer on the map.")
        if request.steps:
            self._check_free(force)
        elif force not in self.pending.plans:
            raise Conflict(f"{name} has no plan of yours to call off.")
        plan = read_plan(self.battles, request)
        self._check_plan(plan)
        taken = () if force in self.recipients else (force,)
        self._take_step(UndoStep(taken=taken, plans=(plan,)))

    def hand_back(self, force: int) -> None:
        """With all that he has taken over within it."""
        if force != self.settings.seat:
            self._check_under_him(force)
        held = [each for each in self.pending.taken if each == force or self.is_under(each, force)]
        if not held:
            raise Conflict(f"You have taken over nothing of {self.setup.forces[force].name}.")
        self._take_step(UndoStep(handed_back=tuple(sorted(held))))

    def undo(self) -> None:
        if not self.pending.steps:
            raise Conflict("There is nothing to undo in this turn.")
        self._keep(self.pending.undone())

    def end_turn(self) -> None:
        battles, settings = self.ordered().copy(), self.settings
        own = {*self.pending.orders, *self.pending.plans}
        battles.reasons = dict(self.ordered().reasons or {})
        for echelon in Echelon:
            self.players(settings.opponent).command(battles, echelon, 1 - settings.side)
        given = orders_given(self.battles, battles)[0]
        orders = tuple(replace(order, by_person=order.force in own) for order in given)
        battles.resolve()
        turn = Turn(orders, tuple(battles.events(0)), battles.position(0))
        record = battles.state.forces[0, settings.side if settings.seat is None else settings.seat]
        merit = {name: self.merit.get(name, 0) + float(record[name]) for name in _MERITS}
        plans, news = advance(battles, self.pending.plans.values())
        pending = self.pending.cleared(plans)
        saved = SavedTurn(turn, save_state(battles), pending, merit, news)
        self.save.write_turn(battles.turn, saved)
        self.battles, self.pending, self.merit = battles, pending, merit
        self.turns.append(turn)
        self.plan_news.append(news)
        with suppress(OSError):  # the turn counts now that its file is there
            self._keep(pending)

    def takes_orders(self, force: int) -> bool:
        """From the person, now."""
        record = self.battles.state.forces[0, force]
        fit = record["status"] == PRESENT and record["cohesion"] != ROUTED
        return bool(fit and self.is_under(force, self.settings.seat) and not self.why_bound(force))

    def check_order(self, order: Order) -> None:
        self._check_under_him(order.force)
        force = self.setup.forces[order.force]
        if not self.battles.active[0, order.force]:
            raise Refusal(f"{force.name} is not on the map.")
        self._check_free(order.force)
        if self.battles.state.forces["cohesion"][0, order.force] == ROUTED:
            raise Refusal(f"{force.name} is routed, and takes no orders until it rallies.")
        self._check_on_the_map(order.place)
        self._check_drill(order.force, order.shape, order.facing)

    def check_revision(self, revision: int) -> None:
        if self.battles.finished:
            raise Conflict("This battle is over.")
        if revision != self.pending.revision:
            raise Conflict(
                "The battle has moved on in another window, or this request is a repeat. "
                "It was not carried out."
            )

    def replay(self) -> Replay:
        settings, result = self.settings, self.result
        if result is None:
            raise Conflict("The fog is lifted only when the battle is over.")
        own = settings.allies if settings.seat is None else PERSON
        players = (settings.opponent, own) if settings.side else (own, settings.opponent)
        opening, *turns = self.turns
        return Replay(
            self.setup.scenario, players, settings.seed, result, opening.position, (*turns,)
        )

    def keep_replay(self) -> None:
        if self.battles.finished and self.save.exists and not self.save.replay_path.exists():
            with suppress(OSError):  # it is made from the turns, and tried again at each opening
                write_replay(self.replay(), self.save.replay_path)
                self._keep(self.pending)

    def _take_step(self, step: UndoStep) -> None:
        if len(self.pending.steps) >= _MOST_CHANGES:
            raise Conflict(f"A turn has at most {_MOST_CHANGES:,} changes. End it, or undo some.")
        self._keep(self.pending.after(step))

    def _keep(self, pending: PendingOrders) -> None:
        self.save.write_in_progress(TurnInProgress(self.battles.turn, pending, self.result))
        self.pending = pending

    def _check_under_him(self, force: int) -> None:
        if not (0 <= force < len(self.setup.forces) and self.is_under(force, self.settings.seat)):
            raise Refusal(f"Force {force} is not under your command.")

    def _check_free(self, force: int) -> None:
        if reason := self.why_bound(force):
            raise Conflict(f"{self.setup.forces[force].name} takes no orders. {reason}")

    def _check_plan(self, plan: StandingPlan) -> None:
        self._check_under_him(plan.force)
        self._check_drill(plan.force, plan.shape, plan.facing)
        for at in plan.hexes:
            self._check_on_the_map(at)

    def _check_on_the_map(self, at: Hex) -> None:
        ground = self.setup.scenario.ground
        if not ground.contains(at):
            size = f"{ground.width} by {ground.height}"
            raise Refusal(f"{list(at)} is off the map, which is {size} hexes.")

    def _check_drill(self, number: int, shape: str | None, facing: str | None) -> None:
        force = self.setup.forces[number]
        if not isinstance(force.source, Unit):
            if shape or facing:
                raise Refusal(f"{force.name} is not a unit, so it takes no shape or facing.")
            return
        shapes = self.setup.scenario.rules["types"][force.source.type]["shapes"]
        if shape and shape not in shapes:
            raise Refusal(f"{force.name} can take only these shapes: {', '.join(shapes)}.")


def check_seat(setup: Setup, side: int, seat: int) -> None:
    forces = setup.forces
    if not (0 <= seat < len(forces) and forces[seat].side == side and forces[seat].level < UNIT):
        name = setup.scenario.sides[side].name
        raise Refusal(f"Seat {seat} is not a formation of this side ({name}).")
