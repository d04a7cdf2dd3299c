"""The output folder: what is written there, and what may be replaced."""
