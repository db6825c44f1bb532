"""The rules, the orders and the scripted commanders, as Numba kernels over a batch of battles."""
