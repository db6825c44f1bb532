"""A training run: its recipe, stages, cloning, gating matches, checkpoints and tuning."""
