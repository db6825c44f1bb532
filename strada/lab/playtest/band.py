"""The band in which a designer wants the attacker's win rate to stay."""

import re
from dataclasses import dataclass

from strada.errors import StradaError

_NUMBER = r"\s*(\d+\.?\d*|\.\d+)\s*%?\s*"
_BAND = re.compile(rf"{_NUMBER}(?:[-:,\N{{EN DASH}}]|to){_NUMBER}")


@dataclass(frozen=True)
class Band:
    low: float
    high: float

    def holds(self, rate: float) -> bool:
        return self.low <= rate <= self.high

    def __str__(self) -> str:
        return f"{100 * self.low:g}% to {100 * self.high:g}%"


def read_band(text: str) -> Band:
    """Percentages such as ``30-50``, or shares such as ``0.3-0.5``."""
    if found := _BAND.fullmatch(text):
        low, high = map(float, found.groups())
        if "%" in text or high > 1:
            low, high = low / 100, high / 100
        if low <= high <= 1:
            return Band(low, high)
    raise StradaError(
        f"'{text}' is not a band. Give the attacker's lowest and highest win rate, "
        "such as --band 30-50 or --band 0.3-0.5."
    )
