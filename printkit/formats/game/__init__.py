"""Game files: their keys, and the description that they are read into."""
