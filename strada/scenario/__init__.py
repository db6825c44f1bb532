"""Scenarios: reading, checking and editing them, importing ground, and generating battles."""
