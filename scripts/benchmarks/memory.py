"""The memory of a training run and all its processes, five minutes at a time.

scripts/locked python scripts/benchmarks/memory.py [ARGUMENTS OF strada train]

Memory that processes share is counted once. It exits with 1 if the peak is over 3 GB.
"""

import subprocess
import sys
import time
from collections import defaultdict
from contextlib import suppress
from statistics import mean

import psutil

MOST_GB = 3


def gigabytes(driver: psutil.Process) -> float:
    total = 0
    with suppress(psutil.Error):
        for process in [driver, *driver.children(recursive=True)]:
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
    return total / 1e9


def main() -> int:
    run = subprocess.Popen([sys.executable, "-m", "strada", "train", *sys.argv[1:]])
    driver, start, samples = psutil.Process(run.pid), time.monotonic(), defaultdict(list)
    while run.poll() is None:
        samples[int(time.monotonic() - start) // 300].append(gigabytes(driver))
        time.sleep(2)
    for period, own in samples.items():
        print(f"From minute {5 * period:3}: mean {mean(own):.2f} GB, peak {max(own):.2f} GB")
    return run.returncode or int(max(map(max, samples.values())) > MOST_GB)


if __name__ == "__main__":
    sys.exit(main())
