import pytest

from strada.training.rllib.workers import WorkerSettings

# Bound now, since the fixture for a local Ray replaces it.
decentralised = WorkerSettings.decentralised
USUAL = {"gpus": 0, "batches": 4, "shared": False}


@pytest.mark.parametrize(
    ("cluster", "expected"),
    [
        ({"cores": 1}, WorkerSettings(0, 0)),
        ({"cores": 2}, WorkerSettings(0, 2)),
        ({"cores": 32, "batches": 16}, WorkerSettings(0, 16)),
        ({"cores": 1, "shared": True}, WorkerSettings(0, 1)),
        ({"cores": 0, "shared": True}, WorkerSettings(0, 0)),
        ({"cores": 8, "gpus": 4}, WorkerSettings(0, 4, 1, 1)),
        ({"cores": 64, "gpus": 2, "batches": 128}, WorkerSettings(0, 16, 1, 0.125)),
    ],
)
def test_by_default_each_core_plays_and_learns(cluster, expected):
    assert decentralised(**USUAL | cluster) == expected


@pytest.mark.parametrize(
    ("cluster", "expected"),
    [
        ({"cores": 2}, WorkerSettings(0, 0)),
        ({"cores": 32, "batches": 16}, WorkerSettings(16, 0)),
        ({"cores": 2, "shared": True}, WorkerSettings(2, 0)),
        ({"cores": 64, "gpus": 4, "batches": 128, "shared": True}, WorkerSettings(63, 1, 1, 1)),
        ({"cores": 8, "gpus": 2, "learners": 2, "runners": 4}, WorkerSettings(4, 2, 1, 1)),
        ({"cores": 8, "gpus": 1, "learners": 0}, WorkerSettings(0, 0)),
        ({"cores": 8, "learners": 8, "shared": True}, WorkerSettings(0, 8)),
        ({"cores": 2, "runners": 3, "learners": 2}, WorkerSettings(3, 2, 0.333)),
    ],
)
def test_named_workers_fit_the_cluster(cluster, expected):
    assert (
        WorkerSettings.fitted(**USUAL | {"runners": None, "learners": None} | cluster) == expected
    )
