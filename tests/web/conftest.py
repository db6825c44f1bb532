import os
import re
from contextlib import contextmanager

import pytest

from tests import browser as browsers
from tests.web.client import Client


@pytest.fixture
def client(tmp_path):
    return Client(tmp_path / "saves")


@contextmanager
def _launched(launch):
    try:
        with launch() as browser:
            yield browser
    except browsers.NoBrowser as reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))


@pytest.fixture(scope="module")
def browser():
    with _launched(browsers.chromium) as browser:
        yield browser


@pytest.fixture
def firefox():
    with _launched(browsers.firefox) as browser:
        yield browser


@pytest.fixture
def new_page(browser):
    """Any error of a script or the console fails the test, but those that it ``allows``.

    Animations are off, since drawing them in software is slow, unless a test turns them on.
    """
    pages, faults, local = [], [], re.compile(r"http://127\.0\.0\.1:|data:|blob:|file:")

    def open_page(allows="^$", **options):
        def note(message):
            if message.type == "error" and not re.search(allows, message.text):
                faults.append(message.text)

        usual = {"viewport": {"width": 1366, "height": 768}, "reduced_motion": "reduce"}
        pages.append(page := browser.new_context(**usual | options).new_page())
        page.set_default_timeout(60_000)
        page.on("console", note)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: local.match(request.url) or faults.append(request.url))
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def _served(tmp_path_factory, pytestconfig):
    text = (pytestconfig.rootpath / "scenarios/classic/skirmish.yaml").read_text(encoding="utf-8")
    (path := tmp_path_factory.mktemp("battle") / "own.yaml").write_text(text, "utf-8")
    with browsers.Server(tmp_path_factory.mktemp("saves"), path) as server:
        yield server, path, text


@pytest.fixture
def own_file(_served):
    """The server's own battle, which is the classic skirmish until a test writes another."""
    _, path, text = _served
    path.write_text(text, "utf-8")
    return path


@pytest.fixture
def server(_served, own_file):
    return _served[0]
