"""In a real Chromium: orders do what the screen says, and the screen says what happened."""

import math
import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser import button, on_screen
from tests.web.exercise import EXERCISE, VILLAGE, WAGON
from tests.web.pages import (
    PATIENCE,
    address_of,
    begin,
    end_turns,
    open_match,
    order,
    row,
    unit_of,
    view_of,
)

# The visible part of each line of text and of each box that floats over the map.
BOXES = """(within) => {
    const clipped = (box, element) => {
        let [left, top, right, bottom] = box;
        for (; element; element = element.parentElement) {
            if (getComputedStyle(element).overflowX === "visible") continue;
            const edge = element.getBoundingClientRect();
            [left, top] = [Math.max(left, edge.left), Math.max(top, edge.top)];
            [right, bottom] = [Math.min(right, edge.right), Math.min(bottom, edge.bottom)];
        }
        return [left, top, right, bottom];
    };
    const root = document.querySelector(within), floating = ".overlay-bar, .staff, .zoom";
    const boxes = [...root.querySelectorAll(`${floating}, select`)]
        .filter((each) => !each.parentElement.closest(floating))
        .map((each) => [each.className, each.getBoundingClientRect()])
        .map(([name, { left, top, right, bottom }]) => [name, [left, top, right, bottom]]);
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT), range = new Range();
    while (texts.nextNode()) {
        const text = texts.currentNode;
        if (text.parentElement.closest(`svg, select, dialog footer, ${floating}`)) continue;
        range.selectNode(text);
        // A line that ends in an ellipsis is listed twice.
        const lines = new Map([...range.getClientRects()].map((line) => [line.top, line]));
        for (const { left, top, right, height } of lines.values()) {
            const line = [left, top + height / 4, right, top + (3 * height) / 4];
            boxes.push([text.data, clipped(line, text.parentElement)]);
        }
    }
    return boxes.filter(([, [left, top, right, bottom]]) => right > left && bottom > top);
}"""


def misfits(page, within="#app"):
    """What overlaps something else, or runs off the side of the window."""
    boxes, width = page.evaluate(BOXES, within), page.viewport_size["width"]
    assert len(boxes) > 10
    return [name for name, box in boxes if box[0] < -1 or box[2] > width + 1] + [
        (first, second)
        for (first, a), (second, b) in combinations(boxes, 2)
        if min(a[2], b[2]) - max(a[0], b[0]) > 1 and min(a[3], b[3]) - max(a[1], b[1]) > 1
    ]


def figure(text):
    return int(text.replace("\N{MINUS SIGN}", "-").replace(",", ""))


def select(page, name):
    row(page, name).locator(".name").click()
    button(page, "Whole map").click()


def point(page, posture, at):
    """Gives the card."""
    button(page, posture).click()
    page.mouse.move(*on_screen(page, at))
    return page.locator(".hexcard .prospect", has_text=f": {posture.lower()}")


@pytest.fixture
def exercise(own_file):
    own_file.write_text(EXERCISE, "utf-8")


def test_a_unit_marches_and_then_takes_the_shape_and_facing_that_it_was_given(
    page, server, exercise
):
    open_match(page, server)
    for name in ("Van", "First Division", "First Brigade"):
        if (twist := button(page, f"Open {name}")).count():
            twist.click()
    sent = {"Battery": ("unlimbered", [4, 5]), "Fusiliers": ("square", [4, 7])}
    for name, (shape, at) in sent.items():
        select(page, name)
        button(page, "Take over").click()
        page.get_by_label("Shape").select_option(shape)
        page.get_by_label("Facing").select_option("n")
        expect(page.locator(".hint")).to_contain_text(f"{shape} on arrival; it faces N")
        page.keyboard.press("Escape")
        select(page, name)
        expect(point(page, "Defend", at)).to_contain_text(re.compile(rf"gets there.*\({shape}\)"))
        page.mouse.click(*on_screen(page, at))
        expect(row(page, name)).to_contain_text(re.compile(rf"Defend (west|\[4).*\({shape}\)"))
    end_turns(page, 1, 2)
    for name, (shape, at) in sent.items():
        unit = unit_of(page, name)
        assert (unit["hex"], unit["shape"], unit["facing"]) == (at, shape, "n")


def test_the_card_shows_what_this_order_will_do_and_a_battery_fires(page, server, exercise):
    open_match(page, server, seat="First Brigade")
    select(page, "Grenadiers")
    expect(point(page, "Extreme attack", VILLAGE)).to_contain_text("Assault this turn")
    for posture in ("Wait", "Extreme defend"):
        expect(card := point(page, posture, VILLAGE)).to_contain_text(re.compile("not|nor"))
        expect(card).not_to_contain_text("to carry it")
    select(page, "Fusiliers")
    expect(card := point(page, "Defend", (28, 6))).to_be_visible()
    expect(card).not_to_contain_text("to carry it")
    order(page, "Pickets", "Defend", (16, 9))

    select(page, "Battery")
    expect(card := point(page, "Attack", VILLAGE)).to_contain_text("It stays where it is")
    least, most = map(int, re.search(r"this turn(\d+) to (\d+) men", card.text_content()).groups())
    page.mouse.click(*on_screen(page, VILLAGE))
    end_turns(page, 1, 1)
    (shot,) = (each for each in view_of(page)["events"] if each["actor_name"] == "Battery")
    assert (shot["kind"], shot["hex"]) == ("fire", list(VILLAGE)) and least <= shot["men"] <= most

    select(page, "Pickets")  # beyond its leader's radius
    expect(card := point(page, "Extreme attack", VILLAGE)).to_contain_text("takes effect in turn 3")
    expect(card).to_contain_text(re.compile("Assault in turn [34]"))


def test_enter_chooses_in_the_posture_menu(page, server, exercise):
    open_match(page, server)
    select(page, "Rear")
    for keys, posture in ((["Enter"], "Attack"), (["ArrowDown", "Enter"], "Wait"), ("4", "Defend")):
        page.mouse.click(*on_screen(page, (5, 10)))
        for key in keys:
            page.keyboard.press(key)
        expect(row(page, "Rear")).to_contain_text(posture)
    assert view_of(page)["turn"] == 0


def test_taking_over_keeps_the_order_and_advice_follows_handing_back(page, server, exercise):
    open_match(page, server, seat="First Division")
    button(page, "Ask the staff").click()
    expect(page.locator(".staff .reason")).to_have_text(re.compile("^To "))
    button(page, "Adopt all").click()
    expect(page.locator(".row.waiting")).to_have_count(0)
    select(page, "Fusiliers")
    doing = (fusiliers := row(page, "Fusiliers")).locator("small")
    given = doing.text_content()
    button(page, "Take over").click()
    expect(fusiliers).to_contain_text("taken over")
    assert given and doing.text_content() == given

    order(page, "Fusiliers", "Wait", (2, 2))
    order(page, "First Brigade", "Wait", (2, 3))
    button(page, "Ask the staff").click()
    expect(page.locator(".staff li")).to_have_count(2)
    button(page, "Hand back").click()
    expect(page.locator(".staff li")).to_have_count(1)
    button(page, "Adopt all").click()
    expect(row(page, "First Brigade")).not_to_contain_text("Wait")
    expect(fusiliers).not_to_contain_text("taken over")


def test_brigades_without_orders_stay_where_they_stand(page, server):
    def posts():
        view = view_of(page)
        brigades = {force["force"] for force in view["forces"] if force.get("yours")}
        return {u["force"]: u["hex"] for u in view["position"]["units"] if u["parent"] in brigades}

    open_match(page, server, "shevardino", seat="Compans")
    before = posts()
    expect(page.locator("button.army")).to_contain_text(re.compile(r"good heart.*Will \d+%.*fresh"))
    page.locator("button.army").click()
    page.get_by_role("dialog").get_by_role("button", name="Teste fresh").click()
    expect(page.locator(".who")).to_contain_text("Teste")
    end_turns(page, 1, 4)
    assert len(before) == 25 and posts() == before


def test_the_score_is_accounted_for_and_its_saved_page_works_on_a_phone(
    page, new_page, server, own_file, tmp_path
):
    own_file.write_text(EXERCISE.replace("turns: 12", "turns: 3"), "utf-8")
    open_match(page, server)
    assert view_of(page)["position"]["score"] == 229.5
    expect(page.locator(".gauge.score")).to_have_text(re.compile(r"Minor victory.*\+229$"))
    page.locator(".gauge.score").click()
    expect(page.locator(".needs")).to_contain_text("major victory for you needs 1 point more")
    button(page, "Close").click()

    view = view_of(page)
    hussars = next(force["force"] for force in view["forces"] if force["name"] == "Hussars")
    orders = [{"force": hussars, "posture": "attack", "place": WAGON}]
    page.request.post(f"{address_of(page)}/orders", data={"revision": 0, "orders": orders})
    page.reload()
    end_turns(page, 1, 2)
    fallen = page.locator(".slip:not(.old)", has_text="has fallen to the enemy")
    expect(fallen).to_contain_text([f"Farm {number}" for number in range(1, 6)])
    page.locator(".gauge.score").click()
    expect(page.get_by_role("row", name="Red: wagons lost")).to_contain_text("+10")
    scores = [math.floor(score) for score in view_of(page)["scores"]]
    for column, whole in ((2, scores[2] - scores[1]), (3, scores[2])):
        cells = page.locator(f".account :is(tbody, tfoot) td:nth-child({column})")
        *parts, total = (figure(text or "0") for text in cells.all_text_contents())
        assert sum(parts) == total == whole
    button(page, "Close").click()

    end_turns(page, 3, 3)
    expect(page.locator(".stats")).to_contain_text("+10of wagons")
    total, *parts = map(figure, page.locator(".stats b").all_text_contents())
    assert sum(parts) == total == math.floor(view_of(page)["scores"][-1])

    saved = tmp_path / "shared.html"
    saved.write_bytes(page.request.get(f"{address_of(page)}/replay.html").body())
    screen = {"width": 360, "height": 740}
    phone = new_page(viewport=screen, has_touch=True, is_mobile=True, offline=True)
    phone.goto(saved.as_uri())
    button(phone, "Next turn").tap()
    expect(phone.locator(".turns")).to_contain_text("After turn 1")
    expect(phone.locator("svg.plane").first).to_be_in_viewport(ratio=0.99)
    assert phone.evaluate("innerWidth") == screen["width"] and not misfits(phone)
    phone.touchscreen.tap(*on_screen(phone, (22, 5)))
    expect(phone.locator(".hexcard")).to_contain_text("359 points")
    expect(phone.locator(".hexcard")).to_be_in_viewport(ratio=0.99)
    button(phone, "Result").tap()
    assert not misfits(phone, "dialog")
    phone.get_by_role("button", name="Farm 1 is taken").tap()
    expect(phone.locator(".turns")).to_contain_text("After turn 2")
    expect(phone.locator(".moment")).to_contain_text("Farm 1 is taken by Post 1 (Red)")


def test_an_edited_file_is_read_again_and_can_be_playtested(page, server, own_file, exercise):
    page.goto(server.address)
    expect(page.locator(".preview h1")).to_have_text("Plain")
    own_file.write_text(EXERCISE.replace("type: cavalry", "type: cavalery"), "utf-8")
    button(page, "Begin the battle").click()
    expect(page.locator(".mistakes")).to_contain_text(re.compile(r"own.yaml:\d+.*'cavalry'"))
    own_file.write_text(EXERCISE.replace("name: Plain", "name: Second Draft"), "utf-8")
    button(page, "Read the file again").click()
    expect(page.locator(".preview h1")).to_have_text("Second Draft")

    third = EXERCISE.replace("name: Plain", "name: Third Draft").replace("turns: 12", "turns: 2")
    own_file.write_text(third, "utf-8")
    with page.expect_popup(timeout=PATIENCE) as opened:
        page.get_by_role("link", name="Playtest report").click(no_wait_after=True)
    expect(opened.value.locator("h1")).to_contain_text("Third Draft")
    opened.value.get_by_role("link", name="Replays").click()
    replay = opened.value.frame_locator("iframe")
    expect(replay.locator(".title h1")).to_have_text("Third Draft")
    opened.value.close()
    begin(page)
    expect(page.locator(".title h1")).to_have_text("Third Draft")


def test_one_intent_is_one_turn_whether_the_server_is_slow_away_or_ahead(
    new_page, server, exercise
):
    page, held = new_page(allows="Failed to load resource"), []
    open_match(page, server)
    page.route("**/end-turn", lambda route: held.append(route))

    def wait_for_request(number):
        while len(held) < number:
            page.wait_for_timeout(20)
        return held[-1]

    for _ in range(2):
        page.keyboard.press("Enter")
        expect(page.locator(".bar")).to_contain_text("Waiting for the server")
        expect(button(page, "Waiting…")).to_be_disabled()
    wait_for_request(1).fetch()  # the turn is ended, and its reply is lost
    held[0].abort()
    expect(page.locator(".bar")).to_contain_text("The server does not answer")
    page.keyboard.press("Enter")
    # A press that comes just as the reply does was meant for the same turn.
    page.evaluate("""() => new MutationObserver((_, observer) => {
        if (document.querySelector(".end.waiting")) return;
        observer.disconnect();
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    }).observe(document.querySelector(".top"), { childList: true })""")
    wait_for_request(2).continue_()
    expect(button(page, "End turn")).to_be_enabled()
    expect(page.locator(".turns")).to_contain_text("Turn 2 of")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert (len(held), view_of(page)["turn"]) == (2, 1)

    page.request.post(f"{address_of(page)}/end-turn", data={"revision": 1})  # as another tab would
    select(page, "Rear")
    button(page, "Attack").click()
    page.mouse.click(*on_screen(page, VILLAGE))
    expect(page.get_by_role("alert")).to_contain_text("moved on in another window")
    expect(page.get_by_role("alert")).not_to_contain_text("revision")
    expect(page.locator(".turns")).to_contain_text("Turn 3 of")
    expect(page.locator(".log h2")).to_contain_text("turn 2")
    expect(row(page, "Rear")).to_contain_text("Awaits your order")


def test_long_names_fit_a_narrow_window(page, server, own_file):
    def check(within="#app"):
        for width in (900, 1024):
            page.set_viewport_size({"width": width, "height": 700})
            assert not misfits(page, within)

    text = EXERCISE.replace("turns: 12", "turns: 2")
    for side in ("Blue", "Red"):
        text = text.replace(side, f"The {side} Army of the Upper Rhine and the Confederated States")
    own_file.write_text(text, "utf-8")
    page.goto(server.address)
    button(page, "Brigade").click()
    check()
    begin(page)
    select(page, "Battery")
    button(page, "Ask the staff").click()
    expect(page.locator(".staff li")).to_have_count(5)
    check()
    for name in ("Briefing", "As it stands"):
        page.get_by_role("button", name=name).click()
        check("dialog")
        page.keyboard.press("Escape")
    end_turns(page, 1, 2)
    check("dialog")
    button(page, "See the replay").click()
    check()
