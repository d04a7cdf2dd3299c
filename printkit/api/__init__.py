"""The functions that `printkit` makes public. The commands do their work through the same code."""
