"""Limits on a network's settings, which may come from any recipe or manifest."""

WIDEST = 1024


def check_whole(**settings: tuple[object, int]) -> None:
    """Each is a value and the most that it may be."""
    for name, (value, most) in settings.items():
        if not isinstance(value, int) or not 1 <= value <= most:
            raise ValueError(f"{name} should be a whole number from 1 to {most}")
