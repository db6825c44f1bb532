"""Ray Tune's trials, and what comes back from them."""

import os

from strada.training.run.tuning import delivery, run_trials


def test_a_delivery_keeps_its_task_when_another_trial_dies_and_is_retried(local_ray, tmp_path):
    def work(task):
        if task["name"] == "a" and not (tmp_path / "died").exists():
            (tmp_path / "died").touch()
            os._exit(1)
        with delivery() as files:
            (files / "name").write_text(task["name"])

    received = {}
    tasks = [{"name": name} for name in "abc"]
    run_trials(work, tasks, lambda n, files: received.update({n: (files / "name").read_text()}))
    assert (tmp_path / "died").exists() and received == {0: "a", 1: "b", 2: "c"}
