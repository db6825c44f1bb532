from pathlib import Path

import numpy as np

from strada.battle.battles import Battles
from strada.evaluation.recording import record
from strada.lab.imitation.folder import load_imitator, write_imitator
from strada.lab.imitation.observation import FeatureNames
from strada.lab.imitation.reenactment import can_be_reenacted, moments
from strada.rules.terms import Echelon
from tests.lab.imitation.test_reenactment import Witness
from tests.lopsided import lopsided

STORED = Path(__file__).parents[2] / "stored" / "format-1" / "imitator"


def test_a_replay_restores_who_has_broken_and_who_has_quit():
    setup, witness = lopsided(), Witness()
    (replay,) = record(Battles(setup, [0], events=True), witness, witness)
    assert any(replay.positions[-2].quit_on) and can_be_reenacted(setup, replay)
    alike, seen = [], iter(witness.seen)
    for battles, echelon, _ in moments(setup, replay):
        kept = np.isin(
            FeatureNames.current(echelon).context, FeatureNames.recorded(echelon).context
        )
        for live in (next(seen), next(seen)):
            again = battles.decisions(echelon, live.side, every_turn=True)
            np.testing.assert_array_equal(again.force, live.force)
            alike += list(
                (again.places == live.places).all(axis=1)
                & np.isclose(again.context, live.context, atol=0.01)[:, kept].all(axis=1)
                & np.isclose(again.candidates, live.candidates, atol=0.01).all(axis=(1, 2))
            )
    assert len(alike) > 500 and np.mean(alike) > 0.98


def test_a_stored_imitator_keeps_the_listing_that_it_learned(tmp_path):
    class Watched(Battles):
        def decisions(self, echelon, side, every_turn, listing):
            listings.append(listing)
            return super().decisions(echelon, side, every_turn, listing)

    listings = []
    write_imitator(tmp_path, load_imitator(STORED).seats, {})
    load_imitator(tmp_path).command(Watched(lopsided(), [0]), Echelon.BRIGADE, 0)
    assert listings == ["slots-1"]
