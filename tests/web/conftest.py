import pytest

from tests.web.client import Client


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path / "saves")
