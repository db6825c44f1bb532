"""The one kind of error that is the user's to fix."""


class StradaError(ValueError):
    """Bad input. The message names the cause and the likely fix; commands exit with 2."""
