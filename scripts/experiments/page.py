"""study.md and its pictures. Every figure and verdict comes from the results."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from scripts.experiments import arms as designed
from scripts.experiments.charts import Panel, curves
from scripts.experiments.evidence import Runs
from scripts.experiments.findings import QUESTIONS, Arms, army_paid, signed, verdict
from scripts.experiments.results import Results
from strada.evaluation.statistics import Interval, mean_interval
from strada.resources import write_atomically

_VARIANTS = {"classic": "classic", "pca": "classic with PCA", "scorer": "candidate scorer"}
_UNSEEN = {
    "scorer": "Candidate scorer, analysis",
    "scorer-plain": "Candidate scorer, random locations",
    "flat": "Flat network on the candidates, analysis",
    "classic": "Classic, analysis",
    "classic-plain": "Classic, grid and random locations",
}


def write_page(results: Results, folder: Path) -> Path:
    """A section appears once all its arms have been run with every seed."""
    design = designed.design(results.size)
    arms = {name: Runs(found) for name, arm in design.items() if (found := results.records(arm))}
    answers, sections = {}, {}
    for question, claims_of in QUESTIONS.items():
        with suppress(KeyError):
            answers[question] = claims_of(arms)
    for name, panels_of in _SECTIONS.items():
        with suppress(KeyError):
            sections[name] = dict(panels_of(arms))
    for name, panels in sections.items():
        write_atomically(folder / "pictures" / f"study-{name}.png", curves(panels))

    templates = Environment(
        loader=PackageLoader(__package__, "."),
        undefined=StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {
        "signed": signed,
        "interval": mean_interval,
        "share": _share,
        "verdict": verdict,
        "count": "{:,}".format,
    }
    records = [record for runs in arms.values() for record in runs.records]
    page = templates.get_template("study.md.jinja").render(
        size=results.size,
        designed=designed,
        arms=arms,
        answers=answers,
        sections=sections,
        missing=sorted({arm.leg for name, arm in design.items() if name not in arms}),
        minutes={
            leg: sum(r["seconds"] for n in arms if design[n].leg == leg for r in arms[n].records)
            / 60
            for leg in designed.LEGS
        },
        processors=sorted({record["processor"] for record in records}),
    )
    write_atomically(folder / "study.md", page)
    return folder / "study.md"


def _share(interval: Interval) -> str:
    return f"{interval.mean:.0%} ({100 * interval.low:.0f} to {100 * interval.high:.0f})"


def _labelled(arms: Arms, prefix: str, labels: Mapping[str, str]) -> Panel:
    return "margin", {label: arms[f"{prefix}/{name}"] for name, label in labels.items()}


def _approximators(arms: Arms, prefix: str = "") -> Iterator[tuple[str, Panel]]:
    for battle in designed.MAPS:
        yield battle, _labelled(arms, prefix + battle, designed.APPROXIMATORS)


def _army_rewards(arms: Arms) -> Iterator[tuple[str, Panel]]:
    yield "The army", ("margin", {reward: army_paid(arms, reward) for reward in designed.REWARDS})


def _corps_rewards(arms: Arms) -> Iterator[tuple[str, Panel]]:
    yield "The corps", _labelled(arms, "corps", {reward: reward for reward in designed.REWARDS})


def _communication(arms: Arms) -> Iterator[tuple[str, Panel]]:
    lines = {}
    for reward in ("global", "combined"):
        lines[f"{reward}, off"] = army_paid(arms, reward)
        lines[f"{reward}, on"] = arms[f"talking/{reward}"]
    for side in ("attack", "defence"):
        yield f"In {side}", (side, lines)


def _algorithms(arms: Arms) -> Iterator[tuple[str, Panel]]:
    yield "Double DQN", _labelled(arms, "double_dqn", _VARIANTS)
    yield "PPO", _labelled(arms, "ppo", _VARIANTS)


def _terrain(arms: Arms) -> Iterator[tuple[str, Panel]]:
    yield "Unseen maps", _labelled(arms, "unseen", _UNSEEN)


_SECTIONS: dict[str, Callable[[Arms], Iterator[tuple[str, Panel]]]] = {
    "approximators": _approximators,
    "short": partial(_approximators, prefix="short/"),
    "army-rewards": _army_rewards,
    "corps-rewards": _corps_rewards,
    "communication": _communication,
    "algorithms": _algorithms,
    "terrain": _terrain,
}
