"""What recurrent players remember. It belongs to the battle, so that players keep no state."""

from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from strada.battle.decisions import Decisions
from strada.battle.setup import Setup
from strada.errors import StradaError
from strada.rules.terms import SIDE_NAMES, Echelon

Vectors = NDArray[np.float32]


@dataclass
class Memories:
    """A vector for each recipient, which starts as zeros and changes only when it is asked."""

    setup: Setup
    battles: int
    # By side, echelon and owner: [battle, recipient, element].
    tables: dict[str, Vectors] = field(default_factory=dict)

    def read(self, owner: str, size: int, asked: Decisions) -> Vectors:
        table, recipients = self._table(owner, size, asked)
        return table[asked.battle, recipients]

    def write(self, owner: str, asked: Decisions, vectors: Vectors) -> None:
        table, recipients = self._table(owner, vectors.shape[1], asked)
        table[asked.battle, recipients] = vectors

    def select(self, battles: NDArray[np.intp]) -> "Memories":
        tables = {key: table[battles] for key, table in self.tables.items()}
        return Memories(self.setup, len(battles), tables)

    def forget(self, side: int) -> None:
        self.tables = {k: v for k, v in self.tables.items() if not k.startswith(SIDE_NAMES[side])}

    def _table(self, owner: str, size: int, asked: Decisions) -> tuple[Vectors, NDArray[np.int64]]:
        recipients = self.setup.recipients(asked.echelon, asked.side)
        key = f"{SIDE_NAMES[asked.side]} {Echelon(asked.echelon).name.lower()} {owner}"
        shape = self.battles, len(recipients), size
        if key not in self.tables:
            self.tables[key] = np.zeros(shape, np.float32)
        if self.tables[key].shape != shape:
            raise StradaError(
                f"This game was saved with a memory of another size for {owner}. "
                "Resume it with the player that it began with."
            )
        return self.tables[key], asked.force - recipients[0]
