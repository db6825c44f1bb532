"""An action is a candidate place and a posture, at every echelon."""

from strada.command.picture import front_of
from strada.command.places import formation_place, list_shared_places
from strada.command.posts import POSITION, RELIEF, list_posts, own_post, steady_front
from strada.command.unit_places import dress_line, unit_place, unit_shape
from strada.jit import inlined, kernel
from strada.rules.battle import LISTING, Battle
from strada.rules.codes import BRIGADE, NONE, POSTURES, UNIT


@inlined
def action(posture: int, slot: int) -> int:
    return slot * POSTURES + posture


@kernel
def survey(b: Battle, superior: int) -> int:
    """Prepares the candidates of all his subordinates, and gives his front."""
    front = front_of(b, superior)
    if b.roster[superior].level == BRIGADE:
        dress_line(b, superior, front)
    elif b.viewpoint[LISTING]:
        front = steady_front(b, superior, front)
        list_posts(b, superior, front)
    else:
        list_shared_places(b, superior, front)
    return front


@inlined
def place_of(b: Battle, recipient: int, slot: int, front: int) -> int:
    if b.roster[recipient].level == UNIT:
        return unit_place(b, recipient, slot, front)
    if b.viewpoint[LISTING] and POSITION <= slot < RELIEF:
        return own_post(b, recipient, slot)
    return formation_place(b, recipient, slot, front)


@inlined
def shape_of(b: Battle, recipient: int, slot: int) -> int:
    return unit_shape(b, recipient, slot) if b.roster[recipient].level == UNIT else NONE
