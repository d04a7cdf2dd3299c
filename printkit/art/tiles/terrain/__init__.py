"""Terrain, painted for hexes of 75 mm and scaled to the size asked for.

A painter places scenery through each `Plot`, so that it suits a split hex too.
"""
