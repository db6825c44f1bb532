"""One player against another over a part of the suite, and whether the result is comparable."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from strada import __version__
from strada.battle.battles import Battles
from strada.battle.setup import Setup, prepare
from strada.command.doctrine import doctrine
from strada.evaluation import statistics
from strada.evaluation.matches import play_series
from strada.evaluation.paired import Evaluation, paired_series
from strada.evaluation.statistics import Interval
from strada.players.player import Player
from strada.progress import Progress
from strada.resources import data_folder
from strada.scenario.load import find_scenario, load_scenario
from strada.scenario.suite import SUITE, suite_battles

PAIRS = 32  # on each battle, by default


@dataclass(frozen=True, eq=False)
class SuiteEvaluation:
    part: str
    battles: Mapping[str, Evaluation]
    points: Sequence[float]  # what each battle's objectives are worth
    digests: Mapping[str, str]

    @cached_property
    def pooled(self) -> Evaluation:
        """All the games as one match, with scores in hundredths of each battle's points."""
        each = list(self.battles.values())
        halves = (
            np.concatenate([e.a_attacking for e in each]),
            np.concatenate([e.b_attacking for e in each]),
        )
        for games in halves:
            games["score"] *= 100 / np.repeat(self.points, len(each[0].seeds))
        seeds = [seed for evaluation in each for seed in evaluation.seeds]
        return Evaluation(self.part, each[0].a, each[0].b, seeds, *halves)

    @cached_property
    def iqm(self) -> Interval:
        """Of the battles' win rates."""
        won = [statistics.pair_points(each.margins) for each in self.battles.values()]
        return statistics.iqm_of_means(np.array(won))

    @property
    def differs(self) -> list[str]:
        """Which of the battles, the rules and the script are not as the suite pins them."""
        pinned = json.loads(pins_path().read_text(encoding="utf-8"))[self.part]
        return [name for name, digest in self.digests.items() if digest != pinned[name]]

    @property
    def warning(self) -> str | None:
        if not (differs := self.differs):
            return None
        return (
            f"This result cannot be compared with other results on {self.part}: "
            f"the digest of the {' and of the '.join(differs)} is not the one that the suite pins."
        )

    def to_json(self) -> dict[str, Any]:
        suite = {"strada": __version__, "digests": dict(self.digests), "differs": self.differs}
        return self.pooled.to_json() | {
            "iqm": asdict(self.iqm),
            "suite": suite | {"comparable": not self.differs},
            "battles": [{"battle": name} | own.to_json() for name, own in self.battles.items()],
        }


def prepare_part(part: str) -> dict[str, Setup]:
    return {name: prepare(load_scenario(name)) for name in suite_battles(part)}


def evaluate_suite(
    part: str,
    a: Player,
    b: Player,
    pairs: int = PAIRS,
    seed: int = 0,
    *,
    setups: Mapping[str, Setup] | None = None,
    replays: Path | None = None,
    address: str | None = None,
    progress: Progress | None = None,
) -> SuiteEvaluation:
    """Each battle's games are those of ``evaluate`` on that battle alone."""
    setups = setups or prepare_part(part)
    halves = [
        half
        for name, setup in setups.items()
        for half in paired_series(setup, a, b, pairs, seed, replays and replays / Path(name).name)
    ]
    played = play_series(halves, paired=True, address=address, progress=progress)
    battles = {
        name: Evaluation(setup.scenario.name, a.name, b.name, halves[0].seeds, *played[at : at + 2])
        for at, (name, setup) in zip(range(0, len(played), 2), setups.items(), strict=True)
    }
    points = [setup.scenario.points for setup in setups.values()]
    return SuiteEvaluation(part, battles, points, digests(setups))


def digests(setups: Mapping[str, Setup]) -> dict[str, str]:
    """The rules and the script are known by the games that they play, so a faster engine passes."""

    def of_games(style: str) -> bytes:
        ends = []
        for setup in setups.values():
            battles = Battles(setup, [0, 1], threads=None)
            battles.play(doctrine(style), doctrine(style))
            ends += [battles.state.forces[name].astype("<i4") for name in ("hex", "men")]
            ends.append(battles.score.round().astype("<i4"))
        return b"".join(end.tobytes() for end in ends)

    documents = "".join(find_scenario(name).read_text(encoding="utf-8") for name in setups)
    contents = {
        "battles": documents.encode(),
        "rules": of_games("random") + of_games("rush"),
        "script": of_games("scripted"),
    }
    return {name: hashlib.sha256(own).hexdigest()[:16] for name, own in contents.items()}


def pins_path() -> Path:
    return data_folder("scenarios") / SUITE / "digests.json"
