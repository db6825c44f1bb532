"""No reply changes when an unseen enemy is moved or altered."""

import shutil
from dataclasses import replace

import pytest

from strada.battle.saved_state import save_state
from strada.web.match import Match
from strada.web.saves import Save
from tests.battle.test_fog import tampered
from tests.web.client import Client, Played


def replies(match):
    """The view, and every preview of three forces against every enemy in sight or not."""
    view = match.view
    own = [force for force in view["forces"] if force.get("status") == "present"]
    asked = [own[1]["force"], own[len(own) // 2]["force"], own[-1]["force"]]
    targets = [unit["hex"] for unit in view["position"]["units"] if unit["side"] != view["side"]]
    targets = [*targets[:4], *([column, 9] for column in range(2, 34, 6))]
    return [
        view,
        match.get("advice"),
        match.get("battlefield"),
        [match.get("turns", turn) for turn in range(view["turn"] + 1)],
        [match.get("forces", force) for force in asked],
        [match.get("forces", f, "prospect", column=c, row=r) for f in asked for c, r in targets],
        [match.client.get(f"{match.path}/forces/{force}").text for force in (0, 1, 120, 220)],
    ]


@pytest.mark.parametrize(
    ("side", "turns", "staff"), [("attacker", 2, "scripted"), ("defender", 1, "learned")]
)
def test_no_reply_depends_on_what_the_side_cannot_see(tmp_path, side, turns, staff):
    client = Client(tmp_path / "saves", staff=staff)
    true = client.begin(battle="borodino", side=side).follow_the_staff(turns)
    save = Save(shutil.copytree(client.saves / true.id, tmp_path / "other" / true.id))
    battles = tampered(Match.resume(save, None).battles, true.view["side"])
    saved = save.saved_turns()[-1]
    assert battles.position(0) != saved.turn.position
    turn = replace(saved.turn, position=battles.position(0))
    save.write_turn(turns, replace(saved, turn=turn, state=save_state(battles)))
    assert replies(Played(Client(tmp_path / "other", staff=staff), true.id)) == replies(true)


def test_a_side_is_sent_no_name_move_or_order_of_troops_it_never_met(client):
    match = client.begin(battle="borodino", seat=2).follow_the_staff(2)
    positions = [saved.turn.position for saved in Save(client.saves / match.id).saved_turns()]
    enemies = [unit for position in positions for unit in position.units if unit.side == 1]
    unmet = {unit.name for unit in enemies} - {unit.name for unit in enemies if unit.seen}
    sent = client.get(match.path).text
    assert len(unmet) > 5
    assert not [name for name in unmet if f'"{name}"' in sent]
    assert not any(unit["order"] for unit in match.view["position"]["units"] if unit["side"])
    assert "seed" not in sent + client.get("matches").text
