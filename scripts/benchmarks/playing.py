"""How fast the game starts, and at Waterloo how fast it ends a turn, weighs an order and pans.

Run from the repository's root: python -m scripts.benchmarks.playing [OPPONENT]
The opponent is also the staff.
"""

import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import httpx
import psutil

from tests.browser import Server, button, chromium

MOST_TO_START, MOST_A_TURN = 5.0, 0.3  # seconds
BATTLE, STARTS = "waterloo", 3

Timing = tuple[float, float]  # seconds on the clock, and of the server's CPU

# One drag or wheel event in each frame, giving the seconds between frames.
GESTURE = """async (kind) => {
    const frame = document.querySelector(".frame"), times = [];
    frame.setPointerCapture = () => {};
    const at = (step) => ({ clientX: 800 + 200 * Math.sin(step / 15), clientY: 400, buttons: 1 });
    frame.dispatchEvent(new PointerEvent("pointerdown", at(0)));
    for (let step = 0; step < 120; step++) {
        const wheel = { ...at(0), deltaY: step % 60 < 30 ? -20 : 20 };
        if (kind === "pan") frame.dispatchEvent(new PointerEvent("pointermove", at(step)));
        else frame.dispatchEvent(new WheelEvent("wheel", wheel));
        times.push(await new Promise(requestAnimationFrame));
    }
    frame.dispatchEvent(new PointerEvent("pointerup"));
    return times.slice(1).map((time, step) => (time - times[step]) / 1000);
}"""


def cpu_time(server: Server) -> float:
    return sum(psutil.Process(server.process.pid).cpu_times()[:2])


def play(server: Server, opponent: str, most: int = 100) -> tuple[str, list[Timing], list[Timing]]:
    """From the army's seat, on the staff's advice. Gives the match, and times turns and cards."""
    turns: list[Timing] = []
    cards: list[Timing] = []

    @contextmanager
    def timed(times: list[Timing]) -> Iterator[None]:
        began, used = time.perf_counter(), cpu_time(server)
        yield
        times.append((time.perf_counter() - began, cpu_time(server) - used))

    with httpx.Client(base_url=f"{server.address}/api/", timeout=None, trust_env=False) as client:
        settings = {"battle": BATTLE, "opponent": opponent, "seed": 0}
        view = client.post("matches", json=settings).raise_for_status().json()
        match = f"matches/{view['id']}"
        while not view["over"] and len(turns) < most:
            if orders := client.get(f"{match}/advice").json()["orders"]:
                force, (column, row) = orders[0]["force"], orders[0]["place"]
                with timed(cards):
                    card = f"{match}/forces/{force}/prospect?column={column}&row={row}"
                    client.get(card).raise_for_status()
                body = {"revision": view["revision"], "orders": orders}
                view = client.post(f"{match}/orders", json=body).json()
            with timed(turns):
                reply = client.post(f"{match}/end-turn", json={"revision": view["revision"]})
            view = reply.raise_for_status().json()
    return view["id"], turns, cards


def main() -> int:
    opponent = sys.argv[1] if len(sys.argv) > 1 else "learned"
    arguments = "classic/shevardino", "--against", opponent, "--staff", opponent
    with tempfile.TemporaryDirectory() as saves, chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(0)
        with Server(saves, *arguments) as server:
            page.goto(server.address)
            page.locator(".forecast b").wait_for()  # any compilation happens here
            unfinished, *_ = play(server, opponent, 12)
            _, turns, cards = play(server, opponent)
            page.goto(f"{server.address}/#{unfinished}")
            for _ in range(4):
                button(page, "Zoom in").click()
            page.wait_for_timeout(2000)
            frames = {kind: page.evaluate(GESTURE, kind) for kind in ("pan", "zoom")}

        starts, battles = [], []
        for _ in range(STARTS):
            began = time.perf_counter()
            with Server(saves, *arguments) as server:
                with page.expect_request_finished(lambda request: "map.svg" in request.url):
                    page.goto(server.address)
                button(page, "Begin the battle").wait_for()
                starts.append((time.perf_counter() - began, cpu_time(server)))
                button(page, "Begin the battle").click()
                button(page, "To the field").wait_for()
                battles.append((time.perf_counter() - began, cpu_time(server)))

    def spread(times: Sequence[float], unit: str) -> str:
        median, most = (
            each * 1000 if unit == "ms" else each for each in (statistics.median(times), max(times))
        )
        return f"median {median:.1f} {unit}, slowest {most:.1f} {unit}"

    for name, timings, unit in (
        ("From the command to the start page and its map", starts, "s"),
        ("From the command to the briefing, clicking at once", battles, "s"),
        (f"'End turn' against {opponent}", turns, "ms"),
        ("The card for a corps' order", cards, "ms"),
    ):
        clock, cpu = zip(*timings, strict=True)
        print(f"{name}: {spread(clock, unit)} (the server's CPU: {spread(cpu, unit)})")
    for kind, times in frames.items():
        print(f"Between frames of a {kind}: {spread(times, 'ms')}")
    targets = {"start": (starts, MOST_TO_START), "end of a turn": (turns, MOST_A_TURN)}
    missed = [name for name, (timings, most) in targets.items() if max(timings)[0] > most]
    print(f"MISSED: the slowest {' and '.join(missed)}" if missed else "Both targets are met.")
    return int(bool(missed))


if __name__ == "__main__":
    sys.exit(main())
