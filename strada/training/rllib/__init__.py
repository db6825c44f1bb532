"""Learning from the collected games. This is the only package that imports RLlib."""
