"""Hex wargames in which a whole chain of command learns."""
