import json
from pathlib import Path

import numpy as np
import safetensors.numpy

from strada.envs.battle_mix import BattleEntry
from strada.training.run.checkpoint import as_first_released, read_checkpoint, write_checkpoint
from strada.training.run.recipe_file import digest, read_recipe

STORED = Path(__file__).parents[2] / "stored" / "format-1" / "run" / "checkpoint.safetensors"
# As the first release spelt out ``generated: {}``.
GENERATED = {"width": [30, 44], "height": [20, 30], "units": [36, 90], "kinds": ["attack", "river"]}


def test_generated_battles_of_the_first_release_stay_under_the_classic_rules(tmp_path):
    arrays, path = safetensors.numpy.load_file(STORED), tmp_path / "checkpoint.safetensors"
    record = json.loads(arrays["record"].tobytes())
    for part in (record["recipe"], record["recipe"]["stages"][0]):
        part["battles"] = [{"generated": GENERATED, "weight": 1}]
    arrays["record"] = np.frombuffer(json.dumps(record).encode(), np.uint8)
    safetensors.numpy.save_file(arrays, path)

    state = read_checkpoint(path)
    for part in (state.recipe, state.recipe.stages[0]):
        assert part.battles[0].generated.sample(0)["format"] == 1
    written = read_recipe(record["recipe"])[0]
    assert digest(written) != digest(state.recipe) == digest(as_first_released(written))

    state.recipe.battles = [BattleEntry(generated={})]
    write_checkpoint(path, state)
    assert read_checkpoint(path).recipe.battles[0].generated.ruleset == "napoleonic"
