"""Collecting games through the batch environment, and computing their advantages. No Ray here."""
