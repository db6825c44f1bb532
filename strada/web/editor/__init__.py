"""The scenario editor: its server, and under ``static`` its page."""
