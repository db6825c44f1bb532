"""The study's design. An arm is a recipe, which is run once with each seed."""

import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Any

from scripts.experiments.plain_terrain import ZONES, PlainCandidates, PlainClassic
from strada.players.learned.classic import Classic
from strada.players.learned.encoding import Encoding

LEGS = ("approximators", "short", "algorithms", "rewards", "terrain", "corps")
MAPS = ("borodino", "shevardino")
SCRIPT, RANDOM = "scripted", "random@army"

APPROXIMATORS = {"flat": "One network", "per_action": "A network per action", "cmac": "CMAC"}
REWARDS: dict[str, dict[str, float]] = {
    "global": {"score": 1},
    "objectives": {"objectives": 1},
    "order": {"order": 1},
    "combined": {"score": 1, "objectives": 1, "order": 1},
}
LEARNING: dict[str, dict[str, float]] = {
    "sarsa": {"learning_rate": 0.003, "epochs": 4, "minibatch": 256},
    "double_dqn": {"learning_rate": 0.003, "epochs": 6, "minibatch": 256},
    "ppo": {"gae_lambda": 0.7, "entropy": 0.02},
}
CORPS_MINIBATCH = 1024  # it gives some four times as many orders
PCA_VARIANCE = 0.9995


@dataclass(frozen=True)
class Size:
    seeds: int = 5
    games: int = 9600
    corps_games: int = 9600
    games_per_update: int = 128
    checkpoints: tuple[int, ...] = (512, 1024, 2048, 3072, 4096, 5120, 7168)
    curve_pairs: int = 48
    final_pairs: int = 200
    pairs_per_unseen_map: int = 8
    stand_in: str | None = None  # a scenario to play in place of both maps
    generated: Mapping[str, Any] = field(default_factory=lambda: {"width": 35, "height": 20})


FULL = Size()
QUICK = Size(
    seeds=1,
    games=8,
    corps_games=8,
    games_per_update=4,
    checkpoints=(4,),
    curve_pairs=2,
    final_pairs=2,
    pairs_per_unseen_map=2,
    stand_in="skirmish",
    generated={"width": 16, "height": 14, "units": 16},
)


@dataclass(frozen=True)
class Arm:
    name: str
    leg: str
    recipe: Mapping[str, Any]
    opponents: tuple[str, ...] = (SCRIPT,)  # in the last evaluation
    encoding: Encoding | None = None  # the army's, where a recipe cannot name it
    under: "Arm | None" = None  # whose army commander, of the same seed, gives the orders above

    def fingerprint(self, size: Size, seed: int) -> str:
        """A stored result counts only while this stays the same."""
        above = self.under and self.under.fingerprint(size, seed)
        measures = asdict(replace(size, seeds=0, games=0, corps_games=0))
        described = [self.recipe, self.opponents, repr(self.encoding), above, measures, seed]
        return hashlib.sha256(json.dumps(described, sort_keys=True).encode()).hexdigest()[:12]


def design(size: Size) -> dict[str, Arm]:
    return {arm.name: arm for arm in sorted(_arms(size), key=lambda arm: LEGS.index(arm.leg))}


def _arms(size: Size) -> Iterator[Arm]:
    def recipe(
        algorithm: str = "sarsa", echelon: str = "army", reward: str = "global", **keys: Any
    ) -> dict[str, Any]:
        learning = LEARNING[algorithm] | {"rewards": REWARDS[reward]}
        if echelon == "corps":
            learning["minibatch"] = CORPS_MINIBATCH
        return {
            "battles": size.stand_in or MAPS[0],
            "encoding": "classic",
            "algorithm": algorithm,
            "choice": "best",
            "games_per_update": size.games_per_update,
            "games_per_batch": 64,
            "echelons": {echelon: learning},
            "stages": [
                {"train": echelon, "games": size.games if echelon == "army" else size.corps_games}
            ],
            "trial": {"pairs": 0},
        } | keys

    both, phase_one = (SCRIPT, RANDOM), {}
    for battle in MAPS:
        for network in APPROXIMATORS:
            own, name = (
                recipe(battles=size.stand_in or battle, network=network),
                f"{battle}/{network}",
            )
            phase_one[name] = Arm(name, "approximators", own, both)
            halved = own | {"stages": [{"train": "army", "games": size.games // 2}]}
            yield Arm(f"short/{name}", "short", halved)
    yield from phase_one.values()

    for algorithm in ("double_dqn", "ppo"):
        reduced = {"settings": {"pca": PCA_VARIANCE}}
        yield Arm(f"{algorithm}/classic", "algorithms", recipe(algorithm), both)
        yield Arm(f"{algorithm}/pca", "algorithms", recipe(algorithm, network=reduced), both)
        yield Arm(
            f"{algorithm}/scorer", "algorithms", recipe(algorithm, encoding="candidates"), both
        )

    for reward in REWARDS:
        if reward != "global":  # which the first phase has run
            yield Arm(f"army/{reward}", "rewards", recipe(reward=reward))
        own = recipe(echelon="corps", reward=reward)
        yield Arm(f"corps/{reward}", "corps", own, under=phase_one["borodino/flat"])
    for reward in ("global", "combined"):
        yield Arm(f"talking/{reward}", "rewards", recipe(reward=reward, communication=True))

    anywhere = recipe("ppo", battles={"generated": dict(size.generated)}, games_per_batch=32)
    scoring = anywhere | {"encoding": "candidates"}
    yield Arm("unseen/classic", "terrain", anywhere, encoding=Classic(ZONES, 8))
    yield Arm("unseen/classic-plain", "terrain", anywhere, encoding=PlainClassic(ZONES, 8))
    yield Arm("unseen/scorer", "terrain", scoring)
    yield Arm("unseen/scorer-plain", "terrain", scoring, encoding=PlainCandidates())
    yield Arm("unseen/flat", "terrain", scoring | {"network": "flat"})
