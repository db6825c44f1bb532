"""Commanders that are neural networks. They need torch, but never Ray."""
