"""Seeds for battles. Those that measure a player and those that it may learn from never meet."""

import hashlib

import numpy as np

_SPAN = 2**40


def _mixed(*keys: int | str) -> int:
    digest = hashlib.blake2b(" ".join(map(str, keys)).encode(), digest_size=8).digest()
    return int.from_bytes(digest) % _SPAN


def evaluation_seeds(seed: int, count: int) -> list[int]:
    """Asking for more extends the list, and another ``seed`` gives an unrelated one."""
    return [_mixed(seed, index) for index in range(count)]


def practice_seeds(*keys: int | str, count: int) -> list[int]:
    """For searching and learning."""
    return [_SPAN + _mixed(*keys, index) for index in range(count)]


def rng_for(*keys: int | str) -> np.random.Generator:
    """Everything random in a run hangs on such keys, and none of it on who does the work."""
    return np.random.default_rng(practice_seeds(*keys, count=2))
