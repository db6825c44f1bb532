"""A function of the user's as a player: it takes a batch environment's step, and gives actions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from numbers import Integral
from threading import Lock
from typing import Any

import cloudpickle
import numpy as np
from numpy.typing import NDArray

from strada.battle.battles import Battles
from strada.battle.decisions import ACTIONS, Decisions
from strada.errors import StradaError
from strada.players.scripted import SCRIPTED
from strada.players.seats import chosen_echelons
from strada.players.step import Floats, Step, observation_names
from strada.rules.terms import Echelon
from strada.scenario.problems import suggestion
from strada.user_code import described, run_python

PREFIX = "python:"
MOST_MEMORY = 4096


@dataclass(frozen=True, eq=False)
class PythonPlayer:
    name: str
    function: Callable[[Step], Any]
    echelons: tuple[Echelon, ...]
    observe: tuple[str, ...]
    every_turn: bool
    memory_size: int
    # Batches are played in threads, which the function need not expect.
    _lock: Lock = field(default_factory=Lock, repr=False)

    @classmethod
    def of(cls, name: str, function: Callable[[Step], Any]) -> "PythonPlayer":
        ask, memory_size = getattr(function, "ask", "turn"), getattr(function, "memory_size", 0)
        try:
            echelons = chosen_echelons(getattr(function, "echelons", None), "echelons")
            observe = observation_names(getattr(function, "observe", ()))
            if ask not in ("turn", "review"):
                raise StradaError(f"Unknown ask {ask!r}. Choose from turn, review.")
            if not (isinstance(memory_size, Integral) and 0 <= int(memory_size) <= MOST_MEMORY):
                raise StradaError(f"'memory_size' is a whole number from 0 to {MOST_MEMORY}.")
        except StradaError as error:
            raise StradaError(f"The player {name} cannot be used. {error}") from None
        return cls(name, function, tuple(echelons), observe, ask == "turn", int(memory_size))

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (self.name, self._pickled)

    @cached_property
    def _pickled(self) -> bytes:
        try:
            return bytes(cloudpickle.dumps(self.function))
        except Exception as error:
            raise StradaError(
                f"The player {self.name} cannot be sent to Ray's workers: {described(error)}. "
                "Have it open what cannot be pickled on its first call, and not when it is loaded."
            ) from error

    def command(self, battles: Battles, echelon: Echelon, side: int) -> None:
        if echelon not in self.echelons:
            SCRIPTED.command(battles, echelon, side)
            return
        asked, size = battles.decisions(echelon, side, self.every_turn), self.memory_size
        if not len(asked):
            return
        memory = battles.memories.read(self.name, size, asked) if size else None
        step = self._step(battles, asked, memory)
        try:
            with self._lock:
                answer = np.asarray(self.function(step))
            memory = np.asarray(step.memory, np.float32) if size else None
        except (Exception, SystemExit) as error:
            raise self._failure(battles, echelon, f"It raised {described(error)}.") from error
        if fault := _fault_in(answer, battles, asked):
            raise self._failure(battles, echelon, fault)
        if memory is not None:
            if memory.shape != (len(asked), size):
                fault = f"It left step.memory in shape {memory.shape}, not {(len(asked), size)}."
                raise self._failure(battles, echelon, fault)
            battles.memories.write(self.name, asked, memory)
        battles.give(asked, answer)

    def _step(self, battles: Battles, asked: Decisions, memory: Floats | None) -> Step:
        """As from a batch environment whose agents are this player's echelons on this side."""
        forces = np.concatenate([battles.setup.recipients(e, asked.side) for e in self.echelons])
        return Step(
            turn=battles.turn,
            echelon=Echelon(asked.echelon).name.lower(),
            battle=asked.battle.copy(),
            agent=np.searchsorted(forces, asked.force),
            context=asked.context,
            candidates=asked.candidates,
            action_mask=asked.mask.copy(),
            expert=None,
            privileged=None,
            rewards=np.zeros((len(battles), len(forces)), np.float32),
            terminated=battles.over[:, None] | battles.eliminated[:, forces],
            score=battles.score,
            memory=memory,
            **battles.observe(asked, self.observe),
        )

    def _failure(self, battles: Battles, echelon: Echelon, fault: str) -> StradaError:
        return StradaError(
            f"The player {self.name} failed for the {echelon.name.lower()} "
            f"on turn {battles.turn + 1}. {fault}"
        )


def load_python_player(text: str) -> PythonPlayer:
    source, _, name = text[len(PREFIX) :].rpartition(":")
    if not (source.strip() and name.strip().isidentifier()):
        raise StradaError(
            f"'{text}' does not name a function. Write python:FILE.py:NAME or python:module:NAME."
        )
    names, name = run_python(source.strip()), name.strip()
    if not callable(names.get(name)):
        public = [key for key, value in names.items() if callable(value) and key[0] != "_"]
        hint = f" {suggestion(name, public)}" if public else ""
        raise StradaError(f"{source} defines nothing called '{name}' that can be called.{hint}")
    return PythonPlayer.of(text, names[name])


@lru_cache(maxsize=16)
def _unpickled(name: str, function: bytes) -> PythonPlayer:
    """A worker is sent its opponents with every batch."""
    return PythonPlayer.of(name, cloudpickle.loads(function))


def _fault_in(answer: NDArray[Any], battles: Battles, asked: Decisions) -> str | None:
    if answer.shape != (len(asked),):
        given = "None" if answer.shape == () and answer.item() is None else f"shape {answer.shape}"
        return f"It returned {given}. Return one action for each row, in shape ({len(asked)},)."
    if answer.dtype.kind not in "iu":
        return f"It returned values of type {answer.dtype}. An action is a whole number."
    rows = np.arange(len(asked))
    legal = (answer >= 0) & (answer < ACTIONS) & asked.mask[rows, answer % ACTIONS]
    if legal.all():
        return None
    row = int(np.argmin(legal))
    recipient = battles.setup.forces[asked.force[row]].name
    return f"Action {answer[row]} in row {row} is not open to {recipient}. See step.action_mask."
