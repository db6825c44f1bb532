"""Why a defensive position is worth holding, in a few plain words."""

import numpy as np

from strada.analysis.defence import Defence
from strada.analysis.survey import Survey
from strada.analysis.words import with_article
from strada.hexmap.ground import Hexside

_SHELTERS = {"farm": "walled farm"}
_WORTH_A_WORD = 0.3  # of what the chief cause takes off an attack


def line_reason(survey: Survey, defence: Defence, numbers: list[int], facing: int) -> str:
    """The causes that count, the greatest first."""
    causes = [
        (float(share[numbers, facing].sum()), words)
        for share, words in (
            (defence.slope, _slope),
            (defence.hexsides, _hexsides),
            (defence.cover, _cover),
        )
    ]
    causes.sort(key=lambda cause: -cause[0])
    return ", ".join(
        words(survey, defence, numbers, facing)
        for share, words in causes
        if share >= _WORTH_A_WORD * causes[0][0]
    )


def shelter_name(survey: Survey, number: int) -> str:
    """With its article. Cover that is no shelter, such as rough ground, goes by its terrain."""
    terrain = survey.ground.terrain_names[survey.terrain[number]]
    shelter = survey.rules["terrain"][terrain]["shelter"]
    if not survey.sheltered[number]:
        return survey.added_name(number) or f"{terrain} ground"
    return with_article(survey.added_name(number) or _SHELTERS.get(shelter, shelter))


def _slope(survey: Survey, defence: Defence, numbers: list[int], facing: int) -> str:
    if 2 * defence.crest[numbers, facing].sum() < len(numbers):
        return "a forward slope"
    if 2 * defence.dead_ground[numbers, facing].sum() < len(numbers):
        return "a crest"
    if 2 * defence.reverse_slope[numbers, facing].sum() < len(numbers):
        return "a crest with dead ground behind it"
    return "a crest with a reverse slope"


def _hexsides(survey: Survey, defence: Defence, numbers: list[int], facing: int) -> str:
    front = np.ix_(numbers, [(facing + turn) % 6 for turn in (-1, 0, 1)])
    sides, rows = survey.sides[front], survey.rules["hexsides"]
    if defence.river[front].any() or (sides & Hexside.RIVER.value).any():
        return "behind a river crossing"
    shares = {
        name: np.count_nonzero(sides & flag) * (rows[name]["cover"] + rows[name]["fire_cover"])
        for name, flag in survey.ground.hexside_flags.items()
    }
    return f"behind {with_article(max(shares, key=shares.__getitem__).replace('_', ' '))}"


def _cover(survey: Survey, defence: Defence, numbers: list[int], facing: int) -> str:
    chief = np.bincount(survey.terrain[numbers], survey.cover[numbers]).argmax()
    number = next(number for number in numbers if survey.terrain[number] == chief)
    at_edge = 2 * defence.edge[numbers, facing].sum() >= np.count_nonzero(survey.cover[numbers])
    return f"{'the edge of' if at_edge else 'in'} {shelter_name(survey, number)}"
