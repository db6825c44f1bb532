import pytest

from strada.training.crew import Crew


@pytest.mark.parametrize(
    ("cluster", "expected"),
    [
        ({"cores": 2}, Crew(0, 0)),
        ({"cores": 32, "batches": 16}, Crew(16, 0)),
        ({"cores": 2, "shared": True}, Crew(2, 0)),
        ({"cores": 64, "gpus": 4, "batches": 128, "shared": True}, Crew(63, 1, 1, 1)),
        ({"cores": 8, "gpus": 2, "learners": 2, "runners": 4}, Crew(4, 2, 1, 1)),
        ({"cores": 8, "gpus": 1, "learners": 0}, Crew(0, 0)),
        ({"cores": 2, "runners": 3, "learners": 2}, Crew(3, 2, 0.333)),
    ],
)
def test_the_crew_fits_the_cluster(cluster, expected):
    usual = {"gpus": 0, "batches": 4, "shared": False, "runners": None, "learners": None}
    assert Crew.fitted(**usual | cluster) == expected
