"""Commanders that are neural networks. They never need Ray, and the scorers play without torch."""
