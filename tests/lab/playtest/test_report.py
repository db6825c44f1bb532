import json
import os

import pytest
from playwright.sync_api import expect

from strada.cli import main
from tests.browser import NoBrowser, chromium

MARKUP = "</script><img src=x id=injected>{{7*7}}"


@pytest.fixture(scope="module")
def report(tmp_path_factory, skirmish, doubled):
    folder = tmp_path_factory.mktemp("report")
    names = [
        (rf"name: {name}\n", f"name: '{MARKUP[:30]}{name}'\n")
        for name in ("Skirmish", "Blue", "Left Wing")
    ]
    objective = ("- {at: Aldham,", f"- {{name: '{MARKUP}', at: Aldham,")
    (folder / "edited.yaml").write_text(skirmish(doubled, objective, *names), "utf-8")
    options = ["--games", "40", "--panel", "rush", "--compare", "skirmish"]
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        assert main(["playtest", "edited.yaml", *options]) == 0
    return folder / "edited-playtest.html"


@pytest.fixture(scope="module")
def page(report):
    try:
        with chromium() as browser:
            page = browser.new_page(offline=True)
            page.complaints, page.fetched = [], []
            page.on("pageerror", lambda error: page.complaints.append(error))
            page.on("console", lambda message: page.complaints.append(message.text))
            page.on("request", lambda request: page.fetched.append(request.url))
            page.goto(report.as_uri())
            yield page
    except NoBrowser as reason:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(str(reason))


def test_findings_come_first_and_match_the_json_in_the_page(page):
    with page.expect_download() as download:
        page.get_by_text("Save these figures as JSON").click()
    result = json.loads(download.value.path().read_text("utf-8"))
    cards = page.locator("main > section:first-child .finding")
    shown = cards.evaluate_all("cards => cards.map((card) => card.dataset.kind)")
    assert shown == [finding["kind"] for finding in result["findings"]]
    assert {"changed", "one_sided", "victory_levels"} <= set(shown)
    expect(page.locator("#balance .figures b.attacker")).to_have_text(
        f"{result['attacker_win_rate']['mean']:.0%}"
    )


def test_the_map_shows_one_layer_at_a_time(page):
    fighting, losses = (page.locator(f"#ground g.{name}") for name in ("fighting", "losses"))
    expect(fighting).to_be_visible()
    expect(losses).to_be_hidden()
    page.get_by_role("button", name="Where the losses were").click()
    expect(losses).to_be_visible()
    expect(fighting).to_be_hidden()


def test_each_replay_opens_with_nothing_from_outside(page, report):
    pages = set()
    for tab in page.locator("#replays .tabs button").all():
        tab.click()
        pages.add(page.locator("iframe").get_attribute("srcdoc"))
        replay = page.frame_locator("iframe")
        expect(replay.get_by_role("button", name="Play", exact=True)).to_be_visible(timeout=60_000)
    assert len(pages) == 3
    assert [url for url in page.fetched if not url.startswith(("data:", "blob:"))] == [
        report.as_uri()
    ]
    assert page.complaints == []


def test_names_stay_text(page):
    assert page.locator("img").count() == 0
    expect(page.locator("h1")).to_have_text(f"{MARKUP[:30]}Skirmish")
    expect(page.locator(".holders td b").first).to_have_text(MARKUP)


def test_it_fits_a_phone(page):
    page.set_viewport_size({"width": 390, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
