"""Fonts: finding them, shaping words in them, and choosing one for each letter."""
