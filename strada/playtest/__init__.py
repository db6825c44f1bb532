"""The designer's lab: what many games say about a scenario."""
