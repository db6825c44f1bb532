import json
import random
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import numpy as np
import pytest
from fastapi.testclient import TestClient

from strada.cli import main
from strada.cli.edit import editor
from strada.hexmap import hexgrid
from strada.hexmap.ground import Hexside
from strada.scenario.editing.source import Source
from strada.scenario.load import find_scenario, load_scenario, read_leniently
from strada.web.editor.draft import Draft
from strada.web.refusal import Conflict
from tests.full_disk import each_write_failing
from tests.stored.damage import mistyped_copies

LEFT = ["attacker", "divisions", 0, "brigades", 0]
GARRISON = ["defender", "brigades", 0]


class Designer(TestClient):
    def __init__(self, path):
        app = editor(path.parent, path, path.parent.parent / "data")
        super().__init__(app, base_url="http://127.0.0.1:8813/api/")
        self.path, self.view = path, self.get("view").json()

    def act(self, what, **body):
        reply = self.post(what, json={"revision": self.view.get("revision", "")} | body)
        self.view = reply.json() if reply.is_success else self.view
        return reply

    def attempt(self, kind, **edit):
        return self.act("edit", label="Edit", edit={"kind": kind, **edit})

    def edit(self, kind, **edit):
        reply = self.attempt(kind, **edit)
        assert reply.status_code == 200, reply.text
        return self

    @property
    def ground(self):
        return read_leniently(self.path.read_text(), self.path).field.ground


@pytest.fixture
def designer(crossing):
    return Designer(crossing)


def new_lines(path, before):
    return [line for line in path.read_text().splitlines() if line not in before.splitlines()]


def test_painting_rewrites_only_its_rows(designer, crossing):
    before = crossing.read_text()
    designer.edit("paint", hexes=[[3, 1], [0, 0]], terrain="marsh")
    assert new_lines(crossing, before) == [
        "    m f . . . . . . . . . .",
        "    f . . m . . . . . . . .",
    ]
    designer.edit("heights", hexes=[[0, 0], [4, 2]], level=12, relative=False)
    designer.edit("heights", hexes=[[4, 2], [5, 2]], level=-1, relative=True)
    levels = designer.ground.elevation
    assert (levels[0, 0], levels[2, 4], levels[2, 5], np.count_nonzero(levels)) == (12, 11, -1, 3)


def test_rows_without_spaces_can_be_painted(crossing):
    crossing.write_text(
        crossing.read_text().replace(
            "  places:", "  elevation: |\n" + "    000000000000\n" * 8 + "  places:"
        )
    )
    designer = Designer(crossing).edit("heights", hexes=[[1, 0]], level=3, relative=True)
    assert "    030000000000\n" in crossing.read_text()
    designer.edit("heights", hexes=[[1, 0]], level=9, relative=True)
    assert designer.ground.elevation[0, :3].tolist() == [0, 12, 0]


@pytest.mark.parametrize("feature", ["rivers", "walls", "roads"])
def test_what_is_drawn_and_erased_is_just_those_hexsides(designer, feature):
    rng, wanted = random.Random(feature), designer.ground
    flag = {"rivers": Hexside.RIVER.value, "roads": Hexside.ROAD.value}.get(feature)
    flag = flag or wanted.hexside_flags["wall"]
    for erase in (False, False, True, False, True, True):
        start, end = ((rng.randint(1, 10), rng.randint(1, 6)) for _ in range(2))
        sides = [(at, side) for at in hexgrid.line(start, end) for side in rng.sample(range(6), 3)]
        designer.edit("hexsides", feature=feature, sides=sides, erase=erase)
        for at, side in sides:
            for (column, row), own in ((at, side), (hexgrid.neighbour(at, side), (side + 3) % 6)):
                wanted.hexsides[row, column, own] &= ~np.uint32(flag)
                wanted.hexsides[row, column, own] |= 0 if erase else flag
        assert (designer.ground.hexsides & flag == wanted.hexsides & flag).all()


def test_a_road_over_water_gets_a_bridge_which_goes_with_the_water(designer):
    def crossings(kind):
        return np.count_nonzero(designer.ground.hexsides & kind.value) // 2

    designer.edit("road", hexes=[[3, 6], [8, 6]])
    assert (crossings(Hexside.BRIDGE), designer.view["problems"]) == (2, [])
    row, column, side = np.argwhere(designer.ground.hexsides & Hexside.BRIDGE.value)[-1].tolist()
    designer.edit("hexsides", feature="fords", sides=[[[column, row], side]])
    assert (crossings(Hexside.BRIDGE), crossings(Hexside.FORD)) == (1, 1)
    designer.edit("hexsides", feature="rivers", sides=[[[column, row], side]], erase=True)
    assert (crossings(Hexside.FORD), designer.view["problems"]) == (0, [])
    assert "No river" in designer.attempt("hexsides", feature="bridges", sides=[[[1, 1], 1]]).text


def test_references_follow_a_renamed_or_removed_name(designer, crossing):
    designer.edit("name", at=[9, 3], name='=Mill "ham"')
    designer.edit("set", path=["defender", "name"], value="<i>Rouge</i>")
    designer.edit("name", at=[5, 3], name="")
    scenario = load_scenario(crossing)
    assert scenario.ground.places == {'=Mill "ham"': (9, 3)}
    assert (scenario.objectives[0].name, scenario.objectives[0].holder) == ('=Mill "ham"', 1)
    assert Source(crossing.read_text()).get(("map", "bridges")) == [[5, 3]]
    assert "[9, 3]  # the prize" in crossing.read_text()
    assert "already a place" in designer.attempt("name", at=[0, 0], name='=mill "HAM"').text


def test_a_division_moves_as_a_whole(designer):
    designer.edit("move", path=LEFT[:3], to=[4, 4])
    left, right = (
        each["at"] for each in designer.view["document"]["attacker"]["divisions"][0]["brigades"]
    )
    assert (left[0], right[0], right[1] - left[1]) == (4, 4, 3)


def test_a_brigade_whose_units_all_have_hexes_moves_each_of_them(designer):
    units = [{"type": "infantry", "men": 500, "at": [2, row]} for row in (1, 3)]
    designer.edit("set", path=[*LEFT, "units"], value=units).edit("move", path=LEFT, to=[4, 5])
    moved = [force["hex"] for force in designer.view["forces"] if force["path"][:-2] == LEFT]
    assert moved == [[4, 4], [4, 6]]


def test_an_error_is_saved_and_shown_at_its_hex_with_the_rest_of_the_battle(designer):
    designer.edit("move", path=GARRISON, to=[11, 7])
    designer.edit("set", path=[*LEFT, "units", 0, "men"], value="9999")
    assert {tuple(each["hex"]) for each in designer.view["problems"]} == {(11, 7), (2, 2)}
    assert sum("hex" in force for force in designer.view["forces"]) == 5
    assert "errors are mended" in designer.act("playtest").text


def test_a_format_1_file_that_gains_a_plan_keeps_its_rules(crossing):
    crossing.write_bytes(find_scenario("classic/skirmish").read_bytes())
    Designer(crossing).edit("set", path=["defender", "corps", 0, "plan"], value=["wait"])
    scenario = load_scenario(crossing)
    assert (scenario.ruleset, scenario.document["format"]) == ("classic", 2)


def test_undo_and_redo_give_the_same_bytes_and_outlast_the_server(designer, crossing):
    texts = [crossing.read_bytes()]
    for to in ([3, 3], [4, 1]):
        designer.edit("move", path=LEFT, to=to)
        texts.append(crossing.read_bytes())
    later = Designer(crossing)
    for step, wanted in (("undo", 1), ("undo", 0), ("undo", 0), ("redo", 1), ("redo", 2)):
        later.act(step)
        assert crossing.read_bytes() == texts[wanted]
    assert len(set(texts)) == 3


def test_a_text_editors_change_is_never_overwritten(designer, crossing):
    designer.edit("move", path=LEFT, to=[3, 3])
    theirs = crossing.read_text().replace("turns: 6", "turns: 7")
    crossing.write_text(theirs)
    assert designer.attempt("move", path=LEFT, to=[4, 4]).status_code == 409
    designer.view = designer.get("view").json()
    assert (designer.view["field"]["turns"], designer.act("undo").status_code) == (7, 409)
    assert crossing.read_text() == theirs

    def saved_meanwhile(source, _):
        crossing.write_text(theirs + "# late\n")
        return source.set(("turns",), 9)

    draft = Draft(crossing, crossing.parent)
    with pytest.raises(Conflict):
        draft.change(draft.revision, "Edit", saved_meanwhile)
    assert crossing.read_text() == theirs + "# late\n"


@pytest.mark.parametrize(
    "content", [b"", b"map: [", b"- a", b"name: caf\xe9", b"map: 3\nattacker: [1]"]
)
def test_a_broken_file_is_shown_and_left_alone(designer, crossing, content):
    crossing.write_bytes(content)
    designer.view = designer.get("view").json()
    assert (designer.view["field"], designer.view["problems"][0]["severity"]) == (None, "error")
    assert designer.attempt("paint", hexes=[[0, 0]], terrain="forest").status_code == 422
    assert crossing.read_bytes() == content


@pytest.mark.parametrize("what", ["edit", "undo"])
def test_whichever_write_fails_the_file_is_as_the_reply_says(crossing, what):
    first, statuses = crossing.read_bytes(), []
    move = {"label": "Move", "edit": {"kind": "move", "path": LEFT, "to": [4, 1]}}
    for disk in each_write_failing():
        crossing.write_bytes(first)
        designer = Designer(crossing).edit("move", path=LEFT, to=[3, 3])
        before, files = crossing.read_bytes(), [*crossing.parent.iterdir()]
        with disk:
            reply = designer.act(what, **(move if what == "edit" else {}))
        statuses.append(reply.status_code)
        assert reply.is_success or "No space left" in reply.text
        assert (crossing.read_bytes() != before) == reply.is_success
        assert (designer.get("view").json(), [*crossing.parent.iterdir()]) == (designer.view, files)
        assert Designer(crossing).view["revision"] == designer.view["revision"]
    assert statuses == [507, 200, 200]


def test_a_damaged_history_never_changes_the_scenario(designer, crossing):
    first = crossing.read_bytes()
    moved = designer.edit("move", path=LEFT, to=[3, 3]).path.read_bytes()
    (history,) = (crossing.parent.parent / "data").rglob("*.json")
    for _ in mistyped_copies(history, 25):
        crossing.write_bytes(moved)
        Designer(crossing).act("undo")
        assert crossing.read_bytes() in (first, moved)


def test_a_link_stays_a_link_and_a_private_file_private(crossing):
    crossing.chmod(0o600)
    (link := crossing.with_name("link.yaml")).symlink_to(crossing)
    Designer(link).edit("set", path=["turns"], value=9)
    assert (link.is_symlink(), crossing.stat().st_mode & 0o777) == (True, 0o600)
    assert load_scenario(crossing).turns == 9


def test_a_linked_map_is_followed_and_can_be_copied_in(crossing):
    drawing = crossing.with_name("field.map")
    drawing.write_text(("Gg, " * 13 + "Gg\n") * 10)
    crossing.write_text(
        Source(crossing.read_text())
        .remove(("map", "terrain"))
        .set(("map", "file"), "field.map")
        .text
    )
    designer = Designer(crossing)
    assert "another file" in designer.attempt("paint", hexes=[[0, 0]], terrain="marsh").text
    drawing.write_text(drawing.read_text().replace("Gg", "Gg^Fp"))
    designer.view = designer.get("view").json()
    designer.edit("embed").edit("paint", hexes=[[0, 0]], terrain="marsh")
    drawing.unlink()
    ground = load_scenario(crossing).ground
    assert (ground.terrain_at((0, 0)), ground.terrain_at((1, 0))) == ("marsh", "forest")


def test_a_battle_starts_from_any_ground_and_replaces_no_file(designer, crossing):
    crossing.with_name("field.map").write_text(("Gg, " * 13 + "Gg\n") * 12)
    starts = {"blank": {"size": "9x8"}, "generated": {"size": "14x12"}, "map": {"map": "field.map"}}
    for ground, more in starts.items():
        view = designer.post(
            "start", json={"name": ground, "ground": ground, "units": 6} | more
        ).json()["view"]
        assert (view["file"], view["playable"]) == (f"{ground}.yaml", ground != "blank")
        assert len(designer.get("analysis").json()["zones"]) == np.size(view["field"]["terrain"])
    assert designer.post("open", json={"file": "coa"}).json()["view"]["file"] == "coa.yaml"
    assert crossing.with_name("coa.yaml").read_bytes() == find_scenario("coa").read_bytes()
    crossing.parent.with_name("secret.yaml").write_text("a: b")
    for path, body, status in (
        ("start", {"name": "crossing.yaml", "ground": "blank"}, 409),
        ("start", {"name": "../outside", "ground": "blank"}, 422),
        ("start", {"name": "a", "ground": "map", "map": "../secret.yaml"}, 404),
        ("open", {"file": "../secret.yaml"}, 404),
    ):
        assert designer.post(path, json=body).status_code == status


def test_the_game_that_the_editor_opens_gives_the_playtest_report(designer):
    address = designer.post("play", json={"revision": designer.view["revision"]}).json()["address"]
    with closing(HTTPConnection(urlsplit(address).netloc, timeout=300)) as game:
        game.request("GET", "/api/battles/own/playtest.html")
        reply = game.getresponse()
        assert (reply.status, b"The Crossing" in reply.read()) == (200, True)


def test_other_sites_and_huge_requests_are_refused(designer):
    assert designer.get("view", headers={"Origin": "http://example.com"}).status_code == 403
    assert designer.get("view", headers={"Host": "example.com"}).status_code == 403
    assert designer.attempt("set", path=["name"], value="x" * 2**21).status_code == 413


@pytest.mark.parametrize("seed", [9])
def test_no_edit_gives_a_server_error_and_a_refused_one_changes_nothing(designer, crossing, seed):
    rng = random.Random(seed)
    keys = [
        "at",
        "units",
        "plan",
        "name",
        "arrives",
        "places",
        "terrain",
        "elevation",
        "file",
        "<<",
        0,
        9,
    ]
    values = [
        None,
        3,
        -1e300,
        "",
        "\0",
        "\ud800",
        "Millham",
        [],
        {},
        [[1, 2]],
        [1, 2],
        {"a": [None]},
        True,
    ]
    roots = [
        LEFT,
        [*LEFT, "units", 0],
        LEFT[:3],
        GARRISON,
        ["attacker"],
        ["map"],
        ["objectives", 0],
        ["rules"],
        [],
    ]
    for number in range(60):
        path, at = rng.choice(roots) + rng.sample(keys, rng.randint(0, 2)), rng.sample(range(13), 2)
        kind, edit = rng.choice(
            [
                *[("set", {"path": path, "value": rng.choice(values)})] * 3,
                ("append", {"path": path, "value": rng.choice(values)}),
                ("move", {"path": path, "to": at}),
                ("transfer", {"path": rng.choice(roots), "superior": rng.choice(roots)}),
                ("paint", {"hexes": [at], "terrain": rng.choice(["water", "lava"])}),
                ("heights", {"hexes": [at], "level": -999, "relative": True}),
                ("road", {"hexes": [at, [5, 3]], "erase": rng.random() < 0.5}),
                ("name", {"at": rng.choice([at, [9, 3]]), "name": str(rng.choice(values))}),
                ("embed", {}),
            ]
        )
        before = crossing.read_bytes()
        body = {"revision": designer.view["revision"], "label": "", "edit": {"kind": kind, **edit}}
        reply = designer.post(
            "edit", content=json.dumps(body), headers={"Content-Type": "application/json"}
        )
        assert reply.status_code == 200 or (reply.status_code, crossing.read_bytes()) == (
            422,
            before,
        )
        designer.view = reply.json() if reply.is_success else designer.view
        while number % 4 == 3 and designer.view["undo"]:
            designer.act("undo")


@pytest.mark.parametrize(
    ("name", "message"), [("borodin", "Did you mean"), ("a.tmx", "strada new")]
)
def test_the_command_refuses_what_is_no_scenario(tmp_path, monkeypatch, capsys, name, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.tmx").write_text("<map/>")
    assert main(["edit", name, "--port", "0", "--no-browser"]) == 2
    assert message in capsys.readouterr().err
