"""Measures the terrain analysis: river crossings, historical places, positions, and speed.

scripts/locked python scripts/benchmarks/terrain.py [--maps N]
"""

import argparse
import statistics
import time
from dataclasses import replace
from functools import partial

import numpy as np

from strada.analysis.analyse import analyse
from strada.analysis.model import Analysis, AnalysisSettings
from strada.hexmap import hexgrid
from strada.hexmap.ground import Ground
from strada.hexmap.hexgrid import Hex
from strada.rules.table import default_rules
from strada.scenario.generator import KINDS, generate_battlefield
from strada.scenario.load import load_scenario

FOUGHT_OVER = {
    "classic/borodino": ("North Flèche", "South Flèche", "Rear Flèche", "Semenovskoye"),
    "classic/shevardino": ("Shevardino Redoubt",),
    "classic/quatre-bras": ("Quatre Bras", "Gémioncourt", "Bossu Wood"),
}
SIZES = ((24, 16), (35, 20), (40, 30), (52, 42))

classic_battlefield = partial(generate_battlefield, ruleset="classic")


def analyse_unaided(ground: Ground) -> Analysis:
    return analyse(replace(ground, places={}), default_rules(), [], AnalysisSettings())


def crossings(kind: str, maps: int) -> None:
    """The generator knows where it put each crossing, and which bank each hex is on."""
    found = total = spanning = 0
    shares = []
    for seed in range(maps):
        field = classic_battlefield(seed, SIZES[seed // 4 % 4], kind, crossings=seed % 4 + 1)
        ground, analysis = field.ground, analyse_unaided(field.ground)
        marked = {at for chokepoint in analysis.chokepoints for at in chokepoint}
        shares.append(len(marked) / ground.terrain.size)
        total += len(field.crossings)
        # A pass is several hexes long, and the generator records only its middle.
        reach = 2 if kind == "defile" else 0
        for crossing in field.crossings:
            found += any(hexgrid.distance(a, b) <= reach for a in crossing.hexes for b in marked)

        # A ford or bridge that fills a hex lies in the river, on neither bank.
        ashore = np.ones(ground.terrain.size, bool)
        ashore[[ground.number(c.hexes[0]) for c in field.crossings if len(c.hexes) == 1]] = False
        for zones in analysis.zones:
            near, far = (set(zones[ashore & side]) for side in (field.depth < 0, field.depth > 0))
            spanning += len(near & far - {-1})

    print(f"{maps} {kind} maps: {found} of {total} crossings found ({found / total:.1%})")
    print(f"  chokepoints cover {np.mean(shares):.1%} of the hexes, at most {max(shares):.1%}")
    if kind == "river":
        print(f"  zones that span the river, at all four echelons: {spanning}")


def history() -> None:
    distances = []
    for battle, places in FOUGHT_OVER.items():
        ground = load_scenario(battle).ground
        best = analyse_unaided(ground).locations[0][:12]
        for place in places:
            away, rank = min(
                (hexgrid.distance(location.hex, ground.places[place]), rank)
                for rank, location in enumerate(best, 1)
            )
            distances.append(away)
            print(f"  {place}: {away} hexes from location {rank}")
    near = sum(away <= 2 for away in distances)
    print(f"Historical places within 2 hexes of the 12 best locations: {near} of {len(distances)}")


def speed() -> None:
    def seconds(ground: Ground) -> float:
        start = time.process_time()
        analyse_unaided(ground)
        return time.process_time() - start

    for kind in KINDS:
        small, large = (classic_battlefield(1, s, kind).ground for s in ((52, 42), (164, 133)))
        runs = [(seconds(small), seconds(large)) for _ in range(5)]
        short, long = map(statistics.median, zip(*runs, strict=True))
        print(
            f"{kind}: {short:.3f} CPU-seconds at 52x42, {long:.2f} at 164x133 "
            f"({long / short:.1f} times), line of sight included"
        )


def generalship(maps: int) -> None:
    """Positions and covered avenues: their number, their cost, and how a mirror changes them."""
    counts, seconds, same = [], [], []
    for seed in range(maps):
        ground = generate_battlefield(seed, (61, 45), KINDS[seed % len(KINDS)]).ground
        goals = [each.hex for each in analyse_unaided(ground).locations[0][:5]]
        analysis = analyse_for(ground, goals)
        start = time.process_time()
        counts.append((len(analysis.positions), len(analysis.avenues) / len(goals)))
        seconds.append(time.process_time() - start)

        # With an odd number of columns, the grid is its own mirror image.
        sides = ground.hexsides[:, ::-1][..., [0, 5, 4, 3, 2, 1]]
        flipped = {name: getattr(ground, name)[:, ::-1] for name in ("terrain", "elevation")}
        image = analyse_for(replace(ground, hexsides=sides, **flipped), [])
        held, reflected = faced_hexes(analysis), faced_hexes(image)
        reflected = {(ground.width - 1 - x, y, -facing % 6) for x, y, facing in reflected}
        same.append(len(held & reflected) / len(held))
    positions, avenues = np.mean(counts, axis=0)
    print(f"{maps} maps of 61x45 with five objectives: {positions:.0f} positions on each,")
    print(f"  {avenues:.1f} covered avenues to an objective, {np.median(seconds):.3f} CPU-seconds")
    print(f"  hexes of lines that face the same way in the mirrored map: {np.mean(same):.1%}")


def analyse_for(ground: Ground, goals: list[Hex]) -> Analysis:
    return analyse(ground, default_rules(), [("", at, 1) for at in goals], AnalysisSettings())


def faced_hexes(analysis: Analysis) -> set[tuple[int, int, int]]:
    lines = (each for each in analysis.positions if not each.all_round)
    return {(*at, line.facing) for line in lines for at in line.hexes}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--maps", type=int, default=200, help="generated maps of each kind")
    count = parser.parse_args().maps
    crossings("river", count)
    crossings("defile", count)
    history()
    speed()
    generalship(max(count // 10, 1))
