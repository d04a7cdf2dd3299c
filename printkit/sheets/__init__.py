"""Pieces onto pages: nesting, card grids, marks and the ruler."""
