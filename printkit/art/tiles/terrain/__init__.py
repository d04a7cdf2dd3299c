"""Terrain, painted for hexes of 75 mm and scaled to the size asked for."""
