"""A tile or a card as a scene with a cut outline. All art is seeded by the piece's name."""
