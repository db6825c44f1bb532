import json
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from strada import cli
from strada.cli.options import JsonOption
from strada.cli.output import print_json, say, table
from strada.errors import StradaError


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
    ],
)
def test_quick_commands_import_nothing_slow(arguments, unwanted):
    code = f"import sys, strada.cli as c; assert c.main({arguments}) == 0; print(*sys.modules)"
    out = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert unwanted & set(out.decode().splitlines()[-1].split()) == set()
