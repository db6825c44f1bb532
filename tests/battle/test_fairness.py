"""A mirrored scenario favours neither side, and no point of the compass."""

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.setup import prepare
from strada.command.doctrine import doctrine
from strada.hexmap import hexgrid
from strada.scenario.load import scenario_from_document
from tests.field import foot, guns, horse, light

GAMES = 600

# Width, height, the other side's hex for each of one side's, and its facing for each facing.
MIRRORS = {
    "west and east": (21, 14, lambda c, r: (20 - c, r), lambda facing: -facing % 6),
    "north and south": (14, 18, lambda c, r: (13 - c, 17 - r), hexgrid.opposite),
}


def mirrored(name, swapped=False):
    width, height, image, facing_image = MIRRORS[name]
    sideways = name == "west and east"

    def hex_of(depth, file, second):
        at = (depth, file) if sideways else (file, depth)
        return list(image(*at) if second else at)

    def army(second):
        facing = hexgrid.Direction.SE if sideways else hexgrid.Direction.S
        facing = hexgrid.Direction(facing_image(facing)) if second else facing

        def corps(title, file):
            lines = {3: [foot("column"), foot("column"), light(), guns()], 1: [horse(), foot()]}
            brigades = [
                {
                    "name": f"{title} {depth}",
                    "units": [
                        unit | {"at": hex_of(depth, file + step, second)}
                        for step, unit in enumerate(units)
                    ],
                }
                for depth, units in lines.items()
            ]
            return {"name": title, "brigades": brigades}

        both = [corps("First", 2), corps("Second", 8)]
        return {"facing": facing.name, "scatter": 1, "corps": both}

    terrain = np.full((height, width), ".")
    objectives = []
    for second in (False, True):
        for depth, file, symbol in ((6, 4, "v"), (7, 9, "f"), (8, 11, "r"), (5, 7, "f")):
            terrain[tuple(hex_of(depth, file, second))[::-1]] = symbol
        holder = "attacker" if second == swapped else "defender"
        objectives += [
            {"at": hex_of(depth, file, second), "points": points, "holder": holder}
            for depth, file, points in ((6, 4, 100), (7, 10, 60))
        ]
    document = {
        "turns": 14,
        "map": {"terrain": "\n".join(map(" ".join, terrain))},
        "objectives": objectives,
        "attacker": army(swapped),
        "defender": army(not swapped),
    }
    return prepare(scenario_from_document(document))


def attackers_share(setup, commander, games=GAMES):
    battles = Battles(setup, np.arange(games))
    even = battles.score
    battles.play(doctrine(commander), doctrine(commander))
    assert battles.losses.mean() > 0.01, "the armies should meet"
    return (np.sign(battles.score - even).mean() + 1) / 2


@pytest.mark.parametrize("commander", ["scripted", "random"])
@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize("mirror", MIRRORS)
def test_a_mirrored_battle_is_even(mirror, swapped, commander):
    assert 0.42 < attackers_share(mirrored(mirror, swapped), commander) < 0.58
