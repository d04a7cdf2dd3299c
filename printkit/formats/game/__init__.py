"""Game files: their keys, and reading them into a `Game`."""
