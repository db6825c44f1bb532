"""Hex wargames in which a whole chain of command learns."""

__version__ = "0.1.0"
