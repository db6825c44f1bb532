"""How the person's own command did, once the battle is over."""

from typing import Any

from strada.battle.battles import Battles
from strada.battle.previews import units_under
from strada.players.turns import play_out
from strada.web.match import Match
from strada.web.viewer.review import review


def match_review(match: Match) -> dict[str, Any]:
    replay, seat = match.replay(), match.terms.seat
    if seat is None:
        return review(replay) | {"command": None}
    units = units_under(match.setup, seat)
    records = match.battles.state.forces[0, units.start : units.stop]
    men = int(match.setup.board.roster["men"][seat])
    command = {
        "seat": seat,
        "side": match.terms.side,
        "men": men,
        "men_lost": men - int(records["men"].sum()),
        "orders": sum(order.by_person for turn in replay.turns for order in turn.orders),
    }
    return review(replay) | {"command": command | match.merit}


def par(match: Match) -> dict[str, Any]:
    """The same battle, with the same dice, had his allies filled his seat too."""
    terms, seed = match.terms, match.replay().seed
    battles, players = Battles(match.setup, [seed]), [terms.allies, terms.opponent]
    play_out(battles, *map(match.players, players[::-1] if terms.side else players))
    return {"player": terms.allies, "score": battles.score[0], "result": int(battles.results[0])}
