"""Why a network gave an order. Each cause is removed in turn, and the network is asked again.

The reason names the one without which the order would lose most of its lead over the next best.
"""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache

import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import Decisions
from strada.command.reasons import REASONS
from strada.players.learned.advised import ADVISED_REASONS
from strada.players.learned.causes import ADVICE, OF_THE_PLACE, OF_THE_SITUATION, Cause
from strada.players.learned.commander import (
    CANDIDATE_ROWS,
    CONTEXT,
    ILLEGAL,
    MASK,
    Actions,
    Commander,
    Floats,
    Inputs,
    PolicySpec,
)
from strada.rules.codes import POSTURES
from strada.rules.terms import Posture
from strada.scenario.whereabouts import whereabouts

_CAUSES = (ADVICE, *OF_THE_PLACE, *OF_THE_SITUATION)
_NOTICEABLE = 0.1  # a smaller difference from the usual would make the words untrue


@dataclass(frozen=True)
class Reason:
    cause: Cause | None  # None if the order would score no lower without any one of them
    words: str
    next_best: int | None  # the engine's action, if there was another to take


def explained_choice(
    commander: Commander, battles: Battles, asked: Decisions
) -> tuple[Actions, dict[tuple[int, int], str]]:
    """The engine's actions, and their reasons by battle and force."""
    inputs = commander.inputs(battles, asked)  # before a memory moves on
    actions = commander.choose(battles, asked)
    chosen = (commander.spec.orders == actions[:, None]).argmax(axis=1)
    reasons = reasons_for(commander, inputs, asked, chosen)
    words = (_in_words(battles, *own) for own in zip(asked.places, reasons, strict=True))
    recipients = zip(asked.battle.tolist(), asked.force.tolist(), strict=True)
    return actions, dict(zip(recipients, words, strict=True))


def reasons_for(
    commander: Commander, inputs: Inputs, asked: Decisions, chosen: Actions
) -> list[Reason]:
    """``chosen`` numbers the network's outputs."""
    spec, rows = commander.spec, np.arange(len(chosen))
    logits = commander.forward(inputs)[0]
    places, postures = asked.places[:, spec.orders // POSTURES], spec.orders % POSTURES
    same = (places == places[rows, chosen, None]) & (postures == postures[chosen, None])
    others = np.where(same, ILLEGAL, logits)
    rival, has_rival = others.argmax(axis=1), others.max(axis=1) > ILLEGAL

    most, found = np.zeros(len(rows)), np.full(len(rows), -1)
    is_more = np.zeros(len(rows), bool)
    for number, cause in enumerate(_CAUSES):
        changed, excess = without(cause, spec, inputs, chosen)
        sayable = (excess > _NOTICEABLE) | ((excess < -_NOTICEABLE) & bool(cause.less))
        if sayable.any():
            fall = logits - commander.forward(changed)[0]
            lost = fall[rows, chosen] - fall[rows, rival] * has_rival
            better = sayable & (fall[rows, chosen] > 0) & (lost > most)
            most[better], found[better], is_more[better] = lost[better], number, excess[better] > 0

    def reason(row: int) -> Reason:
        cause = _CAUSES[found[row]] if found[row] >= 0 else None
        words = "on the balance of many things"
        if cause is ADVICE:
            aim = _advised_aim(spec, inputs[CONTEXT][row], chosen[row])
            words = f"{aim}, as {cause.more}" if aim else f"because {cause.more} much the same"
        elif cause:
            words = f"because {cause.more if is_more[row] else cause.less}"
        return Reason(cause, words, int(spec.orders[rival[row]]) if has_rival[row] else None)

    return list(map(reason, range(len(rows))))


def without(
    cause: Cause, spec: PolicySpec, inputs: Inputs, chosen: Actions
) -> tuple[Inputs, Floats]:
    """The inputs with the cause's features at their usual values, and how far above those each
    row's were. Of a place's features, only the chosen place's change."""
    if cause not in OF_THE_PLACE:
        columns, context = _columns(cause.features, spec.context), inputs[CONTEXT].copy()
        excess = (context[:, columns] - cause.usual).sum(axis=1)
        context[:, columns] = cause.usual
        return inputs | {CONTEXT: context}, excess
    columns = _columns(cause.features, spec.candidates)
    if not len(columns):
        return inputs, np.zeros(len(chosen), np.float32)
    candidates = inputs[CANDIDATE_ROWS].copy()
    present = inputs[MASK][:, ::POSTURES, None]
    usual = (candidates[:, :, columns] * present).sum(axis=1) / present.sum(axis=1)
    own = np.arange(len(chosen))[:, None], chosen[:, None] // POSTURES, columns
    excess = (candidates[own] - usual).sum(axis=1)
    candidates[own] = usual
    return inputs | {CANDIDATE_ROWS: candidates}, excess


def _in_words(battles: Battles, places: NDArray[np.int32], reason: Reason) -> str:
    """To follow the order itself. ``places`` are the recipient's candidates."""
    if reason.next_best is None:
        return reason.words
    scenario, (slot, posture) = battles.setup.scenario, divmod(reason.next_best, POSTURES)
    where = whereabouts(scenario, scenario.ground.hex(int(places[slot])))
    order = Posture(posture).name.lower().replace("_", " ")
    return f"{reason.words} (next best: {order} {where})"


def _advised_aim(spec: PolicySpec, context: Floats, chosen: int) -> str | None:
    """The script's own reason, if the order is the very one that it advised."""
    lit = [spec.context[column] for column in np.flatnonzero(context)]
    slot, posture = divmod(int(chosen), POSTURES)
    if not {f"advised_candidate_{slot}", f"advised_{Posture(posture).name.lower()}"} <= set(lit):
        return None
    aims = (REASONS[ADVISED_REASONS.index(name)] for name in lit if name in ADVISED_REASONS)
    return next(aims, None) or "to carry on"


@cache
def _columns(patterns: str, names: tuple[str, ...]) -> NDArray[np.intp]:
    return np.flatnonzero([any(fnmatchcase(n, p) for p in patterns.split()) for n in names])
