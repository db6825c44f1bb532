"""Kernels for what a learner observes: the features, and the planes, units and places."""
