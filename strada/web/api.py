"""The JSON API. ``docs/playing.md`` walks through it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Lock
from typing import Any

from fastapi import APIRouter, BackgroundTasks, Response
from fastapi.responses import JSONResponse

from strada.battle.replay import encode_replay
from strada.scenario.model import Scenario
from strada.web import aftermath, prospects, view
from strada.web.catalogue import Catalogue, describe_battle
from strada.web.match import Match
from strada.web.match_store import MatchStore
from strada.web.requests import (
    Change,
    FacingName,
    NewBattle,
    NewMatch,
    NewPlan,
    Orders,
    PostureName,
    ShapeName,
    Transfer,
)
from strada.web.viewer.battlefield import (
    describe_analysis,
    describe_battlefield,
    describe_positions,
    map_svg,
)
from strada.web.viewer.page import POLICY, replay_page

# A report runs scripts of its own, so it is shown as if it came from no site.
_REPORT_HEADERS = {"Content-Security-Policy": f"sandbox allow-scripts allow-downloads; {POLICY}"}


def api(catalogue: Catalogue, store: MatchStore, engine: Lock, shown: Event) -> APIRouter:
    """Whoever touches a match holds ``engine``. ``shown`` is set once a map has been drawn."""
    router = APIRouter(prefix="/api")

    @contextmanager
    def opened(name: str) -> Iterator[Match]:
        with engine:
            yield store.match(name)

    def draw(scenario: Scenario) -> Response:
        picture = map_svg(scenario)
        shown.set()
        return Response(picture, media_type="image/svg+xml")

    def read(name: str, describe: Callable[[Match], Any]) -> Response:
        with opened(name) as match:
            return JSONResponse(describe(match))

    def change(name: str, body: Change, act: Callable[[Match], None]) -> Response:
        with store.lock, opened(name) as match:
            match.check_revision(body.revision)
            match.ordered()  # so that allies who cannot be loaded stop the change, not its reply
            act(match)
            return JSONResponse(view.view(match))

    @router.get("/catalogue")
    def list_choices() -> Response:
        """The battles, the opponents from the weakest up, and the defaults."""
        return JSONResponse(catalogue.describe())

    @router.post("/battles", status_code=201)
    def generate_battle(body: NewBattle) -> Response:
        """Invents a battle, balanced by trial games, in which a match can then begin."""
        with engine:
            return JSONResponse(catalogue.generate(body), 201)

    @router.get("/battles/{name}")
    def survey_battle(name: str) -> Response:
        """The field and both orders of battle, as written. Any formation is a seat."""
        return JSONResponse(describe_battle(catalogue.latest(name)))

    @router.get("/battles/{name}/map.svg")
    def draw_battle(name: str) -> Response:
        return draw(catalogue.battle(name))

    @router.get("/battles/{name}/forecast")
    def forecast_battle(name: str) -> Response:
        """The score that the predictor expects of the script against itself."""
        with engine:
            return JSONResponse(catalogue.forecast(name))

    @router.get("/battles/{name}/playtest.html")
    def playtest_battle(name: str) -> Response:
        """The report of a short playtest, which is run when first asked for."""
        return Response(catalogue.report(name), headers=_REPORT_HEADERS, media_type="text/html")

    @router.get("/matches")
    def list_matches() -> Response:
        """The saved games, the latest first."""
        return JSONResponse(store.summaries())

    @router.post("/matches", status_code=201)
    def begin_match(body: NewMatch) -> Response:
        """Gives the first view."""
        with engine:
            return JSONResponse(view.view(store.begin(body)), 201)

    @router.get("/matches/{name}")
    def view_match(name: str) -> Response:
        """All that the player's side knows."""
        return read(name, view.view)

    @router.delete("/matches/{name}", status_code=204)
    def discard_match(name: str) -> None:
        with engine:
            store.discard(name)

    @router.get("/matches/{name}/battlefield")
    def survey_battlefield(name: str) -> Response:
        """The terrain, objectives and victory levels, and what the terrain analysis found."""
        with opened(name) as match:
            scenario, analysis = match.setup.scenario, match.setup.analysis
            field = describe_battlefield(scenario) | describe_positions(scenario, analysis)
            return JSONResponse(field | {"analysis": describe_analysis(analysis)})

    @router.get("/matches/{name}/map.svg")
    def draw_match(name: str) -> Response:
        with opened(name) as match:
            return draw(match.setup.scenario)

    @router.post("/matches/{name}/orders")
    def give_orders(name: str, body: Orders) -> Response:
        """All are given or none. An order to a force further down takes it over."""
        return change(name, body, lambda match: match.give(body.orders))

    @router.post("/matches/{name}/plan")
    def give_plan(name: str, body: NewPlan) -> Response:
        """It replaces the force's order or plan. A force further down is taken over."""
        return change(name, body, lambda match: match.give_plan(body))

    @router.post("/matches/{name}/take-over")
    def take_over(name: str, body: Transfer) -> Response:
        """The force keeps its order until the player gives it another."""
        return change(name, body, lambda match: match.take_over(body.force))

    @router.post("/matches/{name}/hand-back")
    def hand_back(name: str, body: Transfer) -> Response:
        """Returns the force, and all taken over within it, to their own superiors."""
        return change(name, body, lambda match: match.hand_back(body.force))

    @router.post("/matches/{name}/undo")
    def undo(name: str, body: Change) -> Response:
        """Takes back this turn's latest change."""
        return change(name, body, Match.undo)

    @router.post("/matches/{name}/end-turn")
    def end_turn(name: str, body: Change, afterwards: BackgroundTasks) -> Response:
        """Resolves the turn, and saves it."""

        def keep_replay(match: Match) -> None:
            with engine:
                match.keep_replay()

        def resolve(match: Match) -> None:
            match.end_turn()
            afterwards.add_task(keep_replay, match)

        return change(name, body, resolve)

    @router.get("/matches/{name}/turns/{number}")
    def report_turn(name: str, number: int) -> Response:
        """The events, log and dispatches of an earlier turn, as the side saw them."""
        return read(name, lambda match: view.turn_report(match, number))

    @router.get("/matches/{name}/forces/{force}")
    def look_around(name: str, force: int) -> Response:
        """A force's line of sight, reach, command radius and courier's delay."""
        return read(name, lambda match: prospects.surroundings(match, force))

    @router.get("/matches/{name}/forces/{force}/prospect")
    def weigh_order(
        name: str,
        force: int,
        column: int,
        row: int,
        posture: PostureName = "attack",
        shape: ShapeName | None = None,
        facing: FacingName | None = None,
    ) -> Response:
        """What this order would do, and when, if the enemy stood still. None is given."""
        task = force, (column, row), posture, shape, facing
        return read(name, lambda match: prospects.prospect(match, *task))

    @router.get("/matches/{name}/advice")
    def ask_the_staff(name: str) -> Response:
        """The orders that the staff would give in the player's place. None is given."""
        return read(name, lambda match: view.advice(match, catalogue.staff))

    @router.get("/matches/{name}/review")
    def review_match(name: str) -> Response:
        """Once it is over: every turn without fog, and how the player's own command did."""
        return read(name, aftermath.match_review)

    @router.get("/matches/{name}/par")
    def play_for_comparison(name: str) -> Response:
        """Once it is over: the score on the same dice with the allies in the player's seat."""
        return read(name, aftermath.par)

    @router.get("/matches/{name}/replay.json.gz")
    def download_replay(name: str) -> Response:
        with opened(name) as match:
            return Response(encode_replay(match.replay()), media_type="application/gzip")

    @router.get("/matches/{name}/replay.html")
    def download_page(name: str) -> Response:
        with opened(name) as match:
            headers = {"Content-Disposition": "attachment"}
            return Response(replay_page(match.replay()), headers=headers, media_type="text/html")

    return router
