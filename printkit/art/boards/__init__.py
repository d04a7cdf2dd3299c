"""A board, or a whole map of tiles, drawn in one piece."""
