"""Players as people name them: ``scripted:bold``, ``runs/best@army,corps``."""

from collections.abc import Iterable
from dataclasses import replace
from difflib import get_close_matches

from strada.errors import StradaError
from strada.players.plan import Planner
from strada.players.player import Player
from strada.players.scripted import BUILT_IN
from strada.players.search import Searcher
from strada.players.seats import Seated
from strada.players.stored import IMITATOR, kind_of
from strada.resources import data_folder, user_path
from strada.rules.terms import Echelon

_ECHELONS = {echelon.name.lower(): echelon for echelon in Echelon}
_SHIPPED = {
    "learned": "learned",
    "learned:v1": "learned",
    "learned:army-only": "army-only",
}  # folders under policies/


def load_player(text: str) -> Player:
    """A built-in name wins over a folder of the same name, which is then written ``./name``."""
    who, at, seats = text.rpartition("@")
    if not at or user_path(text).is_dir() or "/" in seats:
        return _whole_player(text)
    echelons = named_echelons(seats.split(","))
    player = _whole_player(who)
    name = f"{player.name}@{','.join(echelon.name.lower() for echelon in echelons)}"
    return Seated(name, player, frozenset(echelons))


def is_built_in(text: str) -> bool:
    return text.partition("@")[0].strip().lower() in {*_unlearned(), *_SHIPPED}


def named_echelons(names: Iterable[str]) -> list[Echelon]:
    """Each once, top down."""
    keys = [str(name).strip().lower() for name in names]
    for key in keys:
        if key not in _ECHELONS:
            raise _unknown("echelon", key, _ECHELONS, ".")
    return sorted({_ECHELONS[key] for key in keys})


def _unlearned() -> dict[str, Player]:
    players: list[Player] = [*BUILT_IN, Planner(), Searcher()]
    return {player.name: player for player in players}


def _whole_player(text: str) -> Player:
    by_name = _unlearned()
    key, path = text.strip().lower(), user_path(text)
    if key in by_name:
        return by_name[key]
    if key in _SHIPPED:
        from strada.players.learned.player import load_commanders  # it imports torch

        return replace(load_commanders(data_folder("policies") / _SHIPPED[key]), name=key)
    if key and path.is_dir() and kind_of(path) == IMITATOR:
        from strada.lab.imitation.folder import load_imitator  # it imports torch

        return load_imitator(path)
    if "://" in key:
        from strada.players.remote.player import connect  # it imports httpx

        return connect(text.strip())
    if key and path.is_dir():
        from strada.players.learned.player import load_commanders  # it imports torch

        return load_commanders(path)
    if path.is_file():
        raise StradaError(f"{text} is a file, and commanders are a folder. Try {path.parent}.")
    if len(path.parts) > 1:
        raise StradaError(f"There is no folder of commanders at {text}. Check the path.")
    known = [*by_name, *_SHIPPED]
    raise _unknown("player", text, known, ", a folder written by 'strada train', or a URL.")


def _unknown(kind: str, name: str, known: Iterable[str], ending: str) -> StradaError:
    hint = "".join(f" Did you mean '{close}'?" for close in get_close_matches(name, list(known), 1))
    return StradaError(f"Unknown {kind} '{name}'.{hint} Choose from {', '.join(known)}{ending}")
