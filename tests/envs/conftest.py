import pytest

# The picket is doomed, the reserve comes on turn 2, and the wood hides the garrison.
RELIEF = """
format: 1
name: Relief
turns: 6
map:
  terrain: |
    . . . . . . . . f f . . . . . .
    . . . . . . . . f f . . . . . .
    . . . . . . . . f f . . . . . .
    . . . . . . . . f f . . . v . .
    . . . . . . . . f f . . . . . .
    . . . . . . . . f f . . . . . .
    . . . . . . . . f f . . . . . .
objectives:
  - {at: [13, 3], points: 100}
attacker:
  name: Blue
  facing: NE
  corps:
    - name: Van
      at: [2, 3]
      units:
        - {name: Foot, type: infantry, count: 2, men: 700, shape: line}
        - {name: Guns, type: artillery, count: 2, guns: 12}
defender:
  name: Red
  facing: SW
  corps:
    - name: Picket
      units: [{name: Sentries, type: infantry, men: 30, quality: 1, at: [4, 3]}]
    - name: Garrison
      at: [13, 3]
      scatter: 1
      units: [{name: Militia, type: infantry, count: 2, men: 500}]
    - name: Reserve
      at: [15, 0]
      arrives: 2
      units: [{name: Dragoons, type: cavalry, men: 300}]
"""


@pytest.fixture(scope="session")
def relief(tmp_path_factory):
    path = tmp_path_factory.mktemp("scenario") / "relief.yaml"
    path.write_text(RELIEF)
    return path


@pytest.fixture(params=["skirmish", "relief"])
def scenario(request, relief):
    """Without reinforcements, and with them."""
    return relief if request.param == "relief" else request.param
