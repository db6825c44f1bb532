"""Trains an army commander outside Strada, with sb3-contrib, and offers it as a player.

scripts/locked python examples/maskable_ppo.py
scripts/strada eval suite-1:test python:examples/maskable_ppo.py:act random@army
scripts/strada play --against python:examples/maskable_ppo.py:act
"""

from functools import cache

from sb3_contrib import MaskablePPO

import strada

SAVED = "runs/maskable-ppo.zip"


def main(battles="suite-1:train", steps=50_000):
    env = strada.gym_env(battles, echelon="army", side="both", ask="review")
    MaskablePPO("MlpPolicy", env, gamma=1, seed=0).learn(steps).save(SAVED)


@cache
def model():
    return MaskablePPO.load(SAVED)


def act(step):
    return model().predict(step.observation, action_masks=step.action_mask, deterministic=True)[0]


act.echelons, act.ask = ["army"], "review"

if __name__ == "__main__":
    main()
