"""The general of a corps or a division."""

from strada.command import reasons
from strada.command.general.defence import order_defence
from strada.command.general.line import choose_line, form_line
from strada.command.general.staff import begin, is_free, stand_by
from strada.command.picture import is_ours, turns_left
from strada.command.posts import frontage
from strada.jit import kernel
from strada.rules.battle import Battle, subordinates
from strada.rules.codes import ATTACK, CORPS, EXTREME_ATTACK, SPENT, WAIT
from strada.rules.geometry import distance
from strada.rules.records import Record


@kernel
def command_formation(b: Battle, superior: int, front: int, doctrine: Record) -> None:
    """Leaves an action and its reason for each subordinate in ``choices``."""
    above, entry, free = b.forces[superior], b.roster[superior], begin(b, superior)
    if above.posture == WAIT:
        if distance(b, above.hex, above.place) > frontage(b, superior) // 2 + 1:
            form_line(b, superior, front, WAIT)
        for member in subordinates(b, superior):
            if is_free(b, member):
                stand_by(b, member, reasons.IN_RESERVE)
    elif (
        above.posture <= ATTACK and above.spirit < SPENT and not is_ours(b, above.place, entry.side)
    ):
        share = doctrine.corps_line if entry.level == CORPS else doctrine.division_line
        all_in = above.posture == EXTREME_ATTACK or turns_left(b) <= doctrine.last_effort
        choose_line(b, superior, free, 1.0 if all_in else share, doctrine)
        form_line(b, superior, front, above.posture)
    else:
        order_defence(b, superior, front, free, doctrine)
