import json
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from strada import cli
from strada.cli.options import JsonOption
from strada.cli.output import print_json, say, table
from strada.errors import StradaError
from strada.resources import write_atomically

REPLAY = Path(__file__).parents[1] / "stored" / "format-1" / "replay.json.gz"


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs a function as a command."""

    def run(action, *arguments):
        def command(as_json: JsonOption = False):
            action()

        monkeypatch.setitem(sys.modules, "strada.cli.trial", SimpleNamespace(command=command))
        monkeypatch.setattr(cli, "COMMANDS", ["trial"])
        return cli.main(["trial", *arguments]), *capsys.readouterr()

    return run


def raising(error):
    def action():
        raise error

    return action


def test_bad_input_is_one_message(run):
    assert run(raising(StradaError("No such hill."))) == (2, "", "Error: No such hill.\n")


def test_a_missing_file_is_named(run, tmp_path):
    message = f"Error: {tmp_path / 'gone'}: No such file or directory.\n"
    assert run((tmp_path / "gone").read_text) == (2, "", message)


def test_ctrl_c_leaves_no_traceback(run):
    assert run(raising(KeyboardInterrupt())) == (130, "", "Interrupted.\n")


def test_a_bug_is_not_blamed_on_the_user(run):
    with pytest.raises(ZeroDivisionError):
        run(raising(ZeroDivisionError()))


def test_json_is_alone_on_standard_output(run):
    code, out, err = run(lambda: (print("chatter"), print_json({"pairs": 1})), "--json")
    assert (code, json.loads(out), err) == (0, {"pairs": 1}, "chatter\n")


def test_names_cannot_steer_the_terminal(run):
    assert run(lambda: say("[bold]Ney\x1b[2J"))[1] == "[bold]Ney?[2J\n"


def test_tables_line_up():
    assert table([["Player", "Won"], ["idle", "3"]]) == "Player  Won\nidle      3"


@pytest.mark.parametrize("command", cli.COMMANDS)
def test_every_command_has_help(command, capsys):
    assert cli.main([command, "--help"]) == 0
    assert f"Usage: strada {command}" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["--help"], {"numpy", "numba", "pydantic", "torch", "ray"}),
        (
            ["eval", "skirmish", "scripted", "scripted", "--pairs", "1"],
            {"torch", "ray", "matplotlib", "scipy.stats", "pettingzoo"},
        ),
        (["eval", "skirmish", "learned", "learned:v1", "--pairs", "1"], {"torch", "ray"}),
        (["playtest", "skirmish", "--games", "2", "--out", "OUT/report.html"], {"torch", "ray"}),
    ],
)
def test_quick_commands_import_nothing_slow(arguments, unwanted, tmp_path):
    arguments = [each.replace("OUT", str(tmp_path)) for each in arguments]
    code = f"import sys, strada.cli as c; assert c.main({arguments}) == 0; print(*sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert unwanted & set(out.decode().splitlines()[-1].split()) == set()


def frame(action, **pipes):
    """A process of its own, whose one command is ``action``."""
    code = (
        "import sys, time, types, strada.cli as cli\n"
        "from concurrent.futures import ThreadPoolExecutor\n"
        f"def command():\n    {action}\n"
        "sys.modules['strada.cli.trial'] = types.SimpleNamespace(command=command)\n"
        "cli.COMMANDS = ['trial']\nsys.exit(cli.main())"
    )
    return subprocess.Popen(
        [sys.executable, "-c", code, "trial"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONUNBUFFERED": ""},  # as users have it
        **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True} | pipes,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


def test_a_closed_pipe_ends_it_quietly():
    process = frame("while True: cli.output.say('A line')")
    process.stdout.close()
    assert (process.stderr.read(), process.wait()) == ("", 141)


def test_a_full_disk_under_standard_output_is_one_message():
    with Path("/dev/full").open("w") as full:
        process = frame("cli.output.say('A line')", stdout=full)
    said = "Error: The output: No space left on device.\n"
    assert (process.stderr.read(), process.wait()) == (said, 2)


@pytest.mark.parametrize("action", ["raise cli.StradaError('No.')", "cli.tell('A line')"])
def test_standard_error_may_be_the_one_that_is_full_or_closed(action):
    with Path("/dev/full").open("w") as full:
        assert frame(action, stdout=full, stderr=full).wait() == 2
    reader, writer = os.pipe()
    os.close(reader)
    assert frame(action, stdout=writer, stderr=writer).wait() == 141
    os.close(writer)


def test_output_that_was_closed_from_the_start_is_dropped():
    command = [sys.executable, "-m", "strada", "check", "skirmish"]
    assert subprocess.run(["sh", "-c", '"$@" >&- 2>&-', "sh", *command]).returncode == 0


def test_ctrl_c_does_not_wait_for_threads():
    process = frame("with ThreadPoolExecutor() as p: p.submit(time.sleep, 600); print(flush=True)")
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert (process.communicate(timeout=60)[1], process.returncode) == ("Interrupted.\n", 130)


def test_ctrl_c_does_not_wait_even_if_it_cannot_say_so():
    deaf = "import signal; signal.signal(signal.SIGINT, lambda *_: None)"  # as a kernel is
    process = frame(f"{deaf}; print(flush=True); time.sleep(90)")
    process.stdout.readline()
    process.stderr.close()
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=60) == 130


def test_a_write_that_fails_names_the_file_and_leaves_the_old_one(run, tmp_path):
    (path := tmp_path / "report.html").write_text("old")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)

    def write():
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
        try:
            write_atomically(path, "new" * 100)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)

    assert run(write) == (2, "", f"Error: {path}: File too large.\n")
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize(
    ("arguments", "work"),
    [
        ("eval skirmish rush idle --replays {}", "strada.evaluation.paired.play_series"),
        ("dataset skirmish rush --out {}", "strada.envs.dataset.Dataset.write"),
        ("playtest skirmish --out {}/a.html", "strada.lab.playtest.panel.choose_panel"),
        ("new {}/a.yaml", "strada.scenario.new_battle.new_battle"),
        ("terrain skirmish --out {}/a.svg", "strada.render.analysis_json.TerrainReport.of"),
        (f"replay {REPLAY} --out {{}}/a.gif", "strada.render.animation.save_gif"),
        (f"imitate {REPLAY} --out {{}}", "strada.lab.imitation.dataset.read_dataset"),
    ],
)
def test_a_folder_that_cannot_be_written_is_found_before_the_work(
    arguments, work, monkeypatch, capsys
):
    monkeypatch.setattr(work, lambda *_, **__: pytest.fail("The work began."))
    assert cli.main(arguments.format("/proc/self").split()) == 2  # not even root may write there
    assert capsys.readouterr().err.startswith("Error: /proc/self/")
