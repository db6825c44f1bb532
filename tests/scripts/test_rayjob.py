from pathlib import Path

import ray
from ruamel.yaml import YAML


def test_the_cluster_runs_the_locked_ray_and_is_given_a_token():
    job = YAML(typ="safe").load(Path(__file__).parents[2] / "scripts" / "cluster" / "rayjob.yaml")
    cluster = job["spec"]["rayClusterSpec"]
    assert (cluster["rayVersion"], cluster["authOptions"]) == (ray.__version__, {"mode": "token"})
