"""What the game and the editor are handed of ``lab``, which ``web`` may not import."""

from typing import TYPE_CHECKING, Any

from strada.progress import Progress

if TYPE_CHECKING:
    from strada.battle.setup import Setup
    from strada.lab.advice.predictor import Prediction
    from strada.lab.playtest.run import Playtest

_REPORT_GAMES, _EDITOR_GAMES = 100, 200


def predict(setup: "Setup") -> "Prediction":
    from strada.lab.advice import predictor  # slow to import

    return predictor.predict(setup)


def playtest_page(setup: "Setup", source: str) -> str:
    """The report of ``strada playtest SOURCE --games 100 --panel none``."""
    from strada.lab.playtest.findings import findings
    from strada.lab.playtest.report import report_page
    from strada.lab.playtest.summary import summary
    from strada.web.viewer.page import replay_page

    test = _scripted_playtest(setup, _REPORT_GAMES)
    found, warnings = findings(test, source), list(setup.scenario.warnings)
    result = summary(test, found) | {"forecast": None, "seed": 0, "warnings": warnings}
    return report_page(test, found, test.replays(), None, result, source, replay_page)


def playtest_for_editor(setup: "Setup", source: str, progress: Progress) -> dict[str, Any]:
    """The summary, with what the editor draws on its map."""
    from strada.lab.playtest.findings import findings
    from strada.lab.playtest.summary import summary

    test = _scripted_playtest(setup, _EDITOR_GAMES, progress)
    return summary(test, []) | {
        "findings": list(map(vars, findings(test, source))),
        "width": setup.scenario.ground.width,
        "fighting": (test.games.blows / _EDITOR_GAMES).round(3).tolist(),
    }


def _scripted_playtest(setup: "Setup", games: int, progress: Progress | None = None) -> "Playtest":
    from strada.lab.playtest.panel import Panel
    from strada.lab.playtest.run import playtest
    from strada.players.scripted import SCRIPTED
    from strada.players.seeds import evaluation_seeds

    seeds = evaluation_seeds(0, games)
    return playtest(setup, SCRIPTED, SCRIPTED, seeds, Panel(), progress=progress)
