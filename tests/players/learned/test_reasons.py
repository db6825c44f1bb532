from fnmatch import fnmatchcase

import numpy as np
import pytest

from strada.battle.battles import Battles
from strada.battle.replay import write_replay
from strada.cli import main
from strada.evaluation.recording import record
from strada.players.learned.advised import Advised
from strada.players.learned.causes import ADVICE, OF_THE_PLACE, OF_THE_SITUATION
from strada.players.learned.classic import Classic
from strada.players.learned.reasons import reasons_for
from strada.players.names import load_player
from strada.players.scripted import SCRIPTED
from strada.players.turns import play_out
from strada.rules.terms import ATTACKER, DEFENDER, Echelon


def columns(cause, names):
    patterns = cause.features.split()
    return [n for n, name in enumerate(names) if any(fnmatchcase(name, p) for p in patterns)]


def test_every_cause_is_made_of_real_features():
    context = [*Advised().context(Echelon.CORPS), *Classic(2, 2).context(Echelon.CORPS)]
    for causes, names in (
        ((ADVICE, *OF_THE_SITUATION), context),
        (OF_THE_PLACE, Advised().candidates(Echelon.CORPS)),
    ):
        for pattern in (pattern for cause in causes for pattern in cause.features.split()):
            assert any(fnmatchcase(name, pattern) for name in names), pattern


@pytest.mark.parametrize("player", ["learned", "learned:v1"])
def test_removing_the_named_cause_lowers_the_orders_score(shipped, player):
    battles, named, count = Battles(shipped("shevardino"), [1, 2]), [], 0
    battles.play(SCRIPTED.doctrine, SCRIPTED.doctrine, turns=8)
    for echelon, side in [(e, s) for e in list(Echelon)[:3] for s in (ATTACKER, DEFENDER)]:
        commander = load_player(player).seats[echelon]
        spec, asked = commander.spec, commander.spec.encoding.ask(battles, echelon, side, True)
        inputs = commander.inputs(battles, asked)
        logits = commander.forward(inputs)[0]
        chosen, count = logits.argmax(axis=1), count + len(asked)
        for row, reason in enumerate(reasons_for(commander, inputs, asked, chosen)):
            slot, (rival_slot, rival_posture) = chosen[row] // 5, divmod(reason.next_best, 5)
            rival = asked.places[row, rival_slot], rival_posture
            assert rival != (asked.places[row, slot], chosen[row] % 5)
            assert asked.mask[row, reason.next_best]
            if not (cause := reason.cause):
                continue
            own = {name: rows[row : row + 1].copy() for name, rows in inputs.items()}
            if cause in OF_THE_PLACE:
                places, which = own["candidates"][0], columns(cause, spec.candidates)
                old, usual = places[slot, which], places[asked.places[row] >= 0][:, which].mean(0)
                places[slot, which] = usual
            else:
                which = columns(cause, spec.context)
                old, usual = own["context"][0, which], cause.usual
                own["context"][0, which] = usual
            assert commander.forward(own)[0][0, chosen[row]] < logits[row, chosen[row]]
            assert (cause.more if np.sum(old - usual) > 0 else cause.less) in reason.words
            named.append(cause)
    assert len(named) > 0.9 * count and len(set(named)) > 4


def test_a_replay_tells_why_and_asking_changes_no_order(shipped, tmp_path, capsys):
    learned, plain = load_player("learned"), Battles(shipped("skirmish"), [3])
    (replay,) = record(Battles(shipped("skirmish"), [3], events=True), learned, learned)
    play_out(plain, learned, learned)
    assert replay.score == plain.score[0]

    write_replay(replay, tmp_path / "game.json.gz")
    assert main(["replay", str(tmp_path / "game.json.gz"), "--why"]) == 0
    orders = [line for line in capsys.readouterr().out.splitlines() if "is ordered" in line]
    assert len(orders) > 10 and all("(next best: " in line for line in orders)
