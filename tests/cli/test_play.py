import socket

import pytest

from strada.cli import main


def test_a_port_in_use_is_explained(capsys, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        assert main(["play", "--no-browser", "--port", port, "--saves", str(tmp_path)]) == 2
    message = capsys.readouterr().err
    assert f"port {port}" in message
    assert "--port" in message


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["borodin"], "borodino"),
        (["--against", "scriptd"], "'scripted'"),
        (["--saves", __file__], "--saves"),
    ],
)
def test_bad_arguments_stop_it_before_it_serves(capsys, arguments, hint):
    assert main(["play", "--no-browser", "--port", "0", *arguments]) == 2
    assert hint in capsys.readouterr().err
