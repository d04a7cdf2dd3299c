"""Files to model, keeping the file and line of every value."""
