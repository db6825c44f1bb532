"""The graded opponents, weakest first. ``docs/playing.md`` has the league that ranks them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Opponent:
    name: str  # as a player
    title: str
    about: str
    grade: int = 0  # from 1; 0 where it has not been measured


GRADED = (
    Opponent("random", "Recruit", "Orders at random. Learn the controls here.", 1),
    Opponent("random@army", "Ditherer", "Good officers, under a chief with no plan.", 2),
    Opponent("rush", "Hothead", "Throws everything at the richest objective.", 3),
    Opponent("scripted", "Veteran", "Fights by the book, and keeps a reserve.", 4),
    Opponent("learned", "Marshal", "The trained chain of command.", 5),
)
