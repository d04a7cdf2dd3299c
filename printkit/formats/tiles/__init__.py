"""Tile sets, from YAML or from a spreadsheet."""
