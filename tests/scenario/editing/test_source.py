import difflib
import random

import pytest

from strada.errors import StradaError
from strada.resources import data_folder
from strada.scenario.editing import army_edits
from strada.scenario.editing.source import Source
from strada.scenario.editing.values import plain, with_value
from strada.scenario.generator import generate
from strada.scenario.load import read_leniently
from strada.scenario.writer import document_to_yaml
from strada.web.editor.draft import Draft

SHIPPED = data_folder("scenarios")
FILES = sorted(path.relative_to(SHIPPED).as_posix() for path in SHIPPED.rglob("*.yaml"))
AS_TYPED = """\
# A heading
Name: 'The  Ford'   # spaced as I like
start: 14:30
templates:
- &foot {type: infantry, men: 600}
- &guns
  type: artillery
  guns: 8
map:
    terrain: |   # the ground
        . f .
        ..v
    places: {Mühle: [1, 1], "No": [ 0,0 ]}
attacker:
    briefing: >
        Two
        lines.

    # The first line
    brigades:
    -   name: First  # the best
        at:
        - 1
        - 2
        order: {posture: wait, until: 15:00}
        units:
          - *foot
          # between
          - {<<: *foot, count: 2}
          - <<: *guns
            name: Battery
    - {name: Second, at: Mühle, quality: , units: [*guns]}
# The end
"""
FIRST = ("attacker", "brigades", 0)
ODD_TEXT = ["=1+1", '<b a="1">', "it's: #1", "- x", "*a", "&a", "<<", "null", "0712", "[1]", "a\nb"]
VALUES = [
    *ODD_TEXT,
    7,
    0.5,
    [3, 4],
    "16:00",
    "word " * 30 + "end",
    {"a": 1},
    [{"units": [{"b": 2}]}],
]


def changed_lines(before, after):
    lines = difflib.unified_diff(before.splitlines(), after.splitlines(), n=0, lineterm="")
    return [line for line in list(lines)[2:] if not line.startswith("@@")]


def paths_in(data, path=()):
    steps = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for step in steps:
        yield (*path, step)
        yield from paths_in(data[step], (*path, step))


def texts(name):
    if isinstance(name, int):
        ruleset = ("napoleonic", "classic")[name % 2]
        return document_to_yaml(generate(name, (20, 16), 30, ruleset=ruleset))
    return (SHIPPED / name).read_bytes().decode()


@pytest.mark.parametrize(
    "name", [name for name in FILES if "suite" not in name] + FILES[-90::45] + [0, 1, 2]
)
def test_saving_changes_no_byte_and_moving_a_brigade_changes_one_line(tmp_path, name):
    path, text = tmp_path / "a.yaml", texts(name)
    path.write_bytes(text.encode())
    draft = Draft(path, tmp_path)
    draft.change(draft.revision, "Save", lambda source, _: source.set((), source.data))
    assert path.read_bytes().decode() == text

    brigades = [
        each
        for each in army_edits.formations(draft.reading)
        if not each.subordinates
        and any(unit.given.at_path[:-1] == each.path for unit in each.units)
    ]
    brigade = random.Random(str(name)).choice(brigades)
    to = brigade.at[0] ^ 1, brigade.at[1]
    draft.change(draft.revision, "Move", lambda *both: army_edits.move(*both, brigade.path, to))
    old, new = changed_lines(text, path.read_bytes().decode())
    assert (old[0], new[0], str(list(to)) in new) == ("-", "+", True)
    assert next(f.at for f in army_edits.formations(draft.reading) if f.path == brigade.path) == to
    draft.step(draft.revision, forwards=False)
    assert path.read_bytes().decode() == text


@pytest.mark.parametrize(
    "text",
    [AS_TYPED, "\ufeff" + AS_TYPED.replace("\n", "\r\n"), AS_TYPED[:-11]],
    ids=["plain", "windows", "unended"],
)
def test_any_value_can_be_set_added_or_removed_and_nothing_else_changes(text):
    source, rng = Source(text), random.Random(len(text))
    for path in paths_in(source.data):
        if path[0] == "templates":
            continue
        value, old = rng.choice(VALUES), source.get(path)
        edits = [(source.set(path, value), with_value(source.data, path, value))]
        if isinstance(old, dict):
            new = (*path, rng.choice(ODD_TEXT[:-1]))
            edits.append((source.set(new, value), with_value(source.data, new, value)))
        if isinstance(old, list):
            at = rng.randint(0, len(old))
            wanted = with_value(source.data, path, [*old[:at], value, *old[at:]])
            edits.append((source.insert(path, value, at), wanted))
        if len(source.get(path[:-1])) > 1:
            rest = plain(with_value(source.data, path, None))
            if isinstance(path[-1], int):
                kept = [each for n, each in enumerate(source.get(path[:-1])) if n != path[-1]]
                rest = with_value(source.data, path[:-1], kept)
            edits.append((source.remove(path), rest))
        for edited, wanted in edits:
            assert edited.data == wanted, path
            assert edited.text.startswith(text[:12])
            assert ("\r" in text) == ("\n" not in edited.text.replace("\r\n", ""))
            if not isinstance(old, dict | list):
                assert edited.text.count("# ") >= text.count("# ") - (edited.get(path) != value)


@pytest.mark.parametrize(
    ("path", "value", "lines"),
    [
        (
            ("name",),
            "=Ford",
            ["-Name: 'The  Ford'   # spaced as I like", '+Name: "=Ford"   # spaced as I like'],
        ),
        ((*FIRST, "quality"), 5, ["+        quality: 5"]),
        (
            (*FIRST, "units", 0, "men"),
            500,
            ["-          - *foot", "+          - {<<: *foot, men: 500}"],
        ),
        ((*FIRST, "units", 2, "guns"), 6, ["+            guns: 6"]),
        ((*FIRST, "units", 2, "guns"), None, ["+            guns: null"]),
        (("templates", 1, "guns"), 6, ["-  guns: 8", "+  guns: 6"]),
        (
            ("map", "places", "No"),
            [2, 0],
            [
                '-    places: {Mühle: [1, 1], "No": [ 0,0 ]}',
                '+    places: {Mühle: [1, 1], "No": [ 2,0 ]}',
            ],
        ),
    ],
)
def test_an_edit_keeps_to_its_line_and_leaves_anchors_alone(path, value, lines):
    assert changed_lines(AS_TYPED, Source(AS_TYPED).set(path, value).text) == lines


def test_an_anchor_that_is_in_use_cannot_be_removed():
    with pytest.raises(StradaError, match=r"would break the file.*&foot"):
        Source(AS_TYPED).remove(("templates", 0))


def test_a_transferred_formation_takes_its_comments_along():
    text = texts("coa.yaml").replace(
        "  brigades:\n    - leader: Beckwith",
        "  corps:\n    - name: New\n  brigades:\n    - leader: Beckwith",
    )
    reading = read_leniently(text, SHIPPED / "coa.yaml")
    path, superior = ("defender", "brigades", 0), ("defender", "corps", 0)
    moved = army_edits.transfer(Source(text), reading, path, superior)
    assert moved.get((*superior, "brigades")) == [Source(text).get(path)]
    assert moved.get((*path, "leader")) == "Barclay"
    assert sorted(map(str.strip, moved.text.split("\n"))) == sorted(
        [*map(str.strip, text.split("\n")), "brigades:"]
    )
