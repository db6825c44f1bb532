"""Reach, command radius, marches and odds, as one side of a single battle can judge them."""

import heapq
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.setup import Setup
from strada.command.built_in import send_orders
from strada.hexmap import hexgrid
from strada.hexmap.costs import BARRED, Gait
from strada.hexmap.hexgrid import Hex
from strada.hexmap.sight import hexes_in_view
from strada.rules import preview
from strada.rules.battle import Scratch
from strada.rules.codes import ARMY, DISORDERED, NEVER, NONE, PRESENT, ROUTED
from strada.rules.drill import MARCHING_PACE
from strada.rules.events import Modifier
from strada.rules.records import Records, State


@dataclass(frozen=True)
class March:
    route: tuple[Hex, ...]  # over an empty map, from the force's own hex
    turns: int | None  # None where there is no way


@dataclass(frozen=True)
class Blow:
    force: int
    strength: float
    modifiers: tuple[str, ...]


@dataclass(frozen=True)
class Attack:
    fire: tuple[Blow, ...]  # from where the units stand
    fire_losses: tuple[int, int]  # the fewest and the most men that it would cost the enemy
    assault: tuple[Blow, ...]  # of the units that can come to grips this turn, or else later
    within_reach: bool
    defence: float
    odds: float
    chance: float  # of carrying the hex at these odds


def units_under(setup: Setup, force: int) -> range:
    entry = setup.board.roster[force]
    return range(int(entry["first_unit"]), int(entry["end_unit"]))


class Previews:
    def __init__(self, battles: Battles, side: int) -> None:
        self._setup, self._side = battles.setup, side
        self._board, self._ground = battles.setup.board, battles.setup.scenario.ground
        self._state, self._scratch = battles.state.select([0]), Scratch.for_board(self._board)
        self._forces = forces = self._state.forces[0]
        self._links = np.zeros(len(forces), preview.LINK)
        self._controlled = np.zeros(len(self._board.hexes), np.bool_)
        preview.survey_command(
            self._board, self._state, self._scratch, side, self._links, self._controlled
        )
        seen = (forces["status"] == PRESENT) & (forces["seen_on"] == battles.turn)
        self._enemy_hexes = set(forces["hex"][seen & (self._board.roster["side"] != side)].tolist())

    def radius(self, formation: int) -> int:
        """The hexes within which his orders arrive at once."""
        return int(self._links["radius"][formation])

    def delay(self, force: int) -> int:
        """The turns that a new order would take to reach it."""
        return int(self._links["delay"][force])

    def preparation(self, force: int, posture: int, goal: Hex) -> int:
        """The further turns that it would need to get under way, once that order has reached it."""
        if self._setup.forces[force].level == ARMY:
            return 0
        state = self._state.select([0])
        record = state.forces[0, force]
        record["place"], record["courier_due"] = NONE, NEVER  # so that the order is a new one
        order = np.array([[0, force, posture, self._ground.number(goal), NONE, NONE]], np.int64)
        send_orders(self._board, state, order)
        return max(int(record["courier_due"] - state.tallies["turn"][0]) - self.delay(force), 0)

    def sight(self, force: int) -> list[Hex]:
        hexes = {self._hex_of(unit) for unit in self._units(force)}
        views = (hexes_in_view(self._board.views, self._ground, at) for at in hexes)
        return sorted(set().union(*views))

    def reach(self, force: int) -> list[Hex]:
        """The hexes that some unit of the force could enter this turn, in a shape that marches."""
        reached = set().union(*map(self._reach_of_unit, self._units(force)))
        return sorted(map(self._ground.hex, reached))

    def march(self, force: int, goal: Hex) -> March:
        """A formation goes at the pace of its main arm."""
        units, roster = self._units(force), self._board.roster
        gait, end = int(roster["arms"][force].argmax()), self._ground.number(goal)
        route = np.zeros(len(self._board.hexes), np.int64)
        start = int(self._forces["hex"][force])
        count = preview.trace_route(
            self._board, self._state, self._scratch, gait, start, end, route
        )
        hexes = tuple(map(self._ground.hex, route[:count]))
        if not units or route[count - 1] != self._board.footing[gait, end]:
            return March(hexes, None)
        steps = self._board.hexes[route[: count - 1]]
        costs = steps["cost"][:, gait][steps["next"] == route[1:count, None]]
        main = [unit for unit in units if roster["arm"][unit] == gait] or units
        allowance = self._board.types["allowance"][roster["type"][main]].min()
        if not (len(costs) and allowance):
            return March(hexes, None if len(costs) else 0)
        # The last step may overdraw a turn's points.
        return March(hexes, 1 + int((costs[:-1].sum() - self._forces["points"][force]) / allowance))

    def attack(self, force: int, target: Hex) -> Attack | None:
        """What the force could do at best, whatever its order. None unless an enemy is seen."""
        at, units = self._ground.number(target), self._units(force)
        if at not in self._enemy_hexes:
            return None
        standing = self._state.select([0])
        standing.forces["steps"] = 0
        watching = set(hexes_in_view(self._board.views, self._ground, target))
        shots, _ = self._weigh(standing, at, [u for u in units if self._hex_of(u) in watching])
        fire = tuple(_blow(each, "fire") for each in shots if each["fire"] > 0)

        posts, within_reach = self._posts(units, at)
        for unit, post in posts.items():
            record = standing.forces[0, unit]
            record["steps"], record["hex"] = post != record["hex"], post
        blows, (attack, defence) = self._weigh(standing, at, list(posts))
        assault = tuple(_blow(each, "assault") for each in blows if each["assault"] > 0)

        rules, volley = self._setup.scenario.rules, sum(shot.strength for shot in fire) / 1000
        losses = round(volley * rules["fire"]["least"]), round(volley * rules["fire"]["most"])
        odds = attack / defence if assault else 0.0
        chance = chance_to_carry(self._setup, odds)
        return Attack(fire, losses, assault, within_reach, defence, odds, chance)

    def load_kernels(self) -> None:
        """So that the first question does not wait for them."""
        for unit in self._units(self._side)[:1]:
            self.march(unit, self._hex_of(unit))
            self._weigh(self._state, int(self._forces["hex"][unit]), [])

    def _units(self, force: int) -> list[int]:
        units = units_under(self._setup, force)
        return [unit for unit in units if self._forces["status"][unit] == PRESENT]

    def _hex_of(self, force: int) -> Hex:
        return self._ground.hex(self._forces["hex"][force])

    def _weigh(
        self, state: State, at: int, units: list[int]
    ) -> tuple[Records, tuple[float, float]]:
        blows = np.zeros(len(units), preview.BLOW)
        blows["unit"] = units
        return blows, preview.weigh_attack(self._board, state, self._scratch, self._side, at, blows)

    def _posts(self, units: list[int], at: int) -> tuple[dict[int, int], bool]:
        """The hex beside the target from which each unit would go in, as far as there is room.

        If none can get there this turn, the nearest fill the three sides that face them.
        """
        roster, here, target = self._board.roster, self._board.hexes[at], self._ground.hex(at)
        able = [
            unit
            for unit in units
            if not roster["battery"][unit] and self._forces["cohesion"][unit] != ROUTED
        ]
        able.sort(key=lambda unit: hexgrid.distance(self._hex_of(unit), target))
        sides = set(here["next"][here["cost"][Gait.COLUMN] != BARRED].tolist()) - self._enemy_hexes
        if not able:
            return {}, False
        if posts := self._fill(sides, {unit: self._reach_of_unit(unit) for unit in able}):
            return posts, True
        origin = hexgrid.centre(self._hex_of(able[0]))
        away = {to: math.dist(origin, hexgrid.centre(self._ground.hex(to))) for to in sides}
        facing = set(sorted(sides, key=away.__getitem__)[:3])
        return self._fill(facing, dict.fromkeys(able, away)), False

    def _fill(self, hexes: set[int], costs: dict[int, dict[int, float]]) -> dict[int, int]:
        """Each unit in turn takes the cheapest that has room for it."""
        room, posts = dict.fromkeys(hexes, 1 + 1e-9), {}
        for unit, cost in costs.items():
            bulk = self._forces["men"][unit] * self._board.roster["bulk"][unit]
            if ways := [(cost[to], to) for to in room if to in cost and room[to] >= bulk]:
                posts[unit] = min(ways)[1]
                room[posts[unit]] -= bulk
        return posts

    def _reach_of_unit(self, unit: int) -> dict[int, float]:
        """Points spent, by hex. As in a march, the last step may overdraw them."""
        board, record = self._board, self._forces[unit]
        arm, shape, spent = board.roster["arm"][unit], record["shape"], -float(record["points"])
        if board.shapes["pace"][shape] < MARCHING_PACE:
            shape = board.roster["march_shape"][unit]
            spent += board.shapes["change"][shape]
        points = board.types["allowance"][board.roster["type"][unit]] * board.shapes["pace"][shape]
        if record["cohesion"] == DISORDERED:
            points *= self._setup.scenario.rules["condition"]["disordered"]
        gait, start = board.shapes["gait"][shape], int(record["hex"])
        onward, costs = board.hexes["next"], board.hexes["cost"]
        reached: dict[int, float] = {}
        frontier = [(spent, start)]
        while frontier:
            spent, at = heapq.heappop(frontier)
            if at in reached:
                continue
            reached[at] = spent
            if spent >= points or (self._controlled[at] and at != start):
                continue
            steps = costs[at].tolist()
            for to, own, plain in zip(onward[at].tolist(), steps[gait], steps[arm], strict=True):
                pinned = self._controlled[at] and self._controlled[to]
                if plain != BARRED and to not in self._enemy_hexes and not pinned:
                    heapq.heappush(frontier, (spent + (plain if own == BARRED else own), to))
        return reached


def chance_to_carry(setup: Setup, odds: float) -> float:
    """The side that loses fewer men wins, and each loses an evenly drawn share of the other."""
    melee, draws = setup.scenario.rules["melee"], (np.arange(200) + 0.5) / 200

    def shares(role: str) -> NDArray[np.float64]:
        least, most = float(melee[f"{role}_least"]), float(melee[f"{role}_most"])
        return np.asarray(least + draws * (most - least))

    return float((shares("defender")[:, None] * odds > shares("attacker")).mean())


def modifier_names(flags: int, charges: bool) -> tuple[str, ...]:
    names = [str(each.name).lower() for each in Modifier(int(flags))]
    return (*names, "charge") if charges else tuple(names)


def _blow(record: np.void, kind: str) -> Blow:
    charges = kind == "assault" and record["charges"]
    modifiers = modifier_names(record[f"{kind}_modifiers"], charges)
    return Blow(int(record["unit"]), float(record[kind]), modifiers)
