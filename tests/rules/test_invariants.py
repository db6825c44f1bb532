import pytest

from strada.battle.battles import Battles
from tests.rules import ordeal


@pytest.mark.parametrize("seed", range(4))
def test_invariants_hold_in_generated_battles(seed):
    assert ordeal.play_checked(ordeal.generated(seed), seed) > 0


@pytest.mark.parametrize("share_of_rules", [0, 0.15], ids=["shipped rules", "extreme rules"])
def test_invariants_hold_in_jumbled_battles(share_of_rules):
    losses = [ordeal.play_checked(ordeal.jumbled(seed, share_of_rules), seed) for seed in range(20)]
    assert sum(map(bool, losses)) > 10


def test_no_kernel_reads_or_writes_out_of_bounds():
    """Every test runs with bounds checks, which are on in the inner kernels too."""
    ordeal.check_position(ordeal.swarm())
    battles = Battles(ordeal.jumbled(0), [0])
    battles.state.forces["place"] = 10**6
    with pytest.raises(IndexError):
        battles.resolve()
