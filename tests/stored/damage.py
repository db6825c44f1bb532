"""Each step of these leaves another damaged copy in the file's place."""

import numpy as np


def damaged_copies(path, count):
    whole, rng = path.read_bytes(), np.random.default_rng(0)
    for _ in range(count):
        start, length = rng.integers(len(whole)), rng.choice([1, 1, 64])
        filling = rng.bytes(length) if rng.random() < 0.7 else bytes(length)
        path.write_bytes((whole[:start] + filling + whole[start + length :])[: len(whole)])
        yield


def mistyped_copies(path, count):
    """One bit of a letter or a digit is flipped, so that most copies are still valid JSON."""
    whole, rng = path.read_bytes(), np.random.default_rng(0)
    for at in rng.choice([n for n, byte in enumerate(whole) if chr(byte).isalnum()], count):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :])
        yield
