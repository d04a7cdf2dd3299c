"""A board's landscape: its terrains as one stretch of country, under the grid and the lettering."""

from printkit.art.boards.ground.drawing import ground_sections, terrain_sample

__all__ = ["ground_sections", "terrain_sample"]
