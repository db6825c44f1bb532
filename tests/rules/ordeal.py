"""Battles made to be awkward, played with every kind of order and checked after each turn.

Run as a module, it plays them with Numba's bounds checks, which the caller must switch on.
"""

from collections import Counter
from copy import deepcopy

import numpy as np

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.envs.observations import privileged_observation
from strada.envs.rewards import REWARDS
from strada.errors import StradaError
from strada.hexmap.costs import Gait, passable
from strada.rules.codes import AWAITED, GONE, NONE, PRESENT
from strada.rules.table import default_rules, limits
from strada.rules.terms import ATTACKER, DEFENDER, Arm, Echelon
from strada.scenario.generator import generate
from strada.scenario.load import scenario_from_document
from tests.field import DESIGNED, document

SIZES = [(2, 4), (9, 2), (1, 40), (8, 8), (12, 9), (5, 70), (40, 5)]
RULE_SETS = ["classic", "napoleonic"]
COMMANDERS = ["scripted", "bold", "random", "rush", "agent", "person"]


def rule_paths(table, above=()):
    for key, value in table.items():
        if isinstance(value, dict):
            yield from rule_paths(value, (*above, key))
        elif type(value) in (int, float):
            yield (*above, key)


def extreme_rules(rng, share):
    """Some of the rules, each at one of its limits or just inside, and a designer's rows."""
    changes = deepcopy(DESIGNED)
    for path in rule_paths(default_rules()):
        if rng.random() < share:
            group, (least, most) = changes, limits(path)
            for key in path[:-1]:
                group = group.setdefault(key, {})
            group[path[-1]] = [least, most, least + 0.5][rng.integers(3)]
    return changes


def _any_unit(rng):
    kind = str(rng.choice([*default_rules()["types"], *DESIGNED["types"]]))
    size = {"guns": [1, 8, 14]} if kind.endswith("artillery") else {"men": [1, 40, 300, 600]}
    return {key: int(rng.choice(sizes)) for key, sizes in size.items()} | {
        "type": kind,
        "quality": int(rng.integers(1, 7)),
        "arrives": int(rng.choice([0, 0, 0, 2, 5])),
    }


def _jumble(rng, share_of_rules):
    width, height = SIZES[rng.integers(len(SIZES))]
    words = rng.choice(list("." * 20 + "fvrmhe=b~x"), width * height).astype(object)
    count = min(len(words) // 4, 12)
    letters = "ABCDEFGHIJKL"[:count], "NOPQRSTUVWXY"[:count]
    signs = "".join(letters) + "**"
    words[rng.choice(len(words), len(signs), replace=False)] = list(signs)
    levels = rng.integers(0, 3, (height, width))
    barriers = {
        kind: [{"at": [int(rng.integers(width)), int(rng.integers(height - 1))], "sides": ["S"]}]
        for kind in ("rivers", "streams", "embankments", "walls")
    }
    return document(
        "\n".join(map(" ".join, words.reshape(height, width))),
        brigades=[side[start : start + 5] for side in letters for start in range(0, count, 5)],
        wagons="AFN",
        layout=barriers | {"elevation": "\n".join(" ".join(map(str, row)) for row in levels)},
        rules=extreme_rules(rng, share_of_rules),
        turns=10,
        format=2,
        ruleset=str(rng.choice(RULE_SETS)),
        **{letter: _any_unit(rng) for letter in "".join(letters)},
    )


def jumbled(seed, share_of_rules=0.0):
    """Any units anywhere on any ground. Rules that leave a unit no legal hex are drawn again."""
    rng = np.random.default_rng(seed)
    for _ in range(200):
        try:
            return prepare(scenario_from_document(_jumble(rng, share_of_rules)))
        except StradaError as error:
            refusal = error
    raise refusal


def generated(seed):
    return prepare(scenario_from_document(generate(seed, units=40, ruleset=RULE_SETS[seed % 2])))


def give_orders(battles, side, commander, rng):
    if commander == "agent":
        for echelon in Echelon:
            rows = battles.decisions(echelon, side, every_turn=True)
            assert np.isfinite(rows.context).all()
            assert np.isfinite(rows.candidates).all()
            assert rows.mask.any(axis=1).all()
            battles.give(rows, (rng.random(rows.mask.shape) * rows.mask).argmax(axis=1))
    elif commander == "person":
        setup, everywhere = battles.setup, np.arange(len(battles))
        for unit in setup.recipients(Echelon.BRIGADE, side):
            shapes = [NONE, *np.flatnonzero(setup.can_form[unit])]
            choices = range(5), range(len(setup.board.hexes)), shapes, range(NONE, 6)
            battles.order(side, everywhere, unit, *(rng.choice(c, len(battles)) for c in choices))
    else:
        battles.command(side, doctrine(commander))


def check_position(battles):
    setup, scenario = battles.setup, battles.setup.scenario
    units, forces = battles.state.forces[:, setup.units], setup.forces[setup.units]
    sides = np.array([force.side for force in forces])
    full = np.array([force.source.men for force in forces])

    assert (((units["men"] == 0) | units["exited"]) == (units["status"] == GONE)).all()
    assert ((units["men"] >= 0) & (units["men"] <= full)).all()
    for side in (ATTACKER, DEFENDER):
        missing = (full - units["men"])[:, sides == side].sum(axis=1)
        fielded = (full * (units["status"] != AWAITED))[:, sides == side].sum(axis=1)
        assert np.allclose(battles.losses[:, side] * fielded, missing), "men are conserved"
        exited = battles.state.tallies["men_exited"][:, side]
        assert (battles.state.forces["men"][:, side] == fielded - missing - exited).all()
    assert (units["fatigue"] >= 0).all()
    assert (units["fatigue"] <= scenario.rules["fatigue"]["most"]).all()
    assert np.isfinite(battles.score).all()

    ground = {arm: passable(scenario.ground, scenario.rules, Gait(arm)) for arm in Arm}
    for records in units:
        loads, owners = Counter(), {}
        for force, record in zip(forces, records, strict=True):
            if record["status"] == PRESENT:
                unit, at = force.source, int(record["hex"])
                assert at >= 0
                assert ground[unit.arm][at], "nobody is on impassable ground"
                assert owners.setdefault(at, force.side) == force.side, "enemies share no hex"
                assert setup.shapes[record["shape"]] in scenario.rules["types"][unit.type]["shapes"]
                size, kind = (unit.guns, "guns") if unit.guns else (unit.men, unit.arm.name)
                share = record["men"] / unit.men
                loads[at] += size * share / scenario.rules["stacking"][kind.lower()]
        assert max(loads.values(), default=0) < 1 + 1e-6, "no hex is overstacked"


def losses_in_events(battles, battle):
    lost, forces = [0, 0], battles.setup.forces
    for event in battles.events(battle):
        own = event.kind in ("destroyed", "trapped", "stragglers")
        loser = event.actor if own else event.target
        if event.men and event.kind != "exit":
            lost[forces[loser].side] += event.men
    return lost


def play_checked(setup, seed, games=4):
    """Gives the men lost in all."""
    rng = np.random.default_rng(seed)
    battles = Battles(setup, rng.integers(2**63, size=games), events=True)
    commanders = rng.choice(COMMANDERS, 2)
    check_position(battles)
    for _ in range(setup.scenario.turns):
        before = battles.state.tallies["men_lost"].copy()
        for side, commander in enumerate(commanders):
            give_orders(battles, side, commander, rng)
        ordered = battles.copy()
        battles.resolve()
        check_position(battles)
        lost = battles.state.tallies["men_lost"] - before
        assert losses_in_events(battles, 0) == lost[0].tolist(), "events account for every man"
        for reward in REWARDS.values():
            assert np.isfinite(reward(ordered, battles, ATTACKER)).all()
        assert np.isfinite(privileged_observation(battles, ATTACKER)).all()
        if battles.turn == 3:
            battles.guess(DEFENDER, battles.seeds).play(doctrine("random"), doctrine("scripted"))
    assert battles.finished
    return int(battles.state.tallies["men_lost"].sum())


def swarm():
    """A thousand and more units in one melee."""
    one_man = {"type": "infantry", "men": 1, "count": 30, "shape": "line"}

    def side(at):
        return {"at": at, "brigades": [{"units": [one_man | {"at": at}]}] * 18}

    # The sides deploy behind a wall, or the first would spread over the other's hex.
    sides = {"attacker": side([0, 0]), "defender": side([0, 3])}
    written = document("A\n.\nx\nX") | {"turns": 2} | sides
    battles = Battles(prepare(scenario_from_document(written)), [0], events=True)
    units = battles.setup.recipients(Echelon.BRIGADE, ATTACKER)
    battles.state.forces["hex"][:, battles.setup.units] = np.repeat([0, 1], len(units))
    battles.order(ATTACKER, 0, units, 0, 1)
    battles.resolve()
    assert sum(event.kind == "assault" for event in battles.events(0)) > 400
    return battles
