import pytest

from strada.training.rllib.workers import WorkerSettings


@pytest.mark.parametrize(
    ("cluster", "expected"),
    [
        ({"cores": 2}, WorkerSettings(0, 0)),
        ({"cores": 32, "batches": 16}, WorkerSettings(16, 0)),
        ({"cores": 2, "shared": True}, WorkerSettings(2, 0)),
        ({"cores": 64, "gpus": 4, "batches": 128, "shared": True}, WorkerSettings(63, 1, 1, 1)),
        ({"cores": 8, "gpus": 2, "learners": 2, "runners": 4}, WorkerSettings(4, 2, 1, 1)),
        ({"cores": 8, "gpus": 1, "learners": 0}, WorkerSettings(0, 0)),
        ({"cores": 2, "runners": 3, "learners": 2}, WorkerSettings(3, 2, 0.333)),
    ],
)
def test_the_workers_fit_the_cluster(cluster, expected):
    usual = {"gpus": 0, "batches": 4, "shared": False, "runners": None, "learners": None}
    assert WorkerSettings.fitted(**usual | cluster) == expected
