"""Real browsers, and ``strada play`` as a process of its own. The benchmark uses them too."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from strada.hexmap import hexgrid

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ON_A_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
ON_SCREEN = """([x, y]) => {
    const matrix = document.querySelector("svg.plane").getScreenCTM();
    const point = new DOMPoint(100 * x, 100 * y).matrixTransform(matrix);
    return [point.x, point.y];
}"""


class NoBrowser(Exception):
    pass


@contextmanager
def chromium():
    """The one named by STRADA_CHROMIUM, or the system's, or Playwright's own."""
    with sync_playwright() as playwright:
        places = [os.environ.get("STRADA_CHROMIUM", ""), *_NAMES, _ON_A_MAC]
        found = filter(None, map(shutil.which, [*places, playwright.chromium.executable_path]))
        if not (path := next(found, None)):
            raise NoBrowser("No Chromium was found. Install one, or set STRADA_CHROMIUM.")
        with playwright.chromium.launch(executable_path=path) as browser:
            yield browser


@contextmanager
def firefox():
    """The system's, through the geckodriver on the path. Selenium is left nothing to fetch."""
    from selenium import webdriver

    binary, driver = (
        shutil.which("firefox-esr") or shutil.which("firefox"),
        shutil.which("geckodriver"),
    )
    if not (binary and driver):
        raise NoBrowser("Firefox or geckodriver was not found. .ci/run shows how to install them.")
    options = webdriver.FirefoxOptions()
    options.binary_location = binary
    for argument in ("--headless", "--width=1366", "--height=850"):
        options.add_argument(argument)
    options.set_preference("ui.prefersReducedMotion", 1)
    options.set_preference("network.dns.disabled", True)  # so that it can call no other machine
    options.set_preference("network.proxy.type", 0)
    with (
        patch.dict(os.environ, SE_OFFLINE="true", SE_AVOID_STATS="true", no_proxy="*"),
        webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser,
    ):
        yield browser


class Server:
    def __init__(self, saves, *arguments, port=0):
        command = ["play", "--no-browser", "--port", port, "--saves", saves, *arguments]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "strada", *map(str, command)],
            stdout=subprocess.PIPE,
            text=True,
            cwd=Path(__file__).parents[1],
        )
        self.address = self.process.stdout.readline().split()[-1]
        self.port, self.saves = int(self.address.rpartition(":")[2]), saves

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def on_screen(page, at):
    return page.evaluate(ON_SCREEN, list(hexgrid.centre(tuple(at))))
