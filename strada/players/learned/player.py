"""A set of learned commanders as a player."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import torch

from strada.battle.battles import Battles
from strada.players.learned.commander import Commander
from strada.players.learned.folder import read_folder
from strada.players.scripted import SCRIPTED
from strada.rules.terms import Echelon


@dataclass(frozen=True, eq=False)
class Commanders:
    """The script fills any echelon that has no commander."""

    name: str
    seats: Mapping[Echelon, Commander]

    @property
    def memory_size(self) -> int:
        return max((own.spec.memory_size for own in self.seats.values()), default=0)

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon not in self.seats:
            SCRIPTED.command(battles, echelon, side)
            return
        decisions = self.seats[echelon].spec.ask(battles, side)
        if len(decisions.force):
            with one_torch_thread():
                battles.give(decisions, self.seats[echelon].choose(battles, decisions))


def load_commanders(folder: str | Path) -> Commanders:
    return Commanders(str(folder), read_folder(Path(folder)))


@contextmanager
def one_torch_thread() -> Iterator[None]:
    """More gain nothing on networks this small, and would make rounding depend on the machine."""
    before = torch.get_num_threads()
    if before == 1:
        yield
        return
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(before)
