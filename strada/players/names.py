"""Players as people name them: ``scripted:bold``, ``runs/best@army+python:mine.py:act@corps``."""

import re
from dataclasses import replace

from strada.errors import StradaError, unknown
from strada.players.learned.player import Commanders, fetch_commanders, load_commanders
from strada.players.plan import Planner
from strada.players.player import Player
from strada.players.python import PREFIX, load_python_player
from strada.players.scripted import BUILT_IN, SCRIPTED
from strada.players.search import Searcher
from strada.players.seats import Seated, named_echelons
from strada.players.stored import IMITATOR, kind_of
from strada.resources import data_folder, user_path
from strada.rules.terms import Echelon
from strada.storage import file_uri_as_path, is_remote, without_secrets

_SEATS_AND_PLUS = re.compile(r"@[A-Za-z, ]+\+")
# Each one's folders under policies/: its own, and that of the first release's commanders of the
# same name. Those still play under the classic rules, where the new ones are useless.
_SHIPPED = {
    "learned": ("learned", "v1"),
    "learned:v1": ("v1", None),
    "learned:army-only": ("army-only", "v1-army-only"),
}


def load_player(text: str) -> Player:
    """A built-in name wins over a folder of the same name, which is then written ``./name``.

    A name may run Python, so it must come from the user, and never from a stored file or a request.
    """
    text = without_secrets(text)
    team: Player = SCRIPTED
    taken: set[Echelon] = set()
    for place, (who, seats) in enumerate(reversed(members_of(text))):
        if seats is None:
            team = _whole_player(who)
            continue
        echelons = named_echelons(seats.split(","))
        if twice := taken.intersection(echelons):
            raise StradaError(
                f"'{text}' has two players for the {min(twice).name.lower()}. Give it to one."
            )
        taken.update(echelons)
        player = _whole_player(who)
        name = f"{player.name}@{','.join(echelon.name.lower() for echelon in echelons)}"
        team = Seated(f"{name}+{team.name}" if place else name, player, frozenset(echelons), team)
    return team


def members_of(text: str) -> list[tuple[str, str | None]]:
    """Each player of a team, with its echelons as they are written. The last may have none."""
    if user_path(text).is_dir():
        return [(text, None)]
    who, at, seats = text.rpartition("@")
    plus = _SEATS_AND_PLUS.search(text)
    if plus and (plus.start() == len(who) or not user_path(who).is_dir()):
        first = text[: plus.start()], plus.group()[1:-1]
        return [first, *members_of(text[plus.end() :].strip())]
    return [(who, seats) if at and not {"/", ":"} & set(seats) else (text, None)]


def is_built_in(who: str) -> bool:
    return who.strip().lower() in {*_unlearned(), *_SHIPPED}


def is_python(who: str) -> bool:
    return who.strip().lower().startswith(PREFIX)


def _unlearned() -> dict[str, Player]:
    players: list[Player] = [*BUILT_IN, Planner(), Searcher()]
    return {player.name: player for player in players}


def _shipped(folder: str) -> Commanders:
    return load_commanders(data_folder("policies") / folder)


def _whole_player(text: str) -> Player:
    by_name, text = _unlearned(), file_uri_as_path(text)
    key, path = text.strip().lower(), user_path(text)
    if key in by_name:
        return by_name[key]
    if key in _SHIPPED:
        own, classic = _SHIPPED[key]
        return replace(_shipped(own), name=key, classic=_shipped(classic) if classic else None)
    if is_python(text):
        return load_python_player(text.strip())
    if key and path.is_dir() and kind_of(path) == IMITATOR:
        from strada.lab.imitation.folder import load_imitator  # it imports torch

        return load_imitator(path)
    if is_remote(text):
        return fetch_commanders(text)
    if "://" in key:
        from strada.players.remote.player import connect  # it imports httpx

        return connect(text.strip())
    if key and path.is_dir():
        return load_commanders(path)
    if path.is_file():
        advice = f"{PREFIX}{text}:NAME" if path.suffix == ".py" else path.parent
        raise StradaError(f"{text} is a file, and commanders are a folder. Try {advice}.")
    if "+" in text:
        raise StradaError(
            f"There is no player '{text}'. In a team, say whose orders each player gives, "
            "as in learned@army+scripted:bold@corps,division."
        )
    if len(path.parts) > 1:
        raise StradaError(f"There is no folder of commanders at {text}. Check the path.")
    known = [*by_name, *_SHIPPED]
    others = ", a folder written by 'strada train', python:FILE.py:NAME, or a URL."
    raise unknown("player", text, known, others)
