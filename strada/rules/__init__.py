"""The rules that resolve a turn, as Numba kernels over a batch of battles."""
