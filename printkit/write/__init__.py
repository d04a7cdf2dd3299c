"""Pages to files. Knows nothing of games."""
