import pytest

from strada.errors import StradaError
from strada.scenario.load import scenario_from_text

SMALL = """\
format: 1
name: Mill
turns: 8
map:
  terrain: |
    . . . . . . . . . .
    . . f . . . . v . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . m . . . . . . ~
  places:
    Mill: [7, 1]
objectives:
  - {at: Mill, points: 100}
attacker:
  name: Blue
  brigades:
    - name: First
      at: [1, 3]
      units:
        - {name: Foot, type: infantry, count: 2, men: 600}
        - {name: Guns, type: artillery, guns: 6}
defender:
  name: Red
  units:
    - {name: Guard, type: infantry, men: 500, at: Mill}
"""


@pytest.fixture
def edited():
    """The small scenario's text, with each old piece replaced by the new one after it."""

    def edit(*pieces, add="", add_to_map=""):
        text = SMALL.replace("objectives:", f"{add_to_map}objectives:") + add
        for old, new in zip(pieces[::2], pieces[1::2], strict=True):
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        return text

    return edit


@pytest.fixture
def load(edited):
    return lambda *pieces, **more: scenario_from_text(edited(*pieces, **more), "mill.yaml")


@pytest.fixture
def second(load):
    """As ``load``, in format 2."""
    return lambda *pieces, **more: load("format: 1", "format: 2", *pieces, **more)


@pytest.fixture
def refusal(load):
    def refuse(*pieces, **more):
        with pytest.raises(StradaError) as caught:
            load(*pieces, **more)
        return str(caught.value)

    return refuse
