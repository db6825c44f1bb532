"""Whole matches, played by clicking in a real Chromium. Any console error fails the test."""

import json
import os
import re

import psutil
import pytest
from playwright.sync_api import expect

from strada.battle.replay import read_replay
from strada.cli import main
from tests.browser import NoBrowser, Server, button, chromium, on_screen
from tests.field import designed_skirmish
from tests.withdrawal import WITHDRAWAL

ALDHAM, HILL = (10, 4), (12, 9)
PATIENCE = 600_000  # milliseconds: the server may have to compile its kernels
MARKUP = '</script><img src=x onerror="alert(1)">'

expect.set_options(timeout=60_000)


@pytest.fixture(scope="module")
def browser():
    try:
        with chromium() as browser:
            yield browser
    except NoBrowser as reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))


@pytest.fixture
def page(browser):
    """Animations are off, since drawing them in software is slow, unless a test turns them on."""
    page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
    page.set_default_timeout(60_000)
    faults = []
    page.on("console", lambda message: message.type == "error" and faults.append(message.text))
    page.on("pageerror", faults.append)
    local = re.compile(r"http://127\.0\.0\.1:|data:|blob:|file:")
    page.on("request", lambda request: local.match(request.url) or faults.append(request.url))
    yield page
    page.close()
    assert faults == []


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("saves"), "classic/skirmish") as server:
        yield server


def begin(page):
    button(page, "Begin the battle").click()
    button(page, "To the field").click(timeout=PATIENCE)


def row(page, name):
    return page.get_by_role("treeitem").filter(has=page.get_by_text(name, exact=True))


def order(page, name, posture, at):
    row(page, name).locator(".name").click()
    button(page, posture).click()
    page.mouse.click(*on_screen(page, at))
    expect(row(page, name)).to_contain_text(posture)


def end_turns(page, first, last):
    for turn in range(first, last + 1):
        expect(page.locator(".turns")).to_contain_text(f"Turn {turn} of")
        button(page, "End turn").click()


def replay_of(page, server):
    expect(page.get_by_role("dialog")).to_contain_text("in your seat and the same dice")
    return read_replay(server.saves / page.url.partition("#")[2] / "replay.json.gz")


def test_a_whole_match_from_the_army_seat(page, server, tmp_path):
    page.goto(server.address)
    expect(page.locator(".forecast")).to_contain_text("give or take", timeout=PATIENCE)
    begin(page)
    expect(page.locator(".title")).to_contain_text("against Veteran")
    order(page, "Left Wing", "Attack", ALDHAM)
    expect(page.locator(".order.plan")).to_have_count(2)
    order(page, "Right Wing", "Wait", (1, 1))
    button(page, "Undo").click()
    expect(row(page, "Right Wing")).to_contain_text("Awaits your order")
    page.keyboard.press("Escape")
    page.locator(".plates .piece", has_text="Right Wing").click()
    page.mouse.click(*on_screen(page, HILL))
    page.get_by_role("menuitem", name="Extreme attack").click()
    expect(page.locator(".order.firm")).to_have_count(2)
    for overlay in ("Sight", "Reach", "Command", "Zones"):
        button(page, overlay).click()
        expect(page.locator(f".region.{overlay.lower()}").first).to_be_attached()
        button(page, overlay).click()

    page.emulate_media(reduced_motion="no-preference")
    button(page, "End turn").click()
    page.locator("button.end", has_text="Skip").wait_for()
    page.keyboard.press("Space")
    page.emulate_media(reduced_motion="reduce")
    end_turns(page, 2, 12)

    replay = replay_of(page, server)
    mine = [(o.posture, o.place) for turn in replay.turns for o in turn.orders if o.by_person]
    assert mine == [("attack", ALDHAM), ("extreme_attack", HILL)]
    holder = replay.scenario.sides[replay.positions[-1].holders[0]]
    expect(page.locator(".holdings")).to_contain_text(f"Held by {holder.name}: Aldham")
    with page.expect_download() as download:
        page.get_by_role("link", name="Save as a web page").click()
    download.value.save_as(tmp_path / "shared.html")
    page.goto((tmp_path / "shared.html").as_uri())
    expect(page.locator(".troops [data-piece^=unit]")).to_have_count(24)
    button(page, "Red").click()
    button(page, "Division").click()
    expect(page.locator(".order.side1")).to_have_count(4)
    fought = next(n for n, turn in enumerate(replay.turns, 1) if any(e.men for e in turn.events))
    button(page, f"Turn {fought}").click()
    page.locator(".log .entry").first.click()
    expect(page.locator(".pointer")).to_be_attached()


def test_a_whole_match_from_a_brigade_seat(page, server):
    page.goto(server.address)
    page.get_by_role("group", name="Side").get_by_text("Red").click()
    button(page, "Brigade").click()
    page.get_by_label("Formation").select_option(label="Hill Brigade (4th Division)")
    begin(page)
    expect(page.locator("button.above")).to_contain_text("from 4th Division")
    button(page, "Whole map").click()
    order(page, "1/4th Foot", "Extreme defend", HILL)
    page.get_by_label("Shape").select_option("Square")
    expect(row(page, "1/4th Foot")).to_contain_text("square")
    end_turns(page, 1, 1)
    expect(page.locator(".turns")).to_contain_text("Turn 2 of")

    view = page.request.get(server.address + "/api/matches/" + page.url.partition("#")[2]).json()
    enemy = next(unit for unit in view["position"]["units"] if unit["side"] == 0)
    row(page, "2/4th Foot").locator(".name").click()
    page.mouse.move(*on_screen(page, enemy["hex"]))
    expect(page.locator(".hexcard")).to_contain_text(re.compile(r"\d+% to carry it"))
    button(page, "Ask the staff").click()
    button(page, "Adopt all").click()
    expect(page.locator(".row.waiting")).to_have_count(0)
    end_turns(page, 2, 12)

    replay = replay_of(page, server)
    names = {unit.force: unit.name for unit in replay.opening.units}
    mine = [order for turn in replay.turns for order in turn.orders if order.by_person]
    assert {names[order.force] for order in mine} == {"1/4th Foot", "2/4th Foot", "4th Battery"}
    assert (mine[0].place, mine[0].shape) == (HILL, "square")
    expect(page.get_by_role("dialog")).to_contain_text("Your command: Hill Brigade")
    expect(page.locator(".title")).to_contain_text("Veteran against you")


def test_a_shape_goes_with_the_next_order_unless_it_was_undone(page, server):
    page.goto(server.address)
    button(page, "Brigade").click()
    begin(page)
    page.locator(".row.waiting .name").first.click()
    unit = page.get_by_role("treeitem", selected=True)
    button(page, "Whole map").click()
    for undone, posture, words in (
        (True, "Attack", "Attack Aldham"),
        (False, "Defend", "Defend Aldham (square)"),
    ):
        page.get_by_label("Shape").select_option("Square")
        expect(unit).to_contain_text("square")
        if undone:
            button(page, "Undo").click()
            expect(unit).to_contain_text("Awaits your order")
        button(page, posture).click()
        page.mouse.click(*on_screen(page, ALDHAM))
        expect(unit.locator("small")).to_have_text(words)


def test_a_designers_type_shape_and_terrain_are_named_and_ordered(page, tmp_path):
    (tmp_path / "own.yaml").write_text(designed_skirmish(), "utf-8")
    with Server(tmp_path / "saves", tmp_path / "own.yaml") as server:
        page.goto(server.address)
        page.get_by_role("group", name="Side").get_by_text("Red").click()
        button(page, "Brigade").click()
        page.get_by_label("Formation").select_option(label="Hill Brigade (4th Division)")
        begin(page)
        button(page, "Whole map").click()
        card = page.locator(".hexcard")
        page.mouse.move(*on_screen(page, (11, 8)))
        expect(card).to_contain_text(re.compile("Orchard.*wall to the SW, NW"))

        order(page, "1/4th Foot", "Extreme defend", HILL)
        shapes = page.get_by_label("Shape")
        expect(shapes.locator("option")).to_have_text(
            ["Shape: by drill", "Column", "Attack column", "Line", "Square"]
        )
        shapes.select_option("Attack column")
        expect(row(page, "1/4th Foot")).to_contain_text("(attack column)")
        end_turns(page, 1, 1)
        expect(page.locator(".turns")).to_contain_text("Turn 2 of")
        address = server.address + "/api/matches/" + page.url.partition("#")[2]
        units = page.request.get(address).json()["position"]["units"]
        page.mouse.move(
            *on_screen(page, next(u["hex"] for u in units if u["name"] == "1/4th Foot"))
        )
        expect(card).to_contain_text(re.compile(r"Grenadiers · \d+ men · attack column"))
        page.goto("about:blank")  # so that it asks nothing of a server that has gone


def test_the_overlays_labels_lie_over_the_counters(page, server):
    page.goto(server.address)
    begin(page)
    for overlay in ("Command", "Zones"):
        button(page, overlay).click()
    expect(page.locator("text.note", has_text="commands to")).to_be_attached()
    as_painted = page.locator(".plane :is(.piece, text.note)")
    is_label = as_painted.evaluate_all("all => all.map((each) => each.matches('.note'))")
    assert sum(is_label) > 1
    assert is_label == sorted(is_label)


def test_a_counters_name_fits_it_and_is_marked_where_cut(page, server):
    names = {
        "Teste": "Teste",
        "Friederichs": "Friederichs",
        "III Corps Artillery": "III Artillery",
        "Guard Artillery": "G. Artillery",
        "Buxhoeveden": "Buxhoeved.",
        "W" * 200: "WWWWWW.",
    }
    draw = """async (name) => {
        const { unitCounter } = await import("/viewer/counters.js");
        const unit = { side: 0, type: "infantry", shape: "line", facing: "n", cohesion: "steady" };
        const counter = unitCounter(unit, name, "#fff");
        document.querySelector(".troops .piece").append(counter);
        const [text, band] = [".parent", ".band"].map((part) => counter.querySelector(part));
        return [text.textContent, text.getBBox().width <= band.getBBox().width];
    }"""
    page.goto(server.address)
    begin(page)
    assert [page.evaluate(draw, name) for name in names] == [[n, True] for n in names.values()]


def test_a_name_plate_finds_room_outside_a_crowd_at_the_closest_zoom(page, server):
    claim = """async (pixel) => {
        const { Room } = await import("/viewer/room.js");
        const room = new Room({ left: -2000, top: -2000, width: 4000, height: 4000 }, pixel);
        room.take([0, 0], 400, 400);
        return room.claim([0, 0], 80, 25);
    }"""
    page.goto(server.address)
    assert max(map(abs, page.evaluate(claim, 100 / 130))) > 200


def test_two_players_can_be_watched(page, server):
    page.goto(server.address)
    page.get_by_role("button", name="Quatre Bras").click()
    expect(page.locator(".preview h1")).to_have_text("Quatre Bras")
    button(page, "Watch two AIs").click()
    button(page, "Watch the battle").click()
    expect(page.locator(".turns")).to_contain_text(re.compile("Turn [3-9]"), timeout=PATIENCE)
    button(page, "Pause").click()
    expect(page.locator(".order.firm.side1").first).to_be_attached()
    expect(page.locator("svg.plane").first).to_be_in_viewport(ratio=0.99)
    expect(button(page, "Fog")).to_have_count(0)


def test_a_match_resumes_after_the_server_is_killed(page, tmp_path):
    def shown():
        return [page.locator(part).text_content() for part in (".top", ".troops", ".dispatches")]

    arguments = tmp_path, "classic/skirmish", "--against", "rush", "--staff", "scripted"
    with Server(*arguments) as first:
        page.goto(first.address)
        begin(page)
        order(page, "Left Wing", "Attack", ALDHAM)
        end_turns(page, 1, 3)
        expect(page.locator(".turns")).to_contain_text("Turn 4 of")
        order(page, "Right Wing", "Defend", (4, 7))
        page.keyboard.press("Escape")
        before = shown()
    with Server(*arguments, port=first.port) as second:
        page.goto(second.address)
        page.get_by_role("link", name="Turn 4 of 12").click()
        expect(row(page, "Right Wing")).to_contain_text("Defend")
        assert shown() == before
        end_turns(page, 4, 12)
        assert len(replay_of(page, second).turns) == 12


def test_what_the_server_failed_to_answer_is_asked_again(page, server):
    page.goto(server.address)
    begin(page)
    end_turns(page, 1, 2)
    expect(page.locator(".turns")).to_contain_text("Turn 3 of")
    page.reload()  # forgets the earlier turns' logs
    expect(page.locator(".turns")).to_contain_text("Turn 3 of")
    page.route("**/api/**", lambda route: route.fulfill(body=""))
    for name in ("Sight", "Turn 1"):
        button(page, name).click()
        page.get_by_role("alert").click()
    expect(page.locator(".log h2")).to_have_text("Combat log, turn 2")
    page.unroute("**/api/**")
    button(page, "Turn 1").click()
    expect(page.locator(".log h2")).to_have_text("Combat log, turn 1")
    button(page, "Zones").click()
    expect(page.locator(".region.sight")).to_be_attached()


def test_names_stay_text_on_every_page(page, tmp_path, pytestconfig):
    text = (pytestconfig.rootpath / "scenarios/classic/skirmish.yaml").read_text(encoding="utf-8")
    for name in ("Skirmish", "Blue", "Left Wing", "1st Brigade", "Rifles", "Village Force"):
        text = text.replace(f"name: {name}", f"name: {json.dumps(name[0] + MARKUP)}")
    text = text.replace("Crow Wood:", f"{json.dumps(MARKUP)}:").replace("turns: 12", "turns: 2")
    (tmp_path / "odd.yaml").write_text(text, encoding="utf-8")
    arguments = tmp_path / "odd.yaml", "--against", "rush", "--staff", "scripted"
    with Server(tmp_path / "saves", *arguments) as server:
        page.goto(server.address)
        expect(page.locator(".preview h1")).to_have_text(f"S{MARKUP}")
        begin(page)
        order(page, f"L{MARKUP}", "Attack", ALDHAM)
        end_turns(page, 1, 2)
        replay_of(page, server)
    (file,) = server.saves.glob("*/replay.json.gz")
    assert main(["replay", str(file), "-o", str(tmp_path / "odd.html")]) == 0
    page.goto((tmp_path / "odd.html").as_uri())
    expect(page.locator(".title h1")).to_have_text(f"S{MARKUP}")
    expect(page.locator("text.place", has_text=MARKUP)).to_have_count(1)


def test_the_server_listens_on_loopback_only(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in connections if each.status == "LISTEN"] == ["127.0.0.1"]


def test_a_reserve_waits_out_its_plan_and_is_then_sent_off_by_its_exit(page, tmp_path):
    path, east_road = tmp_path / "withdrawal.yaml", (29, 5)
    path.write_text(WITHDRAWAL, "utf-8")
    with Server(tmp_path / "saves", path, "--staff", "scripted") as server:
        page.goto(server.address)
        page.get_by_role("button", name=re.compile("^Red")).click()
        button(page, "Begin the battle").click()
        briefing = page.get_by_role("dialog")
        expect(briefing).to_contain_text("arrives when North Road is lost", timeout=PATIENCE)
        button(page, "To the field").click()
        expect(page.locator(".turns")).to_contain_text("12:00")
        row(page, "Reserve").locator(".name").click()
        expect(page.locator(".bar")).to_contain_text("It takes no orders. Its plan is to wait")
        expect(button(page, "Attack")).to_have_count(0)
        page.keyboard.press("Escape")
        end_turns(page, 1, 4)
        expect(page.locator(".dispatches")).to_contain_text("The plan is at an end")
        expect(row(page, "Reserve")).to_contain_text("Awaits your order")
        button(page, "Whole map").click()
        page.mouse.move(*on_screen(page, east_road))
        expect(page.locator(".hexcard")).to_contain_text("an exit for Red")
        order(page, "Reserve", "Attack", east_road)
        end_turns(page, 5, 15)
        expect(row(page, "Reserve")).to_contain_text("1,120 men left the field")
        end_turns(page, 16, 16)
        losses = page.get_by_role("dialog").get_by_role("row")
        expect(losses.filter(has_text="left by an exit")).to_contain_text("1,120")
        expect(losses.filter(has_text="All men lost").locator("td")).to_have_text(["0 (0%)"] * 2)
