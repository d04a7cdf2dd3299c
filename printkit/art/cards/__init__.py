"""A card as a piece: the boxes of its template, filled in from its cells."""
