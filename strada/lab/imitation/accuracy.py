"""How often the held-out orders were guessed."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.lab.imitation.baselines import Labels, trivial_guesses
from strada.lab.imitation.demonstrations import changed


@dataclass(frozen=True)
class Hits:
    """Counts. The baseline is whichever trivial guess does best on these very orders."""

    orders: int
    top1: int
    top3: int
    baseline_top1: int
    baseline_top3: int
    script_top1: int  # `scripted`, put in the same position

    @classmethod
    def total(cls, parts: Sequence["Hits"]) -> "Hits":
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))

    def to_json(self) -> dict[str, Any]:
        shares = {name: count / max(self.orders, 1) for name, count in vars(self).items()}
        return shares | {"orders": self.orders}


def hits(seen: Labels, asked: Labels, guesses: NDArray[np.int64], changing: bool) -> Hits:
    """When ``changing``, only orders that differ from the standing one count."""
    rows = changed(asked) if changing else slice(None)
    asked, guesses = asked[rows], guesses[rows]

    def right(actions: NDArray[np.int64]) -> tuple[int, int]:
        matches = actions == asked["action"][:, None]
        return int(matches[:, 0].sum()), int(matches.any(axis=1).sum())

    baselines = [right(each) for each in trivial_guesses(seen, asked, changing).values()]
    return Hits(
        len(asked),
        *right(guesses),
        max(top1 for top1, _ in baselines),
        max(top3 for _, top3 in baselines),
        right(asked["script"][:, None])[0],
    )
