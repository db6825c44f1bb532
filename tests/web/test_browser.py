"""Whole matches, played by clicking in a real Chromium. Any console error fails the test."""

import json
import re

import httpx
import psutil
from playwright.sync_api import expect
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from strada.battle.replay import read_replay
from strada.cli import main
from strada.hexmap import hexgrid
from tests.browser import ON_SCREEN, Server, button, on_screen
from tests.field import designed_skirmish
from tests.web.exercise import EXERCISE, VILLAGE
from tests.web.pages import PATIENCE, address_of, begin, end_turns, open_match, order, row, view_of
from tests.withdrawal import WITHDRAWAL

ALDHAM, HILL = (10, 4), (12, 9)
MARKUP = '</script><img src=x onerror="alert(1)">'


def shorten(own_file, turns):
    own_file.write_text(
        own_file.read_text("utf-8").replace("turns: 12", f"turns: {turns}"), "utf-8"
    )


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
    page.locator("button.twist[aria-label='Open 1st Division']").click()
    expect(row(page, "1st Brigade").locator(".reason")).to_have_text(re.compile("^to [a-z]+ "))
    for overlay in ("Sight", "Reach", "Command", "Zones", "Positions"):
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
    expect(page.locator(".turning-points")).to_contain_text("The bloodiest turn")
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


def test_a_whole_match_from_a_brigade_seat(page, server, own_file):
    shorten(own_file, 3)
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

    button(page, "Ask the staff").click()
    button(page, "Adopt all").click()
    expect(page.locator(".row.waiting")).to_have_count(0)
    end_turns(page, 2, 3)

    replay = replay_of(page, server)
    names = {unit.force: unit.name for unit in replay.opening.units}
    mine = [order for turn in replay.turns for order in turn.orders if order.by_person]
    assert {names[order.force] for order in mine} == {"1/4th Foot", "2/4th Foot", "4th Battery"}
    assert (mine[0].place, mine[0].shape) == (HILL, "square")
    expect(page.get_by_role("dialog")).to_contain_text("Your command: Hill Brigade")
    expect(page.locator(".title")).to_contain_text("Veteran against you")


def test_a_shape_goes_with_the_next_order_unless_it_was_undone(page, server):
    open_match(page, server, seat="1st Brigade")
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


def test_a_designers_type_shape_and_terrain_are_named_and_ordered(page, server, own_file):
    own_file.write_text(designed_skirmish(), "utf-8")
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
    units = view_of(page)["position"]["units"]
    page.mouse.move(*on_screen(page, next(u["hex"] for u in units if u["name"] == "1/4th Foot")))
    expect(card).to_contain_text(re.compile(r"Grenadiers · \d+ men · attack column"))


def test_the_overlays_labels_lie_over_the_counters(page, server):
    open_match(page, server)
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
    open_match(page, server)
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


def test_a_match_resumes_after_the_server_is_killed(page, own_file, tmp_path):
    def shown():
        return [page.locator(part).text_content() for part in (".top", ".troops", ".dispatches")]

    shorten(own_file, 4)
    arguments = tmp_path, own_file, "--against", "rush", "--staff", "scripted"
    with Server(*arguments) as first:
        open_match(page, first)
        order(page, "Left Wing", "Attack", ALDHAM)
        end_turns(page, 1, 3)
        expect(page.locator(".turns")).to_contain_text("Turn 4 of")
        order(page, "Right Wing", "Defend", (4, 7))
        page.keyboard.press("Escape")
        before = shown()
    with Server(*arguments, port=first.port) as second:
        page.goto(second.address)
        page.get_by_role("link", name="Turn 4 of 4").click()
        expect(row(page, "Right Wing")).to_contain_text("Defend")
        assert shown() == before
        end_turns(page, 4, 4)
        assert len(replay_of(page, second).turns) == 4


def test_what_the_server_failed_to_answer_is_asked_again(page, server):
    open_match(page, server)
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


def test_names_stay_text_on_every_page(page, server, own_file, tmp_path, pytestconfig):
    text = (pytestconfig.rootpath / "scenarios/classic/skirmish.yaml").read_text(encoding="utf-8")
    for name in ("Skirmish", "Blue", "Left Wing", "1st Brigade", "Rifles", "Village Force"):
        text = text.replace(f"name: {name}", f"name: {json.dumps(name[0] + MARKUP)}")
    text = text.replace("Crow Wood:", f"{json.dumps(MARKUP)}:").replace("turns: 12", "turns: 2")
    own_file.write_text(text, encoding="utf-8")
    page.goto(server.address)
    expect(page.locator(".preview h1")).to_have_text(f"S{MARKUP}")
    begin(page)
    order(page, f"L{MARKUP}", "Attack", ALDHAM)
    end_turns(page, 1, 2)
    replay_of(page, server)
    file = server.saves / page.url.partition("#")[2] / "replay.json.gz"
    assert main(["replay", str(file), "-o", str(tmp_path / "odd.html")]) == 0
    page.goto((tmp_path / "odd.html").as_uri())
    expect(page.locator(".title h1")).to_have_text(f"S{MARKUP}")
    expect(page.locator("text.place", has_text=MARKUP)).to_have_count(1)


def test_the_server_listens_on_loopback_only(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in connections if each.status == "LISTEN"] == ["127.0.0.1"]


def test_a_reserve_waits_out_its_plan_and_is_then_sent_off_by_its_exit(page, server, own_file):
    east_road = (29, 5)
    own_file.write_text(WITHDRAWAL, "utf-8")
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
    button(page, "Run").click()
    expect(page.locator(".bar")).to_contain_text(
        "Stopped after 4 turns. Reserve: The plan is at an"
    )
    expect(row(page, "Reserve")).to_contain_text("Awaits your order")
    button(page, "Whole map").click()
    page.mouse.move(*on_screen(page, east_road))
    expect(page.locator(".hexcard")).to_contain_text("an exit for Red")
    order(page, "Reserve", "Attack", east_road)
    for _ in range(5, 16):
        page.request.post(
            f"{address_of(page)}/end-turn", data={"revision": view_of(page)["revision"]}
        )
    page.reload()
    expect(row(page, "Reserve")).to_contain_text("1,120 men left the field")
    end_turns(page, 16, 16)
    losses = page.get_by_role("dialog").get_by_role("row")
    expect(losses.filter(has_text="left by an exit")).to_contain_text("1,120")
    expect(losses.filter(has_text="All men lost").locator("td")).to_have_text(["0 (0%)"] * 2)


def test_a_plan_is_written_drawn_timetabled_and_run_to_its_end(page, server, own_file):
    own_file.write_text(EXERCISE, "utf-8")
    open_match(page, server)
    row(page, "Rear").locator(".name").click()
    button(page, "Plan").click()
    for number, (posture, at) in enumerate((("Wait", (2, 11)), ("Defend", (5, 11))), 1):
        button(page, posture).click()
        page.mouse.click(*on_screen(page, at))
        expect(page.locator(".plan li")).to_have_count(number)
    page.get_by_label("Time that ends step 1").select_option("Until 12:45")
    expect(page.locator("text.caption")).to_have_text("2. from 12:45")
    page.get_by_label("Event that ends step 2").select_option("Enemy within 1 hex")
    expect(page.get_by_label("Time that ends step 2")).to_contain_text("No set time")
    page.get_by_label("Time that ends step 2").select_option("Until 13:15")
    expect(page.get_by_label("Time that ends step 2")).to_have_value("Until 13:15")
    button(page, "Done").click()
    expect(page.locator(".order.later")).to_have_count(1)
    button(page, "Timetable").click()
    lines = page.get_by_role("dialog").locator("li")
    expect(lines.filter(has_text="Rear")).to_contain_text(re.compile("12:45.*13:15, or until the"))
    expect(lines.filter(has_text="Relief")).to_contain_text("300 men, arriving at 14:00")
    button(page, "Close").click()
    page.keyboard.press("Escape")
    for stop in (
        "1 turn. Van: Enemy",
        "1 turn. Blue: Farm 1 has fallen",
        "3 turns. Rear: The plan",
    ):
        button(page, "Run").click()
        expect(page.locator(".bar")).to_contain_text(f"Stopped after {stop}")
    expect(row(page, "Rear")).to_contain_text("Awaits your order")


def test_a_game_and_its_saved_page_run_in_firefox(firefox, server, own_file, tmp_path):
    def find(selector, text=""):
        script = "return [...document.querySelectorAll(arguments[0])].find(each => "
        script += "each.textContent.includes(arguments[1]))"
        wait = WebDriverWait(firefox, PATIENCE / 1000, poll_frequency=0.05)
        return wait.until(lambda _: firefox.execute_script(script, selector, text))

    own_file.write_text(EXERCISE.replace("turns: 12", "turns: 2"), "utf-8")
    firefox.get(server.address)
    find("button", "Begin the battle").click()
    find("button", "To the field").click()
    find(".row .name", "Van").click()
    find("button.posture", "Attack").click()
    x, y = firefox.execute_script(f"return ({ON_SCREEN})(arguments[0])", hexgrid.centre(VILLAGE))
    pointer = ActionChains(firefox, duration=0)
    pointer.w3c_actions.pointer_action.move_to_location(round(x), round(y)).click()
    pointer.perform()
    find(".row", "Attack Village")
    for turn in (1, 2):
        find(".turns", f"Turn {turn} of")
        find("button.end:enabled").click()
    final = find("dialog .lead", "Final score").text.rpartition(" ")[2]

    page = httpx.get(find("a", "Save as a web page").get_property("href"), trust_env=False)
    (tmp_path / "shared.html").write_bytes(page.content)
    firefox.get((tmp_path / "shared.html").as_uri())
    find("button", "Play").click()
    find(".turns", "After turn 2")
    assert find(".gauge.score").text.endswith(final)
    assert firefox.find_element(By.CSS_SELECTOR, "img.plane").get_property("naturalWidth") > 0
    assert len(firefox.find_elements(By.CSS_SELECTOR, ".troops [data-piece^=unit]")) > 10
