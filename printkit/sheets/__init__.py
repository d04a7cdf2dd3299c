"""Pieces onto pages: nesting, card grids, boards' parts, marks, covers and setup sheets."""
