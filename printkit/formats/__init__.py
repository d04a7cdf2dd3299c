"""Each kind of printkit file, read into the model."""
