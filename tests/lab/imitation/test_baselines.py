import numpy as np

from strada.lab.imitation.accuracy import hits
from strada.lab.imitation.demonstrations import LABEL


def labels(*actions):
    made = np.zeros(len(actions), LABEL)
    made["action"], made["standing"], made["first"] = actions, 3, np.arange(16)
    return made


def test_leaving_orders_alone_earns_nothing_among_changed_orders():
    seen, asked = labels(3, 3, 3, 3, 31, 31, 36), labels(3, 3, 3, 31, 36)
    guesses = np.tile([3, 31, 0], (5, 1))
    changed, every = (hits(seen, asked, guesses, changing) for changing in (True, False))
    assert (changed.orders, changed.top1, changed.top3) == (2, 0, 1)
    assert (changed.baseline_top1, changed.baseline_top3) == (1, 2)
    assert (every.orders, every.top1, every.baseline_top1) == (5, 3, 3)


def test_the_baseline_is_credited_for_the_same_place_under_another_name():
    asked = labels(6, 6, 6, 6)
    asked["first"][:, 6] = 1
    assert hits(labels(31), asked, np.zeros((4, 3), int), changing=True).baseline_top1 == 4
