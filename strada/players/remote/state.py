"""The engine's own records, fogged, for a server that runs the same release of Strada."""

import base64
import hashlib
from collections.abc import Mapping

import numpy as np

from strada.battle.battles import Battles
from strada.battle.guess import forget_the_unseen
from strada.battle.saved_state import TABLES, check_references
from strada.battle.setup import Setup
from strada.errors import StradaError


def pack_state(battles: Battles, side: int) -> dict[str, str]:
    state = battles.copy().state
    forget_the_unseen(battles.setup, state, side)
    in_sight = state.forces["seen_on"] == state.tallies["turn"][:, None]
    for name in ("power", "range"):  # both follow from what is in sight
        state.forces[name][in_sight] = battles.state.forces[name][in_sight]
    state.tallies["events"] = state.tallies["unit_turns"] = 0  # they count the unseen too
    packed = {name: base64.b64encode(getattr(state, name).tobytes()).decode() for name in TABLES}
    return packed | {"layout": _layout(battles.setup)}


def unpack_state(setup: Setup, packed: Mapping[str, str], count: int) -> Battles:
    if packed.get("layout") != _layout(setup):
        raise StradaError("This server runs another release of Strada. Use the same at both ends.")
    battles = Battles(setup, np.zeros(count, int), threads=None)
    for name in TABLES:
        records = getattr(battles.state, name)
        try:
            content = base64.b64decode(packed[name], validate=True)
            records[...] = np.frombuffer(content, records.dtype).reshape(records.shape)
        except (KeyError, ValueError):
            raise StradaError(f"state.{name} does not fit the scenario.") from None
        check_references(setup, name, records)
    return battles


def _layout(setup: Setup) -> str:
    types = [getattr(setup.before_deployment, name).dtype.descr for name in TABLES]
    return hashlib.sha256(str(types).encode()).hexdigest()[:16]
