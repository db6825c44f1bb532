"""Clears up after a private Ray, however its owner ended: ``python watchdog.py FOLDER``.

Ray's agents survive a ``kill -9`` of the process that started them. This script waits for its
standard input to close, then ends each process marked with the folder, and removes the folder.
"""

import shutil
import sys
import time
from contextlib import suppress

import psutil

MARK = "STRADA_RAY_FOLDER"


def marked(folder: str) -> list[psutil.Process]:
    return [
        process
        for process in psutil.process_iter(["environ"])
        if (process.info["environ"] or {}).get(MARK) == folder
    ]


def clear_up(folder: str) -> None:
    # Looking again catches a process that was being started meanwhile.
    while processes := marked(folder):
        for process in processes:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        time.sleep(0.05)
    shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    sys.stdin.read()
    clear_up(sys.argv[1])
