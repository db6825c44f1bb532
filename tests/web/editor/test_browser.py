"""The editor, used by clicking in a real Chromium. Any error in the page fails the test."""

import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from strada.hexmap.ground import Hexside
from strada.scenario.generator.field import GroundArrays, distances
from strada.scenario.load import load_scenario
from tests import survey
from tests.browser import NoBrowser, button, chromium, on_screen

PATIENCE = 600_000  # milliseconds: the server may have to compile its kernels
MARKUP = '=1+\'<img src=x onerror="alert(1)">: #&'

expect.set_options(timeout=60_000)


class EditorProcess:
    def __init__(self, folder):
        self.folder, self.port = folder, "0"
        self.start()

    def start(self):
        paths = {
            "PYTHONPATH": str(Path(__file__).parents[3]),
            "XDG_DATA_HOME": str(self.folder / ".data"),
        }
        self.process = subprocess.Popen(
            [sys.executable, "-m", "strada", "edit", "--no-browser", "--port", self.port],
            stdout=subprocess.PIPE,
            text=True,
            cwd=self.folder,
            env=os.environ | paths,
        )
        self.address = self.process.stdout.readline().split()[-1]
        self.port = self.address.rpartition(":")[2]

    def kill(self):
        self.process.kill()
        self.process.communicate()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = EditorProcess(tmp_path_factory.mktemp("battles"))
    yield server
    server.kill()


@pytest.fixture(scope="module")
def tab():
    try:
        with chromium() as browser:
            yield browser.new_page(viewport={"width": 1000, "height": 560}, reduced_motion="reduce")
    except NoBrowser as reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))


@pytest.fixture
def page(tab):
    faults = []
    tab.set_default_timeout(60_000)
    tab.on("pageerror", faults.append)
    tab.on("response", lambda reply: reply.status >= 500 and faults.append(reply.url))
    tab.on("console", lambda told: "Security Policy" in told.text and faults.append(told.text))
    yield tab
    assert faults == []


@pytest.fixture
def opened(page, server, crossing):
    path = server.folder / f"{crossing.parents[1].name}.yaml"
    path.write_text(crossing.read_text())
    page.request.post(f"{server.address}/api/open", data={"file": path.name})
    page.goto(server.address)
    page.locator(".piece").first.wait_for()
    return path


def press(page, *names):
    for name in names:
        button(page, name).dispatch_event("click")


def saved(page):
    page.get_by_text("Saved in").wait_for()


def drag(page, first, *others):
    page.mouse.move(*on_screen(page, first))
    page.mouse.down()
    for at in others:
        page.mouse.move(*on_screen(page, at))
    page.mouse.up()
    saved(page)


def enter(page, text, label=None):
    if label:
        page.get_by_label(label, exact=True).first.fill(text)
    else:
        page.keyboard.insert_text(text)
    page.keyboard.press("Enter")
    saved(page)


def test_from_real_ground_to_a_playtested_battle_with_a_plan_and_an_exit(page, server):
    survey.valley().write(server.folder / "valley.osm")
    survey.ascii_grid(server.folder / "valley.asc")
    page.goto(server.address)
    page.get_by_label("valley.asc").check()
    for label, text in {"Centre": "4.5, 50", "Size": survey.SIZE, "Units": "10"}.items():
        page.get_by_label(label).fill(text)
    press(page, "Create")
    expect(page.get_by_role("status")).to_contain_text("look swapped")
    page.get_by_label("Centre").fill(survey.CENTRE)
    page.keyboard.press("Enter")
    page.locator(".analysis .location").first.wait_for(timeout=PATIENCE)

    press(page, "Objectives", "Add an exit")
    drag(page, (19, 14))
    enter(page, "East Road")
    press(page, "Armies")
    page.locator(".row.side1 .name").nth(1).click()
    for at in ((15, 5), (19, 14)):
        press(page, "Add a step")
        drag(page, at)
    expect(button(page, "Playtest")).to_be_enabled()
    press(page, "Playtest")
    expect(page.get_by_role("region", name="Playtest")).to_contain_text(
        "left by East Road", timeout=PATIENCE
    )
    assert page.locator(".fighting").count() > 0
    assert page.locator(".pin.finding").count() > 0
    before = load_scenario(server.folder / "battle.yaml")
    press(page, "Set victory levels")
    expect(page.get_by_role("alert")).to_contain_text("levels are set")

    scenario = load_scenario(server.folder / "battle.yaml")
    assert scenario.victory != before.victory
    assert [(each.name, each.hex, each.side) for each in scenario.exits] == [
        ("East Road", (19, 14), 1)
    ]
    first, second = scenario.sides[1].army.subordinates[0].plan
    assert (first.place, bool(first.until), second.place) == ((15, 5), True, (19, 14))
    page.context.route("**/forecast", lambda route: route.abort())  # it would load PyTorch
    with page.expect_popup() as game:
        press(page, "Play")
    expect(game.value.get_by_role("heading", name=scenario.name)).to_be_visible()
    game.value.close()


def test_a_battle_is_drawn_and_raised_on_a_blank_map(page, server, opened):
    press(page, "New or open", "Blank map")
    page.get_by_label("Size").fill("12x9")
    enter_name = page.get_by_label("Save as")
    enter_name.fill("blank")
    enter_name.press("Enter")
    expect(page.get_by_role("region", name="Problems")).to_contain_text("3 errors")
    expect(button(page, "Play")).to_be_disabled()
    strokes = {
        "Forest": [(0, 0), (0, 2)],
        "Raise": [(9, 4)],
        "Rivers": [(6, 0), (6, 8)],
        "Roads": [(1, 4), (10, 4)],
        "Walls": [(8, 1), (8, 3)],
    }
    for tool, hexes in strokes.items():
        press(page, tool)
        drag(page, *hexes)
    press(page, "Name a place")
    drag(page, (9, 4))
    enter(page, MARKUP)
    press(page, "Objectives", "Add an objective")
    drag(page, (9, 4))
    for side, at in (("Blue", (1, 4)), ("Red", (10, 4))):
        press(page, "Armies", side, "Add brigade")
        drag(page, at)
    enter(page, MARKUP, "Name")
    enter(page, "10:30", "Arrives")
    expect(button(page, "Play")).to_be_enabled()
    expect(button(page, MARKUP)).to_be_visible()
    expect(page.locator("text.place")).to_have_text(MARKUP)
    assert page.locator("img[src=x]").count() == 0

    scenario = load_scenario(server.folder / "blank.yaml")
    ground, (brigade,) = scenario.ground, scenario.document["defender"]["brigades"]
    assert (ground.terrain[:, 0].sum(), ground.elevation[4, 9], ground.elevation.sum()) == (3, 1, 1)
    assert (ground.hexsides & Hexside.BRIDGE.value != 0).sum() == 2
    assert (ground.hexsides & ground.hexside_flags["wall"]).any()
    arrays = GroundArrays(ground)
    dry = arrays.graph(np.where(arrays.sides & Hexside.RIVER.value, np.inf, 1))
    assert distances(dry, 0)[-1] == np.inf
    assert "\n  brigades:\n    - name: Brigade 1\n" in (server.folder / "blank.yaml").read_text()
    assert (scenario.objectives[0].name, brigade["name"], brigade["arrives"]) == (
        MARKUP,
        MARKUP,
        "10:30",
    )


def test_formations_are_dragged_and_errors_appear_on_the_map(page, opened):
    before = opened.read_text()
    drag(page, (2, 5), (3, 6))
    assert opened.read_text() == before.replace("at: [2, 5]", "at: [3, 6]")
    frame = page.locator(".frame").bounding_box()
    x, y = on_screen(page, (11, 7))
    button(page, "Garrison").drag_to(
        page.locator(".frame"), target_position={"x": x - frame["x"], "y": y - frame["y"]}
    )
    expect(page.locator(".pin.error")).to_have_count(1)
    expect(page.get_by_role("region", name="Problems")).to_contain_text("[11, 7] is water")
    page.keyboard.press("Control+z")
    expect(page.locator(".pin.error")).to_have_count(0)
    button(page, "Left").drag_to(button(page, "Blue"))
    saved(page)
    assert [each["name"] for each in load_scenario(opened).document["attacker"]["brigades"]] == [
        "Left"
    ]
    press(page, "Undo", "Undo")
    saved(page)
    assert opened.read_text() == before


def test_nothing_is_lost_to_a_text_editor_a_killed_server_or_a_closed_tab(page, server, opened):
    opened.write_text(opened.read_text().replace("The Crossing", "Typed by hand"))
    expect(page.get_by_role("heading", name="Typed by hand")).to_be_visible()
    press(page, "Battle")
    server.kill()
    page.get_by_label("Ends at").fill("9")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("does not answer")
    server.start()
    saved(page)
    page.get_by_label("Description").fill("Typed, and not yet left.")
    page.goto("about:blank")
    page.goto(server.address)
    press(page, "Battle")
    expect(page.get_by_label("Description")).to_have_value("Typed, and not yet left.")
    scenario = load_scenario(opened)
    assert (scenario.name, scenario.turns) == ("Typed by hand", 9)
