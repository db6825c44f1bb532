"""An estimate of training on many cores, from the parts of an update that can be timed on two.

Run from the repository's root, on an idle machine:

    scripts/locked python scripts/benchmarks/scaling.py

Each learner is given one pair of batches, of four echelons at Borodino. An update then takes

    the driver's fixed time + its time for each learner
    + one learner's playing and learning, times the slowest learner's excess
    + each gradient step's sum: around a ring of up to four at each level of a tree, and back down.
"""

import math
import tempfile
import time
from statistics import mean, median, stdev

import numpy as np
import ray
import torch
from ray import cloudpickle

from strada.cluster import ray_session
from strada.training import BattleLearner, BattlePPO, register_algorithm, train
from strada.training.rllib import algorithm, group
from strada.training.rllib.all_reduce import GROUP
from strada.training.run.recipe_file import read_recipe, recipe_to_data

ECHELONS = ["army", "corps", "division", "brigade"]
GAMES_EACH, UPDATES = 64, 4
BYTES_A_SECOND = 10e9 / 8  # assumed of the network; a message's delay is measured, on loopback


class TimedLearner(BattleLearner):
    working = steps = 0

    def sample(self, *arguments):
        start, results = time.process_time(), super().sample(*arguments)
        self.working, self.steps = time.process_time() - start, 0
        return results

    def learn_from_own(self, *arguments):
        start, results = time.thread_time(), super().learn_from_own(*arguments)
        self.working += time.thread_time() - start
        return results

    def apply_gradients(self, gradients):
        self.steps += 1
        self.gradient_bytes = sum(each.nbytes for each in gradients.values())
        super().apply_gradients(gradients)

    def sum_time(self) -> float:
        """Of one gradient, among learners that are all ready."""
        gradient, times = torch.zeros(self.gradient_bytes // 4), []
        for _ in range(200):
            start = time.perf_counter()
            self.all_reduce(gradient)
            times.append(time.perf_counter() - start)
        return median(times)


def measured(learners: int, echelons: list[str]) -> list[dict]:
    """Each update's figures. The bytes are all that the driver sends and receives."""
    updates, passed, on_each, put = [], [], group.on_each, ray.put

    def counted_call(own, work):
        replies = on_each(own, work)
        passed.extend([*[work] * learners, *replies])
        return replies

    def counted_put(value):
        passed.append(value)
        return put(value)

    class Timed(BattlePPO):
        learner = TimedLearner

        def train(self):
            passed.clear()
            cpu, wall = time.thread_time(), time.perf_counter()
            result = super().train()
            update = {"driver": time.thread_time() - cpu, "wall": time.perf_counter() - wall}
            update["bytes"] = sum(len(cloudpickle.dumps(each)) for each in passed)
            update["decisions"] = sum(result["env_runners"]["num_module_steps_sampled"].values())
            own = on_each(
                self.learner_group, lambda o: (o.working, o.steps, o.gradient_bytes, o.sum_time())
            )
            update["working"], steps, sizes, sums = zip(*own, strict=True)
            updates.append(update | {"steps": steps[0], "gradient": sizes[0], "sum": sums[0]})
            return result

    register_algorithm("timed", Timed)
    games = GAMES_EACH * learners
    stage = {"train": echelons, "games": (UPDATES + 1) * games, "learning": {"explore": 1}}
    recipe = recipe_to_data(read_recipe("default")[0])
    recipe |= {"algorithm": "timed", "stages": [stage], "minutes": None, "games_per_update": games}
    recipe |= {"trial": {"pairs": 0}, "evaluation": {"pairs": 1}}
    group.on_each = algorithm.on_each = counted_call
    ray.put = counted_put
    try:
        with tempfile.TemporaryDirectory() as out:
            train(recipe, out=out, runners=0, learners=learners, progress=lambda line: None)
    finally:
        group.on_each = algorithm.on_each = on_each
        ray.put = put
    return updates[1:]  # the first one warms up


def typical(updates: list[dict], key: str) -> float:
    return median(np.mean(update[key]) for update in updates)


def main() -> None:
    with ray_session():
        runs = {learners: measured(learners, ECHELONS) for learners in (1, 2)}
        army, crowd = measured(2, ["army"]), measured(6, ["army"])
    for title, updates in (("The army", army), ("Four echelons", runs[2])):
        decisions, size = typical(updates, "decisions"), typical(updates, "bytes")
        print(f"{title}: {decisions:,.0f} decisions an update, {size:,.0f} bytes at the driver")

    each = max(typical(crowd, "driver") - typical(army, "driver"), 0) / 4
    fixed = max(typical(runs[2], "driver") - 2 * each, 0)
    work = [seconds for update in runs[2] for seconds in update["working"]]
    steps, gradient, summing = (typical(runs[2], key) for key in ("steps", "gradient", "sum"))
    decisions, message = typical(runs[2], "decisions") / 2, summing / 2
    print(f"The driver: {1e3 * fixed:.0f} ms an update, and {1e3 * each:.1f} ms for each learner")
    print(f"A learner: {mean(work):.2f} s, give or take {stdev(work):.2f}, in {steps:.0f} steps")
    print(f"A gradient: {gradient:,.0f} bytes, summed by two learners in {1e3 * summing:.2f} ms")
    for cores in (1, 2, 64, 1000):
        slowest = mean(work) + stdev(work) * math.sqrt(2 * math.log(cores))
        levels, ring = math.ceil(math.log(cores, GROUP)), min(cores, GROUP)
        up = levels * 2 * (ring - 1) * (message + gradient / ring / BYTES_A_SECOND)
        down = math.ceil(math.log2(cores)) * (message + gradient / BYTES_A_SECOND)
        parts = fixed + cores * each, slowest, steps * (up + down * (cores > GROUP))
        rate = cores * decisions / sum(parts)
        line = "driver {:.2f} s, work {:.2f} s, sums {:.2f} s".format(*parts)
        if own := runs.get(cores):
            line += f"; measured {typical(own, 'decisions') / typical(own, 'wall'):,.0f}"
        print(f"{cores:5} cores: an estimated {rate:,.0f} decisions a second ({line})")


if __name__ == "__main__":
    main()
