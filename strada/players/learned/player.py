"""A set of learned commanders as a player."""

import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from strada.battle.battles import Battles
from strada.errors import StradaError
from strada.hexmap.ground import RulesTable
from strada.players.learned.commander import Commander
from strada.players.learned.folder import files_named, read_folder
from strada.players.learned.reasons import explained_choice
from strada.players.scripted import SCRIPTED
from strada.players.stored import MANIFEST
from strada.rules.terms import Echelon
from strada.storage import RemoteFolder


@dataclass(frozen=True, eq=False)
class Commanders:
    """The script fills any echelon that has no commander."""

    name: str
    seats: Mapping[Echelon, Commander]
    # Others who take their place under rules that have the classic script.
    classic: "Commanders | None" = None

    def under(self, rules: RulesTable) -> "Commanders":
        return self if self.classic is None or rules["script"]["general"] else self.classic

    @property
    def memory_size(self) -> int:
        return max((own.spec.memory_size for own in self.seats.values()), default=0)

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        commander = self.under(battles.setup.scenario.rules).seats.get(echelon)
        if commander is None:
            SCRIPTED.command(battles, echelon, side)
            return
        asked = commander.spec.ask(battles, side)
        if not len(asked):
            return
        if battles.reasons is None or echelon == Echelon.BRIGADE:
            battles.give(asked, commander.choose(battles, asked))
        else:
            actions, reasons = explained_choice(commander, battles, asked)
            battles.give(asked, actions)
            battles.reasons |= reasons


def load_commanders(folder: str | Path) -> Commanders:
    return Commanders(str(folder), read_folder(Path(folder)))


def fetch_commanders(uri: str) -> Commanders:
    """From a run's storage URI, or that of its commanders."""
    remote = RemoteFolder(uri)
    with tempfile.TemporaryDirectory(prefix="strada-") as name:
        local = Path(name)
        part = next((p for p in ("", "commanders/") if remote.fetch(p + MANIFEST, local)), None)
        if part is None:
            raise StradaError(
                f"There are no commanders at {remote.name}, or they may not be read. "
                "Check the URI and the credentials."
            )
        try:
            for file in files_named(local / part):
                remote.fetch(part + file, local)
            return Commanders(remote.name, read_folder(local))
        except StradaError as error:
            raise StradaError(str(error).replace(name, remote.name.partition("?")[0])) from None
