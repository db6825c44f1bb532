"""A batch of battles on one scenario, played in lockstep."""

import copy
from collections.abc import Callable, Collection
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import ArrayLike, NDArray

from strada.battle.decisions import ACTIONS, BOTH, CANDIDATE_LISTING, FIRST_LISTING, Decisions
from strada.battle.events import Event, read_events
from strada.battle.guess import forget_the_unseen
from strada.battle.memories import Memories
from strada.battle.orders import check_orders
from strada.battle.position import Position, read_position, unfogged
from strada.battle.results import results_of
from strada.battle.setup import Setup
from strada.command.built_in import give_scripted_orders, send_actions, send_orders
from strada.command.doctrine import Doctrine
from strada.command.places import STANDING
from strada.command.reasons import ACTION_BITS, REASONS
from strada.errors import StradaError
from strada.observation.candidates import Workspace
from strada.observation.feature_layout import CANDIDATE, CONTEXT
from strada.observation.features import Described, describe_decisions, list_recipients
from strada.observation.raw import describe_surroundings
from strada.observation.raw_layout import CHANNELS, PLACE_ROW, UNIT_ROW, shape_of_row
from strada.resources import available_cores
from strada.rules import turn as sequence
from strada.rules.battle import Scratch
from strada.rules.codes import GONE, NONE, POSTURES, PRESENT
from strada.rules.events import EVENTS_PER_FORCE
from strada.rules.records import EVENT
from strada.rules.terms import ATTACKER, DEFENDER, Echelon

# Forces that one thread takes through a whole game at a time: few enough to stay in its cache.
_FORCES_AT_ONCE = 4000
_LEAST_FOR_A_THREAD = 2000


class Battles:
    """In a turn each echelon gives its orders, from the top down, and then it is resolved."""

    def __init__(
        self, setup: Setup, seeds: ArrayLike, events: bool = False, threads: int | None = 1
    ) -> None:
        self.setup = setup
        self.threads = threads or available_cores()
        self.state = setup.before_deployment.select(np.zeros(np.size(seeds), int))
        self.keep_events(events)
        self._scratch = Scratch.for_board(setup.board)
        self.memories = Memories(setup, len(self))
        # This turn's, by battle and force. Networks work them out only if this is not None.
        self.reasons: dict[tuple[int, int], str] | None = None
        self.reseed(seeds)
        self._run(sequence.DEPLOY)

    def __len__(self) -> int:
        return len(self.state.tallies)

    @property
    def seeds(self) -> NDArray[np.uint64]:
        return self.state.tallies["seed"].copy()

    @property
    def turn(self) -> int:
        """The turns resolved so far."""
        return int(self.state.tallies["turn"].max(initial=0))

    @property
    def over(self) -> NDArray[np.bool_]:
        return self.state.tallies["over"].copy()

    @property
    def finished(self) -> bool:
        return bool(self.state.tallies["over"].all())

    @property
    def score(self) -> NDArray[np.float64]:
        """The attacker's."""
        return self.state.tallies["score"].copy()

    @property
    def results(self) -> NDArray[np.int64]:
        """From 0, the attacker's major defeat, to 4, his major victory."""
        return results_of(self.setup.scenario.victory, self.score, self.broke)

    @property
    def broke(self) -> NDArray[np.bool_]:
        """By battle and side, whether the army has quit the field."""
        return np.asarray(self.state.tallies["quit_on"] > 0)

    @property
    def losses(self) -> NDArray[np.float64]:
        """By battle and side, as a share of the men who took the field."""
        tallies = self.state.tallies
        return np.asarray(tallies["men_lost"] / np.maximum(tallies["men_fielded"], 1))

    @property
    def stakes(self) -> NDArray[np.float64]:
        """By objective, the share of all the points that still depends on who holds it."""
        scenario, objectives = self.setup.scenario, self.setup.board.objectives
        turns = np.minimum(objectives["until"], scenario.turns) - self.turn
        points = objectives["points"] + objectives["points_per_turn"] * turns
        return np.asarray(points * (self.turn < objectives["until"]) / scenario.points)

    @property
    def exited(self) -> NDArray[np.float64]:
        """By battle and side, the share of the men who took the field that left by an exit."""
        tallies = self.state.tallies
        return np.asarray(tallies["men_exited"] / np.maximum(tallies["men_fielded"], 1))

    @property
    def unit_turns(self) -> NDArray[np.int64]:
        return self.state.tallies["unit_turns"].copy()

    @property
    def active(self) -> NDArray[np.bool_]:
        return np.asarray(self.state.forces["status"] == PRESENT)

    @property
    def eliminated(self) -> NDArray[np.bool_]:
        """Destroyed, or gone by an exit."""
        return np.asarray(self.state.forces["status"] == GONE)

    def command(
        self, side: int, doctrine: Doctrine, first: int = Echelon.ARMY, last: int = Echelon.BRIGADE
    ) -> None:
        """Lets the built-in commanders give the orders of some echelons."""
        self._script(side, doctrine, first, last, np.empty((len(self), 0), np.int64))

    def decisions(
        self, echelon: int, side: int, every_turn: bool = False, listing: str = CANDIDATE_LISTING
    ) -> Decisions:
        """With ``BOTH`` for a side, the attacker's rows come before the defender's."""
        board, state = self.setup.board, self.state
        sides = np.array([ATTACKER, DEFENDER] if side == BOTH else [side], np.int64)
        rows = np.empty((2, state.forces.size), np.int64)
        count = list_recipients(board, state, int(echelon), sides, every_turn, rows)
        asked = Decisions.blank(echelon, side, *rows[:, :count].copy())
        context = asked.context.view(CONTEXT).reshape(count)
        candidates = asked.candidates.view(CANDIDATE).reshape(asked.places.shape)
        described = Described(
            asked.battle,
            asked.force,
            context,
            candidates,
            asked.candidates,
            asked.places,
            asked.shapes,
            asked.mask,
        )
        task = int(listing != FIRST_LISTING), described
        self._share_out(
            lambda scratch, first, end: describe_decisions(
                board, state, scratch, Workspace.for_hexes(len(board.hexes)), first, end, *task
            ),
            count,
        )
        return asked

    def observe(self, asked: Decisions, names: Collection[str]) -> dict[str, NDArray[np.float32]]:
        """Those of the planes, units and places that are named, with a row for each decision."""
        if not names:
            return {}
        seen = {
            name: np.zeros((len(asked) * (name in names), *shape_of_row(name, asked.echelon)), "f4")
            for name in CHANNELS
        }
        task = (
            np.column_stack([asked.battle, asked.force]),
            np.ascontiguousarray(asked.places),
            seen["planes"],
            np.ascontiguousarray(seen["units"].view(UNIT_ROW)[..., 0]),
            np.ascontiguousarray(seen["places"].view(PLACE_ROW)[..., 0]),
        )
        self._share_out(
            lambda scratch, first, end: describe_surroundings(
                self.setup.board, self.state, scratch, first, end, *task
            ),
            len(asked),
        )
        return {name: seen[name] for name in names}

    def advice(self, decisions: Decisions, doctrine: Doctrine) -> NDArray[np.int64]:
        """The actions that the built-in commanders would take. Nothing changes."""
        return self.reasoned_advice(decisions, doctrine)[0]

    def reasoned_advice(
        self, decisions: Decisions, doctrine: Doctrine
    ) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """The actions, and the number of each one's reason."""
        advice = STANDING * POSTURES + self.state.forces["posture"].astype(np.int64)
        for side in (ATTACKER, DEFENDER) if decisions.side == BOTH else (decisions.side,):
            self._script(side, doctrine, decisions.echelon, decisions.echelon, advice)
        reasons, actions = np.divmod(advice[decisions.battle, decisions.force], 1 << ACTION_BITS)
        return actions, reasons

    def give(self, decisions: Decisions, actions: ArrayLike) -> None:
        chosen, rows = np.asarray(actions, np.int64), np.arange(len(decisions))
        if chosen.shape != rows.shape:
            raise StradaError(f"Expected {len(rows)} actions, but their shape is {chosen.shape}.")
        legal = (chosen >= 0) & (chosen < ACTIONS) & decisions.mask[rows, chosen % ACTIONS]
        if not legal.all():
            row = int(np.argmin(legal))
            name = self.setup.forces[decisions.force[row]].name
            raise StradaError(f"Action {chosen[row]} is not open to {name}: see the mask.")
        columns = decisions.battle, decisions.force, decisions.places, decisions.shapes, chosen
        send_actions(self.setup.board, self.state, *map(np.ascontiguousarray, columns))

    def order(
        self,
        side: int,
        battle: ArrayLike,
        force: ArrayLike,
        posture: ArrayLike,
        place: ArrayLike,
        shape: ArrayLike = NONE,
        facing: ArrayLike = NONE,
    ) -> None:
        """Sends forces to any hexes, by number. The arguments are broadcast together.

        An order to a force that its plan binds, or that is broken, is dropped.
        """
        columns = np.broadcast_arrays(battle, force, posture, place, shape, facing)
        orders = np.column_stack([column.ravel() for column in columns]).astype(np.int64)
        check_orders(self.setup, len(self), side, orders)
        send_orders(self.setup.board, self.state, orders)

    def reason(self, battle: int, force: int) -> str | None:
        """For the latest order that it was sent."""
        scripts = REASONS[self.state.forces["reason"][battle, force]]
        return scripts or (self.reasons or {}).get((battle, force))

    def resolve(self) -> None:
        self.reasons = None
        self._run(sequence.FIGHT)

    def play(self, attacker: Doctrine, defender: Doctrine, turns: int | None = None) -> None:
        """Whole turns under the built-in commanders, by default to the end."""
        board, state = self.setup.board, self.state
        no_advice = np.empty((len(self), 0), np.int64)
        at_once = max(_FORCES_AT_ONCE // len(self.setup.forces), 1)
        count = self.setup.scenario.turns - self.turn if turns is None else turns
        echelons = int(Echelon.ARMY), int(Echelon.BRIGADE)

        def play_through(scratch: Scratch, start: int, stop: int) -> None:
            for first in range(start, stop, at_once):
                run = board, state, scratch, first, min(first + at_once, stop)
                for _ in range(count):
                    give_scripted_orders(*run, ATTACKER, *echelons, attacker.settings, no_advice)
                    give_scripted_orders(*run, DEFENDER, *echelons, defender.settings, no_advice)
                    sequence.resolve_turn(*run, sequence.FIGHT)

        self._share_out(play_through, len(self))

    def select(self, battles: ArrayLike) -> "Battles":
        """A copy of some battles, dice included. One may be named more than once."""
        chosen, numbers = copy.copy(self), np.asarray(battles, np.intp)
        chosen.state, chosen.memories = self.state.select(numbers), self.memories.select(numbers)
        chosen._scratch, chosen.reasons = Scratch.for_board(self.setup.board), None
        return chosen

    def copy(self) -> "Battles":
        return self.select(np.arange(len(self)))

    def reseed(self, seeds: ArrayLike) -> None:
        """Changes the dice to come."""
        self.state.tallies["seed"] = seeds

    def keep_events(self, keep: bool) -> None:
        """Whether the turns to come are recorded. The latest turn's events are dropped."""
        room = EVENTS_PER_FORCE * len(self.setup.forces) if keep else 0
        self.state = self.state._replace(events=np.zeros((len(self), room), EVENT))
        self.state.tallies["events"] = 0

    def guess(self, side: int, seeds: ArrayLike) -> "Battles":
        """A copy with other dice, in which all that a side cannot see is replaced by a guess."""
        guessed = self.copy()
        guessed.reseed(seeds)
        guessed.keep_events(False)
        forget_the_unseen(self.setup, guessed.state, side)
        guessed.memories.forget(1 - side)
        guessed.take_stock()
        return guessed

    def take_stock(self) -> None:
        """Brings sight, reports and the score up to date with a state that was written to."""
        self._run(sequence.TAKE_STOCK)

    def unfogged(self) -> NDArray[np.float32]:
        return unfogged(self.setup, self.state)

    def position(self, battle: int, side: int | None = None) -> Position:
        return read_position(self.setup, self.state, battle, side)

    def events(self, battle: int) -> list[Event]:
        """Those of the latest turn, if the batch keeps events."""
        return read_events(self.setup, self.state, battle)

    def _run(self, task: int) -> None:
        self._share_out(
            lambda scratch, first, end: sequence.resolve_turn(
                self.setup.board, self.state, scratch, first, end, task
            ),
            len(self),
        )

    def _script(
        self, side: int, doctrine: Doctrine, top: int, bottom: int, advice: NDArray[np.int64]
    ) -> None:
        task = int(side), int(top), int(bottom), doctrine.settings, advice
        self._share_out(
            lambda scratch, first, end: give_scripted_orders(
                self.setup.board, self.state, scratch, first, end, *task
            ),
            len(self),
        )

    def _share_out(self, work: Callable[[Scratch, int, int], None], count: int) -> None:
        threads = min(self.threads, count, self.state.forces.size // _LEAST_FOR_A_THREAD)
        if threads <= 1:
            work(self._scratch, 0, count)
            return
        bounds = [count * part // threads for part in range(threads + 1)]
        scratches = [Scratch.for_board(self.setup.board) for _ in range(threads)]
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(work, scratches, bounds, bounds[1:]))
