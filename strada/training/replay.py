"""A replay buffer of columns. RLlib's own keep an object for each row, which is far slower."""

import numpy as np

from strada.training.notebook import Rows


class Replay:
    """It holds the latest ``capacity`` rows."""

    def __init__(self, capacity: int) -> None:
        self._capacity, self._added = capacity, 0
        self._columns: Rows = {}

    def add(self, rows: Rows) -> None:
        count = min(len(next(iter(rows.values()))), self._capacity)
        places = (self._added + np.arange(count)) % self._capacity
        for name, column in rows.items():
            if name not in self._columns:
                self._columns[name] = np.empty((self._capacity, *column.shape[1:]), column.dtype)
            self._columns[name][places] = column[:count]
        self._added += count

    def draw(self, count: int, dice: np.random.Generator) -> Rows:
        picks = dice.integers(min(self._added, self._capacity), size=count)
        return {name: column[picks] for name, column in self._columns.items()}
