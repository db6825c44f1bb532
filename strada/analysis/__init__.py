"""Terrain analysis: zones and key locations, found from the map alone."""
