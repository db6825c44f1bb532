"""Progress as plain lines, and as it is drawn on a real terminal."""

import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import pytest

from strada import progress
from strada.progress import progress_bar, spinner

ON_A_TERMINAL = """
import threading
from strada.progress import progress_bar, spinner, tell

def compile_it():
    with spinner("Compiling 'it'"):
        tell("Warning: [bold]a name[/bold]")

with progress_bar("Playing [red]Hill\\x1b]0;title") as bar:
    bar(100, 2000)
    bar(500, 2000, "win rate against [/b] 62%")
    thread = threading.Thread(target=compile_it)
    thread.start()
    thread.join()
    print("a result")
with progress_bar("Afterwards"):
    pass
"""


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(progress, "time", clock)
    return clock


def test_a_resumed_job_reckons_the_time_left_from_its_own_pace(clock):
    lines = []
    with progress_bar("Stage\n1 \x1b", write=lines.append) as bar:
        for clock.now, done in (0, 5000), (2, 5020), (10, 5100), (11, 5110), (500, 6000):
            bar(done, 6000, "win rate 62%")
    assert lines == ["Stage 1 ?: 5,100 of 6,000 games, 1:30 left, win rate 62%"]


def test_off_a_terminal_there_are_only_plain_lines(clock, capsys):
    with progress_bar("Short") as bar:
        bar(1, 2)
    with progress_bar("Reading", "replays") as bar, spinner("Compiling"):
        for clock.now, done in (0, 0), (60, 1):
            bar(done, 62)
    assert capsys.readouterr() == ("", "Compiling\nReading: 1 of 62 replays, 1:01:00 left\n")


def test_a_terminal_gets_a_live_bar_in_which_names_stay_text():
    terminal, its_end = pty.openpty()
    with subprocess.Popen(
        [sys.executable, "-c", ON_A_TERMINAL],
        stdout=subprocess.PIPE,
        stderr=its_end,
        env=os.environ | {"TERM": "xterm", "COLUMNS": "100", "PYTHONUTF8": "1"},
    ) as process:
        os.close(its_end)
        drawn = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(terminal, 4096):
                drawn += chunk
        os.close(terminal)
        assert process.stdout.read() == b"a result\n"
    assert process.returncode == 0
    text = re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", drawn.decode())
    assert "\x1b" not in text
    assert re.search(
        r"Playing \[red\]Hill\?\]0;title\s+━.* 500 of 2,000 games, \d+:\d\d left\s+"
        r"win rate against \[/b\] 62%\s+. Compiling 'it' 0:\d\d",
        text,
    )
    assert "\rWarning: [bold]a name[/bold]\r\n" in text
    assert "Afterwards" in text
