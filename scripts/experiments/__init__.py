"""The STRADA experiments, rerun on these battles. ``scripts/study`` starts them."""
