"""What the PettingZoo and Gymnasium environments share: a batch of one battle."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from strada.envs.batch import BatchEnv, checked_actions
from strada.errors import StradaError

RENDER_MODES = ["rgb_array", "ansi", "human"]


class SingleBattle:
    _batch: BatchEnv
    metadata: dict[str, Any] = {"name": "strada_v0", "render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012

    def __init__(self, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise StradaError(
                f"Unknown render mode {render_mode!r}. Choose from {', '.join(RENDER_MODES)}."
            )
        self.render_mode = render_mode
        self.metadata = self.metadata | {"render_modes": list(RENDER_MODES)}

    def feature_names(self, echelon: str = "army") -> list[str]:
        """The name of each element of that echelon's observations."""
        return self._batch.feature_names(echelon)

    def channel_names(self, observation: str) -> list[str]:
        return self._batch.channel_names(observation)

    def privileged_names(self) -> list[str]:
        return self._batch.privileged_names()

    def state(self) -> NDArray[np.float32]:
        state: NDArray[np.float32] = self._batch.state()[0]
        return state

    def render(self) -> Any:
        battles = self._batch.running()
        if self.render_mode is None:
            return None
        from strada import render  # training never pays for drawing

        scenario, position = battles.setup.scenario, battles.position(0)
        if self.render_mode == "rgb_array":
            return np.array(render.battle_image(scenario, position).convert("RGB"))
        text = render.battle_text(scenario, position)
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""


def checked_action(action: Any) -> int:
    return int(checked_actions(np.ravel(action), rows=1)[0])
