"""A disk that is full for one write, and for each write in turn."""

import errno
import os
from itertools import count
from unittest.mock import patch


def each_write_failing():
    """Each context fails one later write than the last, until one ends with none having failed."""
    for failing in count(1):
        writes = []

        def fsync(descriptor, failing=failing, writes=writes):
            writes.append(descriptor)
            if len(writes) == failing:
                os.ftruncate(descriptor, 3)
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

        yield patch.object(os, "fsync", fsync)
        if len(writes) < failing:
            return
