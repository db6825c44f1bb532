"""A playtest as one HTML file that needs nothing else."""

import base64
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from strada import __version__
from strada.battle.replay import Replay
from strada.battle.results import RESULTS
from strada.lab.forecast import Difficulty
from strada.lab.playtest.findings import FEWEST_GAMES, Finding
from strada.lab.playtest.game_log import REACH
from strada.lab.playtest.panel import ABOUT
from strada.lab.playtest.report import charts
from strada.lab.playtest.report.maps import battle_map
from strada.lab.playtest.run import Playtest
from strada.scenario.wording import with_time


def report_page(
    test: Playtest,
    found: Sequence[Finding],
    replays: Mapping[str, Replay],
    forecast: Difficulty | None,
    summary: Mapping[str, Any],
    source: str,
    replay_page: Callable[[Replay], str],
) -> str:
    scenario = test.setup.scenario
    attacker, defender = (side.name for side in scenario.sides)
    verdicts = [f"Major victory for {defender}", f"Minor victory for {defender}", "Draw"]
    verdicts += [f"Minor victory for {attacker}", f"Major victory for {attacker}"]
    page = _templates().get_template("report.html")
    return page.render(
        **summary,
        battle=scenario,
        source=source,
        version=__version__,
        sides={"attacker": attacker, "defender": defender},
        verdicts=dict(zip(RESULTS, verdicts, strict=True)),
        colours=dict(zip(RESULTS, charts.RESULT_COLOURS, strict=True)),
        found=found,
        changes=test.comparison.changes if test.comparison else (),
        enough_games=len(test.games) >= FEWEST_GAMES,
        forecast_words=forecast.sentences() if forecast else [],
        forecast_rows=forecast.rows() if forecast else [],
        about=ABOUT,
        reach=REACH,
        with_time=with_time,
        # These three are markup; the map's own writer escapes the names on it.
        spread=Markup(charts.spread(test)),
        course=Markup(charts.course(test)),
        map=Markup(battle_map(scenario, test.games)),
        replays=[(label, each, replay_page(each)) for label, each in replays.items()],
        data=base64.b64encode(json.dumps(summary, indent=1).encode()).decode(),
    )


def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader(__name__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters |= {
        "percent": "{:.0%}".format,
        "tenths": "{:.1%}".format,
        "width": "{:.2%}".format,
        "points": lambda value: f"{value:+z,.0f}".replace("-", "\N{MINUS SIGN}"),
        "count": "{:,}".format,
    }
    return templates
