"""Finding the picture files that cards and tiles name, and their sizes."""
