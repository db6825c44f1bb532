"""What a player does and reads on the game's page."""

from playwright.sync_api import expect

from tests.browser import button, on_screen

PATIENCE = 600_000  # milliseconds: the server may have to compile its kernels

expect.set_options(timeout=60_000)


def begin(page):
    button(page, "Begin the battle").click()
    button(page, "To the field").click(timeout=PATIENCE)


def open_match(page, server, battle="own", seat=None, **settings):
    """Without the start page, and on fixed dice. The seat is a name."""
    api = f"{server.address}/api"
    if seat:
        forces = page.request.get(f"{api}/battles/{battle}").json()["forces"]
        settings["seat"] = next(force["force"] for force in forces if force["name"] == seat)
    terms = {"battle": battle, "seed": 0} | settings
    view = page.request.post(f"{api}/matches", data=terms, timeout=PATIENCE).json()
    page.goto(f"{server.address}/#{view['id']}")
    button(page, "To the field").click()


def address_of(page):
    return page.url.replace("/#", "/api/matches/")


def view_of(page):
    return page.request.get(address_of(page)).json()


def unit_of(page, name):
    return next(unit for unit in view_of(page)["position"]["units"] if unit["name"] == name)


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
    page.locator("button.end:not(.waiting), dialog").first.wait_for()
